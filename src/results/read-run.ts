// Chooses a reader by a text's content.
import { checkRun } from './check-run.ts';
import { readCriterionLog } from './criterion-log.ts';
import { refuseText } from './foreign-file.ts';
import { isObject } from './json-values.ts';
import { Notices, type OpenedRun } from './notices.ts';
import { BadFileError } from './problems.ts';
import type { Run } from './run.ts';
import { readUpstreamJson } from './upstream-json.ts';

function withNotices(run: Run, collected: Notices): OpenedRun {
  const notices = collected.sentences();
  return { run: checkRun(notices.length > 0 ? { ...run, notes: notices } : run), notices };
}

/** Undefined if no line looks like a measurement. */
export function readLog(text: string, fileName: string): OpenedRun | undefined {
  const notices = new Notices();
  const run = readCriterionLog(text, fileName, notices);
  return run && withNotices(run, notices);
}

function readJson(json: unknown, fileName: string): OpenedRun {
  if (isObject(json) && 'format' in json) return { run: checkRun(json), notices: [] };
  if (!isObject(json) || !('datasets' in json)) {
    throw new BadFileError('It is JSON, but not benchmark results: it has no "datasets".');
  }
  const notices = new Notices();
  return withNotices(readUpstreamJson(json, fileName, notices), notices);
}

/** Throws a BadFileError that names the cause. */
export function readText(text: string, fileName: string): OpenedRun {
  if (text.trim() === '') throw new BadFileError('It is empty.');
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    // The first character does not tell: a log may begin with a print such as "[src/lib.rs:3]".
    return readLog(text, fileName) ?? refuseText(text, error as Error);
  }
  return readJson(json, fileName);
}
