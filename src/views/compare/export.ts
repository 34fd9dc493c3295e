import { changesIn } from '../../model/comparison.ts';
import { escapeMarkdown, toCsv } from '../../model/table-text.ts';
import { columnsToMarkdown } from '../../ui/columns-to-markdown.ts';
import { runCreditMarkdown } from '../../ui/run-names.ts';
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
  return [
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
  ]
    .filter(Boolean)
    .join('\n\n');
}

const CSV_HEADER = [
  ...['base_run', 'run', 'dataset', 'framing', 'crate', 'base_version', 'version'],
  ...['measurement', 'variant', 'unit', 'before', 'after', 'ratio', 'verdict'],
];

export function comparisonCsv({ base, run, scope, rows, measures }: Sheet): string {
  const per = scope.dataset.messages === undefined ? 'batch' : 'message';
  const lines = rows.flatMap((row) =>
    measures
      .flatMap(({ measurement }) => changesIn(row, measurement))
      .map((change) => [
        ...[base.id, run.id, scope.dataset.id, scope.framing],
        ...[row.name, row.baseEntry.version, row.entry.version, change.measurement, change.variant],
        change.isRelative ? 'multiple of geometric mean' : `${change.unit} per ${per}`,
        ...[change.before, change.after, Number.isFinite(change.ratio) ? change.ratio : undefined],
        change.verdict ?? 'not judged',
      ]),
  );
  return toCsv(CSV_HEADER, lines);
}
