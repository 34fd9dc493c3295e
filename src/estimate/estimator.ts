// From a visitor's messages to ever fuller runs: the slice on screen first, and slow levels last.
import { BATCH_SIZES, batchFrom, type Batch } from '../run/batches.ts';
import type { Run } from '../run/schema.ts';
import { estimatedRun, type Heading, type Sized } from './estimated-run.ts';
import { openSizer, type LoadModule, type Sizer } from './sizer.ts';
import type { Taped } from './taped-messages.ts';
import { CALIBRATION } from './times.ts';

export type { ModuleName } from './sizer.ts';

export interface EstimateInput {
  /** The data set's id. */
  name: string;
  taped: Taped;
  load: LoadModule;
  /** About how long each of the slowest levels may take. */
  slowestSeconds?: number;
}

export interface Wanted {
  batch: Batch;
  /** For the first run. By default, all that are quick and need no second module. */
  codecs?: readonly string[];
}

export interface Progress {
  stage: 'wanted' | 'batches' | 'slowest';
  /** Of this stage. */
  share: number;
  /** Whenever it has become fuller. */
  run?: Run;
}

export interface Estimator {
  /** `wanted` is asked again before each slice. One generator at a time. */
  runs(wanted: () => Wanted): AsyncGenerator<Progress, void>;
}

type Codec = Run['codecs'][number];

/** These three are the runner's, so that the same rows get the slowest levels. */
const SLOWEST_NS_PER_BYTE: Partial<Record<string, number>> = { 'zstd-19': 700, 'brotli-11': 2600 };
const BYTES_PER_CALL = 256;
const SLOWEST_SECONDS = 50;

const OVER_BUDGET = 'This level would take too long on this many bytes.';
const NO_DICTIONARY = 'There are too few other messages to train a dictionary on.';

/** Large ones first, since they gain most from the slowest levels. */
const BATCHES = [
  ...new Set(BATCH_SIZES.toReversed().flatMap((it) => [batchFrom(it, false), batchFrom(it, true)])),
];
const SLOWEST = CALIBRATION.codecs.filter(({ id }) => SLOWEST_NS_PER_BYTE[id]);
const ORDINARY = CALIBRATION.codecs.filter((codec) => !SLOWEST.includes(codec));

class Work {
  private readonly slices = new Map<Batch, Sized>();
  /** The batch whose outputs the sizer holds. */
  private written: Batch | undefined;
  private readonly nsLeft: Map<Codec, number>;

  constructor(
    private readonly sizer: Sizer,
    private readonly heading: Heading,
    slowestSeconds: number,
  ) {
    this.nsLeft = new Map(SLOWEST.map((codec) => [codec, slowestSeconds * 1e9]));
  }

  private write(batch: Batch): Sized {
    const known = this.slices.get(batch);
    if (known && this.written === batch) return known;
    const sized = { compressed: new Map(), ...known, ...this.sizer.write(batch) };
    this.slices.set(batch, sized);
    this.written = batch;
    return sized;
  }

  private affords(codec: Codec, { bytes, batches }: Sized): boolean {
    const work = bytes.reduce((sum, each) => sum + each + batches * BYTES_PER_CALL, 0);
    const left = (this.nsLeft.get(codec) ?? 0) - work * (SLOWEST_NS_PER_BYTE[codec.id] ?? 0);
    if (left >= 0) this.nsLeft.set(codec, left);
    return left >= 0;
  }

  /** Adds those of the codecs that a batch lacks. */
  private async *fill(
    batch: Batch,
    codecs: readonly Codec[],
    progressAt: (share: number) => Progress,
  ): AsyncGenerator<Progress, void> {
    const sized = this.write(batch);
    const { bytes, compressed } = sized;
    const lacking = codecs.filter(
      ({ id, needs }) => !compressed.has(id) && (batch === '1' || !needs?.includes('dictionary')),
    );
    for (const [done, codec] of lacking.entries()) {
      const sizes: (number | string)[] = bytes.map(() => OVER_BUDGET);
      for (const output of this.affords(codec, sized) ? bytes.keys() : []) {
        yield progressAt((done + output / bytes.length) / lacking.length);
        sizes[output] = (await this.sizer.compress(output, codec)) ?? NO_DICTIONARY;
      }
      compressed.set(codec.id, sizes);
    }
    yield { ...progressAt(1), run: estimatedRun(this.heading, this.slices) };
  }

  async *runs(wanted: () => Wanted): AsyncGenerator<Progress, void> {
    const batches = BATCHES.filter((batch) => this.sizer.fills(batch));
    const onScreen = (): Batch => batches.find((batch) => batch === wanted().batch) ?? '1';
    // Single messages give a data set its count, and batches that are apart their times.
    this.write('1');
    const { codecs } = wanted();
    const first = ORDINARY.filter(({ id, family }) => codecs?.includes(id) ?? family !== 'brotli');
    yield* this.fill(onScreen(), first, (share) => ({ stage: 'wanted', share }));

    for (const stage of ['batches', 'slowest'] as const) {
      const left = new Set(batches);
      for (const done of batches.keys()) {
        const batch = [onScreen(), ...left].find((it) => left.has(it)) ?? '1';
        left.delete(batch);
        yield* this.fill(batch, stage === 'batches' ? ORDINARY : SLOWEST, (share) => ({
          stage,
          share: (done + share) / batches.length,
        }));
      }
    }
  }
}

export async function openEstimator(input: EstimateInput): Promise<Estimator> {
  const { name, taped, load, slowestSeconds = SLOWEST_SECONDS } = input;
  const sizer = await openSizer(taped, load);
  const heading = {
    name,
    date: new Date().toISOString().replace(/\.\d+/, ''),
    note: taped.note,
  };
  return {
    runs: (wanted) => new Work(sizer, heading, slowestSeconds).runs(wanted),
  };
}
