// Runs to a site's files. The page fetches the figures, and each file is named after its content.
import { createHash } from 'node:crypto';
import { defaultRunOf, fileOf, newestFirst, type NamedRun } from '../run/catalogue.ts';
import { checkCrateFacts, checkDatasetFacts, checkReleases } from '../run/facts-schema.ts';
import { groupBy } from '../run/group-by.ts';
import { BadFileError } from '../run/problems.ts';
import { splitSeries } from '../compare/series.ts';
import type { Snippet } from '../run/snippets.ts';
import { splitRun } from '../run/split-run.ts';
import { ownTrialsOf } from '../run/trials.ts';
import { withVisibleText } from '../run/visible-text.ts';
import { sortBy } from '../text/sorting.ts';
import { prerenderPages, type SiteData } from './page.tsx';
import { staticPages } from './static-pages.tsx';
import knownCrates from '../../data/crates.json' with { type: 'json' };
import knownDatasets from '../../data/datasets.json' with { type: 'json' };
import knownFormats from '../../data/formats.json' with { type: 'json' };
import knownReleases from '../../data/releases.json' with { type: 'json' };

/** More would make the front page grow with the number of runs. */
const MOST_RUNS_IN_PAGE = 12;

/** A run that is given twice counts once; two different runs with one id are refused. */
function withDistinctIds(runs: readonly (NamedRun & { path?: string })[]): NamedRun[] {
  return [...groupBy(runs, ({ id }) => id)].flatMap(([id, [first, ...others]]) => {
    if (!first) return [];
    const rival = others.find(({ run }) => JSON.stringify(run) !== JSON.stringify(first.run));
    if (!rival) return [first];
    const files = first.path && rival.path ? `: ${first.path} and ${rival.path}` : '';
    throw new BadFileError(
      `Two different runs have the id "${id}"${files}. Rename one, or leave it out.`,
    );
  });
}

export function siteData(runs: readonly NamedRun[], snippets: readonly Snippet[] = []): SiteData {
  const files = new Map<string, string>();
  function saveParts(parts: Record<string, unknown>): string {
    const texts = Object.entries(parts).map(
      ([part, value]) => [part, JSON.stringify(value)] as const,
    );
    const hash = createHash('sha256').update(texts.join('\n')).digest('hex');
    const stem = `figures/${hash.slice(0, 12)}`;
    for (const [part, json] of texts) files.set(fileOf(stem, part), json);
    return stem;
  }
  const save = (list: unknown): string => fileOf(saveParts({ list }), 'list');

  const distinct = withDistinctIds(runs).map(withVisibleText);
  const [lender] = sortBy(distinct, ({ run }) => run.date ?? undefined, true).flatMap(
    (run) => ownTrialsOf(run) ?? [],
  );
  const headers = new Map(distinct.map((run) => splitRun(run, saveParts, lender)));
  const listings = [...headers.keys()].sort(newestFirst);
  const defaultListing = defaultRunOf(listings);
  const defaultRun = defaultListing && headers.get(defaultListing);
  if (!defaultRun) throw new BadFileError('There are no runs to show. Add one to data/runs.');

  const inPage = listings.filter((run, age) => age < MOST_RUNS_IN_PAGE || run === defaultListing);
  const allRunsFile = inPage.length < listings.length ? save(listings) : undefined;
  const cargoAdd = Object.fromEntries(snippets.map(({ entry, commands }) => [entry, commands[0]]));
  const seriesFile = save(splitSeries(distinct, save));
  return {
    index: {
      defaultRun,
      runs: inPage,
      allRunsFile,
      seriesFile,
      snippetsFile: save(snippets),
      cargoAdd,
    },
    files,
  };
}

// On loading, because reading a run already relies on these facts.
checkDatasetFacts(knownDatasets);
checkCrateFacts(knownCrates, knownFormats);
checkReleases(knownReleases);

export { readCommittedRuns } from './run-files.ts';
export { readSnippets } from './snippet-files.ts';

interface SiteOptions {
  snippets?: readonly Snippet[];
  withPolicy?: boolean;
  /** In place of the one that the template was bundled with. */
  siteUrl?: string;
}

const STATIC_STYLES = /<template id="static-styles">(.*?)<\/template>/s;
const PREVIEW_ADDRESS = /(?<=")[^"]*(?=\/preview\.png")/;
const PREVIEW_TAGS = /<meta\s+(property="og:image|name="twitter:card)[^>]*>\s*/g;

/** Empty without VITE_SITE_URL, for which the bundler leaves a relative address. */
function bundledUrlOf(template: string): string {
  const url = PREVIEW_ADDRESS.exec(template)?.[0] ?? '';
  return URL.canParse(url) ? url.replace(/\/+$/, '') : '';
}

/**
 * The files of a site that depend on its runs, by path: the pages and the figures. `template` is
 * index.html as the bundler left it, so adding runs never needs the bundler.
 */
export function buildSite(
  runs: readonly NamedRun[],
  template: string,
  { snippets, withPolicy = true, siteUrl = bundledUrlOf(template) }: SiteOptions = {},
): Map<string, string> {
  const data = siteData(runs, snippets);
  const styles = STATIC_STYLES.exec(template)?.[1] ?? '';
  const bare = template.replace(STATIC_STYLES, '');
  const page = siteUrl
    ? bare.replace(PREVIEW_ADDRESS, () => siteUrl)
    : bare.replace(PREVIEW_TAGS, '');
  const prerendered = prerenderPages(page, data, withPolicy);
  return new Map([...data.files, ...prerendered, ...staticPages(data, { styles, siteUrl })]);
}
