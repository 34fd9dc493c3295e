import { parseArgs } from 'node:util';
import { readAddedRuns } from './added-runs.ts';
import { UsageError } from './errors.ts';
import { siteWith } from './packaged-site.ts';
import { writeSite } from './write-site.ts';

export function buildCommand(args: string[]): void {
  const options = { out: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (!values.out) throw new UsageError('build needs --out DIR, the folder to write the site to.');

  const { files, runCount } = siteWith(readAddedRuns(positionals));
  writeSite(values.out, files);
  console.log(`Wrote a site with ${runCount} runs to ${values.out}`);
}
