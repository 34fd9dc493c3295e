// Reads runs from disk. A run's id is its file's stem.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { openRun } from '../readers/open-run.ts';
import type { NamedRun, Naming } from '../run/catalogue.ts';
import { BadFileError, checkFileSize, namingFile } from '../run/problems.ts';

export interface RunFile extends NamedRun {
  path: string;
  notices: string[];
  naming?: Naming;
}

/** The system's own words for a failed call, such as "no space left on device". */
export function systemCauseOf(error: unknown): string | undefined {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException | undefined)?.errno ?? 0)?.[1];
}

function readBytes(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (stats.isDirectory())
      throw new BadFileError(
        'It is a folder, not a file. For Criterion, give the output of `cargo bench > bench.log`.',
      );
    // Reading a pipe or a device may never end.
    if (!stats.isFile()) throw new BadFileError('It is not an ordinary file.');
    checkFileSize(stats.size);
    return readFileSync(path);
  } catch (error) {
    const cause = systemCauseOf(error);
    throw cause ? new BadFileError(`It cannot be read: ${cause}.`) : error;
  }
}

/**
 * Throws a BadFileError that names the file, the place in it and what was expected. Formats that
 * hold no date take it from `datedName`. `pattern` says how to read a log's names.
 */
export function readRunFile(
  path: string,
  { datedName = basename(path), pattern }: { datedName?: string; pattern?: string } = {},
): RunFile {
  const opened = namingFile(path, () => openRun(readBytes(path), datedName, pattern));
  return { id: parse(path).name, path, ...opened };
}

/** The paths of what is in a folder, without hidden ones, such as a write that is unfinished. */
export function visiblePaths(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  return names.sort().map((name) => join(folder, name));
}

/** Every file in the folder must be a good run. */
export function readCommittedRuns(folder: string): RunFile[] {
  return visiblePaths(folder).map((path) => readRunFile(path));
}
