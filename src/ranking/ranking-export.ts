// A ranking's rows for other programs.
import { framingOf, sizeOf } from '../run/batches.ts';
import { toCsv, type CsvColumns } from '../text/table-text.ts';
import { costRows, variantOf } from './contenders.ts';
import { delayNsOf, monthlyCostOf } from './objectives.ts';
import { allFlagsOf } from './options.ts';
import { choicesByRole } from './verdict.ts';
import type { Ranking } from './ranking.ts';
import { needFor, timesBetter, type Need, type Standing } from './rates.ts';
import { recordedLabel } from './variants.ts';

/** The delay of each row with the compression that it has, whatever the objective. */
function delaysOf({
  run,
  dataset,
  workload,
  goal,
  budget,
}: Ranking): (row: Standing) => number | undefined {
  const timesBothEnds = goal.objective !== 'delay' || workload.timesBothEnds;
  const { contenders } = costRows(run, dataset, { ...workload, timesBothEnds });
  const costsByKey = new Map(contenders.map(({ key, costs }) => [key, costs]));
  return ({ contender, cost: { codec } }) => {
    const cost = costsByKey.get(contender.key)?.find((each) => each.codec === codec);
    return cost && delayNsOf(cost, goal, budget).value;
  };
}

/** The columns of CSV, and the keys of JSON. */
export function rankingFields(ranking: Ranking): CsvColumns<Standing> {
  const { run, dataset, workload, budget, target, baseline, goal } = ranking;
  const picks = choicesByRole(ranking);
  const picksOf = (row: Standing): typeof picks =>
    picks.filter(([, { contender }]) => contender === row.contender);
  const isPriced = goal.objective === 'cost' || target !== null;
  const need = ({ contender }: Standing): Need | undefined =>
    target === null ? undefined : needFor(contender, target, budget);
  return {
    run: () => run.id,
    dataset: () => dataset.id,
    entry: ({ contender }) => contender.entry.name,
    wire: ({ contender }) => contender.wire,
    version: ({ contender }) => contender.entry.version,
    variant: ({ contender }) => variantOf(contender, recordedLabel),
    compression: ({ cost }) => cost.codec,
    messages_per_second: ({ perSecond }) => perSecond.value,
    bottleneck: ({ bottleneck }) => bottleneck,
    estimate: ({ estimate }) => estimate,
    tied: ({ tied }) => tied,
    bytes_per_message: ({ cost }) => cost.bytes,
    cpu_ns_per_message: ({ cost }) => cost.cpuNs.value,
    cpu_is_estimate: ({ cost }) => cost.cpuEstimated,
    framing: () => framingOf(workload.batch),
    exceeds_packet: ({ cost }) => cost.exceedsPacket,
    target: () => target ?? undefined,
    fits_target: (row) => need(row)?.fits,
    target_compression: (row) => need(row)?.cost.codec,
    needed_bits_per_second: (row) => need(row)?.bitsPerSecond,
    needed_cores: (row) => need(row)?.cores,
    times_baseline: (row) => baseline && timesBetter(row, baseline, goal),
    batch: () => sizeOf(workload.batch),
    monthly_cost: ({ cost }) => (isPriced ? monthlyCostOf(cost, goal).value : undefined),
    delay_ns: delaysOf(ranking),
    pick: (row) =>
      picksOf(row)
        .map(([role]) => role)
        .join(' ') || undefined,
    flags: (row) =>
      allFlagsOf(row)
        .map(({ id }) => id)
        .join(' '),
    pick_compression: (row) => picksOf(row)[0]?.[1].cost.codec,
    used_by: ({ contender }) => contender.entry.traits?.usedBy,
  };
}

export const rankingCsv = (rows: readonly Standing[], ranking: Ranking): string =>
  toCsv(rows, rankingFields(ranking));
