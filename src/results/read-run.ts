import { checkRun } from './check-run.ts';
import { BadFileError } from './problems.ts';
import type { Run } from './run.ts';
import { isObject, readUpstreamJson } from './upstream-json.ts';

/** Reads a result file of any supported kind, chosen by content. Throws a BadFileError. */
export function readRun(text: string, fileName: string): Run {
  if (text.trim() === '') throw new BadFileError('It is empty.');
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new BadFileError(`It is not valid JSON: ${(error as Error).message}`);
  }
  if (isObject(json) && 'format' in json) return checkRun(json);
  if (isObject(json) && 'datasets' in json) return checkRun(readUpstreamJson(json, fileName));
  throw new BadFileError('It is JSON, but not benchmark results: it has no "datasets".');
}
