// A row's bytes per message in each batch size that the run measured.
import { codecsIn, type RunFacts } from '../../ranking/contenders.ts';
import { bestFigure } from '../../ranking/variants.ts';
import { batchLength } from '../../run/batches.ts';
import { codecsOf, NO_CODEC, type Codec } from '../../run/codecs.ts';
import { groupBy } from '../../run/group-by.ts';
import { usualLevels } from '../../run/measurements.ts';
import { rowName } from '../../run/rows.ts';
import type { Slice } from '../../run/slice.ts';

export interface SizeCurves {
  name: string;
  sizeNote?: string;
  /** Messages in a batch, from few to many. */
  lengths: number[];
  /** For each length, the bytes of one message, where that was measured. One level of each family. */
  curves: { codec: Codec; bytes: (number | undefined)[] }[];
}

export const curveName = ({ id, label }: Codec): string =>
  id === NO_CODEC ? 'uncompressed' : label;

/** One for each of the entry's wire forms. `slices` are in the order of their sizes. */
export function sizeCurvesOf(run: RunFacts, slices: readonly Slice[], entry: string): SizeCurves[] {
  const found = slices.flatMap(({ rows, batch, messages = 1 }) =>
    rows
      .filter((row) => row.entry === entry)
      .map((row) => ({ row, messages, length: batchLength(batch, messages) })),
  );
  const measured = codecsIn(
    run,
    found.map(({ row }) => row),
  );
  const codecs = usualLevels(codecsOf(run).filter(({ id }) => measured.includes(id)));
  return [...groupBy(found, ({ row }) => rowName(row))].map(([name, points]) => ({
    name,
    sizeNote: points[0]?.row.sizeNote,
    lengths: points.map(({ length }) => length),
    curves: codecs.map((codec) => ({
      codec,
      bytes: points.map(({ row, messages }) => {
        const size = bestFigure(row.figures, codec.id === NO_CODEC ? 'size' : codec.id);
        return size && size.value / messages;
      }),
    })),
  }));
}
