// Settles what each name in a log stands for, by the rule or a pattern, or asks where that is unclear.
import type { Naming } from '../run/catalogue.ts';
import { groupBy } from '../run/group-by.ts';
import { shortened } from '../run/problems.ts';
import { LONGEST_NAME } from '../run/schema.ts';
import { isKnown, upstreamIdIn, type BenchmarkId } from './criterion-line.ts';
import {
  byPattern,
  patternOf,
  patternsWithOperation,
  UNNAMED_DATASET,
  USUAL_PATTERNS,
  type NameReading,
} from './name-patterns.ts';
import { byRule } from './name-rule.ts';
import { IS_OPERATION, isKnownCrate } from './name-words.ts';
import { UnclearNamesError } from './unclear-names.ts';

const MOST_EXAMPLES = 4;
const MOST_CHOICES = 4;
const MOST_NAMES_TRIED = 300;
/** Criterion's mark on a second benchmark of the same name. */
const NAMESAKE = / (#\d+)$/;

export interface ReadNames {
  /** Null leaves a name out. An absent one is read as `<data set>/<entry>/<measurement>`. */
  ids: Map<string, BenchmarkId | null>;
  naming?: Naming;
}

const quoted = (name = ''): string => `“${shortened(name)}”`;
const isTimed = ({ measurement }: BenchmarkId): boolean => measurement !== 'size';
const isCoding = ({ measurement }: BenchmarkId): boolean => /^(de)?serialize$/.test(measurement);
const keyOf = ({ dataset, entry, measurement, variant }: BenchmarkId): string =>
  JSON.stringify([dataset, entry, measurement, variant]);

/** Upstream's `<data set>/<entry>/<measurement>` holds for the rows that plainly follow it. */
function inUpstreamsForm(names: readonly string[]): NameReading[] {
  const ids = names.flatMap((name) => {
    const id = upstreamIdIn(name);
    return id ? { ...id, name, word: id.measurement } : [];
  });
  const known = ids.filter((id) => isKnown(id) && !IS_OPERATION.test(id.dataset));
  const hasCrates = (key: 'dataset' | 'entry'): boolean =>
    known.some((id) => isKnownCrate(id[key]));
  const isCrateFirst =
    !hasCrates('entry') &&
    new Set(known.map(({ dataset }) => dataset).filter(isKnownCrate)).size > 1;
  // In "write" and "read", the second is no reading in place.
  const hasOtherWords = ids.some((id) => !isKnown(id) && IS_OPERATION.test(id.measurement));
  if (isCrateFirst || (hasOtherWords && !known.some(isCoding))) return [];
  const rows = new Set(known.map(({ dataset, entry }) => `${dataset}/${entry}`));
  return ids.filter(
    (id) =>
      rows.has(`${id.dataset}/${id.entry}`) && (isKnown(id) || !IS_OPERATION.test(id.measurement)),
  );
}

/** Tells apart the calls that do one operation, such as to_vec and to_writer. */
function withVariants(readings: readonly NameReading[]): NameReading[] {
  return [...groupBy(readings, keyOf).values()].flatMap((alike) =>
    new Set(alike.map(({ word }) => word.toLowerCase())).size > 1
      ? alike.map((it) => ({ ...it, variant: it.word }))
      : alike,
  );
}

/** Names that would become one figure. */
const clashIn = (readings: readonly NameReading[]): NameReading[] | undefined =>
  [...groupBy(readings, keyOf).values()].find((alike) => alike.length > 1);

const namingOf = (pattern: string, readings: readonly NameReading[]): Naming => ({
  pattern,
  examples: readings
    .slice(0, MOST_EXAMPLES)
    .map(({ name, dataset, entry, measurement }) => ({ name, dataset, entry, measurement })),
});

/** Refuses, and offers those of `patterns` that read the most names and keep them all apart. */
function ask(doubt: string, timed: readonly string[], patterns = USUAL_PATTERNS): never {
  const tried = timed.slice(0, MOST_NAMES_TRIED);
  const fitting = (some: readonly string[]): { pattern: string; read: NameReading[] }[] =>
    some
      .map((pattern) => ({ pattern, read: withVariants(byPattern(tried, pattern)) }))
      .filter(({ read }) => read.length > tried.length / 2 && !clashIn(read));
  const likely = fitting(patterns);
  const fits = likely.length > 0 ? likely : fitting(patternsWithOperation(tried));
  const choices = fits
    .sort((a, b) => b.read.length - a.read.length)
    .slice(0, MOST_CHOICES)
    .map(({ pattern, read }) => namingOf(pattern, read));
  throw new UnclearNamesError(doubt, choices);
}

/** A size such as `small/bincode/size` joins the row that it names, however the times are named. */
function sizesOfRows(sized: readonly string[], times: readonly NameReading[]): NameReading[] {
  const rows = new Map<string, NameReading>();
  for (const it of times) rows.set(`${it.entry}/${it.dataset}/size`, it);
  for (const it of times) rows.set(`${it.dataset}/${it.entry}/size`, it);
  for (const it of times) if (it.dataset === UNNAMED_DATASET) rows.set(`${it.entry}/size`, it);
  return sized.flatMap((name) => {
    const { dataset, entry } = rows.get(name) ?? {};
    return dataset && entry ? { name, word: 'size', dataset, entry, measurement: 'size' } : [];
  });
}

function withPattern(timed: string[], sized: string[], pattern: string): NameReading[] {
  const times = byPattern(timed, pattern).filter(isTimed);
  if (times.length === 0) {
    const doubt = `Its names, such as ${quoted(timed[0] ?? sized[0])}, do not fit the pattern ${shortened(pattern)}.`;
    ask(doubt, timed);
  }
  const fitting = byPattern(sized, pattern).filter((it) => !isTimed(it));
  const taken = new Set(fitting.map(({ name }) => name));
  const others = sized.filter((name) => !taken.has(name));
  return [...times, ...fitting, ...sizesOfRows(others, times)];
}

function withRule(timed: string[], sized: string[]): NameReading[] {
  const plain = inUpstreamsForm([...timed, ...sized]);
  // A size alone says nothing of the times' names.
  const formal = plain.some((it) => isTimed(it) && isKnown(it)) || !timed[0] ? plain : [];
  const taken = new Set(formal.map(({ name }) => name));
  const rest = (names: string[]): string[] => names.filter((name) => !taken.has(name));
  const { readings: times, unclear } = byRule(rest(timed), []);
  if (unclear) ask(`${quoted(unclear)} names both serializing and deserializing.`, timed);

  const isStray =
    times.length < timed.length / 2 &&
    new Set(times.map(({ entry }) => entry)).size < 2 &&
    !times.some(({ entry }) => isKnownCrate(entry));
  if (formal.length === 0 && isStray) {
    const unread = timed.find((name) => !times.some((it) => it.name === name));
    ask(
      `${times.length > 0 ? 'Most of its names' : 'Its names'}, such as ${quoted(unread)}, do not say whether they serialize or deserialize.`,
      timed,
      [],
    );
  }
  const sizes = sizesOfRows(rest(sized), times);
  return sizes.length === rest(sized).length
    ? [...formal, ...times, ...sizes]
    : [...formal, ...byRule(rest(timed), rest(sized)).readings];
}

/** `names` maps each to whether it is a size's. `pattern` replaces the rule. */
export function readNames(names: ReadonlyMap<string, boolean>, pattern?: string): ReadNames {
  const usable = [...names].filter(([name]) => name.length <= LONGEST_NAME);
  const namesOf = (ofSizes: boolean): string[] => [
    ...new Set(
      usable.flatMap(([name, isSize]) => (isSize === ofSizes ? name.replace(NAMESAKE, '') : [])),
    ),
  ];
  const [timed, sized] = [namesOf(false), namesOf(true)];
  const ids: ReadNames['ids'] = new Map();
  if (usable.length === 0) return { ids };

  const readings = withVariants(
    pattern === undefined ? withRule(timed, sized) : withPattern(timed, sized, pattern),
  );
  const [one, other] = clashIn(readings) ?? [];
  if (one && other)
    ask(`${quoted(one.name)} and ${quoted(other.name)} would be read as one figure.`, timed);

  const byName = new Map(readings.map((it) => [it.name, it]));
  for (const [name] of usable) {
    const read = byName.get(name.replace(NAMESAKE, ''));
    const labels = [read?.variant, NAMESAKE.exec(name)?.[1]].filter(Boolean);
    ids.set(name, read ? { ...read, variant: labels.join(' ') || undefined } : null);
  }
  const inOrder = timed.flatMap((name) => byName.get(name) ?? []);
  const shown = inOrder.some(isCoding) ? inOrder.filter(isCoding) : inOrder;
  return { ids, naming: shown[0] && namingOf(pattern ?? patternOf(shown[0]), shown) };
}

/** Upstream's own names are read as they stand, and any other is left out. */
export function upstreamsNames(names: ReadonlyMap<string, boolean>): ReadNames {
  const others = [...names.keys()].filter((name) => !upstreamIdIn(name));
  const readings = [...names.keys()].flatMap((name) => {
    const id = upstreamIdIn(name);
    return id && isCoding(id) ? { ...id, name, word: id.measurement } : [];
  });
  return {
    ids: new Map(others.map((name) => [name, null])),
    naming: namingOf('{data}/{crate}/{op}', readings),
  };
}
