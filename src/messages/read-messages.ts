// Reads named streams of bytes once, checks every message, and keeps a fair sample of them.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { refuseBinary } from '../readers/foreign-file.ts';
import { namingFile } from '../run/problems.ts';
import { formatCount, formatPlain } from '../text/format.ts';
import { parseExactly, UnloadableJson, type Json } from './exact-json.ts';
import { RefusedInput, type LeftOut, type Refusal } from './input-faults.ts';
import { listChoices, stepsOf, type ListChoice } from './list-pointers.ts';
import { LONGEST_MESSAGE_CHARACTERS, piecesOf, Splitter, type Piece } from './splitter.ts';
import { isContainer, isJson, layoutOf, LINE_END } from './text-layout.ts';
import { Thinner } from './thinner.ts';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface Source {
  name: string;
  chunks: Chunks;
  /** If it is no JSON at all, as a log may be, it is skipped and not refused. */
  isOptional?: boolean;
}

export interface ReadOptions {
  /** Of all the sources together. */
  name: string;
  pointer?: string | undefined;
  leastMessages?: number;
  /** Without it, gzip is refused. */
  gunzip?: (chunks: Chunks, name: string) => Chunks;
}

export interface Message {
  /** "events.jsonl, line 7". */
  place: string;
  value: Json;
}

export interface Sample {
  messages: Message[];
  /** How many the input holds, without those left out. */
  total: number;
  leftOut: LeftOut[];
  /** The names of the optional sources that are no JSON. */
  skipped: string[];
  /** Likely pointers, from the start of the first source. */
  choices: ListChoice[];
}

type Counted = { messages: readonly Message[]; total: number };

export const sampleText = ({ messages, total }: Counted): string =>
  messages.length < total
    ? `A sample of ${formatPlain(messages.length)} of ${formatCount(total, 'message')}, in blocks of neighbours from start to end.`
    : `All ${formatCount(total, 'message')}.`;

/** For a run's notes. */
export const sampleNote = (sample: Counted): string =>
  `${sampleText(sample)} Up to a quarter of them train the dictionary, and are not measured alone.`;

const PLACES_NAMED = 5;
/** Holds a whole message and the start of the next. */
const START_CHARACTERS = 2 * LONGEST_MESSAGE_CHARACTERS;
/** A line may be a whole document, of which a pointer picks the messages. */
const LONGEST_DOCUMENT_LINE = 50 * LONGEST_MESSAGE_CHARACTERS;

/** More would leave a sample of whatever happened to be valid. */
const isRare = (bad: number, good: number): boolean =>
  bad <= Math.max(good / 100, Math.min(3, good / 4));

/** The same bytes, but that the first chunk holds any signature whole. */
async function peeked(chunks: Chunks): Promise<[start: Uint8Array, all: Chunks]> {
  const rest = (async function* () {
    yield* chunks;
  })();
  let start: Uint8Array = new Uint8Array();
  while (start.length < 8) {
    const { done, value } = await rest.next();
    if (done) break;
    start = start.length === 0 ? value : Uint8Array.from([...start, ...value]);
  }
  async function* all(): AsyncIterable<Uint8Array> {
    try {
      yield start;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return [start, all()];
}

/** The first text is long enough to tell the layout by. */
async function* textsOf({ name, chunks }: Source, { gunzip }: ReadOptions): AsyncIterable<string> {
  let [start, all] = await peeked(chunks);
  if (gunzip && start[0] === 0x1f && start[1] === 0x8b)
    [start, all] = await peeked(gunzip(all, name));
  namingFile(name, () => refuseBinary(start));
  const decoder = new TextDecoder(getBOMEncoding(start) ?? 'utf-8', { fatal: true });
  let first: string | undefined = '';
  for await (const bytes of all) {
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: true });
    } catch {
      throw new RefusedInput(name, { kind: bytes.includes(0) ? 'binary' : 'encoding' });
    }
    if (first === undefined) yield text;
    else if ((first += text).length >= START_CHARACTERS) {
      yield first;
      first = undefined;
    }
  }
  // Pasted text may still be in its Markdown fence.
  if (first !== undefined) yield first.replace(/^\s*```\w*([\r\n][^]*)```\s*$/, '$1');
}

