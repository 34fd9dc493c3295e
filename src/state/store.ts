import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { datasetOf, type RunHeader, type SiteIndex } from '../run/catalogue.ts';
import type { Address } from './address.ts';
import { writeLink, type LinkNotice } from './link.ts';
import { isLocalId } from './local/local-runs.ts';
import { valueOf, type Loaded, type Resources } from './resources.ts';
import { NO_SCENARIO, openAddress, scenarioOf } from './scenarios.ts';
import { selectRun, type Selected } from './selection.ts';
import type { Settings } from './settings.ts';

/** How long after the last step of a drag the page's links catch up with it. */
const REST_MS = 150;

export type Change = Partial<Settings>;

export interface Store {
  index: SiteIndex;
  resources: Resources;
  /** The page will have no script, so only its links work. */
  isStatic?: true;
  settings: ReadonlySignal<Settings>;
  pins: ReadonlySignal<Settings['pins']>;
  run: ReadonlySignal<Loaded<Selected<RunHeader>>>;
  /** The runs of this view that come from a file, whether this browser has them or not. */
  localIds: ReadonlySignal<readonly string[]>;
  /** About the link that opened this view; gone with the next choice. */
  linkNotices: ReadonlySignal<readonly LinkNotice[]>;
  /** False from the visitor's first choice in the view that a link opened. */
  isAsOpened: ReadonlySignal<boolean>;
  /** The key of the row under the pointer, in a table or a chart. */
  pointedRow: Signal<string | null>;

  /** A choice, and one history step. */
  choose: (change: Change) => void;
  /** Part of a drag or of typing, which `settle` ends. */
  adjust: (change: Change) => void;
  settle: () => void;
  /** Part of the last choice, and no history step of its own. */
  amend: (change: Change) => void;
  /** The query string of the present view with a change, naming its run. */
  queryWith: (change?: Change) => string;
  /** The same for a link on the page. It waits for a drag to rest, as a table has hundreds. */
  hrefWith: (change: Change) => string;
}

export interface StoreOptions {
  index: SiteIndex;
  resources: Resources;
  query: string;
  /** Absent when prerendering. */
  connectAddress?: (onNavigate: (query: string) => void) => Address;
}

export function createStore({ index, resources, query, connectAddress }: StoreOptions): Store {
  const opened = openAddress(query, index.defaultRun);
  const isAsOpened = signal(true);
  const settings = signal(opened.settings);
  const resting = signal(opened.settings);
  let restTimer: ReturnType<typeof setTimeout> | undefined;

  const linkNotices = signal<readonly LinkNotice[]>(opened.notices);
  // The first change names the default run in the settings, which must not redraw the whole page.
  const runId = computed(() => settings.value.run ?? index.defaultRun.id);
  const run = computed(() => selectRun(runId.value, index, resources));
  const baseId = computed(() =>
    settings.value.view === 'compare' ? settings.value.baseRun : null,
  );
  const localIds = computed(() =>
    [runId.value, baseId.value].filter((id): id is string => isLocalId(id, index, resources)),
  );

  const address = connectAddress?.((nextQuery) => {
    const link = openAddress(nextQuery, index.defaultRun);
    batch(() => {
      settings.value = resting.value = link.settings;
      linkNotices.value = link.notices;
      isAsOpened.value = true;
    });
  });

  function changed(change: Change, from = settings.value): Settings {
    const shown = valueOf(run.value)?.value;
    const leavesScenario =
      shown && change.run && change.run !== shown.id && scenarioOf(from, shown);
    // Only the default run moves with time, so every link that we write names its run.
    const next = {
      ...from,
      ...(leavesScenario && NO_SCENARIO),
      run: shown?.id ?? from.run,
      ...change,
    };
    const staysInRun = shown && shown.id === next.run;
    if (staysInRun && next.dataset === datasetOf(shown).id) next.dataset = null;
    if (next.view !== from.view && !('openRow' in change)) next.openRow = next.openTest = null;
    if (next.view !== 'crate') next.crate = null;
    return next;
  }

  function apply(change: Change): string {
    settings.value = changed(change);
    return writeLink(settings.value);
  }

  return {
    index,
    resources,
    settings,
    pins: computed(() => settings.value.pins),
    run,
    localIds,
    linkNotices,
    isAsOpened,
    pointedRow: signal(null),

    choose(change) {
      const nextQuery = apply(change);
      resting.value = settings.value;
      linkNotices.value = [];
      isAsOpened.value = false;
      address?.step(nextQuery);
    },
    adjust(change) {
      const nextQuery = apply(change);
      address?.drift(nextQuery);
      clearTimeout(restTimer);
      restTimer = setTimeout(() => (resting.value = settings.value), REST_MS);
    },
    settle: () => address?.settle(),
    amend(change) {
      const nextQuery = apply(change);
      resting.value = settings.value;
      address?.amend(nextQuery);
    },
    queryWith: (change = {}) => writeLink(changed(change)),
    hrefWith: (change) => writeLink(changed(change, resting.value)),
  };
}
