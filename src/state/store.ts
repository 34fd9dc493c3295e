import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { datasetOf, type RunHeader, type SiteIndex } from '../run/catalogue.ts';
import type { Address } from './address.ts';
import { writeLink, type LinkNotice } from './link.ts';
import { isLocalId } from './local/local-runs.ts';
import { valueOf, type Loaded, type Resources } from './resources.ts';
import { openAddress, withoutScenario } from './scenarios.ts';
import { selectRun, type Selected } from './selection.ts';
import type { Settings } from './settings.ts';

/** How long after the last step of a drag the page's links catch up with it. */
const REST_MS = 150;

export type Change = Partial<Settings>;

export interface Store {
  index: SiteIndex;
  resources: Resources;
  /** The prerendered page's own small file of figures, and the settings that it serves. */
  start?: { file: string; settings: Settings };
  /** The page will not run the app. Its own small script follows `data-href` and copies `data-copy`. */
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
  /** Of the page, which may be a scenario's own. */
  path?: string;
  /** The figures that the page was prerendered from. */
  startFile?: string;
  /** Absent when prerendering. */
  connectAddress?: (onNavigate: (query: string, path: string) => void) => Address;
}

export function createStore({
  index,
  resources,
  query,
  path,
  startFile,
  connectAddress,
}: StoreOptions): Store {
  const opened = openAddress(query, index.defaultRun, path);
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

  const address = connectAddress?.((nextQuery, nextPath) => {
    const link = openAddress(nextQuery, index.defaultRun, nextPath);
    batch(() => {
      settings.value = resting.value = link.settings;
      linkNotices.value = link.notices;
      isAsOpened.value = true;
    });
  });

  function changed(change: Change, from = settings.value): Settings {
    const shown = valueOf(run.value)?.value;
    const leavesScenario = from.scenario && change.run && change.run !== shown?.id;
    // Only the default run moves with time, so every link that we write names its run.
    const next = {
      ...(leavesScenario ? withoutScenario(from) : from),
      run: shown?.id ?? from.run,
      ...change,
    };
    if (next.view !== from.view || change.dataset) {
      next.prefersReal = next.view === 'results' && !next.dataset;
    }
    if (next.view !== from.view) next.perMessage = next.view === 'results';
    const staysInRun = shown && shown.id === next.run;
    if (staysInRun && next.dataset === datasetOf(shown).id) next.dataset = null;
    if (next.view !== from.view && !('openRow' in change)) next.openRow = next.openTest = null;
    // Requirements that the visitor never chose would hide most crates from the other views.
    if (next.scenario && from.view === 'calculator' && next.view !== 'calculator') {
      Object.assign(next, { setAside: from.mustHave, mustHave: change.mustHave ?? null });
    } else if (next.setAside && next.view === 'calculator') {
      Object.assign(next, {
        mustHave: 'mustHave' in change ? next.mustHave : next.setAside,
        setAside: null,
      });
    }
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
    start: startFile ? { file: startFile, settings: opened.settings } : undefined,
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
