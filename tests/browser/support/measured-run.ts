// A run of our own runner, read straight from its file for expected values.
import { readFileSync } from 'node:fs';

export const MEASURED_ID = 'wirerate-2026-12-25_09-01-12';
export const MEASURED = `./?run=${MEASURED_ID}`;

const run = JSON.parse(readFileSync(`data/runs/${MEASURED_ID}.json`, 'utf8'));

export const figureOf = (dataset: string, framing: string, entry: string, measurement: string) =>
  run.datasets
    .find(({ id }) => id === dataset)
    .rows.find((row) => row.framing === framing && row.entry === entry)
    .figures.find((figure) => figure.measurement === measurement);
