// A comparison away from its page: as Markdown, as CSV and as a picture's caption.
import { framingOf, sizeOf } from '../../run/batches.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import { runCreditMarkdown, runCreditText } from '../../text/run-credit.ts';
import { escapeMarkdown, toCsv, toParagraphs } from '../../text/table-text.ts';
import { columnsToMarkdown } from '../../ui/table/markdown.ts';
import { changesIn, type ComparedMeasure } from './comparison.ts';
import type { Sheet } from './sheet.ts';
import { answerOf, baseNotices, differencesOf, notesOf, subjectOf } from './wording.ts';

export function comparisonMarkdown(sheet: Sheet, namesLocalRun: boolean): string {
  const { base, run, rows, chosen, unfilteredCount } = sheet;
  const [answer = '', ...more] = answerOf(sheet);
  const caveats = [
    ...baseNotices(sheet),
    run.coverage !== 'full' && `The compared run is a ${run.coverage} run.`,
    rows.length < unfilteredCount &&
      `The table shows ${rows.length} of ${unfilteredCount} rows; the counts are of all.`,
  ];
  const prose = (texts: readonly (string | false | undefined)[]): string =>
    escapeMarkdown(texts.filter(Boolean).join(' '));
  return toParagraphs([
    `### ${escapeMarkdown(answer)}`,
    prose([subjectOf(sheet, chosen), ...more, ...caveats]),
    `- **Base:** ${runCreditMarkdown(base)}\n- **Compared:** ${runCreditMarkdown(run)}`,
    rows.length > 0 && columnsToMarkdown(rows, sheet.columns),
    prose(notesOf(sheet)),
    differencesOf(sheet, sheet.comparison)
      .map(({ title, items }) => `- **${title}:** ${escapeMarkdown(items.join('; '))}`)
      .join('\n'),
    namesLocalRun &&
      'The link names a file that was opened in a browser, so that file must travel too.',
  ]);
}

export function comparisonCsv({ base, run, scope, rows, measures }: Sheet): string {
  const per = scope.dataset.messages === undefined ? 'batch' : 'message';
  const lines = rows.flatMap((row) =>
    measures
      .flatMap(({ measurement }) => changesIn(row, measurement))
      .map((change) => ({ row, ...change })),
  );
  return toCsv(lines, {
    base_run: () => base.id,
    run: () => run.id,
    dataset: () => scope.dataset.id,
    framing: () => framingOf(scope.batch),
    crate: ({ row }) => row.name,
    base_version: ({ row }) => row.baseEntry.version,
    version: ({ row }) => row.entry.version,
    measurement: ({ measurement }) => measurement,
    variant: ({ recordedVariant }) => recordedVariant,
    unit: ({ isRelative, unit }) =>
      isRelative ? 'multiple of geometric mean' : `${unit} per ${per}`,
    before: ({ before }) => before,
    after: ({ after }) => after,
    ratio: ({ before, after }) =>
      before === after ? 1 : before === 0 ? undefined : after / before,
    verdict: ({ verdict }) => verdict ?? 'not judged',
    batch: () => sizeOf(scope.batch),
    drift: ({ drift }) => (drift === 1 ? undefined : drift),
    ratio_less_drift: ({ ratio }) => (Number.isFinite(ratio) ? ratio : undefined),
  });
}

export interface Picture {
  title: string;
  settings: string;
  source: string;
}

const creditOf = (role: string, run: RunHeader): string =>
  `${role}${run.coverage === 'full' ? '' : ` (a ${run.coverage} run)`}: ${runCreditText(run)}`;

export function pictureOf(sheet: Sheet, charted: ComparedMeasure, title: string): Picture {
  const { rows, unfilteredCount } = sheet;
  const settings = [
    subjectOf(sheet),
    ...answerOf({ ...sheet, measures: [charted] }),
    rows.length < unfilteredCount &&
      `Filtered to ${rows.length} of ${unfilteredCount} rows; any counts are of all.`,
    'Left is less than in the base, on a log scale.',
  ];
  return {
    title,
    settings: settings.filter(Boolean).join(' '),
    source: `${creditOf('Base', sheet.base)} ${creditOf('Compared', sheet.run)}`,
  };
}
