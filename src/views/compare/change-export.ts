// A comparison as Markdown and as CSV.
import { changesIn } from '../../compare/comparison.ts';
import { reportMarkdown } from '../../compare/report-text.ts';
import type { Report } from '../../compare/report.ts';
import { framingOf, sizeOf } from '../../run/batches.ts';
import { runCreditMarkdown } from '../../text/run-credit.ts';
import { toCsv, toParagraphs } from '../../text/table-text.ts';
import { tableMarkdown } from '../../ui/table/table-card.tsx';
import { baseNotice, notesOf, type ChangeSheet } from './change-sheet.ts';

/** The command's report, then the table as shown if the reader has made it their own. */
export function comparisonMarkdown(report: Report, sheet: ChangeSheet): string {
  const { base, run, rows, chosen, isRelative, isFiltered } = sheet;
  const introduction = toParagraphs([
    `- **Base:** ${runCreditMarkdown(base)}\n- **Compared:** ${runCreditMarkdown(run)}`,
    baseNotice(sheet) ?? false,
    run.coverage !== 'full' && `The compared run is a ${run.coverage} run.`,
  ]);
  const isInReport = report.parts.some(({ batch }) => batch === sheet.scope.batch);
  const isNarrowed = chosen !== undefined || isRelative || isFiltered || !isInReport;
  return toParagraphs([
    reportMarkdown(report, introduction),
    isNarrowed &&
      rows.length > 0 &&
      tableMarkdown({ ...sheet, notes: notesOf(sheet, sheet.measures) }),
  ]);
}

export function comparisonCsv({ base, run, scope, rows, measures }: ChangeSheet): string {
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
