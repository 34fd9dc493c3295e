// The folder in which programs are built. It is its owner's alone, and keeps only the crates' builds:
// a program's source and products hold the messages' keys and their tags' values.
import envPaths from 'env-paths';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { systemCauseOf } from '../../build/run-files.ts';
import { CommandError } from '../errors.ts';
import { isAnotherProcess } from '../staged-write.ts';

export const CACHE_FOLDER = join(envPaths('wirerate', { suffix: '' }).cache, 'measure');
export const TARGET_FOLDER = join(CACHE_FOLDER, 'target');

const OWNER_ONLY = 0o700;
/** A failed build has freed its temporary files, so a full disk has some room again. */
const LEAST_FREE_BYTES = 100e6;
/** Cargo starts the name of every product with the package's. Earlier releases put no process in it. */
const PROGRAM_FILE = /^(?:lib)?messages[-_](?:p(\d+)[-_])?[\da-f]{12}\b|^\.unfinished-(?:p(\d+)-)?/;

export const programName = (hash: string): string => `messages-p${process.pid}-${hash}`;

function unusable(cause: string): CommandError {
  const variable = { win32: 'LOCALAPPDATA', darwin: 'HOME' }[process.platform as string];
  return new CommandError(
    `Cannot build in the cache, ${CACHE_FOLDER}: ${cause}. Mend that, or set ${variable ?? 'XDG_CACHE_HOME'} to another folder.`,
  );
}

function inCache<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    const cause = systemCauseOf(error);
    throw cause ? unusable(cause) : error;
  }
}

const newStaging = (): string => fs.mkdtempSync(join(CACHE_FOLDER, `.unfinished-p${process.pid}-`));

function removeProgramsIn(folder: string, withSubfolders: boolean): void {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    const match = PROGRAM_FILE.exec(entry.name);
    const pid = match?.[1] ?? match?.[2];
    if (match && !(pid && isAnotherProcess(Number(pid))))
      fs.rmSync(path, { recursive: true, force: true, maxRetries: 3 });
    // A folder may be another build's temporary one, and gone by now.
    else if (!match && withSubfolders && entry.isDirectory() && fs.existsSync(path))
      removeProgramsIn(path, true);
  }
}

/** This process's, and those of any that was killed. One that is still running keeps its own. */
export function removePrograms(): void {
  inCache(() => {
    removeProgramsIn(CACHE_FOLDER, false);
    if (fs.existsSync(TARGET_FOLDER)) removeProgramsIn(TARGET_FOLDER, true);
  });
}

export function openCache(): void {
  inCache(() => {
    fs.mkdirSync(CACHE_FOLDER, { recursive: true, mode: OWNER_ONLY });
    fs.chmodSync(CACHE_FOLDER, fs.statSync(CACHE_FOLDER).mode & OWNER_ONLY);
    fs.rmdirSync(newStaging());
  });
  removePrograms();
}

/** For a build that failed, whose own errors would blame the types or the compiler. */
export function checkRoom(): void {
  const { bavail, bsize } = inCache(() => fs.statfsSync(CACHE_FOLDER));
  if (bavail * bsize < LEAST_FREE_BYTES) throw unusable('its disk is full');
}

/** A folder named after its content. It appears whole, so that Cargo sees the same times on every run. */
export function cachedFolder(
  name: string,
  files: Iterable<readonly [string, string | Buffer]>,
): string {
  const folder = join(CACHE_FOLDER, name);
  if (fs.existsSync(folder)) return folder;
  inCache(() => {
    const staging = newStaging();
    try {
      for (const [path, content] of files) {
        fs.mkdirSync(dirname(join(staging, path)), { recursive: true });
        fs.writeFileSync(join(staging, path), content);
      }
      fs.renameSync(staging, folder);
    } catch (error) {
      fs.rmSync(staging, { recursive: true, force: true });
      // Another process may have been quicker.
      if (!fs.existsSync(folder)) throw error;
    }
  });
  return folder;
}
