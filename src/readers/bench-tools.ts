// Finds the names and times that Criterion, libtest, divan and cargo-criterion print, behind any
// prefix, and restates each as one line of Criterion's.

import { memberOf } from '../run/problems.ts';
import {
  isKnown,
  LONGEST_LINE,
  plainLine,
  PROGRESS,
  upstreamIdIn,
  withoutCodes,
} from './criterion-line.ts';

export type Tool = 'criterion' | 'libtest' | 'divan';

export interface LogLineText {
  raw: string;
  isUnterminated: boolean;
}

/** Cuts one line at a time, since an array of millions keeps the garbage collector busy. */
function* linesIn(log: string): Iterable<LogLineText> {
  // UTF-16 without a byte order mark has a zero between CR and LF.
  const lineEnd = /(?:\r\0?){0,2}\n|\r/g;
  let start = 0;
  for (let end = lineEnd.exec(log); end; end = lineEnd.exec(log)) {
    yield { raw: log.slice(start, end.index), isUnterminated: false };
    start = lineEnd.lastIndex;
  }
  yield { raw: log.slice(start), isUnterminated: true };
}

/** Criterion pads a name, or its absence, to this width. */
const NAME_COLUMNS = 24;
const MOST_PREFIX_SAMPLES = 200;
const LIBTEST = /(?:^|\s)test (.+?) +\.\.\. +bench: *([\d,]+(?:\.\d+)?) ns\/iter/;
const BENCH_FILE = /(?:^|\s)Running benches[/\\]([\w-]+)/;
const DIVAN_HEADER = /(\S+) +fastest +│ slowest +│ median/;
/** Not always the first key: tools such as `jq -S` sort them. */
const CARGO_REASON = /[{,] ?"reason": ?"((?:compiler|build|benchmark|group)-[\w-]{1,30})"/;

/** What a CI put before this line, if it is one whose true start can be told. */
function prefixOf(line: string): string | undefined {
  const time = line.indexOf('time:   [');
  if (time >= 0 && /[\d.]%/.test(line)) return undefined;
  if (time >= 0)
    return time > NAME_COLUMNS && /[\s|:\]>]/.test(line.charAt(time - NAME_COLUMNS - 1))
      ? line.slice(0, time - NAME_COLUMNS)
      : '';
  const start = DIVAN_HEADER.exec(line)?.index;
  return start === undefined ? undefined : line.slice(0, start);
}

/** Matches the prefix that most such lines share, with any numbers in it. */
function learnPrefix(log: string): RegExp | undefined {
  const shapes: string[] = [];
  for (const { raw } of linesIn(log)) {
    const prefix =
      raw.length <= LONGEST_LINE && /[:│]/.test(raw) ? prefixOf(withoutCodes(raw)) : undefined;
    if (prefix === undefined) continue;
    shapes.push(
      prefix
        .trim()
        .replace(/[^\w\s]/g, '\\$&')
        .replace(/\d+/g, '\\d+')
        .replace(/\s+/g, '\\s+'),
    );
    if (shapes.length === MOST_PREFIX_SAMPLES) break;
  }
  const prefixed = shapes.filter(Boolean);
  return prefixed.length * 2 > shapes.length
    ? new RegExp(`^\\s*(?:${[...new Set(prefixed)].join('|')})`)
    : undefined;
}

/** A terminal overwrites its progress, and a copy of it may hold the result glued to the rest of that. */
function withoutProgress(line: string): string {
  const start = line.lastIndexOf('Benchmarking ');
  const [, name, rest = ''] =
    (start >= 0 &&
      /^Benchmarking (.+?): ((?:Warming|Collecting|Analyzing).*)/.exec(line.slice(start))) ||
    [];
  return name && rest.includes(name) ? rest.slice(rest.lastIndexOf(name)) : line;
}

