// The sizes that are known so far, as an ordinary run with estimated times.
import { framingOf, isApart, sizeOf, type Batch } from '../run/batches.ts';
import { OWN_GENERATOR, RUNNER_HARNESS } from '../run/catalogue.ts';
import { compressTimeOf, decompressTimeOf } from '../run/codecs.ts';
import { groupBy } from '../run/group-by.ts';
import { RUN_FORMAT_VERSION } from '../run/migrate.ts';
import { RUN_FORMAT, type Figure, type Gap, type Row, type Run } from '../run/schema.ts';
import { FORMATS, NEEDING_REAL_TYPES } from './formats.ts';
import type { Written } from './sizer.ts';
import { codecTerms, crateTerms } from './terms.ts';
import { CALIBRATION, ESTIMATE_METHOD, estimatedTime } from './times.ts';

export interface Sized extends Written {
  /** By codec: the size of each output, or why there is none. */
  compressed: Map<string, (number | string)[]>;
}

export interface Heading {
  name: string;
  date: string;
  note: string;
}

const NEEDS_MEASURE = 'It needs `wirerate measure`, since its bytes come from compiled types.';
const CANNOT_TAKE = 'It cannot write these messages and read them back unchanged.';
const NO_BYTES = 'It writes no bytes for these messages.';
const BROTLI_NOTE =
  'brotli 11 goes by the system’s logarithms, so its sizes may differ slightly from those of `wirerate measure`.';

function crateTimes(entry: string, sized: Sized, bytes: number): Figure[] {
  const terms = crateTerms(sized, bytes);
  // As in `wirerate measure`, prost's include copying to and from its own types.
  const way = (variant: string): Partial<Figure> =>
    entry === 'prost' ? { variant, conversion: 'included' } : {};
  return [
    { ...estimatedTime('serialize', terms, entry), ...way('populate + encode') },
    {
      ...estimatedTime('deserialize', terms, entry),
      ...way('decode + convert'),
      validation: 'validated',
    },
  ];
}

function findingsOf(batch: Batch, sized: Sized, allMessages: number): [Row[], Gap[]] {
  const [rows, gaps]: [Row[], Gap[]] = [[], []];
  const length = Number(sizeOf(batch));
  const place = { framing: framingOf(batch), ...(length > 1 && { batch: length as Row['batch'] }) };
  const messages = sized.messages !== allMessages && { messages: sized.messages };
  FORMATS.forEach((entries, format) => {
    const output = sized.outputs[format] ?? -1;
    const bytes = sized.bytes[output];
    for (const entry of entries) {
      if (!bytes) {
        gaps.push({ entry, ...place, reason: bytes === 0 ? NO_BYTES : CANNOT_TAKE });
        continue;
      }
      const figures = isApart(batch) ? [] : crateTimes(entry, sized, bytes);
      figures.push({ measurement: 'size', value: bytes, unit: 'bytes' });
      for (const [codec, sizes] of sized.compressed) {
        const value = sizes[output] ?? '';
        if (typeof value === 'string') {
          gaps.push({ entry, ...place, measurement: codec, reason: value });
          continue;
        }
        const terms = codecTerms(sized.batches, bytes, value);
        figures.push(
          { measurement: codec, value, unit: 'bytes' },
          estimatedTime(compressTimeOf(codec), terms),
          estimatedTime(decompressTimeOf(codec), terms),
        );
      }
      rows.push({ entry, ...place, ...messages, figures });
    }
  });
  return [rows, gaps];
}

/** `slices` has the batch of 1, whose messages are the data set's. */
export function estimatedRun(heading: Heading, slices: ReadonlyMap<Batch, Sized>): Run {
  const messages = slices.get('1')?.messages ?? 1;
  const findings = [...slices].map(([batch, sized]) => findingsOf(batch, sized, messages));
  const found = findings.flatMap(([rows]) => rows);
  const singles = new Set(found.flatMap((it) => (it.framing === 'single' ? it.entry : [])));
  const rows = found.filter(({ entry, framing }) => framing !== 'apart' || singles.has(entry));
  const measurements = new Set(rows.flatMap((row) => row.figures.map((it) => it.measurement)));
  const alike = groupBy([...singles], (entry) => {
    const format = FORMATS.findIndex((entries) => entries.includes(entry));
    return [...slices.values()].map(({ outputs }) => outputs[format]).join();
  });
  return {
    format: RUN_FORMAT,
    version: RUN_FORMAT_VERSION,
    date: heading.date,
    harness: {
      name: RUNNER_HARNESS,
      apartFraming: 'kafka',
      intervals: { sampling: 'estimated', method: ESTIMATE_METHOD },
    },
    coverage: 'full',
    machine: CALIBRATION.machine,
    notes: [heading.note, ...(measurements.has('brotli-11') ? [BROTLI_NOTE] : [])],
    codecs: CALIBRATION.codecs.filter(({ id }) => measurements.has(id)),
    entries: [...CALIBRATION.entries, ...NEEDING_REAL_TYPES.map((name) => ({ name, crate: name }))],
    datasets: [
      {
        id: heading.name,
        messages,
        generator: OWN_GENERATOR,
        // A hash of a few short messages would let them be guessed.
        revision: null,
        rows,
        gaps: [
          ...NEEDING_REAL_TYPES.map((entry) => ({ entry, reason: NEEDS_MEASURE })),
          ...findings.flatMap(([, gaps]) => gaps),
        ],
        sameBytes: [...alike.values()].filter(({ length }) => length > 1),
      },
    ],
  };
}
