// Reads the user's files once, checks every message, and keeps an even sample of them.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { createReadStream, statSync } from 'node:fs';
import { systemCauseOf, visiblePaths } from '../../build/run-files.ts';
import { refuseBinary } from '../../readers/foreign-file.ts';
import { pointerToList, shellWord } from '../../readers/message-file.ts';
import { BadFileError, shortened } from '../../run/problems.ts';
import { formatCount } from '../../text/format.ts';
import { codeOf, CommandError } from '../errors.ts';
import { parseExactly, type Json } from '../../messages/exact-json.ts';
import { LONGEST_MESSAGE_CHARACTERS, Splitter, type Piece } from '../../messages/splitter.ts';

export interface Message {
  /** "events.jsonl, line 7". */
  place: string;
  value: Json;
}

export interface Sampled {
  messages: Message[];
  /** How many the input holds. */
  total: number;
}

const LEAST_MESSAGES = 4;
const MOST_MESSAGES = 10_000;
const MOST_CHARACTERS = 8_000_000;
/** Neighbours stay together, since a batch of them compresses as it will when it is sent. */
const BLOCK_MESSAGES = 256;
const CHUNK_BYTES = 1 << 20;
const MESSAGE_FILE = /\.(json|jsonl|ndjson|geojson)$/i;

interface Block {
  pieces: { path: string; line: number; bytes: Buffer }[];
  count: number;
  characters: number;
}

/** Keeps every nth block of neighbours, and doubles n whenever the sample outgrows its limits. */
class Thinner {
  total = 0;
  blocks: Block[] = [];
  private block: Block = { pieces: [], count: 0, characters: 0 };
  private blockNumber = 0;
  private stride = 1;

  add(path: string, { text, line }: Piece): void {
    const { block } = this;
    this.total++;
    block.count++;
    block.characters += text.length;
    // A copy, since the text is a slice that would keep its whole chunk in memory.
    if (this.blockNumber % this.stride === 0)
      block.pieces.push({ path, line, bytes: Buffer.from(text) });
    if (block.count === BLOCK_MESSAGES || block.characters >= LONGEST_MESSAGE_CHARACTERS)
      this.endBlock();
  }

  endBlock(): void {
    if (this.block.pieces.length > 0) this.blocks.push(this.block);
    this.block = { pieces: [], count: 0, characters: 0 };
    this.blockNumber++;
    const sum = (key: 'count' | 'characters'): number =>
      this.blocks.reduce((total, block) => total + block[key], 0);
    if (sum('count') <= MOST_MESSAGES && sum('characters') <= MOST_CHARACTERS) return;
    this.blocks = this.blocks.filter((_, index) => index % 2 === 0);
    this.stride *= 2;
  }
}

async function* textOf(path: string): AsyncIterable<string> {
  let decoder: TextDecoder | undefined;
  for await (const bytes of createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
    if (!decoder) refuseBinary(bytes);
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true });
    yield decoder.decode(bytes, { stream: true });
  }
}

/** A file that begins with a bracket is one array, unless its first line is a whole one of several. */
function isOneArray(start: string): boolean {
  const [, firstLine] = /^\s*(\[.*])\s*[\r\n]\s*[^\s,\]]/.exec(start) ?? [];
  const count = (marks: RegExp): number => firstLine?.match(marks)?.length ?? 0;
  return /^\s*\[/.test(start) && (firstLine === undefined || count(/\[/g) !== count(/]/g));
}

function check({ text, line }: Piece): void {
  if (text.length > LONGEST_MESSAGE_CHARACTERS) {
    throw new BadFileError(
      `The message at line ${line} never ends, or is over 1 MB, which is the limit.${pointerHint(line === 1 ? text : '')}`,
    );
  }
  try {
    JSON.parse(text);
  } catch (error) {
    throw new BadFileError(
      `The message at line ${line} is not valid JSON: ${shortened((error as Error).message.replace(/\s+/g, ' '))}`,
    );
  }
}

function pointerHint(documentStart: string): string {
  const pointer = pointerToList(documentStart);
  return pointer
    ? ` If the messages are in an array inside it, add --at ${shellWord(pointer)}`
    : '';
}

/** Takes a JSON Pointer, also without its first slash, or with dots as jq has them. */
function stepsOf(pointer: string): string[] {
  const steps = pointer.includes('/')
    ? pointer.replace(/^\//, '').split('/')
    : pointer.replace(/^\.|\[]$/g, '').split('.');
  return steps.join('') === ''
    ? []
    : steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

async function readFile(
  path: string,
  pointer: string | undefined,
  thinner: Thinner,
): Promise<void> {
  let splitter: Splitter | undefined;
  for await (const text of textOf(path)) {
    splitter ??= new Splitter(
      pointer === undefined ? (isOneArray(text) ? [] : undefined) : stepsOf(pointer),
      (piece) => {
        check(piece);
        thinner.add(path, piece);
      },
    );
    splitter.write(text);
  }
  splitter?.end();
  if (pointer !== undefined && !splitter?.foundArray)
    throw new BadFileError(`It has no array at ${pointer}.`);
}

function filesOf(input: string): string[] {
  if (!statSync(input, { throwIfNoEntry: false })?.isDirectory()) return [input];
  const paths = visiblePaths(input).filter(
    (path) => MESSAGE_FILE.test(path) && statSync(path).isFile(),
  );
  if (paths.length === 0)
    throw new CommandError(`The folder ${input} holds no .json or .jsonl files.`);
  return paths.sort(new Intl.Collator('en', { numeric: true }).compare);
}

export async function sampleMessages(input: string, pointer?: string): Promise<Sampled> {
  const thinner = new Thinner();
  for (const path of filesOf(input)) {
    await readFile(path, pointer, thinner).catch((error: Error) => {
      const cause = systemCauseOf(error);
      const reason = cause
        ? `It cannot be read: ${cause}.`
        : codeOf(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA'
          ? 'It is not valid UTF-8 text. Save it as UTF-8.'
          : error instanceof BadFileError && error.message;
      throw reason ? new BadFileError(`${path} cannot be used.\n${reason}`) : error;
    });
  }
  thinner.endBlock();
  const pieces = thinner.blocks.flatMap((block) => block.pieces);
  if (pieces.length < LEAST_MESSAGES) {
    throw new CommandError(
      `${input} holds ${formatCount(pieces.length, 'message')}, and measuring takes ${LEAST_MESSAGES} or more.${pointerHint(String(pieces[0]?.bytes ?? ''))}`,
    );
  }
  const messages = pieces.map(({ path, line, bytes }) => {
    const place = `${path}, line ${line}`;
    try {
      return { place, value: parseExactly(String(bytes)) };
    } catch (error) {
      throw error instanceof SyntaxError ? new CommandError(`${place}: ${error.message}.`) : error;
    }
  });
  return { messages, total: thinner.total };
}
