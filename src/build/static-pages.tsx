// The pages that search engines find: each crate, the well-known pairs, their lists and a sitemap.
// They are the app's own views, rendered once, with links in place of controls.
import { createHash } from 'node:crypto';
import { renderToString } from 'preact-render-to-string';
import type { ComponentType, JSX } from 'preact';
import { ROUTES } from '../app/routes.ts';
import { rivalsOf, WELL_KNOWN } from '../ranking/rivals.ts';
import { askedOrMeasured } from '../run/batches.ts';
import { datasetOf, type RunHeader } from '../run/catalogue.ts';
import type { ListedEntry } from '../run/traits.ts';
import { writeLink } from '../state/link.ts';
import { resourcesOf } from '../state/resources.ts';
import { DEFAULT_SETTINGS, type View } from '../state/settings.ts';
import { createStore, type Change } from '../state/store.ts';
import { formatCount, formatList } from '../text/format.ts';
import { StoreContext, useStore } from '../ui/use-store.ts';
import { ViewLink } from '../ui/view-link.tsx';
import { CratePage } from '../views/crate/crate-page.tsx';
import { VersusPage } from '../views/versus/versus-page.tsx';
import { pathOfScenario } from '../state/scenarios.ts';
import { scenariosOf, type SiteData } from './page.tsx';
import { securityPolicy } from './security-policy.ts';

/** Real messages, sent singly and received, on one core. A page says so, and its links keep it. */
const STATED: Change = {
  dataset: 'quakes',
  batch: '1',
  mode: 'roundtrip',
  cores: 1,
  convert: true,
};

interface Page {
  /** Two folders deep for a subject, and one for a list. It ends in a slash. */
  path: string;
  title: string;
  description: string;
  change: Change;
  View: ComponentType<{ run: RunHeader }>;
}

const PLAIN_NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z\d][a-z\d_-]{0,63}$/;

/** A folder's name on every system, whatever the entry's is. Only names that change get a hash. */
export function slugOf(name: string): string {
  if (PLAIN_NAME.test(name)) return name;
  const letters = name
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, 40);
  return `_${letters}-${createHash('sha256').update(name).digest('hex').slice(0, 8)}`;
}

function pathOf({ view, crate, pins = [] }: Change): string | undefined {
  const subject = view === 'crate' ? [crate ?? ''] : pins.toSorted();
  const folder = view && ROUTES[view].folder;
  return folder && `${folder}/${subject.map(slugOf).join('-vs-')}/`;
}

function cratePage(entry: ListedEntry, run: RunHeader): Page {
  const { name } = entry;
  const change: Change = { view: 'crate', crate: name };
  const rivals = formatList(
    rivalsOf(entry, run.entries)
      .slice(0, 3)
      .map((rival) => rival.name),
  );
  return {
    path: pathOf(change) ?? '',
    title: `${name}: benchmarks and alternatives`,
    description: `What the Rust serializer ${name} is good and bad at: measured size and speed${rivals && ` against ${rivals}`}, what breaks it, and the code to start with.`,
    change,
    View: () => <CratePage run={run} entry={entry} />,
  };
}

function pairPages(run: RunHeader): Page[] {
  const names = WELL_KNOWN.filter((name) =>
    run.entries.some((entry) => entry.name === name),
  ).sort();
  return names.flatMap((first, index) =>
    names.slice(index + 1).map((second) => {
      const change: Change = { view: 'versus', pins: [first, second] };
      return {
        path: pathOf(change) ?? '',
        title: `${first} vs ${second}: which Rust serializer to choose`,
        description: `When to choose ${first}, and when ${second}: size and speed on ${formatCount(run.datasets.length, 'data set')}, what breaks each, their footprint, and the code to start with.`,
        change,
        View: VersusPage,
      };
    }),
  );
}

function listPage(view: View, title: string, description: string, pages: readonly Page[]): Page {
  const List = (): JSX.Element => (
    <>
      <h1>{title}</h1>
      <p>{description}</p>
      <ul class="card crate-list">
        {pages.map(({ path, change }) => (
          <li key={path}>
            <ViewLink to={change}>{change.crate ?? change.pins?.join(' vs ')}</ViewLink>
          </li>
        ))}
      </ul>
    </>
  );
  return { path: `${ROUTES[view].folder}/`, title, description, change: {}, View: List };
}

