import { BadFileError, shortened } from './problems.ts';

export const LARGEST_FILE_BYTES = 20_000_000;
const MOST_ENTRIES = 1000;

/** Call this before reading a file whose size is known. Throws a BadFileError. */
export function checkFileSize(sizeBytes: number): void {
  if (sizeBytes <= LARGEST_FILE_BYTES) return;
  throw new BadFileError(`It is larger than ${LARGEST_FILE_BYTES / 1e6} MB, the limit for a run.`);
}

export function checkEntryCount(dataset: string, count: number): void {
  if (count <= MOST_ENTRIES) return;
  throw new BadFileError(
    `Its data set "${shortened(dataset)}" has more than ` +
      `${MOST_ENTRIES.toLocaleString('en')} entries, the limit for a data set.`,
  );
}
