// Reads the text that `cargo bench` prints, and notices where it was cut short.
import type { Naming } from '../run/catalogue.ts';
import { KNOWN_CODECS } from '../run/codecs.ts';
import { groupBy } from '../run/group-by.ts';
import { unitOf } from '../run/measurements.ts';
import { BadFileError, checkEntryCount, FIGURE_RANGE, shortened } from '../run/problems.ts';
import type { Figure, Run } from '../run/schema.ts';
import { readNames, upstreamsNames } from './bench-names.ts';
import { survey, type LogLineText } from './bench-tools.ts';
import {
  isKnown,
  plainLine,
  readLine,
  type Amount,
  type BenchmarkId,
  type Ids,
} from './criterion-line.ts';
import { refuseOtherTool } from './foreign-file.ts';
import type { Notices } from './reading-notices.ts';
import {
  dateInName,
  hasUpstreamsMark,
  isUsable,
  nameOf,
  unusableNotice,
  upstreamRun,
  type UpstreamFigure,
} from './upstream-run.ts';

const INTERVALS: Run['harness']['intervals'] = {
  sampling: 'consecutive',
  method: 'Criterion’s confidence interval',
};

/** A measurement as the log prints it. What could not be read of it is absent. */
interface Reading {
  lineNumber: number;
  text: string;
  id?: BenchmarkId;
  amount?: Amount;
  /** The file ends in this line, without a line end. */
  isUnterminated?: boolean;
  /** The name may differ from the one that was printed. */
  isGarbled?: boolean;
}

/** A lost character leaves U+FFFD, or breaks the alternation of characters and zeros. */
function hasGarbledName({ dataset, entry, variant = '' }: BenchmarkId, raw: string): boolean {
  if ((dataset + entry + variant).includes('\uFFFD')) return true;
  if (!raw.includes('/\0')) return false;
  const names = raw.slice(0, raw.lastIndexOf(variant ? ')' : '/') + 1);
  return /[^\0]{2}/.test(names);
}

/**
 * A measurement may span two lines, since a long name has its time on a later one.
 * The objects are written out in full: object spread would be most of this function's cost.
 */
function* readingsIn(lines: Iterable<LogLineText>, ids: Ids): Iterable<Reading> {
  let awaitingTime: (Reading & { id: BenchmarkId }) | undefined;
  let lineNumber = 0;
  for (const { raw, isUnterminated } of lines) {
    lineNumber++;
    // A name has a slash and a time has a colon. Most lines have neither, and need no cleaning.
    if (!raw.includes('/') && !raw.includes(':')) continue;
    const text = plainLine(raw);
    const line = readLine(text, ids);
    if (line.kind === 'noise') continue;
    // A printed path has the shape of a name, and must not take the time of a real one.
    if (line.kind === 'name' && awaitingTime && isKnown(awaitingTime.id) && !isKnown(line.id)) {
      yield { lineNumber, text };
      continue;
    }
    if (line.kind === 'time') {
      const { id, isGarbled } = awaitingTime ?? {};
      yield { lineNumber, text, id, amount: line.amount, isGarbled };
      awaitingTime = undefined;
      continue;
    }
    if (awaitingTime) yield awaitingTime;
    const isGarbled = line.id && hasGarbledName(line.id, raw);
    awaitingTime = line.kind === 'name' ? { lineNumber, text, id: line.id, isGarbled } : undefined;
    if (line.kind === 'measurement') {
      yield { lineNumber, text, id: line.id, amount: line.amount, isUnterminated, isGarbled };
    }
  }
  if (awaitingTime) yield awaitingTime;
}

function figureOf(
  { id, amount, lineNumber, text }: Reading,
  notices: Notices,
): UpstreamFigure | undefined {
  const unit = (id && unitOf(id.measurement, KNOWN_CODECS)) ?? amount?.unit ?? 'ns';
  const isRead = id && amount?.unit === unit;
  if (!isRead) {
    notices.add(
      'unreadable',
      () => `Line ${lineNumber} looks like a measurement but cannot be read: ${shortened(text)}`,
    );
  }
  if (!id || (!isRead && !isKnown(id))) return undefined;

  const { dataset, entry, measurement, variant } = id;
  const figure: Figure = { measurement, variant, value: isRead ? amount.value : NaN, unit };
  const found = { dataset, entry, figure };
  if (!isRead) return found;
  if (!isUsable(figure)) {
    notices.add('unusable', () => `Line ${lineNumber}: ${unusableNotice(found)}`);
  } else if (amount.low !== undefined && amount.low < FIGURE_RANGE.min) {
    notices.add(
      'interval',
      () =>
        `Line ${lineNumber}: the interval of ${nameOf(found)} reaches down to 0, and is left out.`,
    );
  } else if (amount.low !== undefined) {
    figure.low = amount.low;
    figure.high = amount.high;
  }
  return found;
}

/** What every list but the last has and the last lacks, in the order of the first. */
function missingFromLast(lists: readonly string[][]): string[] {
  const [first = [], ...others] = lists.slice(0, -1);
  const last = new Set(lists.at(-1));
  let missing = [...new Set(first)].filter((item) => !last.has(item));
  for (const list of others) {
    if (missing.length === 0) break;
    const present = new Set(list);
    missing = missing.filter((item) => present.has(item));
  }
  return missing;
}

/**
 * A clause that says why figures, in the order printed, seem to stop early. A log has no closing
 * line, but it is in order, so its end can be held against what came before.
 */
