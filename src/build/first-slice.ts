// The figures that a prerendered page needs before the visitor changes more than its sliders.
import { candidatesOf } from '../ranking/ranking.ts';
import type { RunHeader } from '../run/catalogue.ts';
import { compressTimeOf, decompressTimeOf } from '../run/codecs.ts';
import { rowKey } from '../run/rows.ts';
import type { Row } from '../run/schema.ts';
import type { Slice } from '../run/slice.ts';
import type { Settings } from '../state/settings.ts';

/** Without the compressions that are not allowed, or those of rows that the verdict never weighs. */
export function firstSliceOf(run: RunHeader, whole: Slice, settings: Settings): Slice {
  const { contenders, loosened, leftOut, inUse } = candidatesOf(run, whole, settings);
  const weighed = [...contenders, ...loosened.flatMap((it) => it.contenders)];
  const weighedKeys = new Set(weighed.map(({ key }) => key));
  const allowed = new Set(weighed.flatMap(({ costs }) => costs.map(({ codec }) => codec)));
  // One whole row says which compressions there are to choose from.
  const wholeKeys = [...leftOut, inUse?.row ?? contenders[0]].map((row) => row?.key);
  function trimmed(row: Row): Row {
    if (wholeKeys.includes(rowKey(row))) return row;
    const unused = run.codecs
      .filter(({ id }) => !weighedKeys.has(rowKey(row)) || !allowed.has(id))
      .flatMap(({ id }) => [id, compressTimeOf(id), decompressTimeOf(id)]);
    return {
      ...row,
      figures: row.figures.filter(({ measurement }) => !unused.includes(measurement)),
    };
  }
  return { ...whole, rows: whole.rows.map(trimmed) };
}
