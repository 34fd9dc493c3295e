import { decodeText } from './decode-text.ts';
import { BadFileError } from './problems.ts';
import { readRun } from './read-run.ts';
import type { Run } from './run.ts';

export const LARGEST_FILE_BYTES = 20_000_000;

export interface OpenedRun {
  run: Run;
  /** What was left out or assumed. Also kept in `run.notes`. */
  notices: string[];
}

/** Call this before reading a file whose size is known. Throws a BadFileError. */
export function checkFileSize(sizeBytes: number): void {
  if (sizeBytes > LARGEST_FILE_BYTES) {
    throw new BadFileError(
      `It is larger than ${LARGEST_FILE_BYTES / 1e6} MB, the limit for a run.`,
    );
  }
}

/** Reads a result file of any supported kind, chosen by content. Throws a BadFileError. */
export function openRun(bytes: Uint8Array, fileName: string): OpenedRun {
  checkFileSize(bytes.length);
  return { run: readRun(decodeText(bytes), fileName), notices: [] };
}
