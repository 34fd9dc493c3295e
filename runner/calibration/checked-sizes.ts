// The files on which the page's sizes are held to the runner's, and the form in which they are kept.
import { join } from 'node:path';
import { CALIBRATION } from '../../src/estimate/times.ts';
import { batchOf } from '../../src/run/batches.ts';
import type { Run } from '../../src/run/schema.ts';
import { isReal, ROOT, shapeNamed, type Shape } from './samples.ts';

/** By shape: how many messages of its first file. Few, so that every level is sized in seconds. */
export const CHECKED: Record<string, number> = {
  quakes: Infinity,
  flights: Infinity,
  events: 300,
  sparse: 70,
  maps: 140,
  trees: 40,
  tracks: 20,
  corners: 140,
  huge: 20,
};

export const slowestSecondsFor = (shape: string): number => (isReal(shape) ? 6 : 50);
export const sizesPath = (shape: string): string => join(ROOT, `tests/fixtures/sizes/${shape}.tsv`);

export async function checkedFile(
  name: string,
): Promise<{ types: Shape['types']; messages: Shape['files'][number] }> {
  const { types, files } = await shapeNamed(name);
  return { types, messages: files[0]?.slice(0, CHECKED[name]) ?? [] };
}

/** A line for each row, with its count of messages and every size. */
export function sizesTable({ datasets: [dataset] }: Run): string {
  const columns = ['size', ...CALIBRATION.codecs.map(({ id }) => id)];
  const lines = (dataset?.rows ?? []).map((row) => [
    batchOf(row),
    row.entry,
    row.messages ?? dataset?.messages,
    ...columns.map((name) => row.figures.find((it) => it.measurement === name)?.value ?? '-'),
  ]);
  const text = lines.map((line) => line.join('\t')).sort();
  return `${[['batch', 'entry', 'messages', ...columns].join('\t'), ...text].join('\n')}\n`;
}
