import knownCrates from '../../data/crates.json' with { type: 'json' };
import knownDatasets from '../../data/datasets.json' with { type: 'json' };
import type { NamedRun } from '../results/catalogue.ts';
import { checkCrateFacts } from './check-crate-facts.ts';
import { checkDatasetFacts } from './check-dataset-facts.ts';
import { fillPage } from './page.tsx';
import { siteData } from './site-data.ts';

// On loading, because reading a run already relies on these facts.
checkDatasetFacts(knownDatasets);
checkCrateFacts(knownCrates);

export { readCommittedRuns } from './run-files.ts';

/**
 * The files of a site that depend on its runs, by path: index.html and the figures. `template` is
 * index.html as the bundler left it, so adding runs never needs the bundler.
 */
export function buildSite(
  runs: readonly NamedRun[],
  template: string,
  { withPolicy = true } = {},
): Map<string, string> {
  const data = siteData(runs);
  return new Map([...data.files, ['index.html', fillPage(template, data, withPolicy)]]);
}
