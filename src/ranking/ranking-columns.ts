// The ranking's columns. With a target rate, they say what a row needs for it instead.
import type { Cost } from './costs.ts';
import type { Objective } from './objectives.ts';
import { OVER_PACKET } from './options.ts';
import type { Ranking } from './ranking.ts';
import { needFor, type Need, type Standing } from './rates.ts';
import { asideOf, BOTTLENECK_LABELS, figureHeader } from './wording.ts';
import { formatNumber, formatPercent, formatPlain, scaleFor } from '../text/format.ts';
import { BANDWIDTH_UNITS, naturalUnit } from '../text/units.ts';
import { FORMAT_LABELS } from '../run/traits.ts';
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
  return fits ? 'Yes' : `No: ${shortOf.filter(Boolean).join(', ')}`;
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
      header: 'Reaches it',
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
  header: 'Limit',
  class: 'limit-cell',
  sortValue: ({ bottleneck }) => bottleneck,
  dependsOn: ({ bottleneck }) => bottleneck,
  amount: ({ bottleneck }) => BOTTLENECK_LABELS[bottleneck],
};

function costColumns({ contenders, workload, goal: { objective } }: Ranking): Unworded[] {
  const cpuNsOf = (cost: Cost): number =>
    (objective === 'delay' ? cost.allStepsNs : cost.cpuNs).value;
  // Scaled by every compression, so that the units hold still while a slider moves.
  const costs = contenders.flatMap((contender) => contender.costs);
  const [allBytes, allNs] = [costs.map(({ bytes }) => bytes), costs.map(cpuNsOf)];
  const size = scaleFor('bytes', [Math.min(...allBytes) / 10]);
  const time = scaleFor('ns', allNs);
  return [
    ...(objective === 'rate' ? [LIMIT_COLUMN] : []),
    {
      id: 'bytes',
      class: 'detail-cell',
      header: size.factor === 1 ? 'Bytes' : `Size (${size.label})`,
      numeric: true,
      sortValue: ({ cost }) => cost.bytes,
      dependsOn: chosenCost,
      amount: ({ cost }) => formatNumber(cost.bytes / size.factor),
      marks: ({ cost }) => (cost.exceedsPacket ? [OVER_PACKET] : []),
    },
    {
      id: 'cpu',
      class: 'detail-cell',
      header: `CPU${workload.timesBothEnds ? ', both ends' : ''} (${time.label})`,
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
    header: objective === 'rate' ? 'Of the best' : 'Times the lowest',
    descendingFirst: true,
    class: 'share-cell',
    sortValue: ({ shareOfBest }) => shareOfBest,
    amount: text,
  };
}

const FORMAT_COLUMN: Unworded = {
  id: 'format',
  header: 'Format',
  class: 'format-cell',
  sortValue: (row) => formatOf(row) || undefined,
  dependsOn: ({ contender }) => contender,
  amount: formatOf,
};

const usersColumn = (surveyed: number): Unworded => ({
  id: 'used',
  class: 'detail-cell',
  header: `Used by (of\u00a0${surveyed})`,
  numeric: true,
  descendingFirst: true,
  sortValue: ({ contender }) => contender.entry.traits?.usedBy,
  dependsOn: ({ contender }) => contender,
  amount: ({ contender }) => String(contender.entry.traits?.usedBy ?? ''),
});

function formatOf({ contender }: Standing): string {
  const format = contender.entry.traits?.format;
  return format ? FORMAT_LABELS[format] : '';
}

function unworded(ranking: Ranking): Unworded[] {
  const { run, goal } = ranking;
  const isKnown = run.entries.some(({ traits }) => traits);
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
    ...(target === null
      ? [
          figureColumn(ranking),
          shareColumn(goal.objective),
          compressionColumn(chosenCost),
          ...(isKnown ? [FORMAT_COLUMN] : []),
          ...costColumns(ranking),
        ]
      : [figureColumn(ranking), ...targetColumns(ranking, target)]),
    ...(isKnown ? [usersColumn(run.surveyed)] : []),
  ];
}

export const rankingColumns = (ranking: Ranking): RankingColumn[] =>
  unworded(ranking).map((column) => ({
    ...column,
    text: (row) =>
      [column.amount(row), ...(column.marks?.(row) ?? []).map((mark) => `(${mark})`)].join(' '),
  }));