/** What all the sources have given so far. */
class Tally {
  readonly thinner = new Thinner();
  readonly leftOut = new Map<LeftOut['cause'], LeftOut>();
  choices: ListChoice[] | undefined;

  leaveOut(cause: LeftOut['cause'], name: string, line: number): void {
    const entry = this.leftOut.get(cause) ?? { cause, count: 0, places: [] };
    this.leftOut.set(cause, entry);
    if (entry.count++ < PLACES_NAMED) entry.places.push(`${name}, line ${line}`);
  }
}

/** Takes the text of one source, chunk by chunk. */
class SourceReader {
  private readonly splitter: Splitter | undefined;
  private foundList = false;
  private line = 1;
  private unfinishedLine = '';

  /** Read by lines, a bad one spoils no other. */
  constructor(
    private readonly name: string,
    private readonly tally: Tally,
    private readonly path: readonly string[] | undefined,
    layout: 'lines' | 'array' | 'values',
  ) {
    const isArray = layout === 'array' && !path;
    if (layout !== 'lines') this.splitter = this.splitterFor(isArray ? [] : path, 1, isArray);
  }

  private refuse(refusal: Refusal): never {
    throw new RefusedInput(this.name, refusal);
  }

  private splitterFor(path: typeof this.path, firstLine: number, isLone = false): Splitter {
    let documents = 0;
    return new Splitter(path, firstLine, {
      onPiece: (piece) => this.takePiece(piece, path === undefined),
      onDocument: (line, hasList) => {
        if (isLone && documents++ > 0) this.refuse({ kind: 'after-array', line });
        this.foundList ||= hasList;
        if (!hasList) this.tally.leaveOut('no-list', this.name, line);
      },
      onBroken: (line) => this.refuse({ kind: 'broken', line }),
    });
  }

  private checkLength(text: string, line: number, longest = LONGEST_MESSAGE_CHARACTERS): void {
    if (text.length > longest) this.refuse({ kind: 'too-long', line, choices: listChoices(text) });
  }

  private takePiece({ text, line, isLast }: Piece, isAtTop: boolean): void {
    this.checkLength(text, line);
    // Among documents, a bare number or word is something else: a count, a time or a title.
    const isStray = isAtTop && !isContainer(text) && !(isLast && this.tally.thinner.total === 0);
    if (!isStray && isJson(text)) this.tally.thinner.add(this.name, line, text);
    else if (isLast && !isStray && !/\n[{[]/.test(text))
      this.tally.leaveOut('cut', this.name, line);
    else if (!isLast && /[}\]]$/.test(text) && isContainer(text))
      this.tally.leaveOut('invalid', this.name, line);
    else this.refuse({ kind: 'broken', line });
  }

  private takeLine(rawText: string, isLast: boolean): void {
    const line = this.line++;
    // This trims the byte order marks of files that were joined, too.
    const text = (rawText[0] === '\x1e' ? rawText.slice(1) : rawText).trim();
    if (text === '') return;
    this.checkLength(text, line, this.path && LONGEST_DOCUMENT_LINE);
    const isWhole = isJson(text);
    const texts = isWhole ? [text] : piecesOf(text).map((piece) => piece.text);
    // Files that lacked their last line end leave two messages on a line when they are joined.
    const isJoined = (): boolean =>
      texts.length > 0 && texts.every((each) => isContainer(each) && isJson(each));
    if (!isWhole && !isJoined())
      return this.tally.leaveOut(isLast ? 'cut' : 'invalid', this.name, line);
    for (const each of texts) {
      if (!this.path) this.tally.thinner.add(this.name, line, each);
      else if (isContainer(each)) this.splitterFor(this.path, line).write(each);
      else this.tally.leaveOut('no-list', this.name, line);
    }
  }

