// A run of our own runner, read straight from its file for expected values.
import { readFileSync } from 'node:fs';

export const MEASURED_ID = 'wirerate-2026-12-25_09-01-12';
export const MEASURED = `./?run=${MEASURED_ID}`;

/** It has every batch size, the real data sets and the probes. */
export const BATCHED_ID = 'wirerate-2026-12-27_11-33-11';
export const BATCHED = `./?run=${BATCHED_ID}`;

export const LTO_ID = 'wirerate-2026-12-27_13-22-25';

const read = (id: string) => JSON.parse(readFileSync(`data/runs/${id}.json`, 'utf8'));
const run = read(MEASURED_ID);
export const batchedRun = read(BATCHED_ID);

export function bytesEach(
  dataset: string,
  framing: string,
  batch: number,
  entry: string,
  codec: string,
) {
  const row = batchedRun.datasets
    .find(({ id }) => id === dataset)
    .rows.find((it) => it.framing === framing && it.batch === batch && it.entry === entry);
  return row.figures.find(({ measurement }) => measurement === codec).value / row.messages;
}

export const figureOf = (dataset: string, framing: string, entry: string, measurement: string) =>
  run.datasets
    .find(({ id }) => id === dataset)
    .rows.find((row) => row.framing === framing && row.entry === entry)
    .figures.find((figure) => figure.measurement === measurement);
