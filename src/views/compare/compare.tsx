import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { RunHeader, RunListing } from '../../run/catalogue.ts';
import { andThen, ready, valueOf, type Loaded } from '../../state/resources.ts';
import { allRuns, loadSlice, selectRun } from '../../state/selection.ts';
import type { Store } from '../../state/store.ts';
import { formatDate } from '../../text/format.ts';
import { Notices, WhenLoaded } from '../../ui/notices.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { StoreContext, useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { ChartCard, DifferenceCards, TableCard } from './cards.tsx';
import { compareRuns, relativeToMeans } from './comparison.ts';
import { RunPickers, Toolbar } from './controls.tsx';
import { newestComparablePair, openedPair, selectBase, selectScope, type Pair } from './select.ts';
import { sheetOf, type Sheet } from './sheet.ts';
import { answerOf, baseNotices, differencesOf, subjectOf } from './wording.ts';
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
    const scope = selectScope(pair, settings.value);
    if (!scope) return ready({ pair, sheet: null });
    const earlier = loadSlice(scope.baseDataset, scope.batch, 'whole', resources);
    const later = loadSlice(scope.dataset, scope.batch, 'whole', resources);
    return andThen(earlier, (baseDataset) =>
      andThen(later, (dataset) => {
        const plain = compareRuns(
          { run: base, dataset: baseDataset },
          { run, dataset },
          settings.value.sameMachine,
        );
        const comparison = settings.value.relative ? relativeToMeans(plain) : plain;
        return ready({ pair, sheet: sheetOf(pair, scope, comparison, settings.value) });
      }),
    );
  });
}

/** The way on from two runs that give no verdict on times. */
function ComparablePair({ runs }: { runs: readonly RunListing[] }): JSX.Element | null {
  const pair = useMemo(() => newestComparablePair(runs), [runs]);
  if (!pair) return null;
  const { base, run } = pair;
  return (
    <ViewLink to={{ baseRun: base.id, run: run.id, relative: false }}>
      See two runs with comparable times: {formatDate(base.date)} and {formatDate(run.date)}
    </ViewLink>
  );
}

function Answer({
  sheet,
  runs,
}: {
  sheet: Sheet | null;
  runs: readonly RunListing[];
}): JSX.Element {
  if (!sheet) {
    return (
      <>
        <h1>These runs have no data set in common.</h1>
        <p>
          Choose another base to compare figures. What else differs is listed below.{' '}
          <ComparablePair runs={runs} />
        </p>
      </>
    );
  }
  const [answer, ...more] = answerOf(sheet);
  return (
    <>
      <h1>{answer}</h1>
      <p>
        {[subjectOf(sheet, sheet.chosen), ...more].join(' ')}{' '}
        {sheet.comparison.obstacles.times &&
          sheet.comparison.obstacles.times !== 'unrecorded-cpu' && <ComparablePair runs={runs} />}
      </p>
    </>
  );
}

function Changes({ content: { pair, sheet } }: { content: Content }): JSX.Element {
  const differences = <DifferenceCards lists={differencesOf(pair, sheet?.comparison)} />;
  return (
    <>
      <Notices texts={[...baseNotices(pair), ...(sheet?.notices ?? [])]} />
      {sheet && sheet.unfilteredCount > 0 ? (
        <div class="results-row">
          <TableCard sheet={sheet} />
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
  const { baseRun } = store.settings.value;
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
        {content && <Answer sheet={content.sheet} runs={runs} />}
      </div>
      <RunPickers baseId={base.id} runId={run.id} runs={runs} />
      {lastSheet && <Toolbar sheet={lastSheet} isCurrent={content !== undefined} />}
      <WhenLoaded loaded={loaded} what="the figures">
        {(value) => <Changes content={value} />}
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
