// `wirerate compare`: what changed between two runs, as Markdown for a pull request.
import { parseArgs } from 'node:util';
import { readRunFile } from '../build/run-files.ts';
import { sentAs } from '../ranking/wording.ts';
import { FULLY_MEASURED } from '../run/batches.ts';
import { groupBy } from '../run/group-by.ts';
import { entryChanges } from '../compare/pairing.ts';
import type { Entry, Run } from '../run/schema.ts';
import { batchesIn, slice } from '../run/slice.ts';
import { withVisibleText } from '../run/visible-text.ts';
import { driftText, formatChange } from '../compare/changes.ts';
import { formatCount, formatList } from '../text/format.ts';
import { escapeMarkdown, toMarkdownTable, toParagraphs } from '../text/table-text.ts';
import { directionOf, formatSide, tallyText } from '../views/compare/change-text.ts';
import { compareRuns, type Comparison, type FigureChange } from '../views/compare/comparison.ts';
import { noiseNote, REASONS } from '../views/compare/wording.ts';
import { CommandError, UsageError } from './errors.ts';
import { printNotices } from './packaged-site.ts';

const options = {
  'same-machine': { type: 'boolean', default: false },
  'fail-on-slower': { type: 'boolean', default: false },
  names: { type: 'string' },
} as const;

/** A comment holds about 65,000 characters, and a reader fewer. */
const MOST_ROWS = 60;

interface Part {
  label: string;
  comparison: Comparison;
}

function partsOf(base: Run, next: Run, isSameMachine: boolean): Part[] {
  return next.datasets.flatMap((dataset) => {
    const earlier = base.datasets.find(({ id }) => id === dataset.id);
    const batches = FULLY_MEASURED.filter(
      (batch) => earlier && [earlier, dataset].every((it) => batchesIn(it).includes(batch)),
    );
    return batches.flatMap((batch) =>
      earlier
        ? {
            label: batches.length > 1 ? `${dataset.id}, ${sentAs(batch)}` : dataset.id,
            comparison: compareRuns(
              { run: base, dataset: slice(earlier, batch) },
              { run: next, dataset: slice(dataset, batch) },
              isSameMachine,
            ),
          }
        : [],
    );
  });
}

function tableOf(parts: readonly Part[]): string[] {
  const all = parts.flatMap(({ label, comparison }) =>
    comparison.rows.flatMap((row) => row.changes.map((change) => ({ label, row, change }))),
  );
  const isNews = ({ verdict, ratio }: FigureChange): boolean =>
    verdict !== 'within noise' && ratio !== 1;
  const listed = all.length > MOST_ROWS ? all.filter(({ change }) => isNews(change)) : all;
  const shown = listed
    .toSorted(
      (a, b) => directionOf(a.change) - directionOf(b.change) || b.change.ratio - a.change.ratio,
    )
    .slice(0, MOST_ROWS);
  const hasDrift = shown.some(({ change }) => change.drift !== 1);
  const headers = [
    'Crate',
    'Data set',
    'Measurement',
    'Base',
    'New',
    hasDrift ? 'Change, less drift' : 'Change',
    'Verdict',
  ];
  const cells = shown.map(({ label, row, change }) => [
    row.name,
    label,
    change.measurement + (change.variant && ` (${change.variant})`),
    formatSide(change, 'before'),
    formatSide(change, 'after'),
    formatChange(change.ratio),
    change.verdict ?? 'not judged',
  ]);
  return [
    shown.length > 0
      ? toMarkdownTable(
          headers.map((header, column) => ({ header, numeric: column > 2 && column < 6 })),
          cells,
        )
      : '',
    shown.length < all.length
      ? `The table has ${shown.length} of ${formatCount(all.length, 'figure')}: the worst first, and none that is the same or within noise.`
      : '',
  ];
}

/** Each sentence once, with the data sets that it holds for unless that is all of them. */
function remarksOf(parts: readonly Part[]): string {
  const said = parts.flatMap(({ label, comparison: { obstacles, drift, measures } }) =>
    [
      obstacles.times &&
        `Times are not comparable: ${REASONS[obstacles.times]}.${obstacles.times === 'unrecorded-cpu' ? ' If the machine was the same, add --same-machine.' : ''}`,
      drift && driftText(drift),
      obstacles.sizes &&
        measures.some(({ unit }) => unit !== 'ns') &&
        `Sizes are not judged: ${REASONS[obstacles.sizes]}.`,
    ].flatMap((text) => (text ? { label, text } : [])),
  );
  return [...groupBy(said, ({ text }) => text)]
    .map(
      ([text, where]) =>
        `- ${escapeMarkdown(where.length === parts.length ? text : `${where.map(({ label }) => label).join('; ')}: ${text}`)}`,
    )
    .join('\n');
}

export async function compareCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [base, next] =
    positionals.length === 2
      ? positionals.map((path) => readRunFile(path, { pattern: values.names }))
      : [];
  if (!base || !next) throw new UsageError('compare needs two files: BASE and NEW.');
  [base, next].forEach(printNotices);
  const [before, after] = [withVisibleText(base).run, withVisibleText(next).run];
  const parts = partsOf(before, after, values['same-machine']);
  const changes = parts.flatMap(({ comparison }) => comparison.rows.flatMap((row) => row.changes));
  if (changes.length === 0)
    throw new CommandError(
      `${base.path} and ${next.path} have no figure in common, by data set, crate and measurement.`,
    );

  const times = tallyText(changes, 'times', 'time');
  const { added, removed } = entryChanges(before, after);
  const listed = (title: string, entries: readonly Entry[]): string | false =>
    entries.length > 0 && `${title}: ${formatList(entries.map(({ name }) => name))}.`;
  const isStated = times && !(before.machine.cpu && after.machine.cpu);
  const prose = [
    `${next.path} against ${base.path}.`,
    isStated && 'The machine is stated to be the same.',
    times && noiseNote({ base: before, run: after }),
    listed('Only in the new run', added),
    listed('Only in the base', removed),
  ];
  console.log(
    toParagraphs([
      `### ${[times ?? 'No verdict on times', tallyText(changes, 'sizes', 'size')].filter(Boolean).join('; ')}`,
      escapeMarkdown(prose.filter(Boolean).join(' ')),
      remarksOf(parts),
      ...tableOf(parts),
    ]),
  );
  if (!values['fail-on-slower']) return;
  // A gate that could never close must not look like one that held.
  if (!times)
    throw new UsageError(
      '--fail-on-slower has no time that it can judge; the reason is in the report.',
    );
  if (changes.some(({ verdict }) => verdict === 'slower')) process.exitCode = 1;
}
