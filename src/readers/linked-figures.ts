// The figures of a user's own messages, as a link's fragment carries them, and back as a run.
//
// None of a run's prose travels, since a note or a gap's reason can name a key or quote a message.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import * as z from 'zod/mini';
import { isApart, type Batch } from '../run/batches.ts';
import { datasetOf, FRAGMENT_START, type RunHeader } from '../run/catalogue.ts';
import { checkRun } from '../run/check-run.ts';
import { packed } from '../run/pack.ts';
import { unpacked, type PackedSlice } from '../run/packed-slice.ts';
import { BadFileError, parseOrRefuse } from '../run/problems.ts';
import { RUN_FORMAT, type Figure, type Gap, type Run } from '../run/schema.ts';
import { isCodingTime, type Slice } from '../run/slice.ts';

export const LONGEST_LINK = 8000;
/** Several times what the fullest link holds. */
const MOST_UNPACKED_BYTES = 250_000;
const TIME_DIGITS = 5;

const NO_PROSE = 'A link does not say how they were worked out.';
const NO_REASON = 'The sender’s run has no figure for it.';
const FROM_LINK = 'These figures came in a link, which holds as many batch sizes as fit in 8 kB.';

type Trim = (figure: Figure, batch: Batch) => Figure | [];

const withFewerDigits: Trim = (figure) =>
  figure.unit === 'ns' ? { ...figure, value: +figure.value.toPrecision(TIME_DIGITS) } : figure;

const withRoundMargin: Trim = (figure, batch) => {
  const { value, low, high } = figure;
  const factor = low && high && 1 + +(Math.sqrt(high / low) - 1).toPrecision(2);
  const bounds = factor && { low: value / factor, high: value * factor };
  return withFewerDigits({ ...figure, ...bounds }, batch);
};

/** For an apart batch, which needs nothing of single messages but their times. */
const withBareSingles: Trim = (figure, batch) =>
  batch !== '1' || isCodingTime(figure) || figure.measurement === 'size'
    ? withRoundMargin(figure, batch)
    : [];

function contentOf(run: RunHeader, slices: readonly Slice[], trim: Trim): object {
  const { version, date, harness, machine } = run;
  const [first] = slices as [Slice];
  const listing = datasetOf(run, first.id);
  const isWhole = slices.length === listing.batches.length && trim !== withBareSingles;
  const ownRows = slices.flatMap(({ batch, rows }) =>
    rows.map((row) => ({
      ...row,
      figures: row.figures.flatMap((it) =>
        isApart(batch) && isCodingTime(it) ? [] : trim(it, batch),
      ),
    })),
  );
  const { kinds, rows } = packed({ ...first, rows: ownRows }, () => true);
  const withoutReason = (gap: Gap): string => JSON.stringify({ ...gap, reason: undefined });
  const gaps = new Set(slices.flatMap((slice) => slice.gaps.map(withoutReason)));
  return {
    run: {
      ...{ version, date, machine },
      harness: { ...harness, intervals: undefined },
      coverage: run.coverage === 'full' && !isWhole ? 'partial' : run.coverage,
      codecs: run.codecs.map(({ id, family, level, needs }) => ({ id, family, level, needs })),
      entries: run.entries.map(({ name, crate, version, needsTrust }) => ({
        ...{ name, crate, version, needsTrust },
      })),
    },
    sampling: harness.intervals?.sampling,
    dataset: {
      ...{ id: first.id, generator: first.generator, sameBytes: first.sameBytes },
      messages: listing.messages,
    },
    gaps: [...gaps].map((gap) => JSON.parse(gap) as object),
    ...{ kinds, rows },
  };
}

async function fragmentWith(content: object): Promise<string> {
  const stream = new Blob([JSON.stringify(content)]).stream();
  const bytes = await new Response(
    stream.pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  // Chat apps leave a link's last punctuation mark out of the link, so a letter ends it.
  return `${FRAGMENT_START}${toBase64url(new Uint8Array(bytes))}z`;
}

/**
 * `slices` are all of one data set's. Takes the batch that is shown, and as many others as leave it
 * within `room` characters. Undefined if even that one does not fit, or was not measured.
 */
export async function writeFigures(
  run: RunHeader,
  slices: readonly Slice[],
  shown: Batch,
  room: number,
): Promise<string | undefined> {
  async function fitting(batches: readonly Batch[], trim: Trim): Promise<string | undefined> {
    const some = slices.filter(
      ({ batch }) => batches.includes(batch) || (batch === '1' && batches.some(isApart)),
    );
    const fragment = await fragmentWith(contentOf(run, some, trim));
    return fragment.length <= room ? fragment : undefined;
  }
  if (!slices.some(({ batch }) => batch === shown)) return undefined;
  const taken = [shown];
  let fullest = await fitting(taken, withFewerDigits);
  if (!fullest) {
    const rounded = await fitting(taken, withRoundMargin);
    return rounded ?? (isApart(shown) ? fitting(taken, withBareSingles) : undefined);
  }
  for (const { batch } of slices.filter((it) => it.batch !== shown)) {
    const fuller = await fitting([...taken, batch], withFewerDigits);
    if (fuller) taken.push(batch);
    fullest = fuller ?? fullest;
  }
  return fullest;
}

const contentSchema = z.strictObject({
  run: z.looseObject({ harness: z.looseObject({}) }),
  sampling: z.optional(z.string()),
  dataset: z.looseObject({}),
  gaps: z.array(z.looseObject({})),
  kinds: z.array(z.looseObject({})),
  rows: z.array(
    z.looseObject({
      kinds: z.array(z.int()),
      values: z.array(z.number()),
      bounds: z.array(z.union([z.number(), z.tuple([z.number(), z.number()])])),
    }),
  ),
});

async function jsonIn(fragment: string): Promise<unknown> {
  let byteCount = 0;
  try {
    const bytes = Uint8Array.from(fromBase64url(fragment.slice(FRAGMENT_START.length, -1)));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    const [reader, decoder] = [stream.getReader(), new TextDecoder()];
    let text = '';
    for (let next; !(next = await reader.read()).done;) {
      if ((byteCount += next.value.length) > MOST_UNPACKED_BYTES) throw new RangeError();
      text += decoder.decode(next.value, { stream: true });
    }
    return JSON.parse(text);
  } catch {
    throw new BadFileError(
      byteCount > MOST_UNPACKED_BYTES
        ? `They unpack to more than ${MOST_UNPACKED_BYTES / 1000} kB, the limit for a link.`
        : 'They are cut short or damaged. Ask for the link again, and copy all of it.',
    );
  }
}

/** Throws a BadFileError that names the cause. */
export async function readFigures(fragment: string): Promise<Run> {
  if (fragment.length > LONGEST_LINK)
    throw new BadFileError(`They are longer than ${LONGEST_LINK / 1000} kB, the limit for a link.`);
  const content = parseOrRefuse(contentSchema, await jsonIn(fragment));
  const { run, sampling, dataset, gaps } = content;
  // The rows are only claimed to be sound, until checkRun has seen them.
  const { rows } = unpacked(content as unknown as PackedSlice);
  return checkRun({
    ...run,
    format: RUN_FORMAT,
    harness: { ...run.harness, intervals: sampling && { sampling, method: NO_PROSE } },
    notes: [FROM_LINK],
    datasets: [
      { ...dataset, revision: null, rows, gaps: gaps.map((it) => ({ ...it, reason: NO_REASON })) },
    ],
  });
}
