import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { compareRuns, relativeToMeans } from '../../compare/comparison.ts';
import { reportOf, sharedPlaces } from '../../compare/report.ts';
import type { Batch } from '../../run/batches.ts';
import { datasetOf, type RunHeader, type RunListing } from '../../run/catalogue.ts';
import type { Slice } from '../../run/slice.ts';
import { findLocalRun } from '../../state/local/local-runs.ts';
import { allOf, andThen, ready, valueOf, type Loaded } from '../../state/resources.ts';
import { allRuns, loadSlice, selectRun } from '../../state/selection.ts';
import type { Store } from '../../state/store.ts';
import { runLabels } from '../../text/run-names.ts';
import { Select } from '../../ui/controls/choices.tsx';
import { BatchPicker, DatasetPicker } from '../../ui/controls/pickers.tsx';
import { Notices, WhenLoaded } from '../../ui/notices.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { StoreContext, useStore } from '../../ui/use-store.ts';
import { ChangeCard } from './change-card.tsx';
import { baseNotice, sheetOf } from './change-sheet.ts';
import { Differences, Outcome } from './outcome.tsx';
import { openedPair, selectBase, selectScope, type Pair } from './select.ts';

/** The default base moves as runs are added, so every link that this view writes names it. */
function namingBase(store: Store, baseRun: string | null): Store {
  return {
    ...store,
    choose: (change) => store.choose({ baseRun, ...change }),
    adjust: (change) => store.adjust({ baseRun, ...change }),
    queryWith: (change) => store.queryWith({ baseRun, ...change }),
  };
}

function loadBoth(
  { base, run }: Pair,
  id: string,
  batch: Batch,
  { resources }: Store,
): Loaded<[Slice, Slice]> {
  const earlier = loadSlice(datasetOf(base, id), batch, 'whole', resources);
  const later = loadSlice(datasetOf(run, id), batch, 'whole', resources);
  return andThen(earlier, (a) => andThen(later, (b) => ready<[Slice, Slice]>([a, b])));
}

interface Props {
  run: RunHeader;
  runs: readonly RunListing[];
}

function RunPickers({ baseId, run, runs }: Props & { baseId: string }): JSX.Element {
  const { choose, resources } = useStore();
  const labels = useMemo(() => runLabels(runs), [runs]);
  const options = runs.map(({ id }) => ({
    value: id,
    label: findLocalRun(id, resources)?.label ?? labels.get(id) ?? id,
  }));
  const swap = (): void => choose({ run: baseId, baseRun: run.id });
  const picker = (
    label: string,
    key: 'run' | 'baseRun',
    id: string,
    other: string,
  ): JSX.Element => (
    <Select
      label={label}
      options={options}
      value={id}
      onChoose={(value) =>
        value === other ? swap() : choose({ [key]: value, sameMachine: false })
      }
    />
  );
  return (
    <section class="results-toolbar" aria-label="Runs to compare">
      {picker('Base', 'baseRun', baseId, run.id)}
      {picker('Compared', 'run', run.id, baseId)}
      <button type="button" class="button" onClick={swap}>
        Swap
      </button>
    </section>
  );
}

function Changes({ baseId, run, runs }: Props & { baseId: string }): JSX.Element {
  const store = useStore();
  const settings = store.settings.value;
  const loadedPair = andThen(selectRun(baseId, store.index, store.resources), ({ value: base }) =>
    ready({ base, run }),
  );
  const pair = valueOf(loadedPair);
  const scope = pair && selectScope(pair, settings);
  const loadedAll = andThen(loadedPair, (both) =>
    allOf(sharedPlaces(both.base, run).map((it) => loadBoth(both, it.dataset, it.batch, store))),
  );
  const slices = valueOf(loadedAll);
  const report = useMemo(
    () => pair && slices && reportOf(pair.base, run, slices, settings.sameMachine),
    [slices && pair?.base, run, settings.sameMachine],
  );
  return (
    <>
      <div class="results-intro" aria-live="polite">
        {report && <Outcome report={report} runs={runs} />}
      </div>
      <RunPickers baseId={baseId} run={run} runs={runs} />
      <section class="results-toolbar" aria-label="Settings">
        {scope && <DatasetPicker datasets={scope.shared} currentId={scope.dataset.id} />}
        {scope && scope.batches.length > 1 && <BatchPicker offered={scope.batches} isInline />}
        {report && <Differences report={report} />}
      </section>
      <Notices texts={[pair && baseNotice(pair), ...(scope?.notices ?? [])]} />
      <WhenLoaded loaded={loadedAll} what="the figures">
        {() =>
          scope &&
          report && (
            <WhenLoaded
              loaded={loadBoth(pair, scope.dataset.id, scope.batch, store)}
              what="the figures"
            >
              {([earlier, dataset]) => {
                const plain = compareRuns(
                  { run: pair.base, dataset: earlier },
                  { run, dataset },
                  settings.sameMachine,
                );
                const comparison = settings.relative ? relativeToMeans(plain) : plain;
                return (
                  <ChangeCard sheet={sheetOf(pair, scope, comparison, settings)} report={report} />
                );
              }}
            </WhenLoaded>
          )
        }
      </WhenLoaded>
      {pair && pair.base.id !== run.id && <RunDetails run={pair.base} isFixed />}
      <RunDetails run={run} isFixed />
    </>
  );
}

function Between({ run, runs }: Props): JSX.Element {
  const store = useStore();
  const { baseRun } = store.settings.value;
  const opened = baseRun === null ? openedPair(run.id, store.resources.localRuns.value) : undefined;
  useEffect(() => {
    if (opened) store.amend(opened);
  }, [opened?.run, opened?.baseRun]);
  const { value: base, notice } = selectBase(
    opened?.run === run.id ? opened.baseRun : baseRun,
    run,
    runs,
  );
  const storeWithBase = useMemo(() => namingBase(store, base?.id ?? null), [store, base?.id]);
  return (
    <StoreContext.Provider value={storeWithBase}>
      <Notices texts={[notice]} />
      {base ? (
        <Changes baseId={base.id} run={run} runs={runs} />
      ) : (
        <h1>There is only one run here. Open another to compare the two.</h1>
      )}
    </StoreContext.Provider>
  );
}

export function Compare({ run }: { run: RunHeader }): JSX.Element {
  const { index, resources } = useStore();
  return (
    <WhenLoaded loaded={allRuns(index, resources)} what="the list of runs">
      {(runs) => <Between run={run} runs={runs} />}
    </WhenLoaded>
  );
}
