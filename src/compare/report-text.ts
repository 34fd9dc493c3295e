// A report in words, and as Markdown for a pull request.
import { ASSUMED_TIME_NOISE } from '../ranking/noise.ts';
import { sentAs } from '../ranking/wording.ts';
import { hasOwnIntervals } from '../run/catalogue.ts';
import { groupBy } from '../run/group-by.ts';
import type { Entry, Run } from '../run/schema.ts';
import { formatCount, formatList, formatPlain, formatQuantity } from '../text/format.ts';
import { escapeMarkdown, toMarkdownTable, toParagraphs } from '../text/table-text.ts';
import { directionOf, driftText, formatChange, formatSide, tallyText } from './changes.ts';
import type { Comparison, FigureChange } from './comparison.ts';
import { HOST_SPREAD } from './machines.ts';
import type { Obstacle } from './pairing.ts';
import { changesOver, type Outline, type Part, type Report, type Unshared } from './report.ts';

/** A comment holds about 65,000 characters, and a reader fewer. */
const MOST_ROWS = 60;

export const REASONS: Record<Obstacle, string> = {
  estimated: 'a run’s times are only estimates',
  'other-harness': 'the runs used different harnesses',
  'other-statistic': 'only one run reports the fastest of its samples',
  'other-cpu': 'the runs used different CPUs',
  'other-host': 'the runs were made on different hosts',
  'other-speed': 'the runs’ cores took different times over the reference work',
  'unrecorded-machine': 'only one run records its machine, and no controls can stand in for that',
  'other-framing': 'the runs frame messages that are serialized apart differently',
  'unrecorded-cpu': 'the CPU is not recorded for both runs',
  'other-generator': 'the data came from different generators',
  'other-revision': 'the data set was revised between the runs',
  'unrecorded-revision': 'the data set’s revision is not recorded for both runs',
  'other-count': 'the runs hold different numbers of messages',
  'unrecorded-count': 'only one run records its number of messages',
};

export function noiseNote({ base, run }: Record<'base' | 'run', Pick<Run, 'harness'>>): string {
  const assumed = `±${formatPlain(ASSUMED_TIME_NOISE * 100)}%`;
  const own = [base, run].filter(({ harness }) => hasOwnIntervals(harness)).length;
  const ranges = [assumed, `its run’s own interval, or else ${assumed}`, 'its run’s own interval'];
  return `Each time is allowed ${ranges[own]}, and is faster or slower only when the two ranges do not overlap.`;
}

/** Each is null when no figure of its kind was judged. */
export function talliesOf({ parts }: Report): Record<'times' | 'sizes', string | null> {
  const changes = changesOver(parts);
  const hasMemory = parts.some(({ comparison: { measures, obstacles } }) =>
    measures.some(({ group }) => group === 'memory' && !obstacles.sizes),
  );
  return {
    times: tallyText(changes, 'times', 'time'),
    sizes: tallyText(changes, 'sizes', hasMemory ? 'size or memory figure' : 'size'),
  };
}

/** What bars a verdict on the measurements, and what became of drift. */
export function remarksOn({ obstacles, drift, mayBeOtherHost, measures }: Comparison): string[] {
  const hasTimes = measures.some(({ unit }) => unit === 'ns');
  const hasSizes = measures.some(({ unit }) => unit !== 'ns');
  return [
    hasTimes && obstacles.times && `Times are not comparable: ${REASONS[obstacles.times]}.`,
    hasTimes &&
      mayBeOtherHost &&
      `The runs are not known to be of one machine, so a time must move a further ${formatPlain(HOST_SPREAD * 100)}% to count.`,
    hasTimes && drift && driftText(drift),
    hasSizes && obstacles.sizes && `Sizes are not judged: ${REASONS[obstacles.sizes]}.`,
  ].filter((text) => typeof text === 'string');
}

/** Names some of a report's parts. A data set's name stands for all of its batches. */
function placesText(some: readonly Part[], { parts }: Report): string {
  return [...groupBy(some, ({ dataset }) => dataset)]
    .flatMap(([id, own]) =>
      own.length === parts.filter(({ dataset }) => dataset === id).length
        ? id
        : own.map(({ batch }) => `${id} ${sentAs(batch)}`),
    )
    .join(', ');
}

export interface Difference {
  title: string;
  items: string[];
}

