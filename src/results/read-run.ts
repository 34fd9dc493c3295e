import { checkRun } from './check-run.ts';
import { BadFileError } from './problems.ts';
import type { Run } from './run.ts';
import { isObject, readUpstreamJson } from './upstream-json.ts';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.includes('\0')) {
      throw new BadFileError('It is not UTF-8 text. If it is UTF-16, save it as UTF-8.');
    }
    // Engines quote the text, line breaks and all, and older ones give a position but no line.
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    const position = /at position (\d+)$/.exec(cause)?.[1];
    const line = position ? ` (line ${text.slice(0, Number(position)).split('\n').length})` : '';
    throw new BadFileError(`It is not valid JSON: ${cause}${line}`);
  }
}

/** Reads a result file of any supported kind, chosen by content. Throws a BadFileError. */
export function readRun(text: string, fileName: string): Run {
  if (text.trim() === '') throw new BadFileError('It is empty.');
  const json = parseJson(text.replace(/^\uFEFF/, ''));
  if (isObject(json) && 'format' in json) return checkRun(json);
  if (isObject(json) && 'datasets' in json) return checkRun(readUpstreamJson(json, fileName));
  throw new BadFileError('It is JSON, but not benchmark results: it has no "datasets".');
}
