// The ranking of figures that have no sizes: by CPU time alone.

import { identifier, type RowIdentity } from '../run/rows.ts';
import type { Figure } from '../run/schema.ts';
import type { Slice } from '../run/slice.ts';
import { formatCompact, formatQuantity } from '../text/format.ts';
import { sortBy } from '../text/sorting.ts';
import type { CsvColumns } from '../text/table-text.ts';
import type { RunFacts } from './contenders.ts';
import { perMessage } from './costs.ts';
import { intervalOf, tiedCountOf, type Interval } from './noise.ts';
import { bestFigure, variantLabel } from './variants.ts';
import type { Mode } from './workload.ts';

export const CPU_ONLY_NOTE =
  'These figures have no sizes, so they are ranked by CPU time alone. Bandwidth and compression could change the order.';

export interface CpuRow extends RowIdentity {
  send?: Figure;
  receive?: Figure;
  /** Absent where a time that the direction needs is missing. */
  ns?: Interval;
  rank?: number;
  /** Within noise of the fastest. */
  tied: boolean;
}

export function cpuRowsOf(run: RunFacts, { rows, messages = 1 }: Slice, mode: Mode): CpuRow[] {
  const identify = identifier(run.entries);
  const timed = rows.map((row) => {
    const send = bestFigure(row.figures, 'serialize');
    const receive = bestFigure(row.figures, 'deserialize');
    const needed = { send: [send], receive: [receive], roundtrip: [send, receive] }[mode];
    const times = needed.flatMap((figure) =>
      figure ? perMessage(intervalOf(figure, run.harness), messages) : [],
    );
    const total = (end: keyof Interval): number => times.reduce((sum, time) => sum + time[end], 0);
    const ns =
      times.length === needed.length
        ? { value: total('value'), low: total('low'), high: total('high') }
        : undefined;
    return { ...identify(row), send, receive, ns };
  });
  const sorted = sortBy(timed, ({ ns }) => ns?.value);
  const tiedCount = tiedCountOf(sorted.flatMap(({ ns }) => ns ?? []));
  return sorted.map((row, index) => ({
    ...row,
    rank: row.ns && index + 1,
    tied: tiedCount > 1 && index < tiedCount,
  }));
}

/** The same headers and cells for the page, Markdown and the terminal. */
export function cpuTableOf(
  rows: readonly CpuRow[],
  { messages }: Slice,
): { headers: string[]; cells: string[][] } {
  const timeText = (figure: Figure | undefined): string => {
    if (!figure) return 'not timed';
    const label = variantLabel(figure);
    return formatQuantity(figure.value / (messages ?? 1), 'ns') + (label && ` (${label})`);
  };
  return {
    headers: [
      'Crate',
      'Rank',
      `${messages ? 'Messages' : 'Iterations'}/s on one core`,
      'Serialize',
      'Deserialize',
    ],
    cells: rows.map(({ name, rank, tied, ns, send, receive }) => [
      name,
      rank ? `${rank}${tied ? ', tie' : ''}` : 'none',
      ns ? formatCompact(1e9 / ns.value) : 'no figure',
      timeText(send),
      timeText(receive),
    ]),
  };
}

export const cpuFields = (
  runId: string,
  { id, messages = 1 }: Slice,
  mode: Mode,
): CsvColumns<CpuRow> => ({
  run: () => runId,
  dataset: () => id,
  mode: () => mode,
  entry: ({ entry }) => entry.name,
  wire: ({ wire }) => wire,
  serialize_ns: ({ send }) => send && send.value / messages,
  deserialize_ns: ({ receive }) => receive && receive.value / messages,
  cpu_ns_per_message: ({ ns }) => ns?.value,
  tied: ({ tied }) => tied,
});
