// The front page: the question, the picks, the settings that narrow them, the chart and the ranking.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { lacksSizes, timedMode } from '../../ranking/contenders.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import { REQUIREMENTS } from '../../run/traits.ts';
import { scenarioOf, SCENARIOS } from '../../state/scenarios.ts';
import { selectDataset } from '../../state/selection.ts';
import type { Settings } from '../../state/settings.ts';
import { formatPlain } from '../../text/format.ts';
import { TargetField } from '../../ui/controls/budget-controls.tsx';
import { Preset } from '../../ui/controls/choices.tsx';
import { MoreRequirements, MustHave } from '../../ui/controls/filters.tsx';
import { Fold } from '../../ui/controls/fold.tsx';
import { BaselinePicker } from '../../ui/controls/pickers.tsx';
import { Controls } from '../../ui/controls/workload-controls.tsx';
import { Notices, WhenLoaded } from '../../ui/notices.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { useRanking } from '../../ui/use-ranking.ts';
import { useStore } from '../../ui/use-store.ts';
import { ChartCard } from './chart-card.tsx';
import { AnswerNotes, Picks } from './picks.tsx';
import { RankingCard } from './ranking-card.tsx';

const COMMON_REQUIREMENTS = REQUIREMENTS.slice(0, 5);

function Scenarios({ run }: { run: RunHeader }): JSX.Element {
  const { settings, index, choose } = useStore();
  const current = scenarioOf(settings.value, run);
  // A scenario's requirements need probes, and its data set a run that has it.
  const suits = ({ dataset, batch }: Settings): boolean =>
    run.datasets.some(({ id, batches }) => id === dataset && batches.includes(batch));
  const start = (own: Settings): void =>
    choose({ ...own, run: suits(own) ? run.id : index.defaultRun.id, pins: settings.value.pins });
  return (
    <div class="scenarios chips" role="group" aria-label="Scenarios">
      <span class="hint">Start from</span>
      {SCENARIOS.map((scenario) => (
        <Preset
          key={scenario.label}
          label={scenario.label}
          isCurrent={scenario === current}
          onChoose={() => start(scenario.settings)}
        />
      ))}
    </div>
  );
}

function DecisionControls({ run, ranking }: { run: RunHeader; ranking: Ranking }): JSX.Element {
  const { target, baseline, objective } = useStore().settings.value;
  const { everyone, facts } = ranking;
  return (
    <>
      <MustHave offered={COMMON_REQUIREMENTS} />
      <div class="folds">
        <MoreRequirements run={run} common={COMMON_REQUIREMENTS} />
        {objective === 'rate' && (
          <Fold title="Target rate" state={target !== null && `${formatPlain(target)}/s`}>
            <TargetField plural={facts.plural} />
          </Fold>
        )}
        <Fold title="Compare with mine" state={baseline ?? false}>
          <BaselinePicker rows={[...everyone.contenders, ...everyone.leftOut]} />
        </Fold>
      </div>
    </>
  );
}

export function Calculator({ run }: { run: RunHeader }): JSX.Element {
  const { settings, resources, amend } = useStore();
  const { dataset, objective } = settings.value;
  const listing = selectDataset(dataset, run);
  const { loaded, ranking, lastRanking, notice } = useRanking(run, listing.value);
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
  return (
    <>
      <Notices texts={[listing.notice, notice]} />
      <div class="question">
        <h1>Which Rust serializer should you use?</h1>
        <p>Serialization crates and compressors, measured, then ranked for your link and CPU.</p>
        <Scenarios run={run} />
      </div>
      <div class="calculator front">
        <div class="answer">
          <WhenLoaded loaded={loaded} what="the figures">
            {() => ranking && <Picks ranking={ranking} />}
          </WhenLoaded>
        </div>
        <Controls run={run} dataset={listing.value} ranking={lastRanking} objective={objective}>
          {lastRanking && <DecisionControls run={run} ranking={lastRanking} />}
        </Controls>
        <div class="outcome stack">
          {ranking && <AnswerNotes ranking={ranking} />}
          {ranking && ranking.standings.length > 0 && <ChartCard ranking={ranking} />}
          {ranking?.isMeasured && <RankingCard ranking={ranking} />}
          <RunDetails run={run} />
          <p class="ways-on hint">
            <a href="crates/">Every crate</a>
            <a href="vs/">Head to head</a>
          </p>
        </div>
      </div>
    </>
  );
}