  write(text: string): void {
    if (this.splitter) return this.splitter.write(text);
    // A return at the very end may be half of a line end.
    const joined = this.unfinishedLine + text;
    const held = joined.endsWith('\r') ? '\r' : '';
    const lines = joined.slice(0, joined.length - held.length).split(LINE_END);
    this.unfinishedLine = (lines.pop() ?? '') + held;
    for (const line of lines) this.takeLine(line, false);
    this.checkLength(this.unfinishedLine, this.line, this.path && LONGEST_DOCUMENT_LINE);
  }

  /** Returns whether the pointer led to any list. */
  end(): boolean {
    this.takeLine(this.unfinishedLine, true);
    const line = this.splitter?.end();
    if (line !== undefined) this.refuse({ kind: 'unclosed', line });
    return this.foundList;
  }
}

/** Returns false if the source was skipped. */
async function readSource(source: Source, options: ReadOptions, tally: Tally): Promise<boolean> {
  const { name, isOptional } = source;
  const { pointer } = options;
  let reader: SourceReader | undefined;
  let start = '';
  for await (const text of textsOf(source, options)) {
    if (!reader) {
      start = text;
      const layout = layoutOf(start);
      if (typeof layout !== 'string') {
        if (isOptional && layout.kind !== 'prefixed') return false;
        throw new RefusedInput(name, layout);
      }
      tally.choices ??= listChoices(start).filter(
        (choice) => layout !== 'array' || choice.pointer !== '/',
      );
      const path = pointer === undefined ? undefined : stepsOf(pointer);
      reader = new SourceReader(name, tally, path, layout);
    }
    reader.write(text);
  }
  if (!reader?.end() && pointer !== undefined && start.trim() !== '')
    throw new RefusedInput(name, { kind: 'no-list', pointer, choices: listChoices(start) });
  return true;
}

/** Throws a BadFileError, which is a RefusedInput unless the bytes are a known binary format. */
export async function readMessages(
  sources: Iterable<Source>,
  options: ReadOptions,
): Promise<Sample> {
  const tally = new Tally();
  const skipped: string[] = [];
  for (const source of sources)
    if (!(await readSource(source, options, tally))) skipped.push(source.name);
  const bad = tally.leftOut.get('invalid');
  const goodCount = tally.thinner.total;
  if (bad && !isRare(bad.count, goodCount))
    throw new RefusedInput(options.name, { kind: 'too-many-bad', bad, goodCount });

  const decoder = new TextDecoder();
  const kept = tally.thinner.end();
  const messages = kept.flatMap(({ name, line, bytes }) => {
    try {
      return [{ place: `${name}, line ${line}`, value: parseExactly(decoder.decode(bytes)) }];
    } catch (error) {
      if (!(error instanceof UnloadableJson)) throw error;
      if (error.kind === 'too-deep') throw new RefusedInput(name, { kind: error.kind, line });
      tally.leaveOut(error.kind, name, line);
      return [];
    }
  });
  const leftOut = [...tally.leftOut.values()];
  const choices = tally.choices ?? [];
  const [count, least] = [messages.length, options.leastMessages ?? 1];
  if (count < least)
    throw new RefusedInput(options.name, { kind: 'too-few', count, least, choices, leftOut });
  return { messages, total: goodCount - (kept.length - count), leftOut, skipped, choices };
}

/** A message that is nothing but a list may be a batch of the real ones. */
export const areWrappers = ({ messages }: Sample): boolean =>
  messages.every(({ value }) => {
    const members = value instanceof Map ? [...value.values()] : [value];
    return members.length === 1 && (Array.isArray(members[0]) || members[0] instanceof Map);
  });
