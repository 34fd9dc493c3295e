// `wirerate compare`: what changed between two runs, as Markdown for a pull request.
import { parseArgs } from 'node:util';
import { readRunFile } from '../build/run-files.ts';
import { reportMarkdown } from '../compare/report-text.ts';
import { changesOver, reportOfRuns } from '../compare/report.ts';
import { withVisibleText } from '../run/visible-text.ts';
import { escapeMarkdown } from '../text/table-text.ts';
import { CommandError, UsageError } from './errors.ts';
import { printNotices } from './packaged-site.ts';

const options = {
  'same-machine': { type: 'boolean', default: false },
  'fail-on-slower': { type: 'boolean', default: false },
  names: { type: 'string' },
} as const;

export async function compareCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [base, next] =
    positionals.length === 2
      ? positionals.map((path) => readRunFile(path, { pattern: values.names }))
      : [];
  if (!base || !next) throw new UsageError('compare needs two files: BASE and NEW.');
  [base, next].forEach(printNotices);
  const [before, after] = [withVisibleText(base).run, withVisibleText(next).run];
  const report = reportOfRuns(before, after, values['same-machine']);
  const changes = changesOver(report.parts);
  if (changes.length === 0)
    throw new CommandError(
      `${base.path} and ${next.path} have no figure in common, by data set, crate and measurement.`,
    );

  const hint = report.parts.some(
    ({ comparison }) => comparison.obstacles.times === 'unrecorded-cpu',
  )
    ? ' If the machine was the same, add --same-machine.'
    : '';
  console.log(reportMarkdown(report, escapeMarkdown(`${next.path} against ${base.path}.${hint}`)));
  if (!values['fail-on-slower']) return;
  // A gate that could never close must not look like one that held.
  if (!changes.some(({ unit, verdict }) => unit === 'ns' && verdict))
    throw new UsageError(
      '--fail-on-slower has no time that it can judge; the reason is in the report.',
    );
  if (changes.some(({ verdict }) => verdict === 'slower')) process.exitCode = 1;
}
