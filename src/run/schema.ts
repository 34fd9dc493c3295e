// Wirerate's run format. Names are values in lists, never object keys, so any name is safe.
import * as z from 'zod/mini';
import { RUN_FORMAT_VERSION } from './migrate.ts';
import { OUTCOMES, TEST_IDS } from './probes.ts';

export const RUN_FORMAT = 'wirerate-run';

export const LONGEST_NAME = 200;
const LONGEST_SAMPLE = 10_000;

const name = z.string().check(z.minLength(1), z.maxLength(LONGEST_NAME));
const text = z.string().check(z.minLength(1));
const amount = z.number().check(z.nonnegative());
const count = z.int().check(z.positive());
/** `apart` is serialized singly and compressed together. Its rows hold only what that changes. */
const framing = z.enum(['batch', 'single', 'apart']);
/** Absent for all of the messages. */
const batch = z.optional(z.literal([4, 16, 64, 256]));

const figureSchema = z.strictObject({
  measurement: name,
  /** A label for people. What it means to the calculator is in the flags below. */
  variant: z.optional(name),
  /** The total for all of the row's messages, whatever the batch. */
  value: amount,
  low: z.optional(amount),
  high: z.optional(amount),
  unit: z.enum(['ns', 'bytes', 'count']),
  validation: z.optional(z.enum(['validated', 'unvalidated', 'unknown'])),
  /** Whether copying between the program's types and generated ones was timed. */
  conversion: z.optional(z.enum(['included', 'skipped'])),
  /** The path that survives this change of the types, where the row's quickest does not. */
  survives: z.optional(z.literal('added_field')),
  /** The variant may not do what the measurement's name says, so it never feeds a ranking. */
  differentWork: z.optional(z.literal(true)),
});

const rowSchema = z.strictObject({
  entry: name,
  /** Absent for the entry's ordinary wire form. */
  wire: z.optional(name),
  framing,
  batch,
  /** How many messages the figures cover, where that is not all of the data set's. */
  messages: z.optional(count),
  /** A few words that stand beside the size. */
  sizeNote: z.optional(name),
  figures: z.array(figureSchema),
});

/** Something that was not measured, and why. Without `measurement`, the whole row is missing. */
const gapSchema = z.strictObject({
  entry: name,
  wire: z.optional(name),
  framing: z.optional(framing),
  batch,
  measurement: z.optional(name),
  reason: text,
});

const datasetSchema = z.strictObject({
  id: name,
  /** Absent when unknown; a batch then counts as one message. */
  messages: z.optional(count),
  /** Sizes are comparable only within one generator and revision. */
  generator: name,
  revision: z.nullable(name),
  /** One of the messages, as JSON. */
  sample: z.optional(text.check(z.maxLength(LONGEST_SAMPLE))),
  rows: z.array(rowSchema).check(z.minLength(1)),
  gaps: z.optional(z.array(gapSchema)),
  /** Groups of entries whose output was equal, byte for byte. Absent where nobody compared. */
  sameBytes: z.optional(z.array(z.array(name))),
});

const entrySchema = z.strictObject({
  name,
  crate: name,
  version: z.optional(name),
  /** It cannot validate input at all, so it needs a trusted peer in every direction. */
  needsTrust: z.optional(z.literal(true)),
  notes: z.optional(z.array(text)),
});

const codecSchema = z.strictObject({
  id: name,
  description: z.optional(text),
  family: z.optional(name),
  level: z.optional(z.int()),
  /** Of its crate as measured, and of both ends. */
  needs: z.optional(z.array(z.enum(['std', 'alloc', 'dictionary']))),
});

const outcome = z.enum(OUTCOMES);
const instant = z.iso.datetime({ offset: true });

const PAIRS = 'expected pairs of hex digits';
const hex = z.string().check(
  z.regex(/^[0-9a-f]*$/, PAIRS),
  z.refine((digits) => digits.length % 2 === 0, PAIRS),
);
/** The page writes an input out whole. */
const MOST_INPUT_BYTES = 2 ** 26;

const inputSchema = z
  .strictObject({
    /** Before format 3, only the start of a long input. */
    hex: z.optional(hex),
    /** In place of `hex`, for an input that repeats itself. */
    parts: z.optional(z.array(z.strictObject({ hex, times: count }))),
    bytes: z.int().check(z.nonnegative(), z.maximum(MOST_INPUT_BYTES)),
    dataset: z.optional(name),
  })
  .check(
    z.refine(
      ({ hex, parts, bytes }) =>
        parts
          ? hex === undefined &&
            parts.reduce((digits, part) => digits + part.hex.length * part.times, 0) === 2 * bytes
          : hex !== undefined,
      'expected either hex, or parts that add up to bytes',
    ),
  );

