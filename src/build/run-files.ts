// Reads runs from disk. A run's id is its file's stem.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import type { NamedRun } from '../results/catalogue.ts';
import { decodeText } from '../results/decode-text.ts';
import { BadFileError, namingFile } from '../results/problems.ts';
import { readRun } from '../results/read-run.ts';

/** Throws a BadFileError that names the file, the place in it and what was expected. */
export function readRunFile(path: string): NamedRun {
  const run = namingFile(path, () => {
    if (statSync(path).isDirectory()) throw new BadFileError('It is a folder, not a file.');
    return readRun(decodeText(readFileSync(path)), basename(path));
  });
  return { id: parse(path).name, run };
}

/** Every file in the folder must be a good run. */
export function readCommittedRuns(folder: string): NamedRun[] {
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  return names.sort().map((name) => readRunFile(join(folder, name)));
}