function signOfCut(figures: readonly UpstreamFigure[]): string | undefined {
  const rows = [...groupBy(figures, ({ dataset, entry }) => `${dataset}/${entry}`)];
  const measurements = rows.map(([, row]) => row.map(({ figure }) => figure.measurement));
  const measurement = missingFromLast(measurements).at(-1);
  if (measurement && measurement === measurements[0]?.at(-1)) {
    return `its last entry, ${rows.at(-1)?.[0]}, has no ${measurement}`;
  }

  const datasets = [...groupBy(figures, ({ dataset }) => dataset)];
  const entries = datasets.map(([, ofDataset]) => ofDataset.map(({ entry }) => entry));
  // One crate that lacks a data set is common, so it takes the last two.
  const lastTwo = [...new Set(entries.at(-2))].slice(-2);
  const missing = missingFromLast(entries);
  if (lastTwo.length === 2 && lastTwo.every((entry) => missing.includes(entry))) {
    return `its last data set, ${datasets.at(-1)?.[0]}, lacks ${lastTwo.join(' and ')}`;
  }
  return undefined;
}

/** `replaced` gives the line of each name whose earlier figure gave way. */
function repeatsNotice(replaced: ReadonlyMap<string, number>): string {
  const [[name, lineNumber] = []] = replaced;
  const start = `Line ${lineNumber} repeats ${name}`;
  return replaced.size === 1
    ? `${start}. The later figure is kept.`
    : `${start}, and ${replaced.size} measurements repeat in all, as when a run is appended to another. The later figure of each is kept.`;
}

/** Undefined if no line looks like a measurement. */
export function readLog(
  log: string,
  fileName: string,
  notices: Notices,
  pattern?: string,
): { run: Run; naming?: Naming } | undefined {
  const { tool, names, lines } = survey(log);
  // Upstream's data sets, and the order of its log, say nothing of anyone else's benchmarks.
  const isUpstreams =
    tool === 'criterion' && pattern === undefined && hasUpstreamsMark(names.keys());
  const { ids, naming } = isUpstreams ? upstreamsNames(names) : readNames(names, pattern);
  let cause = 'it does not say whether it serializes or deserializes';
  if (pattern) cause = 'it does not fit the pattern';
  if (isUpstreams) cause = 'it is not named as upstream’s benchmarks are';
  for (const [name, id] of ids) {
    if (!id) notices.add('unnamed', () => `“${shortened(name)}” is left out: ${cause}.`);
  }
  const byName = new Map<string, UpstreamFigure>();
  const entriesByDataset = new Map<string, Set<string>>();
  const replaced = new Map<string, number>();
  let last: { reading: Reading; kept?: UpstreamFigure } | undefined;

  for (const reading of readingsIn(
    lines((name) => ids.has(name)),
    ids,
  )) {
    const found = figureOf(reading, notices);
    if (reading.amount || (reading.id && isKnown(reading.id))) last = { reading };
    if (!found) continue;
    let entries = entriesByDataset.get(found.dataset);
    if (!entries) entriesByDataset.set(found.dataset, (entries = new Set()));
    checkEntryCount(found.dataset, entries.add(found.entry).size);

    const name = nameOf(found);
    const first = byName.get(name);
    const isRepeat = first && isUsable(first.figure);
    if (isRepeat && !isUsable(found.figure)) continue;
    // One's own log repeats when a run is appended to it. Upstream's repeats within one run.
    if (isRepeat && isUpstreams) {
      notices.add(
        'repeat',
        () => `Line ${reading.lineNumber} repeats ${name}. The first figure is kept.`,
      );
    } else if (isRepeat && first.figure.value !== found.figure.value) {
      replaced.set(name, reading.lineNumber);
    }
    if (!isRepeat || !isUpstreams) {
      byName.set(name, found);
      if (reading.isGarbled) {
        const advice = 'Save the log as UTF-8 to keep its characters.';
        notices.add(
          'garbled',
          () => `Line ${reading.lineNumber}: the name ${name} may be garbled. ${advice}`,
        );
      }
      last = { reading, kept: found };
    }
  }
  if (!last) return undefined;
  if (replaced.size > 0) notices.add('repeat', () => repeatsNotice(replaced));

  const figures = [...byName.values()];
  if (!figures.some(({ figure }) => isUsable(figure))) {
    refuseOtherTool(log);
    const causes = notices.sentences().slice(0, 3);
    throw new BadFileError(['It holds no usable measurements.', ...causes].join('\n'));
  }

  const { reading, kept } = last;
  const cut = reading.amount
    ? isUpstreams
      ? signOfCut(figures)
      : undefined
    : `it ends inside the measurement of line ${reading.lineNumber}`;
  if (cut) notices.add('cut', () => `The log seems cut short: ${cut}.`);
  // A time shows by its unit that it is whole. A size does not.
  if (reading.isUnterminated && kept?.figure.unit === 'bytes') {
    const doubt = `The file stops at the last digit of ${nameOf(kept)}, so digits may be missing`;
    notices.add('cut', () => (cut ? `${doubt}. It is left out.` : `${doubt}.`));
    if (cut) kept.figure.value = NaN;
  }

  const run = upstreamRun({
    ownHarness: isUpstreams ? undefined : tool,
    figures,
    crates: new Map(),
    machine: {},
    date: dateInName(fileName),
    intervals: figures.some(({ figure }) => figure.low !== undefined) ? INTERVALS : undefined,
    isCutShort: cut !== undefined,
  });
  return { run, naming };
}
