// The engine's part of a paste: from the text of 1,000 earthquakes to each fuller run, in Node.
import { shapeNamed } from '../../runner/calibration/samples.ts';
import { writeExactly } from '../../src/messages/exact-json.ts';
import type { Batch } from '../../src/run/batches.ts';
import { estimatorOf } from '../unit/support/estimates.ts';

const batch = (process.argv[2] ?? '1') as Batch;
const [quakes = []] = (await shapeNamed('quakes')).files;
const text = quakes
  .slice(0, 1000)
  .map(({ value }) => writeExactly(value))
  .join('\n');

const startedMs = performance.now();
const report = (what: string): void =>
  console.log(`${what}: ${Math.round(performance.now() - startedMs)} ms`);
const estimator = await estimatorOf(text);
report('read and typed');
for await (const { stage, share, run } of estimator.runs(() => ({ batch })))
  if (run && share === 1) report(stage);
