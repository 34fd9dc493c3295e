// The answer: one headline, its reason, the steps that lead to it, and how to start.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { caveatsText } from '../../ranking/caveats.ts';
import { showsOnlyPins } from '../../ranking/filters.ts';
import { kafkaSettingsOf } from '../../ranking/kafka.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import { chartTitleOf } from '../../ranking/sweep.ts';
import {
  headlineOf,
  limitsOf,
  reasonOf,
  settingText,
  stepAmount,
  stepGain,
  stepLabel,
  stepNote,
} from '../../ranking/verdict-words.ts';
import { isChosen, type Advised, type Verdict } from '../../ranking/verdict.ts';
import { choiceName, figureHeader } from '../../ranking/wording.ts';
import { bytePriceOf, settingOf } from '../../ranking/options.ts';
import { NO_CODEC } from '../../run/codecs.ts';
import { formatCount } from '../../text/format.ts';
import { LazyDetails } from '../../ui/controls/fold.tsx';
import { WayOn } from '../../ui/controls/crate-filter.tsx';
import { CopyMarkdown } from '../../ui/export.tsx';
import { WhenLoaded } from '../../ui/notices.tsx';
import { useStore } from '../../ui/use-store.ts';
import { hueOfStep } from './step-hues.ts';

export interface VerdictProps {
  ranking: Ranking;
  verdict: Verdict;
}

/** A screen reader should hear where a drag ends, not every step of it. */
const ANNOUNCE_AFTER_MS = 700;
const CAVEATS_SHOWN = 1;

function Announcement({ text }: { text: string }): JSX.Element {
  const firstText = useRef(text);
  const [announced, setAnnounced] = useState('');
  useEffect(() => {
    if (text === (announced || firstText.current)) return;
    const timer = setTimeout(() => setAnnounced(text), ANNOUNCE_AFTER_MS);
    return () => clearTimeout(timer);
  });
  return (
    <p class="unseen" aria-live="polite">
      {announced}
    </p>
  );
}

function Steps({ ranking, verdict }: VerdictProps): JSX.Element {
  const { steps } = verdict;
  const longest = Math.max(...steps.flatMap(({ figure, mark = 0 }) => [figure.value, mark]));
  const percentOf = (value: number): string => `${((99.5 * value) / (longest || 1)).toFixed(1)}%`;
  const { objective } = ranking.goal;
  return (
    <div>
      <h3>
        {figureHeader(ranking)}, at {settingText(settingOf(bytePriceOf(ranking), ranking), ranking)}
      </h3>
      <ol class="steps" aria-label="Steps">
        {steps.map((step) => (
          <li key={step.kinds[0]} class={hueOfStep(step, verdict)}>
            <span>
              <b>{stepLabel(step, verdict, ranking)}</b> {choiceName(step)}{' '}
              {isChosen(step, verdict) && <span class="tag do-this">Do this</span>}{' '}
              <small>{stepNote(step, ranking)}</small>
            </span>
            <b>{(step.estimate ? '≈ ' : '') + stepAmount(step.figure.value, verdict, ranking)}</b>
            <span>{stepGain(step, verdict, ranking)}</span>
            <svg
              role="img"
              aria-label={
                step.mark
                  ? `Its mark is ${stepAmount(step.mark, verdict, ranking)}`
                  : 'It has no mark'
              }
            >
              <rect y="3" width={percentOf(step.figure.value)} height="9" rx="2" />
              {step.mark && <rect class="mark" x={percentOf(step.mark)} width="2" height="15" />}
            </svg>
          </li>
        ))}
      </ol>
      {steps.some(({ mark }) => mark) && (
        <p class="hint mark-key">worth the work {objective === 'rate' ? 'from' : 'up to'} here</p>
      )}
    </div>
  );
}

/** Holds the chart's place, so that nothing moves when Chart.js arrives after the ranking. */
function ChartPlace(props: VerdictProps): JSX.Element {
  const chunk = useStore().resources.chunk('rate chart', () => import('./rate-chart.tsx'));
  const title = chartTitleOf(props.verdict, props.ranking);
  return (
    <div class="verdict-chart">
      <h3>{title}</h3>
      <WhenLoaded loaded={chunk} what="the chart">
        {({ RateChart }) => <RateChart {...props} title={title} />}
      </WhenLoaded>
    </div>
  );
}

function LoadedStarter(props: VerdictProps & { chosen: Advised }): JSX.Element {
  const chunk = useStore().resources.chunk('starter', () => import('./starter.tsx'));
  return (
    <WhenLoaded loaded={chunk} what="the code">
      {({ Starter }) => <Starter {...props} caveatsShown={CAVEATS_SHOWN} />}
    </WhenLoaded>
  );
}

function Start({ chosen, ...props }: VerdictProps & { chosen: Advised }): JSX.Element {
  const { index } = useStore();
  const { caveats, now } = props.verdict;
  const kafka = kafkaSettingsOf(chosen, props.ranking);
  const { family } = chosen.cost.compression;
  const lineFor = (name: string): string | undefined =>
    Object.hasOwn(index.cargoAdd, name) ? index.cargoAdd[name] : undefined;
  const lines = [
    chosen.contender.key !== now?.contender.key && lineFor(chosen.contender.entry.name),
    family !== (now?.cost.compression.family ?? NO_CODEC) && (kafka?.[0] ?? lineFor(family)),
  ];
  const more = caveats.length - CAVEATS_SHOWN;
  const starter = kafka ? 'Kafka’s settings' : 'Code';
  return (
    <div class="start">
      {lines.filter(Boolean).map((line) => (
        <code key={line}>{line}</code>
      ))}
      <span class="caveats">
        {caveatsText(caveats.slice(0, CAVEATS_SHOWN), chosen, props.ranking)}
      </span>
      <LazyDetails
        summary={more > 0 ? `${starter}, and ${formatCount(more, 'more caveat')}` : starter}
      >
        <LoadedStarter {...props} chosen={chosen} />
      </LazyDetails>
    </div>
  );
}

export function VerdictCard(props: VerdictProps): JSX.Element {
  const { ranking, verdict } = props;
  const { settings, choose } = useStore();
  const { standings, unfiltered, isMeasured } = ranking;
  const headline = headlineOf(verdict, ranking);
  return (
    <section class="card verdict" aria-label="Verdict">
      <div class="verdict-head">
        <h2>{headline}</h2>
        {standings.length > 0 && (
          <CopyMarkdown
            label="Copy decision"
            markdown={async () =>
              (await import('./exports.ts')).decisionMarkdown(ranking, verdict, settings.value)
            }
          />
        )}
      </div>
      <p class="reason">
        {reasonOf(verdict, ranking)} <span>{limitsOf(verdict, ranking).join(' ')}</span>{' '}
        {showsOnlyPins(settings.value) && (
          <>
            Only pinned crates compete.{' '}
            <button type="button" class="text-button" onClick={() => choose({ pinnedOnly: false })}>
              Rank all crates
            </button>
          </>
        )}
      </p>
      {standings.length === 0 && (
        <WayOn>
          {({ FilterToDrop, UnmeasuredBatch }) =>
            isMeasured ? (
              unfiltered.length > 0 && <FilterToDrop rows={unfiltered} />
            ) : (
              <UnmeasuredBatch ranking={ranking} />
            )
          }
        </WayOn>
      )}
      {verdict.chosen && (
        <>
          <div class="verdict-figures">
            <Steps {...props} />
            <ChartPlace {...props} />
          </div>
          <Start {...props} chosen={verdict.chosen} />
        </>
      )}
      <Announcement text={headline} />
    </section>
  );
}
