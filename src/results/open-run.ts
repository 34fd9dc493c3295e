// From a file's bytes to a run. The page, the build and the command all come through here.
import { decodeLoosely, decodeText } from './decode-text.ts';
import { refuseBinary } from './foreign-file.ts';
import { checkFileSize } from './limits.ts';
import type { OpenedRun } from './notices.ts';
import { readLog, readText } from './read-run.ts';

export { checkFileSize, LARGEST_FILE_BYTES } from './limits.ts';
export type { OpenedRun };

/** Reads a result file of any supported kind, chosen by content. Throws a BadFileError. */
export function openRun(bytes: Uint8Array, fileName: string): OpenedRun {
  checkFileSize(bytes.length);
  refuseBinary(bytes);
  let text: string;
  try {
    text = decodeText(bytes);
  } catch (error) {
    // A log may hold stray bytes, or stop inside a character, and still have sound figures.
    const log = readLog(decodeLoosely(bytes), fileName);
    if (log) return log;
    throw error;
  }
  return readText(text, fileName);
}
