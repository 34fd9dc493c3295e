// Which of a data set's figures belong to messages that travel in a given way.
import { batchOf, isApart, type Batch } from './batches.ts';
import { feedsRanking, isReceiving } from './measurements.ts';
import { rowKey } from './rows.ts';
import type { Dataset, Figure, Gap, Row } from './schema.ts';

/** A data set in one batch. `messages` is how many each figure covers. */
export interface Slice extends Omit<Dataset, 'sample'> {
  batch: Batch;
  gaps: Gap[];
}

export const isCodingTime = ({ measurement }: Pick<Figure, 'measurement'>): boolean =>
  measurement === 'serialize' || (isReceiving(measurement) && feedsRanking(measurement));

/** Adds the times of single messages, scaled to the messages that the rows cover. */
function withSingleTimes(rows: readonly Row[], messages: number, singles: Slice): Row[] {
  const byKey = new Map(singles.rows.map((row) => [rowKey(row), row]));
  // Twelve digits drop the binary noise of the division, and nothing that was measured.
  const scaled = (ns: number): number =>
    Number(((ns * messages) / (singles.messages ?? 1)).toPrecision(12));
  return rows.map((row) => {
    const single = byKey.get(rowKey(row));
    const times = (single?.figures ?? []).filter(isCodingTime).map((time) => ({
      ...time,
      value: scaled(time.value),
      low: time.low && scaled(time.low),
      high: time.high && scaled(time.high),
    }));
    const own = row.figures.filter((figure) => !isCodingTime(figure));
    return { ...row, sizeNote: row.sizeNote ?? single?.sizeNote, figures: [...times, ...own] };
  });
}

/** It has no rows where the run did not measure the batch: nothing is guessed from other sizes. */
export function slice(dataset: Dataset, batch: Batch): Slice {
  const { id, generator, revision, sameBytes } = dataset;
  const rows = dataset.rows.filter((row) => batchOf(row) === batch);
  const messages = rows[0]?.messages ?? dataset.messages;
  // A gap that names no framing holds for every batch.
  const gaps = (dataset.gaps ?? []).filter((gap) => !gap.framing || batchOf(gap) === batch);
  const own = { id, generator, revision, batch, messages, rows, gaps, sameBytes };
  if (!isApart(batch) || rows.length === 0) return own;

  const singles = slice(dataset, '1');
  const inherited = singles.gaps.filter(
    ({ framing, measurement }) => framing && (!measurement || isCodingTime({ measurement })),
  );
  return {
    ...own,
    rows: withSingleTimes(rows, messages ?? 1, singles),
    gaps: [...gaps, ...inherited],
  };
}

export const batchesIn = ({ rows }: Dataset): Batch[] => [...new Set(rows.map(batchOf))];
