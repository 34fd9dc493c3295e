// Finds the files of the user's input, and gives their bytes to the reader.
import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { systemCauseOf } from '../../build/run-files.ts';
import { choicesText, leftOutText, RefusedInput } from '../../messages/input-faults.ts';
import { byNaturalOrder, roleInFolder } from '../../messages/message-sources.ts';
import {
  areWrappers,
  readMessages,
  type Chunks,
  type Sample,
  type Source,
} from '../../messages/read-messages.ts';
import { BadFileError } from '../../run/problems.ts';
import { formatCount } from '../../text/format.ts';
import { codeOf, CommandError, printable } from '../errors.ts';

export type { Message } from '../../messages/read-messages.ts';

export interface Sampled extends Sample {
  /** What was not read, and what may have been meant. They name files, so no run holds them. */
  warnings: string[];
}

export const STANDARD_INPUT = '-';
const LEAST_MESSAGES = 4;
const SKIPPED_NAMED = 10;

function unreadable(name: string, error: unknown): unknown {
  const cause = systemCauseOf(error);
  return cause ? new BadFileError(`${name} cannot be used.\nIt cannot be read: ${cause}.`) : error;
}

async function* chunksOf(name: string, open: () => Chunks): AsyncIterable<Uint8Array> {
  try {
    yield* open();
  } catch (error) {
    throw unreadable(name, error);
  }
}

async function* gunzip(chunks: Chunks, name: string): AsyncIterable<Uint8Array> {
  try {
    // A failure of either stream is thrown by the last.
    yield* pipeline(Readable.from(chunks), createGunzip({ chunkSize: 1 << 18 }), () => {});
  } catch (error) {
    throw codeOf(error)?.startsWith('Z_') ? new RefusedInput(name, { kind: 'gzip' }) : error;
  }
}

const fileSource = (name: string): Source => ({
  name,
  chunks: chunksOf(name, () => createReadStream(name)),
});

/** A link to a folder is not followed, since it may lead in a circle. */
function sourcesIn(folder: string, skipped: string[]): Source[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries
    .sort((a, b) => byNaturalOrder(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      const isVisible = !entry.name.startsWith('.');
      if (isVisible && entry.isDirectory()) return sourcesIn(path, skipped);
      const role = roleInFolder(entry.name, (other) => existsSync(join(folder, other)));
      const isFile = (): boolean => Boolean(statSync(path, { throwIfNoEntry: false })?.isFile());
      if (role && isFile()) return [{ ...fileSource(path), ...role }];
      skipped.push(path);
      return [];
    });
}

function sourcesOf(input: string, skipped: string[]): Source[] {
  if (input === STANDARD_INPUT) {
    if (process.stdin.isTTY) throw new CommandError('Nothing is piped to standard input.');
    return [{ name: 'stdin', chunks: chunksOf('stdin', () => process.stdin) }];
  }
  try {
    return statSync(input).isDirectory() ? sourcesIn(input, skipped) : [fileSource(input)];
  } catch (error) {
    throw unreadable((error as NodeJS.ErrnoException).path ?? input, error);
  }
}

function skippedText(paths: readonly string[]): string[] {
  const more = paths.length > SKIPPED_NAMED ? ', and more' : '';
  const names = paths.slice(0, SKIPPED_NAMED).join(', ');
  const text = `Skipped ${formatCount(paths.length, 'file')}, as hidden, a copy or not JSON: ${names}${more}.`;
  return paths.length > 0 ? [printable(text)] : [];
}

export async function sampleMessages(input: string, pointer?: string): Promise<Sampled> {
  const unread: string[] = [];
  const sources = sourcesOf(input, unread);
  if (sources.length === 0) {
    const lack = `The folder ${input} holds no .json or .jsonl files.`;
    throw new CommandError([lack, ...skippedText(unread)].join(' '));
  }
  const name = input === STANDARD_INPUT ? 'stdin' : input;
  const options = { name, pointer, leastMessages: LEAST_MESSAGES, gunzip };
  const sample = await readMessages(sources, options);
  const skipped = [...unread, ...sample.skipped];
  const hint = pointer === undefined && areWrappers(sample) ? choicesText(sample.choices) : '';
  const warnings = [
    ...skippedText(skipped),
    ...sample.leftOut.map((each) => printable(leftOutText(each))),
    ...(hint ? [printable(`Each document is taken as one message.${hint}`)] : []),
  ];
  return { ...sample, skipped, warnings };
}
