import { ASSUMED_TIME_NOISE } from '../../ranking/noise.ts';
import { sentAs } from '../../ranking/wording.ts';
import { hasOwnIntervals, type RunHeader } from '../../run/catalogue.ts';
import { datasetFacts } from '../../run/datasets.ts';
import { entryChanges, type EntryPair, type Obstacle } from '../../compare/pairing.ts';
import type { Entry, Run } from '../../run/schema.ts';
import { driftText } from '../../compare/changes.ts';
import { formatPlain } from '../../text/format.ts';
import { tallyText } from './change-text.ts';
import type { ComparedMeasure, Comparison } from './comparison.ts';
import type { Pair } from './select.ts';
import type { Sheet } from './sheet.ts';

export const REASONS: Record<Obstacle, string> = {
  'other-harness': 'the runs used different harnesses',
  'other-statistic': 'only one run reports the fastest of its samples',
  'other-cpu': 'the runs used different CPUs',
  'unrecorded-cpu': 'the CPU is not recorded for both runs',
  'other-generator': 'the data came from different generators',
  'other-revision': 'the data set was revised between the runs',
  'unrecorded-revision': 'the data set’s revision is not recorded for both runs',
  'other-count': 'the runs hold different numbers of messages',
  'unrecorded-count': 'only one run records its number of messages',
};

/** The answer first, then what else can be said of the shown measurements. */
export function answerOf({ base, run, comparison, measures, isRelative }: Sheet): string[] {
  const { rows, obstacles, drift } = comparison;
  const shown = new Set(measures.map(({ measurement }) => measurement));
  const changes = rows.flatMap((row) => row.changes).filter((c) => shown.has(c.measurement));
  const hasMemory = measures.some(({ group }) => group === 'memory');
  const sentences: string[] = [];
  if (changes.some(({ unit }) => unit === 'ns')) {
    if (obstacles.times) sentences.push(`Times are not comparable: ${REASONS[obstacles.times]}.`);
    else if (isRelative) sentences.push('Times are relative to each run’s mean, with no verdict.');
    else sentences.push(`${tallyText(changes, 'times', 'time')}.`);
    if (drift) sentences.push(driftText(drift));
    if (!obstacles.times && !(base.machine.cpu && run.machine.cpu))
      sentences.push('The machine is stated to be the same.');
  }
  if (changes.some(({ unit }) => unit !== 'ns')) {
    sentences.push(
      obstacles.sizes
        ? `Sizes are not judged: ${REASONS[obstacles.sizes]}.`
        : `${tallyText(changes, 'sizes', hasMemory ? 'size or memory figure' : 'size')}.`,
    );
  }
  return sentences.length > 0 ? sentences : ['No crate has the same figure in both runs.'];
}

export function subjectOf({ scope }: Sheet, measure?: ComparedMeasure): string {
  const { id, messages } = scope.dataset;
  const { label, noun } = datasetFacts(id);

  const subject = `${label}, ${sentAs(scope.batch)}, per ${messages === undefined ? 'batch' : noun}.`;
  return measure ? `${measure.label}: ${subject}` : subject;
}

export function noiseNote({ base, run }: Record<keyof Pair, Pick<Run, 'harness'>>): string {
  const assumed = `±${formatPlain(ASSUMED_TIME_NOISE * 100)}%`;
  const own = [base, run].filter(({ harness }) => hasOwnIntervals(harness)).length;
  const ranges = [assumed, `its run’s own interval, or else ${assumed}`, 'its run’s own interval'];
  return `Each time is allowed ${ranges[own]}. It is called faster or slower only when the two ranges do not overlap; any other change is within noise.`;
}