function Frame({ page, root, run }: { page: Page; root: string; run: RunHeader }): JSX.Element {
  const { queryWith } = useStore();
  return (
    <>
      <header class="site-header">
        <a class="logo" href={root}>
          wire<span>rate</span>
        </a>
        <nav aria-label="Views">
          <a href={root}>Calculator</a>
          <a href={`${root}${ROUTES.crate.folder}/`}>Crates</a>
          <a href={`${root}${ROUTES.versus.folder}/`}>Head to head</a>
          <ViewLink to={{ view: 'own' }}>Your own</ViewLink>
        </nav>
        {page.change.view && <a href={root + queryWith()}>Change the settings</a>}
      </header>
      <main id="view" class="stack">
        <page.View run={run} />
      </main>
    </>
  );
}

export interface StaticOptions {
  styles: string;
  /** Where the site is served, without a final slash. Empty where that is unknown. */
  siteUrl: string;
}

function documentOf(
  page: Page,
  root: string,
  body: string,
  { styles, siteUrl }: StaticOptions,
): string {
  const { title, description, path } = page;
  const style = `<style>${styles}</style>`;
  const head = renderToString(
    <>
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{`${title} · Wirerate`}</title>
      <meta name="description" content={description} />
      {siteUrl && <link rel="canonical" href={`${siteUrl}/${path}`} />}
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      {siteUrl && <meta property="og:image" content={`${siteUrl}/preview.png`} />}
      <link rel="icon" href={`${root}icon.svg`} type="image/svg+xml" />
    </>,
  );
  return `<!doctype html><html lang="en"><head><meta charset="utf-8" />${securityPolicy(style)}${head}${style}</head><body class="static">${body}</body></html>\n`;
}

function sitemapOf(paths: readonly string[], siteUrl: string): string {
  const urls = paths.map(
    (path) => `<url><loc>${`${siteUrl}/${path}`.replaceAll('&', '&amp;')}</loc></url>\n`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('')}</urlset>\n`;
}

/** By path. They show the default run. */
export function staticPages(
  { index, files }: SiteData,
  options: StaticOptions,
): Map<string, string> {
  const run = index.defaultRun;
  const [crates, pairs] = [run.entries.map((entry) => cratePage(entry, run)), pairPages(run)];
  const pages = [
    listPage(
      'crate',
      'Rust serialization crates',
      'What each crate is good and bad at, its rivals, and the code to start with.',
      crates,
    ),
    listPage(
      'versus',
      'Rust serializers head to head',
      'When to choose which, for each pair of well-known crates.',
      pairs,
    ),
    ...crates,
    ...pairs,
  ];
  const paths = new Set(pages.map(({ path }) => path));
  const resources = resourcesOf(files);
  const listing = datasetOf(run, STATED.dataset);
  const stated = {
    ...DEFAULT_SETTINGS,
    ...STATED,
    run: run.id,
    dataset: listing.id,
    batch: askedOrMeasured('1', listing.batches),
  };

  function render(page: Page): string {
    const root = page.path.replace(/[^/]+/g, '..');
    const store = createStore({
      index,
      resources,
      query: writeLink({ ...stated, ...page.change }),
    });
    function hrefWith(change: Change): string {
      const path = pathOf(change);
      return root + (path && paths.has(path) ? path : store.hrefWith(change));
    }
    const body = renderToString(
      <StoreContext.Provider value={{ ...store, isStatic: true, hrefWith }}>
        <Frame page={page} root={root} run={run} />
      </StoreContext.Provider>,
    );
    return documentOf(page, root, body, options);
  }

  const written = new Map(pages.map((page) => [`${page.path}index.html`, render(page)]));
  const scenarios = scenariosOf({ index, files }).map(pathOfScenario);
  if (options.siteUrl)
    written.set('sitemap.xml', sitemapOf(['', ...scenarios, ...paths], options.siteUrl));
  return written;
}
