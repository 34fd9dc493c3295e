import { loadModule } from '../../../runner/calibration/samples.ts';
import {
  openEstimator,
  type EstimateInput,
  type Estimator,
} from '../../../src/estimate/estimator.ts';
import { tapedOf } from '../../../src/estimate/taped-messages.ts';
import { inferTypes } from '../../../src/messages/infer.ts';
import { readMessages } from '../../../src/messages/read-messages.ts';
import type { Batch } from '../../../src/run/batches.ts';
import { checkRun } from '../../../src/run/check-run.ts';
import type { Run } from '../../../src/run/schema.ts';

export async function inputOf(text: string): Promise<EstimateInput> {
  const name = 'pasted';
  const { messages, total } = await readMessages([{ name, chunks: [Buffer.from(text)] }], { name });
  const types = inferTypes(messages.map(({ value }) => value));
  return { name, taped: tapedOf({ messages, total, types }), load: loadModule };
}

export const estimatorOf = async (text: string): Promise<Estimator> =>
  openEstimator(await inputOf(text));

export async function lastRunOf(estimator: Estimator, batch: Batch = 'all'): Promise<Run> {
  let last: Run | undefined;
  for await (const { run } of estimator.runs(() => ({ batch }))) last = run;
  return checkRun(last ?? {});
}