const probeResultSchema = z.strictObject({
  entry: name,
  wire: z.optional(name),
  version: name,
  test: z.enum(TEST_IDS),
  /** The worst that was seen, with the crate used as its docs say. */
  outcome: z.enum([...OUTCOMES, 'skipped']),
  tried: z.int().check(z.nonnegative()),
  failed: z.optional(z.int().check(z.nonnegative())),
  /** What happened, or why it was skipped. */
  detail: z.optional(text),
  /** The crate's documented way to do this. */
  using: z.optional(text),
  /** The smallest input found that shows it. */
  input: z.optional(inputSchema),
  needsRecursiveType: z.optional(z.literal(true)),
  /** The same inputs, with a setting that the crate documents. */
  setting: z.optional(z.strictObject({ name: text, outcome, tried: count })),
});

const probesSchema = z.strictObject({
  date: instant,
  method: text,
  tests: z.array(z.strictObject({ id: z.enum(TEST_IDS), tried: text })),
  results: z.array(probeResultSchema),
});

const footprintSchema = z.strictObject({
  entry: name,
  version: name,
  nativeBytes: z.optional(amount),
  wasmGzipBytes: z.optional(amount),
  buildCpuSeconds: z.optional(amount),
  /** What remains of that once serde is built. Only for an entry that uses serde. */
  buildCpuSecondsAfterSerde: z.optional(amount),
  dependencies: z.optional(amount),
  buildsWithoutStd: z.optional(z.boolean()),
  buildsWithoutAllocator: z.optional(z.boolean()),
  /** Why the key that `about` names is absent or false. */
  notes: z.optional(z.array(z.strictObject({ about: name, text }))),
});

export const runSchema = z.strictObject({
  format: z.literal(RUN_FORMAT),
  version: z.literal(RUN_FORMAT_VERSION),
  date: z.nullable(
    z.union(
      [z.iso.date(), z.iso.datetime({ offset: true })],
      'expected 2025-06-26 or 2025-06-26T18:26:04Z',
    ),
  ),
  source: z.optional(
    z.strictObject({
      credit: text,
      url: z.optional(z.url({ protocol: /^https?$/, error: 'expected an http or https address' })),
    }),
  ),
  harness: z.strictObject({
    name,
    version: z.optional(name),
    /** Which of its samples a time is. Absent for a median or a mean. */
    statistic: z.optional(z.literal('fastest')),
    /** What stands between messages that are serialized apart. Absent for nothing at all. */
    apartFraming: z.optional(z.literal('kafka')),
    /** Consecutive ones are too narrow to judge noise by. `estimated`: nothing was timed. */
    intervals: z.optional(
      z.strictObject({
        sampling: z.enum(['interleaved', 'consecutive', 'estimated']),
        method: text,
      }),
    ),
  }),
  coverage: z.enum(['full', 'quick', 'partial']),
  machine: z.strictObject({
    cpu: z.optional(text),
    /** As the CPU reports them, since a cloud gives one name to many kinds. */
    cpuFamily: z.optional(name),
    cpuModel: z.optional(name),
    /** How long one core took over the runner's fixed piece of work. */
    referenceNs: z.optional(z.number().check(z.positive())),
    cores: z.optional(count),
    os: z.optional(text),
    compiler: z.optional(text),
    flags: z.optional(text),
    /** Cargo's, where "release" means its default settings. */
    profile: z.optional(name),
    allocator: z.optional(text),
    /** Whether the allocator kept freed memory, so that page faults were not timed. */
    steadyHeap: z.optional(z.boolean()),
  }),
  notes: z.optional(z.array(text)),
  codecs: z.array(codecSchema),
  entries: z.array(entrySchema).check(z.minLength(1)),
  datasets: z.array(datasetSchema).check(z.minLength(1)),
  probes: z.optional(probesSchema),
  footprints: z.optional(
    z.strictObject({ date: instant, method: text, results: z.array(footprintSchema) }),
  ),
});

export type Run = z.infer<typeof runSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type Dataset = z.infer<typeof datasetSchema>;
export type Row = z.infer<typeof rowSchema>;
export type Gap = z.infer<typeof gapSchema>;
export type Figure = z.infer<typeof figureSchema>;
export type ProbeResult = z.infer<typeof probeResultSchema>;
export type Footprint = z.infer<typeof footprintSchema>;
export type Unit = Figure['unit'];
