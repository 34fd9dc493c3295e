import type { JSX } from 'preact';
import { formatAdvantage } from '../../model/baseline.ts';
import { variantOf } from '../../model/contenders.ts';
import type { Cost } from '../../model/costs.ts';
import { capitalise, formatNumber, formatPercent, scaleFor } from '../../model/format.ts';
import { overlap } from '../../model/noise.ts';
import type { Standing } from '../../model/rates.ts';
import type { Contest } from '../../state/contest.ts';
import type { Column } from '../../ui/columns.ts';
import { CrateName, nameWithVersion } from '../../ui/crate-name.tsx';
import { hueOf } from '../../ui/hues.ts';
import { ShareBar } from '../../ui/share-bar.tsx';
import { OVER_PACKET } from '../../ui/workload/labels.ts';
import { targetColumns } from './target-columns.tsx';
import { BOTTLENECK_LABELS } from './wording.ts';

const chosenCost = ({ cost }: Standing): Cost => cost;

const marksOf = ({ tied, estimate }: Standing): string[] =>
  [tied && 'tie', estimate && 'estimate'].filter((mark) => mark !== false);

function RateCell({ standing }: { standing: Standing }): JSX.Element {
  return (
    <>
      {marksOf(standing).map((mark) => (
        <>
          <span class={mark === 'tie' ? 'tag' : 'tag caution'}>{mark}</span>{' '}
        </>
      ))}
      {formatNumber(standing.perSecond.value)}
    </>
  );
}

function costColumns({ contenders }: Contest): Column<Standing>[] {
  // Scaled by every compression, so that the units hold still while a slider moves.
  const costs = contenders.flatMap((contender) => contender.costs);
  const [allBytes, allNs] = [costs.map(({ bytes }) => bytes), costs.map((c) => c.cpuNs.value)];
  const size = scaleFor('bytes', [Math.min(...allBytes) / 10]);
  const time = scaleFor('ns', allNs);
  return [
    {
      id: 'limit',
      header: 'Limited by',
      class: 'limit-cell',
      sortValue: ({ bottleneck }) => bottleneck,
      dependsOn: ({ bottleneck }) => bottleneck,
      text: ({ bottleneck }) => BOTTLENECK_LABELS[bottleneck],
    },
    {
      id: 'bytes',
      header: size.factor === 1 ? 'Bytes each' : `Size each (${size.label})`,
      numeric: true,
      sortValue: ({ cost }) => cost.bytes,
      dependsOn: chosenCost,
      text: ({ cost }) =>
        formatNumber(cost.bytes / size.factor) + (cost.exceedsPacket ? ` (${OVER_PACKET})` : ''),
      cell: ({ cost }) => (
        <>
          {formatNumber(cost.bytes / size.factor)}
          {cost.exceedsPacket && <small class="under caution"> {OVER_PACKET}</small>}
        </>
      ),
    },
    {
      id: 'cpu',
      header: `CPU each (${time.label})`,
      numeric: true,
      sortValue: ({ cost }) => cost.cpuNs.value,
      dependsOn: chosenCost,
      text: ({ cost }) =>
        `${cost.cpuEstimated ? '≈ ' : ''}${formatNumber(cost.cpuNs.value / time.factor)}`,
    },
  ];
}

/** The variant stands under the name, where no sideways scrolling can hide it. */
function NameCell({ contender }: Standing): JSX.Element {
  const variant = variantOf(contender);
  const warnings = contender.entry.traits?.warnings?.join(', ');
  return (
    <>
      <CrateName row={contender} />
      {(variant || warnings) && (
        <span class="variant">
          {warnings && <span class="caution">{warnings} </span>}
          {variant}
        </span>
      )}
    </>
  );
}

const shareColumn = (highlighted: ReadonlySet<string>): Column<Standing> => ({
  id: 'share',
  header: 'Of the best',
  descendingFirst: true,
  class: 'share-cell',
  sortValue: ({ shareOfBest }) => shareOfBest,
  text: ({ shareOfBest }) => formatPercent(shareOfBest),
  cell: ({ shareOfBest, contender: { key, name } }) => (
    <ShareBar share={shareOfBest} hue={highlighted.has(key) ? hueOf(name) : undefined} />
  ),
});

function baselineColumn(baseline: Standing): Column<Standing> {
  const ratioOf = ({ perSecond }: Standing): number => perSecond.value / baseline.perSecond.value;
  const isBaseline = ({ contender }: Standing): boolean => contender.key === baseline.contender.key;
  const advantage = (row: Standing): string =>
    isBaseline(row) ? 'what you use' : formatAdvantage(ratioOf(row));
  const isUnsure = (row: Standing): boolean =>
    !isBaseline(row) && overlap(row.perSecond, baseline.perSecond);
  return {
    id: 'share',
    header: `Against ${baseline.contender.name}`,
    descendingFirst: true,
    sortValue: ratioOf,
    text: (row) => advantage(row) + (isUnsure(row) ? ' (within noise)' : ''),
    cell: (row) => (
      <>
        {advantage(row)} {isUnsure(row) && <small class="under">within noise</small>}
      </>
    ),
  };
}

/** `highlighted` holds the keys of the rows that have a colour in the chart. */
export function rankingColumns(
  contest: Contest,
  highlighted: ReadonlySet<string>,
): Column<Standing>[] {
  const { baseline, target } = contest;
  return [
    {
      id: 'rank',
      header: '#',
      numeric: true,
      class: 'rank',
      sortValue: ({ rank }) => rank,
      dependsOn: ({ rank }) => rank,
      text: ({ rank }) => String(rank),
    },
    {
      id: 'crate',
      header: 'Crate',
      namesRow: true,
      sortValue: ({ contender }) => contender.name,
      dependsOn: ({ contender }) => contender,
      text: ({ contender }) =>
        nameWithVersion(contender) + (variantOf(contender) && ` (${variantOf(contender)})`),
      cell: NameCell,
    },
    {
      id: 'rate',
      class: 'rate-cell',
      header:
        target === null
          ? `${capitalise(contest.facts.plural)}/s`
          : `Most ${contest.facts.plural}/s`,
      numeric: true,
      descendingFirst: true,
      sortValue: ({ perSecond }) => perSecond.value,
      text: (standing) =>
        [formatNumber(standing.perSecond.value), ...marksOf(standing).map((m) => `(${m})`)].join(
          ' ',
        ),
      cell: (standing) => <RateCell standing={standing} />,
    },
    ...(baseline ? [baselineColumn(baseline)] : target === null ? [shareColumn(highlighted)] : []),
    {
      id: 'compression',
      header: 'Compression',
      sortValue: ({ cost }) => cost.codec,
      dependsOn: chosenCost,
      text: ({ cost }) => cost.codec,
    },
    ...(target === null ? costColumns(contest) : targetColumns(contest, target)),
  ];
}
