// Why a file is refused: the place in it and what was expected, or the limit that it passes.
import { en } from 'zod/locales';
import type * as z from 'zod/mini';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const memberOf = (value: unknown, key: string): unknown =>
  isObject(value) ? value[key] : undefined;

export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const membersOf = (value: unknown): [string, unknown][] =>
  isObject(value) ? Object.entries(value) : [];

function hasMoreValuesThan(root: unknown, most: number): boolean {
  const values = [root];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    for (const child of Array.isArray(value) ? value : Object.values(value)) {
      if (values.push(child) > most) return true;
    }
  }
  return false;
}

/** A file that cannot be used. The message names the cause, for the person who supplied it. */
export class BadFileError extends Error {
  override name = 'BadFileError';
}

/** Nothing in the file suggests benchmark results, so it may have been meant as messages. */
export class NotResultsError extends BadFileError {}

/** Puts the file's name in front of whatever `read` refuses it for. */
export function namingFile<T>(fileName: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BadFileError)) throw error;
    throw new BadFileError(`${fileName} cannot be used.\n${error.message}`);
  }
}

/** Text from a file, cut to a length that suits a message. */
export const shortened = (text: string, longest = 120): string =>
  text.length > longest ? `${text.slice(0, longest)}…` : text;

export interface Problem {
  path: readonly PropertyKey[];
  message: string;
}

const MOST_PROBLEMS_LISTED = 5;
/** In more values than this, checking stops at the first fault: millions would fill the memory. */
const MOST_VALUES_CHECKED_WHOLE = 100_000;

function formatPath(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return steps.join('').replace(/^\./, '') || 'the top level';
}

export function refuse(problems: readonly Problem[]): never {
  const lines = problems
    .slice(0, MOST_PROBLEMS_LISTED)
    .map(
      ({ path, message }) => `At ${shortened(formatPath(path), 300)}: ${shortened(message, 300)}`,
    );
  if (problems.length > lines.length) lines.push(`and ${problems.length - lines.length} more`);
  throw new BadFileError(lines.join('\n'));
}

/** Parses with a schema, or refuses with the path of each bad value and what was expected. */
export function parseOrRefuse<T>(
  schema: z.ZodMiniType<T>,
  value: unknown,
  at: readonly PropertyKey[] = [],
): T {
  const abortEarly = hasMoreValuesThan(value, MOST_VALUES_CHECKED_WHOLE);
  const context = { error: en().localeError, abortEarly };
  let result;
  try {
    result = schema.safeParse(value, context);
  } catch (error) {
    // zod passes its list of issues as arguments, which overflows the stack when it is very long.
    if (!(error instanceof RangeError)) throw error;
    throw new BadFileError('It has too many bad values to list.');
  }
  if (result.success) return result.data;
  refuse(result.error.issues.map(({ path, message }) => ({ path: [...at, ...path], message })));
}

export const LARGEST_FILE_BYTES = 20_000_000;
/** Far beyond any measurement, and far within what a rate or a cost can be computed from. */
export const FIGURE_RANGE = { min: 1e-6, max: 1e18 };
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
      `${MOST_ENTRIES.toLocaleString('en')} entries and wire forms, the limit for a data set.`,
  );
}
