// Runs to the data files that the page fetches, each named after its content.
import { createHash } from 'node:crypto';
import { defaultRunOf, newestFirst } from '../results/catalogue.ts';
import type { NamedRun, SiteIndex } from '../results/catalogue.ts';
import { groupBy } from '../results/group-by.ts';
import { BadFileError } from '../results/problems.ts';
import { splitSeries } from '../results/series.ts';
import { splitRun } from '../results/split-run.ts';

/** More would make the front page grow with the number of runs. */
const MOST_RUNS_IN_PAGE = 12;

export interface SiteData {
  index: SiteIndex;
  /** JSON text by path. */
  files: Map<string, string>;
}

function withDistinctIds(runs: readonly NamedRun[]): NamedRun[] {
  return [...groupBy(runs, ({ id }) => id)].flatMap(([id, namesakes]) => {
    if (namesakes.length > 1 && new Set(namesakes.map(({ run }) => JSON.stringify(run))).size > 1) {
      throw new BadFileError(`Two different runs have the id "${id}". Rename one of the files.`);
    }
    return namesakes.slice(0, 1);
  });
}

export function siteData(runs: readonly NamedRun[]): SiteData {
  const files = new Map<string, string>();
  function save(content: unknown): string {
    const json = JSON.stringify(content);
    const path = `figures/${createHash('sha256').update(json).digest('hex').slice(0, 12)}.json`;
    files.set(path, json);
    return path;
  }

  const distinct = withDistinctIds(runs);
  const headers = new Map(distinct.map((run) => splitRun(run, save)));
  const listings = [...headers.keys()].sort(newestFirst);
  const defaultListing = defaultRunOf(listings);
  const defaultRun = defaultListing && headers.get(defaultListing);
  if (!defaultRun) throw new BadFileError('There are no runs to show. Add one to data/runs.');

  const inPage = listings.filter((run, age) => age < MOST_RUNS_IN_PAGE || run === defaultListing);
  const allRunsFile = inPage.length < listings.length ? save(listings) : undefined;
  const seriesFile = save(splitSeries(distinct, save));
  return { index: { defaultRun, runs: inPage, allRunsFile, seriesFile }, files };
}