function cargoCriterionTime(line: string): [name: string, time: string] | undefined {
  try {
    const message: unknown = JSON.parse(line.slice(line.search(/\{ ?"/)));
    const [id, typical] = [memberOf(message, 'id'), memberOf(message, 'typical')];
    const times = ['lower_bound', 'estimate', 'upper_bound'].map(
      (key) => `${memberOf(typical, key)} ${memberOf(typical, 'unit')}`,
    );
    return typeof id === 'string' ? [id, `[${times.join(' ')}]`] : undefined;
  } catch {
    return undefined;
  }
}

interface LibtestTime {
  lineNumber: number;
  /** The stem of its file in benches/. */
  file: string;
  name: string;
  time: string;
}

/** Where two files both have a `bench_encode`, the file is part of every name. */
function namedApart(times: readonly LibtestTime[]): readonly LibtestTime[] {
  const fileOf = new Map(times.map(({ name, file }) => [name, file]));
  return times.some(({ name, file }) => fileOf.get(name) !== file)
    ? times.map((it) => ({ ...it, name: `${it.file}::${it.name}` }))
    : times;
}

export interface Survey {
  tool: Tool;
  /** Each name that has a figure, and whether that is a size. */
  names: Map<string, boolean>;
  /** The log without its prefixes. `isJoined` says which names to put on one line with their times. */
  lines: (isJoined: (name: string) => boolean) => Iterable<LogLineText>;
}

export function survey(log: string): Survey {
  const prefix = learnPrefix(log);
  const unprefixed = (raw: string): string =>
    prefix ? withoutCodes(raw).replace(prefix, '') : raw;
  const names = new Map<string, boolean>();
  const restated = new Map<number, string>();
  const nameAbove = new Map<number, { name: string; lineNumber: number }>();
  let tool: Tool = 'criterion';
  let above: { name: string; lineNumber: number } | undefined;
  let branches: { column: number; name: string }[] = [];
  let lineNumber = 0;
  let file = '';
  const libtestTimes: LibtestTime[] = [];

  function restate(name: string, time: string, by: Tool, at = lineNumber): void {
    names.set(plainLine(name), false);
    restated.set(at, `${name} time: ${time}`);
    tool = by;
  }

  /** Returns whether the line is part of divan's tree. */
  function followTree(line: string): boolean {
    const root = DIVAN_HEADER.exec(line)?.[1];
    if (root) branches = [{ column: -1, name: root }];
    const column = line.search(/[├╰]─ /);
    if (branches.length === 0 || column < 0) return Boolean(root);
    const [first = '', , median = ''] = line
      .slice(column + 3)
      .split('│')
      .map((cell) => cell.trim());
    branches = [
      ...branches.filter((branch) => branch.column < column),
      { column, name: first.replace(/ +([\d.]+ \S{0,3}s|\(ignored\))$/, '') },
    ];
    if (median) restate(branches.map(({ name }) => name).join('/'), median, 'divan');
    return true;
  }

  for (const { raw } of linesIn(log)) {
    lineNumber++;
    if (raw.length === 0) continue;
    const message =
      raw.includes('reason') || raw.includes('\0') ? CARGO_REASON.exec(withoutCodes(raw)) : null;
    if (message && message[1] !== 'benchmark-complete') {
      // Such as "group-complete", which lists names and has no time.
      restated.set(lineNumber, '');
      continue;
    }
    if (message) {
      // A message that cannot be read becomes a line that cannot, which gets its notice.
      const [name, time] = cargoCriterionTime(message.input) ?? [
        '',
        '[a damaged message of cargo-criterion]',
      ];
      restate(name, time, 'criterion');
      continue;
    }
    if (raw.length > 2 * LONGEST_LINE) continue;
    const bare = unprefixed(raw);
    if (/[│├╰]/.test(bare) && followTree(withoutCodes(bare))) continue;
    const printed = plainLine(bare);
    file = BENCH_FILE.exec(printed)?.[1] ?? file;
    const [, test, ns] = (printed.includes('bench:') && LIBTEST.exec(printed)) || [];
    if (test && ns) {
      libtestTimes.push({ lineNumber, file, name: test, time: `${ns.replaceAll(',', '')} ns` });
      continue;
    }
    const line = withoutProgress(printed);
    if (line !== printed) restated.set(lineNumber, line);
    const [, name, time] = /^(?:(.*?) )??time ?: ?(.*)/.exec(line) ?? [];
    const isLoneTime = /^\d/.test(time ?? '') && (!name || name.includes('/'));
    if (time === undefined) {
      const sized = /^(\S.*\/size) \d+(?: bytes| B)?$/.exec(line)?.[1];
      if (sized) names.set(sized, true);
      // A program's own prints may come between a name and its time.
      const awaited = above && upstreamIdIn(above.name);
      if (
        line &&
        !sized &&
        !PROGRESS.test(line) &&
        !(awaited && isKnown(awaited) && !upstreamIdIn(line))
      )
        above = { name: line, lineNumber };
    } else if (!/[\d.]%/.test(time) && (time.startsWith('[') || isLoneTime)) {
      if (!name && above) nameAbove.set(lineNumber, above);
      if (name ?? above) names.set(name ?? above?.name ?? '', false);
      above = undefined;
    }
  }
  for (const it of namedApart(libtestTimes)) restate(it.name, it.time, 'libtest', it.lineNumber);
  names.delete('');

  function* lines(isJoined: (name: string) => boolean): Iterable<LogLineText> {
    const moved = new Set(
      [...nameAbove.values()].filter(({ name }) => isJoined(name)).map((it) => it.lineNumber),
    );
    let number = 0;
    for (const line of linesIn(log)) {
      const name = nameAbove.get(++number);
      line.raw = moved.has(number) ? '' : (restated.get(number) ?? unprefixed(line.raw));
      if (name && moved.has(name.lineNumber)) line.raw = `${name.name} ${plainLine(line.raw)}`;
      yield line;
    }
  }
  return { tool, names, lines };
}