/** How to read the table. */
export function notesOf(sheet: Sheet): string[] {
  const hasTimes = sheet.measures.some(({ unit }) => unit === 'ns');
  const hasCodecs = sheet.measures.some(({ measurement }) =>
    sheet.run.codecs.some(({ id }) => measurement.startsWith(id)),
  );
  const ofTimes = sheet.isRelative
    ? 'Each time is divided by its own run’s geometric mean of that measurement over the shared entries. A change shows how a crate moved within the field, and is no verdict: machines favour crates unevenly.'
    : sheet.comparison.obstacles.times
      ? 'These changes in time say nothing about the crates, so none is called faster or slower.'
      : noiseNote(sheet);
  return [
    'A change is from the base run: below zero is less time or fewer bytes. Only figures with the same wire form, validation and conversion are compared.',
    ...(hasTimes ? [ofTimes] : []),
    ...(hasCodecs ? ['Compressed sizes and times also move with the compressor’s version.'] : []),
  ];
}

export interface Difference {
  title: string;
  items: string[];
}

const withVersion = ({ name, version }: Entry): string => (version ? `${name} ${version}` : name);

const versionStep = ({ before, after }: EntryPair): string =>
  `${before.version} → ${after.version}`;

function setUpChanges({ base, run }: Pair): string[] {
  const factsOf = ({ machine, harness, codecs }: RunHeader): Map<string, string | undefined> =>
    new Map([
      ['CPU', machine.cpu],
      ['Cores', machine.cores?.toString()],
      ['System', machine.os],
      ['Compiler', machine.compiler],
      ['Profile', machine.profile],
      ['Flags', machine.flags],
      ['Allocator', machine.allocator],
      ['Harness', [harness.name, harness.version].filter(Boolean).join(' ')],
      ...codecs.map(({ id, description }) => [id, description] as const),
    ]);
  const earlier = factsOf(base);
  return [...factsOf(run)]
    .filter(([name, value]) => earlier.has(name) && earlier.get(name) !== value)
    .map(
      ([name, to = 'not recorded']) => `${name}: ${earlier.get(name) ?? 'not recorded'} → ${to}`,
    );
}

/** What differs between the runs besides their figures. */
export function differencesOf(pair: Pair, comparison?: Comparison): Difference[] {
  const { base, run } = pair;
  const { shared, newVersions, added, removed } = entryChanges(base, run);
  const compared = new Set(comparison?.measures.map(({ measurement }) => measurement));
  const onlyIn = (one: RunHeader, other: RunHeader, side: 'Before' | 'After'): string[] => [
    ...one.datasets
      .filter(({ id }) => !other.datasets.some((dataset) => dataset.id === id))
      .map(({ id }) => `${datasetFacts(id).label} (data set)`),
    ...(comparison?.[`rowsOnly${side}`] ?? []).map((name) => `${name} (on this data set)`),
    ...new Set(
      comparison?.rows
        .flatMap((row) => row[`only${side}`])
        .filter(({ measurement }) => !compared.has(measurement))
        .map(({ measurement }) => `${measurement} (measurement)`),
    ),
  ];
  return [
    {
      title: 'Version changes',
      items: newVersions.map((entries) => `${entries.after.name} ${versionStep(entries)}`),
    },
    { title: 'Entries added', items: added.map(withVersion) },
    { title: 'Entries removed', items: removed.map(withVersion) },
    {
      title: 'Entries renamed',
      items: shared
        .filter(({ before, after }) => before.name !== after.name)
        .map(({ before, after }) => `${before.name} → ${after.name}`),
    },
    { title: 'Set-up changes', items: setUpChanges(pair) },
    { title: 'Only in the base', items: onlyIn(base, run, 'Before') },
    { title: 'Not in the base', items: onlyIn(run, base, 'After') },
  ].filter(({ items }) => items.length > 0);
}

export function baseNotices({ base, run }: Pair): (string | undefined)[] {
  if (base.id === run.id) return ['This run is compared with itself. Choose another base.'];
  const ofCoverage = {
    full: undefined,
    quick: 'The base is a quick run, with few rounds. Do not base a decision on its times.',
    partial: 'The base run is partial: it lacks some crates, data sets or batch sizes.',
  };
  return [ofCoverage[base.coverage]];
}
