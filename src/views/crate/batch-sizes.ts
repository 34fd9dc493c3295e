// A row's bytes per message in each batch size that the run measured.
import { codecsIn, type RunFacts } from '../../ranking/contenders.ts';
import { bestFigure } from '../../ranking/variants.ts';
import { batchLength } from '../../run/batches.ts';
import { NO_CODEC } from '../../run/codecs.ts';
import { groupBy } from '../../run/group-by.ts';
import { rowName } from '../../run/rows.ts';
import type { Slice } from '../../run/slice.ts';

export interface SizeCurves {
  name: string;
  sizeNote?: string;
  /** Messages in a batch, from few to many. */
  lengths: number[];
  /** For each length, the bytes of one message, where that was measured. */
  curves: { codec: string; bytes: (number | undefined)[] }[];
}

/** One for each of the entry's wire forms. `slices` are in the order of their sizes. */
export function sizeCurvesOf(run: RunFacts, slices: readonly Slice[], entry: string): SizeCurves[] {
  const found = slices.flatMap(({ rows, batch, messages = 1 }) =>
    rows
      .filter((row) => row.entry === entry)
      .map((row) => ({ row, messages, length: batchLength(batch, messages) })),
  );
  return [...groupBy(found, ({ row }) => rowName(row))].map(([name, points]) => ({
    name,
    sizeNote: points[0]?.row.sizeNote,
    lengths: points.map(({ length }) => length),
    curves: codecsIn(
      run,
      points.map(({ row }) => row),
    ).map((codec) => ({
      codec,
      bytes: points.map(({ row, messages }) => {
        const size = bestFigure(row.figures, codec === NO_CODEC ? 'size' : codec);
        return size && size.value / messages;
      }),
    })),
  }));
}
