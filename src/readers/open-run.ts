// From a file's bytes to a run. The page, the build and the command all come through here.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { checkRun } from '../run/check-run.ts';
import { BadFileError, checkFileSize, isObject, LARGEST_FILE_BYTES } from '../run/problems.ts';
import type { Run } from '../run/schema.ts';
import { readLog } from './criterion-log.ts';
import { refuseBinary, refuseOtherTool, refuseText } from './foreign-file.ts';
import { refuseMessages } from './message-file.ts';
import { Notices, type OpenedRun } from './reading-notices.ts';
import { readUpstreamJson } from './upstream-json.ts';

function withNotices(run: Run, collected: Notices): OpenedRun {
  const notices = collected.sentences();
  return { run: checkRun(notices.length > 0 ? { ...run, notes: notices } : run), notices };
}

/** Undefined if no line looks like a measurement. */
function openLog(text: string, fileName: string, pattern?: string): OpenedRun | undefined {
  const notices = new Notices();
  const read = readLog(text, fileName, notices, pattern);
  return read && { ...withNotices(read.run, notices), ...(read.naming && { naming: read.naming }) };
}

function readJson(json: unknown, text: string, fileName: string): OpenedRun {
  if (isObject(json) && 'format' in json) return { run: checkRun(json), notices: [] };
  if (!isObject(json) || !('datasets' in json)) {
    refuseOtherTool(text);
    refuseMessages(text, fileName);
    throw new BadFileError('It is JSON, but not benchmark results: it has no "datasets".');
  }
  const notices = new Notices();
  return withNotices(readUpstreamJson(json, fileName, notices), notices);
}

/** Throws a BadFileError that names the cause. */
export function readText(text: string, fileName: string, pattern?: string): OpenedRun {
  // Zeros carry nothing. UTF-16 without a byte order mark has one beside each ASCII character.
  const plain = text.replace(/^\uFEFF|\0/g, '');
  if (plain.trim() === '') throw new BadFileError('It is empty.');
  let json: unknown;
  try {
    json = JSON.parse(plain);
  } catch (error) {
    // The first character does not tell: a log may begin with a print such as "[src/lib.rs:3]".
    refuseMessages(plain, fileName);
    return openLog(text, fileName, pattern) ?? refuseText(plain, error as Error);
  }
  // One message of cargo-criterion is JSON too.
  const isMessage = isObject(json) && 'reason' in json;
  return (
    (isMessage && openLog(JSON.stringify(json), fileName, pattern)) ||
    readJson(json, plain, fileName)
  );
}

/** Whether a name or a credit in `text` could differ from what the file's author wrote. */
function hasLostCharacters(text: string, bytes: Uint8Array): boolean {
  // Dropping zeros is safe only where they alternate with the characters.
  if (text.includes('\0')) return /[^\0]{2}|\0\0|\uFFFD/.test(text);
  if (!text.includes('\uFFFD')) return false;
  // The file may itself hold a replacement character, as a run saved from a damaged log does.
  const written = new TextEncoder().encode(text);
  const start = bytes.length - written.length;
  return written.some((byte, at) => byte !== bytes[start + at]);
}

/** Reads a result file of any supported kind, chosen by content. `pattern` says how to read a log's names. Throws a BadFileError. */
export function openRun(bytes: Uint8Array, fileName: string, pattern?: string): OpenedRun {
  checkFileSize(bytes.length);
  refuseBinary(bytes);
  // The Encoding Standard's "decode": UTF-8, unless a byte order mark says UTF-16.
  const text = legacyHookDecode(bytes);
  if (!hasLostCharacters(text, bytes)) return readText(text, fileName, pattern);
  // A log may hold stray bytes, or stop inside a character, and still have sound figures.
  const log = openLog(text, fileName, pattern);
  if (log) return log;
  throw new BadFileError('It is not valid UTF-8 text. Save it as UTF-8.');
}

/** For a file that is too large to read whole. A file of messages is still told what to do. */
export function refuseLargeFile(start: Uint8Array, sizeBytes: number, fileName: string): void {
  if (sizeBytes > LARGEST_FILE_BYTES) refuseMessages(legacyHookDecode(start), fileName);
  checkFileSize(sizeBytes);
}
