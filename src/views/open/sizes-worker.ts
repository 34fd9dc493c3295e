// Works out the figures of messages that have been read, and reports the run as it fills.
import {
  openEstimator,
  type ModuleName,
  type Progress,
  type Wanted,
} from '../../estimate/estimator.ts';
import { MODULE_URLS } from '../../estimate/module-files.ts';
import type { Taped } from '../../estimate/taped-messages.ts';
import type { Batch } from '../../run/batches.ts';

export interface Order {
  wanted: Wanted;
  /** Only once. Other orders change what comes next. */
  messages?: { name: string; taped: Taped };
}

export type SizingReport =
  /** The first run has `firstBatch`, if the messages fill it. */
  | ({ kind: 'sizing'; firstBatch: Batch } & Progress)
  | { kind: 'refused'; text: string }
  | { kind: 'done' };

const report = (it: SizingReport): void => postMessage(it);

async function load(name: ModuleName): Promise<WebAssembly.Module> {
  const response = await fetch(MODULE_URLS[name]).catch(() => undefined);
  if (!response?.ok)
    throw new Error('The crates could not be loaded. Check the connection, and reload the page.');
  return WebAssembly.compile(await response.arrayBuffer());
}

// It downloads while the messages are read. A failure is thrown where it is needed.
const sizes = load('sizes');
sizes.catch(() => undefined);

/** Lets a later order in. A timer would wait 4 ms each time. */
const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

let wanted: Wanted;

async function work(messages: NonNullable<Order['messages']>): Promise<void> {
  const estimator = await openEstimator({
    ...messages,
    load: (name) => (name === 'sizes' ? sizes : load(name)),
  });
  const firstBatch = wanted.batch;
  for await (const progress of estimator.runs(() => wanted)) {
    report({ kind: 'sizing', ...progress, firstBatch });
    await nextTask();
  }
  report({ kind: 'done' });
}

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  wanted = data.wanted;
  if (!data.messages) return;
  work(data.messages).catch(({ message }: Error) =>
    report({ kind: 'refused', text: `The figures could not be worked out.\n${message}` }),
  );
});
