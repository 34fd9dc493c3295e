// An opened row: how its figure comes about, and what each other compression would give.
import type { JSX } from 'preact';
import type { Interval } from '../../ranking/noise.ts';
import { costTermsOf } from '../../ranking/objectives.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import { scoreOf, timesBetter, type Standing } from '../../ranking/rates.ts';
import {
  amountText,
  asideOf,
  BOTTLENECK_LABELS,
  formatMoney,
  unitText,
} from '../../ranking/wording.ts';
import { overheadOf } from '../../ranking/workload.ts';
import { nameWithVersion } from '../../run/rows.ts';
import { valueOf } from '../../state/resources.ts';
import { loadWholeRun } from '../../state/selection.ts';
import { formatCores, formatNumber, formatPlain, formatQuantity } from '../../text/format.ts';
import { FlagTags, ShareBar } from '../../ui/table/cells.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import './arithmetic.css';

/** One more than elsewhere, so that a reader's own division gives the rate shown. */
const DIGITS = 4;

interface Props {
  standing: Standing;
  ranking: Ranking;
}

const time = (ns: number): string => formatQuantity(ns, 'ns', DIGITS);
const bytesText = (bytes: number): string => `${formatNumber(bytes, DIGITS)} B`;

function withNoise(figure: Interval, show: (value: number) => string): string {
  const [low, high] = [show(figure.low), show(figure.high)];
  return show(figure.value) + (low === high ? '' : `; ${low} to ${high} within noise`);
}

function objectiveLines({
  standing,
  ranking: { budget, facts, goal },
}: Props): Record<string, string> {
  const { cost, figure } = standing;
  const speed = `${formatPlain(budget.bytesPerSecond, 6)} B/s`;
  if (goal.objective === 'cost') {
    const { slope: gigabytes, cpu } = costTermsOf(cost, goal);
    const price = (dollars: number): string => formatMoney(dollars, formatPlain);
    const times = goal.crossings * goal.copies;
    const each = `${times === 1 ? '' : `${formatPlain(times)} × `}${bytesText(cost.bytes)}`;
    const perMonth = `${formatPlain(goal.perSecond)} ${facts.plural}/s for a month`;
    return {
      Traffic: `${perMonth} × ${each} = ${formatNumber(gigabytes, DIGITS)} GB, at ${price(goal.gbPrice)}: ${formatMoney(gigabytes * goal.gbPrice)}`,
      Cores: `${formatNumber((goal.perSecond * cost.cpuNs.value) / 1e9, DIGITS)} for a month, at ${price(goal.coreHourPrice)} an hour: ${formatMoney(cpu.value)}`,
      Together: withNoise(figure, formatMoney),
    };
  }
  if (goal.objective === 'delay') {
    const linkNs = (cost.bytes * 1e9) / budget.bytesPerSecond;
    return {
      'Link each': `${bytesText(cost.bytes)} ÷ ${speed} = ${time(linkNs)}`,
      'The batch': `${goal.crossings > 1 ? '2 × ' : ''}${formatPlain(goal.batchLength)} × (${time(cost.allStepsNs.value)} + ${time(linkNs)})${goal.latencyNs > 0 ? ` + ${time(goal.latencyNs * goal.crossings)} of latency` : ''} = ${withNoise(figure, (ns) => formatQuantity(ns, 'ns'))}`,
    };
  }
  const rate = (value: number): string => `${formatNumber(value)} ${facts.plural}/s`;
  const linkBytes =
    cost.linkBytes > cost.bytes ? `(2 × ${bytesText(cost.bytes)})` : bytesText(cost.bytes);
  return {
    'CPU allows': `${formatCores(budget.cores)} ÷ ${time(cost.cpuNs.value)} = ${rate(standing.cpuLimit)}`,
    'Link allows': `${speed} ÷ ${linkBytes} = ${rate(standing.linkLimit)}`,
    'The lower': withNoise(figure, rate),
  };
}

function Sums({ standing, ranking }: Props): JSX.Element {
  const { cost } = standing;
  const steps = cost.steps.map(
    ({ name, ns, estimated }) => `${name} ${time(ns.value)}${estimated ? ' (estimated)' : ''}`,
  );
  const overheadBytes = overheadOf(ranking.workload);
  const lines = {
    ...(overheadBytes > 0 && {
      'Bytes each': `${bytesText(cost.bytes - overheadBytes)} + ${formatPlain(overheadBytes, DIGITS)} B overhead = ${bytesText(cost.bytes)}`,
    }),
    'CPU each':
      steps.length > 1 ? `${steps.join(' + ')} = ${time(cost.allStepsNs.value)}` : steps[0],
    ...objectiveLines({ standing, ranking }),
  };
  return (
    <dl class="facts">
      {Object.entries(lines).map(([name, line]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{line}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Arithmetic({ standing, ranking }: Props): JSX.Element {
  const { contender } = standing;
  const { budget, goal } = ranking;
  const { index, resources } = useStore();
  const entries = valueOf(loadWholeRun(ranking.run, index, resources))?.entries;
  const notes = entries?.find(({ name }) => name === contender.entry.name)?.notes;
  return (
    <div class="arithmetic">
      <div>
        <h3>Arithmetic</h3>
        <Sums standing={standing} ranking={ranking} />
        <p class="hint footnote">
          {[nameWithVersion(contender), asideOf(contender)].filter(Boolean).join(': ')}
          <FlagTags entry={contender.entry} />
        </p>
        {notes?.map((note) => (
          <p key={note} class="hint footnote">
            {note}
          </p>
        ))}
      </div>
      <div>
        <h3>With each compression ({unitText(ranking)})</h3>
        <ul class="by-codec">
          {contender.costs.map((cost) => {
            const rate = scoreOf(cost, budget, goal);
            return (
              <li key={cost.codec}>
                <span>{cost.compression.label}</span>
                <span class="numeric">{amountText(rate.figure.value, goal.objective)}</span>
                <ShareBar share={timesBetter(rate, standing, goal)} />
                <span class="hint">
                  {[
                    goal.objective === 'rate' && BOTTLENECK_LABELS[rate.bottleneck],
                    rate.estimate && 'estimate',
                  ]
                    .filter(Boolean)
                    .join(', ')}
                </span>
              </li>
            );
          })}
        </ul>
        <p class="footnote">
          <ViewLink to={{ view: 'crate', crate: contender.entry.name }}>
            At which bandwidths does compression pay for {contender.name}?
          </ViewLink>
        </p>
      </div>
    </div>
  );
}
