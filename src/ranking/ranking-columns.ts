// The ranking's columns. With a target rate, they say what a row needs for it instead.
import type { Cost } from './costs.ts';
import { tiesWith } from './noise.ts';
import type { Goal, Objective } from './objectives.ts';
import { OVER_PACKET } from './picks.ts';
import type { Ranking } from './ranking.ts';
import { needFor, timesBetter, type Need, type Standing } from './rates.ts';
import { asideOf, BOTTLENECK_LABELS, figureHeader } from './wording.ts';
import {
  formatAdvantage,
  formatNumber,
  formatPercent,
  formatPlain,
  scaleFor,
} from '../text/format.ts';
import { BANDWIDTH_UNITS, naturalUnit } from '../text/units.ts';
import { nameWithFlags } from '../run/rows.ts';
import type { TextColumn } from '../text/text-columns.ts';

/** A column whose text is its amount, with any marks in brackets. */
export interface RankingColumn extends TextColumn<Standing> {
  amount: (row: Standing) => string;
  marks?: (row: Standing) => string[];
}
type Unworded = Omit<RankingColumn, 'text'>;

const compressionColumn = (costIn: (row: Standing) => Cost): Unworded => ({
  id: 'compression',
  header: 'Compression',
  sortValue: (row) => costIn(row).codec,
  dependsOn: costIn,
  amount: (row) => costIn(row).compression.label,
});

function verdictOf({ fits, bitsPerSecond, cores }: Need, { budget }: Ranking): string {
  const shortOf = [
    bitsPerSecond > budget.bytesPerSecond * 8 && 'bandwidth',
    cores > budget.cores && 'CPU',
  ];
  return fits ? 'Fits' : `No: ${shortOf.filter(Boolean).join(', ')}`;
}

const termsOf = ({ cost, isClose }: Need): string[] =>
  [isClose && 'within noise', cost.exceedsPacket && OVER_PACKET].filter((term) => term !== false);

/** A row names one compression: the one that these needs are for. */
function targetColumns(ranking: Ranking, target: number): Unworded[] {
  const work = ({ contender }: Standing): Need => needFor(contender, target, ranking.budget);
  const needs = new Map(ranking.standings.map((row) => [row, work(row)]));
  const need = (row: Standing): Need => needs.get(row) ?? work(row);
  const least = Math.min(...[...needs.values()].map(({ bitsPerSecond }) => bitsPerSecond));
  const unit = BANDWIDTH_UNITS[naturalUnit(least)];
  const verdict = (row: Standing): string => verdictOf(need(row), ranking);
  const columns: Unworded[] = [
    {
      id: 'fits',
      header: 'Verdict',
      sortValue: verdict,
      amount: verdict,
      marks: (row) => termsOf(need(row)),
    },
    compressionColumn((row) => need(row).cost),
    {
      id: 'needs-bandwidth',
      header: `Needs (${unit.label})`,
      numeric: true,
      sortValue: (row) => need(row).bitsPerSecond,
      amount: (row) => formatNumber(need(row).bitsPerSecond / unit.bitsPerSecond),
    },
    {
      id: 'needs-cores',
      header: 'Needs (cores)',
      numeric: true,
      sortValue: (row) => need(row).cores,
      amount: (row) => `${need(row).cost.cpuEstimated ? '≈ ' : ''}${formatNumber(need(row).cores)}`,
    },
  ];
  const group = `For ${formatPlain(target)} ${ranking.facts.plural}/s`;
  return columns.map((column) => ({ ...column, group }));
}

const chosenCost = ({ cost }: Standing): Cost => cost;

const marksOf = ({ tied, estimate }: Standing): string[] =>
  [tied && 'tie', estimate && 'estimate'].filter((mark) => mark !== false);

function figureColumn(ranking: Ranking): Unworded {
  const {
    goal: { objective },
    standings,
    target,
  } = ranking;
  const time =
    objective === 'delay'
      ? scaleFor(
          'ns',
          standings.map(({ figure }) => figure.value),
        )
      : undefined;
  const amount = ({ figure }: Standing): string => formatNumber(figure.value / (time?.factor ?? 1));
  const headers = {
    rate: target === null ? figureHeader(ranking) : `Most ${ranking.facts.plural}/s`,
    cost: '$ a month',
    delay: `Delay (${time?.label})`,
  };
  return {
    id: objective,
    class: 'rate-cell',
    header: headers[objective],
    numeric: true,
    descendingFirst: objective === 'rate',
    sortValue: ({ figure }) => figure.value,
    amount,
    marks: marksOf,
  };
}