function setUpChanges({ base, run }: Report): string[] {
  const factsOf = ({ machine, harness, codecs }: Outline): Map<string, string | undefined> =>
    new Map([
      ['CPU', machine.cpu],
      ['CPU family', machine.cpuFamily],
      ['CPU model', machine.cpuModel],
      [
        'Reference time',
        machine.referenceNs ? formatQuantity(machine.referenceNs, 'ns') : undefined,
      ],
      ['Framing apart', harness.apartFraming],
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
export function differencesOf(report: Report): Difference[] {
  const { shared, newVersions, added, removed } = report.entries;
  const named = ({ places, figures }: Unshared, entries: readonly Entry[]): string[] => [
    ...places.map(({ dataset, batch }) => `data set ${dataset}${batch ? ` ${sentAs(batch)}` : ''}`),
    ...entries.map(({ name, version }) => (version ? `${name} ${version}` : name)),
    ...figures.map(({ row, measurement, variant, parts }) =>
      [
        row ?? 'measurement',
        measurement,
        variant && `(${variant})`,
        parts.length < report.parts.length && `on ${placesText(parts, report)}`,
      ]
        .filter(Boolean)
        .join(' '),
    ),
  ];
  return [
    { title: 'Gone', items: named(report.gone, removed) },
    { title: 'New', items: named(report.added, added) },
    {
      title: 'Version changes',
      items: newVersions.map(
        ({ before, after }) => `${after.name} ${before.version} → ${after.version}`,
      ),
    },
    {
      title: 'Renamed',
      items: shared
        .filter(({ before, after }) => before.name !== after.name)
        .map(({ before, after }) => `${before.name} → ${after.name}`),
    },
    { title: 'Set-up changes', items: setUpChanges(report) },
  ].filter(({ items }) => items.length > 0);
}

function tableOf(report: Report): string[] {
  const all = report.parts.flatMap((part) => {
    const place = placesText([part], report);
    return part.comparison.rows.flatMap(({ name, changes }) =>
      changes.map((change) => ({ place, name, change })),
    );
  });
  const isNews = ({ verdict, ratio }: FigureChange): boolean =>
    verdict !== 'within noise' && ratio !== 1;
  // Worse, then better, then what has no verdict either way.
  const rankOf = (change: FigureChange): number => [0, 2, 1][directionOf(change) + 1] ?? 2;
  const distanceOf = ({ ratio }: FigureChange): number => Math.max(ratio, 1 / ratio);
  const shown = (all.length > MOST_ROWS ? all.filter(({ change }) => isNews(change)) : all)
    .toSorted(
      ({ change: a }, { change: b }) => rankOf(a) - rankOf(b) || distanceOf(b) - distanceOf(a),
    )
    .slice(0, MOST_ROWS);
  const hasDrift = shown.some(({ change }) => change.drift !== 1);
  const figures = ['Base', 'New', 'Change', ...(hasDrift ? ['Less drift'] : [])];
  const columns = ['Crate', 'Data set', 'Measurement', ...figures, 'Verdict'].map((header) => ({
    header,
    numeric: figures.includes(header),
  }));
  const cells = shown.map(({ place, name, change }) => [
    name,
    place,
    change.measurement + (change.variant && ` (${change.variant})`),
    formatSide(change, 'before'),
    formatSide(change, 'after'),
    formatChange(change.rawRatio),
    ...(hasDrift ? [change.drift === 1 ? '' : formatChange(change.ratio)] : []),
    change.verdict ?? 'not judged',
  ]);
  return [
    shown.length > 0 ? toMarkdownTable(columns, cells) : '',
    shown.length < all.length
      ? `The table has ${shown.length} of ${formatCount(all.length, 'figure')}: the worst first, and none that is the same or within noise.`
      : '',
  ];
}

/** Each remark once, with the data sets that it holds for unless that is all of them. */
function remarksOf(report: Report): string[] {
  const said = report.parts.flatMap((part) =>
    remarksOn(part.comparison).map((text) => ({ part, text })),
  );
  return [...groupBy(said, ({ text }) => text)].map(([text, where]) => {
    const parts = where.map(({ part }) => part);
    const lead = parts.length < report.parts.length ? `${placesText(parts, report)}: ` : '';
    return `- ${escapeMarkdown(lead + text)}`;
  });
}

function differenceLine({ title, items }: Difference): string {
  const rest = items.length > MOST_ROWS ? [`and ${items.length - MOST_ROWS} more`] : [];
  return `- **${title}:** ${escapeMarkdown([...items.slice(0, MOST_ROWS), ...rest].join('; '))}`;
}

/** `introduction` is Markdown that says which runs these are. */
export function reportMarkdown(report: Report, introduction: string): string {
  const { base, run, parts } = report;
  const { times, sizes } = talliesOf(report);
  const datasets = [...new Set(parts.map(({ dataset }) => dataset))];
  const prose = [
    `Compared on ${formatList(datasets)}.`,
    times && !(base.machine.cpu && run.machine.cpu) && 'The machine is stated to be the same.',
    times && noiseNote(report),
  ];
  return toParagraphs([
    `### ${[times ?? 'No verdict on times', sizes].filter(Boolean).join('; ')}`,
    introduction,
    escapeMarkdown(prose.filter(Boolean).join(' ')),
    [...remarksOf(report), ...differencesOf(report).map(differenceLine)].join('\n'),
    ...tableOf(report),
  ]);
}
