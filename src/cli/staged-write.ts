// Writes all of some files or none. They are first written whole in a hidden folder inside their
// destination, and so on its file system. Only then does any get its real name.
import * as fs from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { systemCauseOf } from '../build/run-files.ts';
import { codeOf, CommandError } from './errors.ts';

/** A file to write. Its path is relative to the destination. */
export type NewFile = readonly [path: string, content: string | Buffer];
/** Gives the staged files their names. It is synchronous, so no handled signal cuts it short. */
type Commit = (stagedPathOf: (file: NewFile) => string) => void;

const STAGING_PREFIX = '.wirerate-unfinished-';
/** The prefix, the writer's process id, and the six characters that mkdtemp adds. */
const STAGING_NAME = /^\.wirerate-unfinished-(\d+)-[a-zA-Z0-9]{6}$/;
/** After this long, a process with the writer's id is another one. */
const LONGEST_IDLE_MS = 10 * 60_000;
/** A disk flushes several files in about the time of one. */
const FILES_AT_ONCE = 32;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function isAnotherProcess(pid: number): boolean {
  try {
    // Signal 0 only asks. In a container, every attempt may get the same id.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** For steps whose failure spoils no file, such as tidying up. */
function ifPossible(step: () => void): void {
  try {
    step();
  } catch (error) {
    if (!systemCauseOf(error)) throw error;
  }
}

function removeAbandonedStaging(folder: string): void {
  for (const name of fs.readdirSync(folder)) {
    const [, pid] = STAGING_NAME.exec(name) ?? [];
    if (pid === undefined) continue;
    ifPossible(() => {
      const path = join(folder, name);
      const idleMs = Date.now() - fs.lstatSync(path).mtimeMs;
      if (idleMs < LONGEST_IDLE_MS && isAnotherProcess(Number(pid))) return;
      fs.rmSync(path, { recursive: true });
    });
  }
}

/** Removes `folder` and its parents as far as `outermost`, while they are empty. */
function removeEmptyFolders(folder: string, outermost: string): void {
  for (let path = resolve(folder); path.startsWith(resolve(outermost)); path = dirname(path)) {
    fs.rmdirSync(path);
  }
}

/** Runs `work` so that it can tidy up before a signal ends the process. */
export async function stoppable(work: (stop: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const abort = (signal: NodeJS.Signals): void => controller.abort(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, abort);
  try {
    await work(controller.signal);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, abort);
  }
  if (!controller.signal.aborted) return;
  const signal = controller.signal.reason as NodeJS.Signals;
  const message = `Stopped by ${signal}. Nothing was changed.`;
  // A shell ends a loop only if the command died of the signal. A container's first process
  // cannot, so it goes on to the error.
  if (process.pid !== 1 && process.platform !== 'win32') {
    console.error(`wirerate: ${message}`);
    process.kill(process.pid, signal);
  }
  throw new CommandError(message);
}

function explainFailedWrite(path: string, error: unknown): unknown {
  const cause = systemCauseOf(error);
  return cause ? new CommandError(`Cannot write ${path}: ${cause}. Nothing was changed.`) : error;
}

function explainFailedCommit(folder: string, error: unknown): unknown {
  const cause = systemCauseOf(error);
  if (!cause) return error;
  const { dest, path = folder } = error as NodeJS.ErrnoException & { dest?: string };
  return new CommandError(`Cannot change ${dest ?? path}: ${cause}. No file is half written.`);
}

async function stageFile(folder: string, [path, content]: NewFile, staged: string): Promise<void> {
  const destination = join(folder, path);
  try {
    // Some file systems report a full disk only on flushing.
    await writeFile(staged, content, { flush: true });
  } catch (error) {
    throw explainFailedWrite(destination, error);
  }
  ifPossible(() => {
    const replaced = fs.statSync(destination, { throwIfNoEntry: false });
    if (replaced?.isFile()) fs.chmodSync(staged, replaced.mode);
  });
}

/** Stages `files` in `folder`, which is made if need be. Calls `commit` only if all are whole. */
export function writeStaged(
  folder: string,
  files: readonly NewFile[],
  commit: Commit,
): Promise<void> {
  return stoppable(async (stop) => {
    let outermostMade: string | undefined;
    let staging = '';
    let isStaged = false;
    const numbers = new Map(files.map((file, number) => [file, number]));
    const stagedPathOf = (file: NewFile): string => join(staging, String(numbers.get(file)));
    try {
      outermostMade = fs.mkdirSync(folder, { recursive: true });
      removeAbandonedStaging(folder);
      staging = fs.mkdtempSync(join(folder, `${STAGING_PREFIX}${process.pid}-`));
      // Keeps what a killed attempt leaves out of a git commit.
      fs.writeFileSync(join(staging, '.gitignore'), '*\n');
      for (let start = 0; start < files.length; start += FILES_AT_ONCE) {
        const writes = files
          .slice(start, start + FILES_AT_ONCE)
          .map((file) => stageFile(folder, file, stagedPathOf(file)));
        // Every write must have ended before a failure clears the folder away.
        await Promise.allSettled(writes);
        await Promise.all(writes);
        stop.throwIfAborted();
      }
      isStaged = true;
      commit(stagedPathOf);
    } catch (error) {
      throw isStaged ? explainFailedCommit(folder, error) : explainFailedWrite(folder, error);
    } finally {
      ifPossible(() => {
        if (staging) fs.rmSync(staging, { recursive: true });
        if (outermostMade) removeEmptyFolders(folder, outermostMade);
      });
    }
  });
}

/** Writes one file, and never replaces another. `refuseTaken` may throw a better reason than that. */
export async function writeNewFile(
  path: string,
  content: string,
  refuseTaken?: () => void,
): Promise<void> {
  const file: NewFile = [basename(path), content];
  await writeStaged(dirname(path), [file], (stagedPathOf) => {
    refuseTaken?.();
    try {
      // Unlike a rename, a link never replaces a file that another process has just written.
      fs.linkSync(stagedPathOf(file), path);
    } catch (error) {
      refuseTaken?.();
      if (codeOf(error) === 'EEXIST') throw error;
      // Some file systems, such as FAT, have no links.
      fs.renameSync(stagedPathOf(file), path);
    }
  });
}
