// Reads runs from disk. A run's id is its file's stem.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import type { NamedRun } from '../results/catalogue.ts';
import { BadFileError } from '../results/problems.ts';
import { readRun } from '../results/read-run.ts';

/** Throws a BadFileError that names the file, the place in it and what was expected. */
export function readRunFile(path: string): NamedRun {
  try {
    return { id: parse(path).name, run: readRun(readFileSync(path, 'utf8'), basename(path)) };
  } catch (error) {
    if (!(error instanceof BadFileError)) throw error;
    throw new BadFileError(`${path} cannot be used.\n${error.message}`);
  }
}

/** Every file in the folder must be a good run. */
export function readCommittedRuns(folder: string): NamedRun[] {
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  return names.sort().map((name) => readRunFile(join(folder, name)));
}
