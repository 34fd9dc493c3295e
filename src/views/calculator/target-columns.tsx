// With a target, the ranking says what each row needs for it instead of what a message costs.
import { formatNumber } from '../../model/format.ts';
import type { Standing } from '../../model/rates.ts';
import { needFor, type Need } from '../../model/target.ts';
import { BANDWIDTH_UNITS, naturalUnit } from '../../model/units.ts';
import { NO_CODEC } from '../../results/measurements.ts';
import type { Contest } from '../../state/contest.ts';
import type { Column } from '../../ui/columns.ts';
import { OVER_PACKET } from '../../ui/workload/labels.ts';

function verdictOf({ fits, bitsPerSecond, cores }: Need, { budget }: Contest): string {
  const shortOf = [
    bitsPerSecond > budget.bytesPerSecond * 8 && 'bandwidth',
    cores > budget.cores && 'CPU',
  ];
  return fits ? 'Fits' : `No: ${shortOf.filter(Boolean).join(', ')}`;
}

const termsOf = ({ cost, isClose }: Need): string =>
  [
    cost.codec === NO_CODEC ? 'uncompressed' : `with ${cost.codec}`,
    isClose && 'within noise',
    cost.exceedsPacket && OVER_PACKET,
  ]
    .filter(Boolean)
    .join(', ');

export function targetColumns(contest: Contest, target: number): Column<Standing>[] {
  const work = ({ contender }: Standing): Need => needFor(contender, target, contest.budget);
  const needs = new Map(contest.standings.map((row) => [row, work(row)]));
  const need = (row: Standing): Need => needs.get(row) ?? work(row);
  const least = Math.min(...[...needs.values()].map(({ bitsPerSecond }) => bitsPerSecond));
  const unit = BANDWIDTH_UNITS[naturalUnit(least)];
  const verdict = (row: Standing): string => verdictOf(need(row), contest);
  return [
    {
      id: 'fits',
      header: 'Target',
      sortValue: verdict,
      text: (row) => `${verdict(row)} (${termsOf(need(row))})`,
      cell: (row) => (
        <>
          <span class={need(row).fits ? 'fits' : undefined}>{verdict(row)}</span>{' '}
          <small class="under">{termsOf(need(row))}</small>
        </>
      ),
    },
    {
      id: 'needs-bandwidth',
      header: `Needs (${unit.label})`,
      numeric: true,
      sortValue: (row) => need(row).bitsPerSecond,
      text: (row) => formatNumber(need(row).bitsPerSecond / unit.bitsPerSecond),
    },
    {
      id: 'needs-cores',
      header: 'Needs (cores)',
      numeric: true,
      sortValue: (row) => need(row).cores,
      text: (row) => `${need(row).cost.cpuEstimated ? '≈ ' : ''}${formatNumber(need(row).cores)}`,
    },
  ];
}
