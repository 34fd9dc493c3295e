// What one message costs in bytes and CPU time, for one row with each compression.
import { hasEstimatedTimes } from '../run/catalogue.ts';
import { compressTimeOf, decompressTimeOf, NO_CODEC, type Codec } from '../run/codecs.ts';
import type { Figure, Row, Run } from '../run/schema.ts';
import { intervalOf, withAssumedNoise, type Interval } from './noise.ts';
import { bestFigure } from './variants.ts';
import { countsPackets, overheadOf, PACKET_BYTES, sharersOf, type Workload } from './workload.ts';

export interface Step {
  /** serialize, compress, send, receive, decompress, or the measurement that stands for decoding. */
  name: string;
  ns: Interval;
  estimated: boolean;
}

export interface Cost {
  /** The id of `compression`. */
  codec: string;
  compression: Codec;
  /** Of one message, after compression and with any overhead. */
  bytes: number;
  /** What it takes of the bandwidth: twice `bytes` when a round trip shares one channel. */
  linkBytes: number;
  /** A batch needs several packets, though the overhead of only one is counted. */
  exceedsPacket: boolean;
  /** Of both ends, where the workload times both. */
  steps: Step[];
  /** The steps of the visitor's own direction. */
  cpuNs: Interval;
  allStepsNs: Interval;
  /** The crate's own part of all the steps. */
  crateNs: number;
  cpuEstimated: boolean;
  allStepsEstimated: boolean;
}

/** A row with the times that the settings chose for it. */
export interface TimedRow {
  row: Row;
  messages: number;
  harness: Run['harness'];
  coreSpeed: number;
  send?: Figure;
  receive?: Figure;
}

export function perMessage({ value, low, high }: Interval, messages: number): Interval {
  return { value: value / messages, low: low / messages, high: high / messages };
}

function measuredStep(name: string, figure: Figure, timed: TimedRow): Step {
  const ns = perMessage(intervalOf(figure, timed.harness), timed.messages * timed.coreSpeed);
  return { name, ns, estimated: hasEstimatedTimes(timed.harness) };
}

function codecStep(name: 'compress' | 'decompress', codec: Codec, timed: TimedRow): Step | null {
  const { figures } = timed.row;
  const measured = bestFigure(
    figures,
    name === 'compress' ? compressTimeOf(codec.id) : decompressTimeOf(codec.id),
  );
  if (measured) return measuredStep(name, measured, timed);

  const megabytesPerSecond = codec.assumedSpeed?.[name];
  const size = bestFigure(figures, 'size');
  if (!megabytesPerSecond || !size) return null;
  const batchNs = withAssumedNoise((size.value * 1000) / megabytesPerSecond);
  return { name, ns: perMessage(batchNs, timed.messages * timed.coreSpeed), estimated: true };
}

function totalNs(steps: readonly Step[]): Interval {
  const total = (end: keyof Interval): number => steps.reduce((sum, { ns }) => sum + ns[end], 0);
  return { value: total('value'), low: total('low'), high: total('high') };
}

/** Null when the run lacks the codec's size, or a time that cannot be estimated. */
export function costOf(timed: TimedRow, compression: Codec, workload: Workload): Cost | null {
  const codec = compression.id;
  const { row, messages, send, receive } = timed;
  const compresses = codec !== NO_CODEC;
  const size = bestFigure(row.figures, compresses ? codec : 'size');
  if (!size) return null;

  const sharers = sharersOf(workload.batch);
  const callNs = (workload.callMicroseconds * 1000) / sharers;
  const callStep = (name: string): Step[] =>
    callNs > 0
      ? [{ name, ns: { value: callNs, low: callNs, high: callNs }, estimated: false }]
      : [];
  const codecSteps = (name: 'compress' | 'decompress'): (Step | null)[] =>
    compresses ? [codecStep(name, compression, timed)] : [];
  const sending = send
    ? [measuredStep('serialize', send, timed), ...codecSteps('compress'), ...callStep('send')]
    : [];
  const receiving = receive
    ? [
        ...callStep('receive'),
        ...codecSteps('decompress'),
        measuredStep(receive.measurement, receive, timed),
      ]
    : [];
  if (!sending.every((step) => step !== null) || !receiving.every((step) => step !== null))
    return null;

  const steps = [...sending, ...receiving];
  const ownSteps = { send: sending, receive: receiving, roundtrip: steps }[workload.mode];
  const overheadBytes = overheadOf(workload);
  const bytes = size.value / messages + overheadBytes;
  return {
    codec,
    compression,
    bytes,
    linkBytes: workload.mode === 'roundtrip' && !workload.duplex ? 2 * bytes : bytes,
    exceedsPacket: countsPackets(workload) && bytes * sharers > PACKET_BYTES,
    steps,
    cpuNs: totalNs(ownSteps),
    allStepsNs: totalNs(steps),
    crateNs: ((send?.value ?? 0) + (receive?.value ?? 0)) / (messages * timed.coreSpeed),
    cpuEstimated: ownSteps.some(({ estimated }) => estimated),
    allStepsEstimated: steps.some(({ estimated }) => estimated),
  };
}
