// Reads a visitor's messages and gives them types. It then ends, which frees them at once.
import { tapedOf, type Taped } from '../../estimate/taped-messages.ts';
import { checkFieldCount, inferTypes, type Overrides } from '../../messages/infer.ts';
import {
  leftOutText,
  refusalText,
  RefusedInput,
  type Refusal,
} from '../../messages/input-faults.ts';
import {
  areWrappers,
  readMessages,
  type Chunks,
  type Sample,
} from '../../messages/read-messages.ts';
import { compilableText } from '../../messages/rust-types.ts';
import { jsonFault } from '../../readers/foreign-file.ts';
import { BadFileError } from '../../run/problems.ts';
import type { Findings } from '../../state/local/pasted.ts';
import { formatCount, formatList } from '../../text/format.ts';

export interface MessageFile {
  file: Blob;
  name: string;
  isOptional?: boolean;
}

export interface MessageInput {
  /** Of the file or the folder. */
  name: string;
  files: MessageFile[];
  /** The names of a folder's files that hold no messages. */
  skipped?: string[];
  /** Null takes a document whole, even if it holds a list. */
  pointer?: string | null;
  overrides?: Overrides;
}

export type ReadingReport =
  | { kind: 'reading'; share: number }
  | { kind: 'taped'; taped: Taped; findings: Findings }
  | { kind: 'lists'; pointers: string[]; mayBeWhole: boolean }
  | { kind: 'refused'; text: string };

const CHUNK_BYTES = 1 << 20;
/** Text this short is freed at once, where longer waits for a full collection. */
const PIECE_BYTES = 1 << 15;
/** A lone document with a shorter list is more likely one message, such as an order with its items. */
const SHORTEST_LIST_ASKED_ABOUT = 4;
const SKIPPED_NAMED = 5;

const report = (it: ReadingReport): void => postMessage(it);

async function* gunzip(chunks: Chunks, name: string): AsyncIterable<Uint8Array> {
  const { readable, writable } = new DecompressionStream('gzip');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  // A failure of either side is thrown by the reader.
  (async () => {
    for await (const chunk of chunks) await writer.write(chunk as Uint8Array<ArrayBuffer>);
    await writer.close();
  })().catch((error: unknown) => writer.abort(error).catch(() => undefined));
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value;
  } catch (error) {
    throw error instanceof BadFileError ? error : new RefusedInput(name, { kind: 'gzip' });
  }
}

function sampleOf({ name, files, pointer }: MessageInput): Promise<Sample> {
  const totalBytes = files.reduce((sum, { file }) => sum + file.size, 0);
  let readBytes = 0;
  async function* chunksOf({ file, name }: MessageFile): AsyncIterable<Uint8Array> {
    for (let at = 0; at < file.size; at += CHUNK_BYTES) {
      const part = file.slice(at, at + CHUNK_BYTES);
      const bytes = await part.arrayBuffer().catch(() => {
        throw new BadFileError(
          `${name} cannot be used.\nThe browser could not read it. It may have been moved or changed.`,
        );
      });
      for (let from = 0; from < part.size; from += PIECE_BYTES)
        yield new Uint8Array(bytes).subarray(from, from + PIECE_BYTES);
      report({ kind: 'reading', share: (readBytes += part.size) / totalBytes });
    }
  }
  const sources = files.map((it) => ({ ...it, chunks: chunksOf(it) }));
  return readMessages(sources, { name, pointer: pointer ?? undefined, gunzip });
}

function warningsOf({ skipped = [] }: MessageInput, sample: Sample): string[] {
  const all = [...skipped, ...sample.skipped];
  const names = all.length > SKIPPED_NAMED ? [...all.slice(0, SKIPPED_NAMED), 'more'] : all;
  const text = `Skipped ${formatCount(all.length, 'file')}, as hidden, a copy or not JSON: ${formatList(names)}.`;
  return [...(all.length > 0 ? [text] : []), ...sample.leftOut.map(leftOutText)];
}

async function read(input: MessageInput): Promise<ReadingReport> {
  const sample = await sampleOf(input);
  const { messages, total, choices } = sample;
  const pointers = choices.map(({ pointer }) => pointer);
  const holdsList = choices.some(({ count }) => count >= SHORTEST_LIST_ASKED_ABOUT);
  if (input.pointer === undefined && total === 1 && holdsList)
    return { kind: 'lists', pointers, mayBeWhole: true };

  const types = inferTypes(
    messages.map(({ value }) => value),
    input.overrides,
  );
  checkFieldCount(types, 'Use wirerate measure, which lets you edit them.');
  const mayHoldThem = input.pointer !== undefined || total === 1 || areWrappers(sample);
  const findings = {
    ...{ count: messages.length, total, doubts: types.doubts },
    warnings: warningsOf(input, sample),
    rustTypes: compilableText(types),
    pointer: input.pointer ?? undefined,
    otherPointers: mayHoldThem ? pointers.filter((it) => it !== input.pointer) : [],
  };
  return { kind: 'taped', taped: tapedOf({ messages, total, types }), findings };
}

/** Where not one message is valid, the parser's own words say best what to mend. */
async function syntaxFault(refusal: Refusal, { files }: MessageInput): Promise<string | undefined> {
  const hasNone =
    (refusal.kind === 'too-few' && refusal.leftOut.some(({ cause }) => cause === 'cut')) ||
    (refusal.kind === 'too-many-bad' && refusal.goodCount === 0);
  const [only] = files;
  if (!hasNone || !only || files.length > 1 || only.file.size > CHUNK_BYTES) return undefined;
  const text = await only.file.text();
  try {
    return void JSON.parse(text);
  } catch (error) {
    return /^\s*[[{]/.test(text) ? jsonFault(text, error as Error) : undefined;
  }
}

async function reportOf(error: Error, input: MessageInput): Promise<ReadingReport> {
  const { name, pointer } = input;
  if (!(error instanceof RefusedInput)) {
    const isNamed = error instanceof BadFileError && error.message.startsWith(name);
    return { kind: 'refused', text: (isNamed ? '' : `${name} cannot be used.\n`) + error.message };
  }
  const { refusal, inputName } = error;
  if (refusal.kind === 'too-long' && refusal.choices.length > 0 && pointer === undefined)
    return { kind: 'lists', pointers: refusal.choices.map((it) => it.pointer), mayBeWhole: false };
  const cause =
    refusal.kind === 'not-json'
      ? 'It is neither JSON nor the output of a benchmark. Give messages as JSON, one on each line or in one array, with nothing before them.'
      : ((await syntaxFault(refusal, input)) ?? refusalText(refusal, inputName, 'page'));
  return { kind: 'refused', text: `${inputName} cannot be used.\n${cause}` };
}

addEventListener('message', ({ data: input }: MessageEvent<MessageInput>) => {
  void read(input)
    .catch((error: Error) => reportOf(error, input))
    .then(report);
});