const LIMIT_COLUMN: Unworded = {
  id: 'limit',
  header: 'Limited by',
  class: 'limit-cell',
  sortValue: ({ bottleneck }) => bottleneck,
  dependsOn: ({ bottleneck }) => bottleneck,
  amount: ({ bottleneck }) => BOTTLENECK_LABELS[bottleneck],
};

function costColumns({ contenders, goal: { objective } }: Ranking): Unworded[] {
  const cpuNsOf = (cost: Cost): number =>
    (objective === 'delay' ? cost.allStepsNs : cost.cpuNs).value;
  // Scaled by every compression, so that the units hold still while a slider moves.
  const costs = contenders.flatMap((contender) => contender.costs);
  const [allBytes, allNs] = [costs.map(({ bytes }) => bytes), costs.map(cpuNsOf)];
  const size = scaleFor('bytes', [Math.min(...allBytes) / 10]);
  const time = scaleFor('ns', allNs);
  return [
    compressionColumn(chosenCost),
    ...(objective === 'rate' ? [LIMIT_COLUMN] : []),
    {
      id: 'bytes',
      header: size.factor === 1 ? 'Bytes each' : `Size each (${size.label})`,
      numeric: true,
      sortValue: ({ cost }) => cost.bytes,
      dependsOn: chosenCost,
      amount: ({ cost }) => formatNumber(cost.bytes / size.factor),
      marks: ({ cost }) => (cost.exceedsPacket ? [OVER_PACKET] : []),
    },
    {
      id: 'cpu',
      header: `CPU each${objective === 'delay' ? ', both ends' : ''} (${time.label})`,
      numeric: true,
      sortValue: ({ cost }) => cpuNsOf(cost),
      dependsOn: chosenCost,
      amount: ({ cost }) =>
        `${cost.allStepsEstimated ? '≈ ' : ''}${formatNumber(cpuNsOf(cost) / time.factor)}`,
    },
  ];
}

function shareColumn(objective: Objective): Unworded {
  const text = ({ shareOfBest }: Standing): string =>
    objective === 'rate' ? formatPercent(shareOfBest) : `${formatNumber(1 / shareOfBest)}×`;
  return {
    id: 'share',
    header: objective === 'rate' ? 'Of the best rate' : 'Times the lowest',
    descendingFirst: true,
    class: 'share-cell',
    sortValue: ({ shareOfBest }) => shareOfBest,
    amount: text,
  };
}

function baselineColumn(baseline: Standing, goal: Goal): Unworded {
  const ratioOf = (row: Standing): number => timesBetter(row, baseline, goal);
  function text(row: Standing): string {
    if (row.contender.key === baseline.contender.key) return 'what you use';
    return tiesWith(row.figure, baseline.figure) ? 'within noise' : formatAdvantage(ratioOf(row));
  }
  return {
    id: 'share',
    header: `Against ${baseline.contender.name}`,
    descendingFirst: true,
    sortValue: ratioOf,
    amount: text,
  };
}

function unworded(ranking: Ranking): Unworded[] {
  const { baseline, goal } = ranking;
  const target = goal.objective === 'rate' ? ranking.target : null;
  return [
    {
      id: 'rank',
      header: '#',
      numeric: true,
      class: 'rank',
      sortValue: ({ rank }) => rank,
      dependsOn: ({ rank }) => rank,
      amount: ({ rank }) => String(rank),
    },
    {
      id: 'crate',
      header: 'Crate',
      namesRow: true,
      sortValue: ({ contender }) => contender.name,
      dependsOn: ({ contender }) => contender,
      amount: ({ contender }) =>
        nameWithFlags(contender) + (asideOf(contender) && ` (${asideOf(contender)})`),
    },
    figureColumn(ranking),
    ...(baseline
      ? [baselineColumn(baseline, goal)]
      : target === null
        ? [shareColumn(goal.objective)]
        : []),
    ...(target === null ? costColumns(ranking) : targetColumns(ranking, target)),
  ];
}

export const rankingColumns = (ranking: Ranking): RankingColumn[] =>
  unworded(ranking).map((column) => ({
    ...column,
    text: (row) =>
      [column.amount(row), ...(column.marks?.(row) ?? []).map((mark) => `(${mark})`)].join(' '),
  }));
