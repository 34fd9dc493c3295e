// A comparison away from its page: as Markdown, as CSV and as a picture's caption.
import { reportMarkdown } from '../../compare/report-text.ts';
import type { Report } from '../../compare/report.ts';
import { framingOf, sizeOf } from '../../run/batches.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import { runCreditMarkdown, runCreditText } from '../../text/run-credit.ts';
import { escapeMarkdown, toCsv, toParagraphs } from '../../text/table-text.ts';
import { columnsToMarkdown } from '../../ui/table/markdown.ts';
import { changesIn, type ComparedMeasure } from '../../compare/comparison.ts';
import type { Sheet } from './sheet.ts';
import { baseNotices, notesOf, remarksOf, subjectOf } from './sheet-text.ts';

/** The command's report, then the table as shown if the reader has made it their own. */
export function comparisonMarkdown(report: Report, sheet: Sheet): string {
  const { base, run, rows, chosen, isRelative, unfilteredCount } = sheet;
  const prose = (texts: readonly (string | false | undefined)[]): string =>
    escapeMarkdown(texts.filter(Boolean).join(' '));
  const introduction = toParagraphs([
    `- **Base:** ${runCreditMarkdown(base)}\n- **Compared:** ${runCreditMarkdown(run)}`,
    prose([
      ...baseNotices(sheet),
      run.coverage !== 'full' && `The compared run is a ${run.coverage} run.`,
    ]),
  ]);
  const isInReport = report.parts.some(({ batch }) => batch === sheet.scope.batch);
  const isNarrowed = chosen || isRelative || rows.length < unfilteredCount || !isInReport;
  const shown = [
    `#### ${escapeMarkdown(subjectOf(sheet, chosen))}`,
    columnsToMarkdown(rows, sheet.columns),
    prose(notesOf(sheet, sheet.measures)),
  ];
  return toParagraphs([
    reportMarkdown(report, introduction),
    ...(isNarrowed && rows.length > 0 ? shown : []),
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
    ratio: ({ rawRatio }) => (Number.isFinite(rawRatio) ? rawRatio : undefined),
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
    ...remarksOf(sheet, [charted]),
    sheet.isRelative && 'Times are relative to each run’s mean, with no verdict.',
    rows.length < unfilteredCount && `Filtered to ${rows.length} of ${unfilteredCount} rows.`,
    'Left is less than in the base, on a log scale.',
  ];
  return {
    title,
    settings: settings.filter(Boolean).join(' '),
    source: `${creditOf('Base', sheet.base)} ${creditOf('Compared', sheet.run)}`,
  };
}
