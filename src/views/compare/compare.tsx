import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { differencesOf } from '../../compare/report-text.ts';
import { reportOf, sharedPlaces, type Report } from '../../compare/report.ts';
import { datasetOf, type RunHeader, type RunListing } from '../../run/catalogue.ts';
import type { Batch } from '../../run/batches.ts';
import type { Slice } from '../../run/slice.ts';
import { allOf, andThen, ready, valueOf, type Loaded } from '../../state/resources.ts';
import { allRuns, loadSlice, selectRun } from '../../state/selection.ts';
import type { Store } from '../../state/store.ts';
import { Notices, WhenLoaded } from '../../ui/notices.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { StoreContext, useStore } from '../../ui/use-store.ts';
import { Outcome } from './outcome.tsx';
import { ChartCard, DifferenceCards, TableCard } from './cards.tsx';
import { compareRuns, relativeToMeans } from '../../compare/comparison.ts';
import { RunPickers, Toolbar } from './controls.tsx';
import { openedPair, selectBase, selectScope, type Pair } from './select.ts';
import { sheetOf, type Sheet } from './sheet.ts';
import { baseNotices } from './sheet-text.ts';
import '../../ui/table/figures.css';
import './compare.css';

/** The default base moves as runs are added, so every link that this view writes names it. */
function namingBase(store: Store, baseRun: string | null): Store {
  return {
    ...store,
    choose: (change) => store.choose({ baseRun, ...change }),
    adjust: (change) => store.adjust({ baseRun, ...change }),
    queryWith: (change) => store.queryWith({ baseRun, ...change }),
  };
}

interface Content {
  pair: Pair;
  /** The figures of every data set that the runs share. */
  slices: (readonly [Slice, Slice])[];
  /** Null when the runs share no data set. */
  sheet: Sheet | null;
}

function loadContent(
  { index, resources, settings }: Store,
  baseId: string,
  run: RunHeader,
): Loaded<Content> {
  return andThen(selectRun(baseId, index, resources), ({ value: base }): Loaded<Content> => {
    const pair = { base, run };
    const loadBoth = (id: string, batch: Batch): Loaded<readonly [Slice, Slice]> => {
      const earlier = loadSlice(datasetOf(base, id), batch, 'whole', resources);
      const later = loadSlice(datasetOf(run, id), batch, 'whole', resources);
      return andThen(earlier, (a) => andThen(later, (b) => ready([a, b] as const)));
    };
    const scope = selectScope(pair, settings.value);
    if (!scope) return ready({ pair, slices: [], sheet: null });
    const shown = loadBoth(scope.dataset.id, scope.batch);
    const all = allOf(
      sharedPlaces(base, run).map(({ dataset, batch }) => loadBoth(dataset, batch)),
    );
    return andThen(shown, ([baseDataset, dataset]) =>
      andThen(all, (slices) => {
        const plain = compareRuns(
          { run: base, dataset: baseDataset },
          { run, dataset },
          settings.value.sameMachine,
        );
        const comparison = settings.value.relative ? relativeToMeans(plain) : plain;
        return ready({ pair, slices, sheet: sheetOf(pair, scope, comparison, settings.value) });
      }),
    );
  });
}

function Changes({ pair, sheet, report }: Content & { report: Report }): JSX.Element {
  const differences = <DifferenceCards lists={differencesOf(report)} />;
  return (
    <>
      <Notices texts={[...baseNotices(pair), ...(sheet?.notices ?? [])]} />
      {sheet && sheet.unfilteredCount > 0 ? (
        <div class="results-row">
          <TableCard sheet={sheet} report={report} />
          <div class="stack">
            <ChartCard sheet={sheet} />
            {differences}
          </div>
        </div>
      ) : (
        <div class="differences-alone">{differences}</div>
      )}
      <RunDetails run={pair.base} isFixed />
      {pair.base.id !== pair.run.id && <RunDetails run={pair.run} isFixed />}
    </>
  );
}

/** Controls stay while other figures load, so that they keep the keyboard's focus. */
function useLastSheet(content: Content | undefined): Sheet | null {
  const last = useRef<Sheet | null>(null);
  if (content) last.current = content.sheet;
  return last.current;
}

function Between({ run, runs }: { run: RunHeader; runs: readonly RunListing[] }): JSX.Element {
  const store = useStore();
  const { baseRun, sameMachine } = store.settings.value;
  const opened = baseRun === null ? openedPair(run.id, store.resources.localRuns.value) : undefined;
  useEffect(() => {
    if (opened) store.amend(opened);
  }, [opened?.run, opened?.baseRun]);
  const { value: base, notice } = selectBase(
    opened && opened.run === run.id ? opened.baseRun : baseRun,
    run,
    runs,
  );
  const baseId = base?.id ?? null;
  const storeWithBase = useMemo(() => namingBase(store, baseId), [store, baseId]);
  const loaded = base && loadContent(store, base.id, run);
  const content = loaded && valueOf(loaded);
  const lastSheet = useLastSheet(content);
  const report = useMemo(
    () => content && reportOf(content.pair.base, run, content.slices, sameMachine),
    [content?.pair.base, run, sameMachine],
  );
  if (!base || !loaded) {
    return (
      <>
        <Notices texts={[notice]} />
        <h1>There is only one run here. Open another to compare the two.</h1>
      </>
    );
  }
  return (
    <StoreContext.Provider value={storeWithBase}>
      <Notices texts={[notice]} />
      <div class="results-intro compare-answer" aria-live="polite">
        {report && <Outcome report={report} runs={runs} />}
      </div>
      <RunPickers baseId={base.id} runId={run.id} runs={runs} />
      {lastSheet && <Toolbar sheet={lastSheet} report={report} />}
      <WhenLoaded loaded={loaded} what="the figures">
        {(value) => (report ? <Changes {...value} report={report} /> : <></>)}
      </WhenLoaded>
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
