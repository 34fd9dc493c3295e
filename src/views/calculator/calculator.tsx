// The front page: the question, the settings, the verdict and the ranking.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { lacksSizes, timedMode } from '../../ranking/contenders.ts';
import { verdictOf } from '../../ranking/verdict.ts';
import { hasOwnMessages, type RunHeader } from '../../run/catalogue.ts';
import { selectDataset } from '../../state/selection.ts';
import { Controls } from '../../ui/controls/workload-controls.tsx';
import { Notices, WhenLoaded } from '../../ui/notices.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { useRanking } from '../../ui/use-ranking.ts';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { InUse, Questions, Scenarios } from './questions.tsx';
import { RankingCard } from './ranking-card.tsx';
import { VerdictCard } from './verdict-card.tsx';

export function Calculator({ run }: { run: RunHeader }): JSX.Element {
  const { settings, resources, amend } = useStore();
  const { dataset, objective } = settings.value;
  const listing = selectDataset(dataset, run);
  const { loaded, ranking, lastRanking, notices } = useRanking(run, listing.value);
  // A link that opens a row is about that row, which may lie far down.
  useEffect(() => {
    document
      .querySelector('.ranking .detail')
      ?.previousElementSibling?.scrollIntoView({ block: 'center' });
  }, [lastRanking === undefined]);
  useEffect(() => {
    const { mode } = settings.value;
    const timed = ranking ? timedMode(ranking.dataset, mode) : mode;
    if (timed !== mode) amend({ mode: timed });
  }, [ranking?.dataset]);
  if (ranking && lacksSizes(ranking.dataset)) {
    return (
      <WhenLoaded
        loaded={resources.chunk('cpu ranking', () => import('./cpu-ranking.tsx'))}
        what="the ranking"
      >
        {({ CpuRanking }) => (
          <CpuRanking run={run} listing={listing.value} dataset={ranking.dataset} />
        )}
      </WhenLoaded>
    );
  }
  const verdict = ranking && verdictOf(ranking);
  return (
    <>
      <Notices texts={[listing.notice, ...notices]} />
      <div class="question">
        <h1>Which Rust serializer should you use?</h1>
        <Scenarios run={run} />
      </div>
      <div class="calculator front">
        <Controls
          run={run}
          dataset={listing.value}
          ranking={lastRanking}
          objective={objective}
          inUse={
            <>
              <ViewLink class="paste" to={{ view: 'own' }}>
                Paste or drop your own JSON
              </ViewLink>
              {lastRanking && <InUse ranking={lastRanking} />}
            </>
          }
          questions={lastRanking && <Questions ranking={lastRanking} />}
        />
        <div class="answer">
          <WhenLoaded loaded={loaded} what="the figures">
            {() => ranking && verdict && <VerdictCard ranking={ranking} verdict={verdict} />}
          </WhenLoaded>
        </div>
        <div class="outcome stack">
          {ranking?.isMeasured && verdict && <RankingCard ranking={ranking} verdict={verdict} />}
          {hasOwnMessages(run) && (
            <WhenLoaded
              loaded={resources.chunk('messages card', () => import('./messages-card.tsx'))}
              what="the sizes"
            >
              {({ MessagesCard }) => <MessagesCard run={run} listing={listing.value} />}
            </WhenLoaded>
          )}
          <RunDetails run={run} />
        </div>
      </div>
    </>
  );
}
