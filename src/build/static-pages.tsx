// The pages that search engines find: each crate, the well-known pairs, their lists and a sitemap.
// They are the app's own views, rendered once.
import { renderToString } from 'preact-render-to-string';
import type { JSX } from 'preact';
import { Header } from '../app/header.tsx';
import { ROUTES } from '../app/routes.ts';
import { flagsSentence } from '../ranking/match-words.ts';
import { askedOrMeasured } from '../run/batches.ts';
import { datasetOf, type RunHeader } from '../run/catalogue.ts';
import { factsOf, purposeOf } from '../run/crate-facts.ts';
import { spokenName } from '../run/rows.ts';
import type { ListedEntry } from '../run/traits.ts';
import { writeLink } from '../state/link.ts';
import { resourcesOf, valueOf } from '../state/resources.ts';
import { pathOfScenario } from '../state/scenarios.ts';
import { DEFAULT_SETTINGS } from '../state/settings.ts';
import { createStore, type Change, type Store } from '../state/store.ts';
import { loadSamples } from '../ui/crate/samples.ts';
import { StoreContext } from '../ui/use-store.ts';
import { ViewLink } from '../ui/view-link.tsx';
import { CrateIndex } from '../views/crate/crate-index.tsx';
import { CratePage, whoUsesText } from '../views/crate/crate-page.tsx';
import { generalAdvice } from '../views/versus/versus-content.ts';
import { VersusPage } from '../views/versus/versus-page.tsx';
import { pathOf } from './page-paths.ts';
import { scenariosOf, type SiteData } from './page.tsx';
import { securityPolicy } from './security-policy.ts';

/** Each pair of these has a page. Their addresses are published, so names can only be added. */
const PAIRED = `bincode bitcode borsh capnp ciborium flatbuffers postcard prost rkyv rmp-serde
  serde_json wincode`.split(/\s+/);

/** Brings to life what would lead nowhere without a script: links into the app, and copying. */
const SCRIPT = `document.documentElement.className = 'has-script';
for (const it of document.querySelectorAll('[data-href], [data-copy]')) {
  const { href, copy } = it.dataset;
  const follow = () => location.assign(href + encodeURIComponent(it.value));
  const say = (text) => (it.textContent = text);
  if (it.matches('a')) it.href = href;
  else if (it.matches('select')) it.onchange = follow;
  else if (href) it.onclick = follow;
  else it.onclick = async () => {
    try {
      await navigator.clipboard.writeText(copy || location.href);
      say('Copied');
    } catch {
      say('Could not copy');
    }
  };
}`;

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
  describe: (store: Store) => string;
  change: Change;
  view: JSX.Element;
}

const pageAt = (change: Change, page: Omit<Page, 'path' | 'change'>): Page => ({
  ...page,
  change,
  path: pathOf(change) ?? '',
});

function cratePage(entry: ListedEntry, run: RunHeader): Page {
  const sentences = [
    purposeOf(factsOf(entry, run.date)),
    flagsSentence(entry),
    whoUsesText({ run, entry }),
    'Measured size and speed, rivals, and code to start with.',
  ];
  return pageAt(
    { view: 'crate', crate: entry.name },
    {
      title: `${spokenName(entry)}: benchmarks and alternatives`,
      describe: () => sentences.filter(Boolean).join(' '),
      view: <CratePage run={run} entry={entry} />,
    },
  );
}

function pairPages(run: RunHeader): Page[] {
  const paired = PAIRED.flatMap((name) => run.entries.find((entry) => entry.name === name) ?? []);
  return paired.flatMap((first, index) =>
    paired.slice(index + 1).map((second) => {
      function describe(store: Store): string {
        const samples = valueOf(loadSamples(run, store)) ?? [];
        const { headline, reasons } = generalAdvice(
          run,
          [first, second],
          samples,
          store.settings.value,
        );
        return [headline, ...reasons.slice(0, 1)].join(' ');
      }
      return pageAt(
        { view: 'versus', pins: [first.name, second.name] },
        {
          title: `${first.name} vs ${second.name}: which Rust serializer to choose`,
          describe,
          view: <VersusPage run={run} />,
        },
      );
    }),
  );
}

function listPages(run: RunHeader, pairs: readonly Page[]): Page[] {
  const title = 'Rust serializers head to head';
  const description = 'Which to take, for each pair of well-known crates.';
  const pairList = (
    <div class="stack reading">
      <h1>{title}</h1>
      <p>{description}</p>
      <ul class="card pair-list">
        {pairs.map(({ path, change }) => (
          <li key={path}>
            <ViewLink to={change}>{change.pins?.join(' vs ')}</ViewLink>
          </li>
        ))}
      </ul>
    </div>
  );
  return [
    pageAt(
      { view: 'crate' },
      {
        title: 'Rust serialization crates',
        describe: () => 'Each crate’s format, users, red flags, size and speed, in one table.',
        view: <CrateIndex run={run} />,
      },
    ),
    pageAt({ view: 'versus' }, { title, describe: () => description, view: pairList }),
  ];
}

export interface StaticOptions {
  styles: string;
  /** Where the site is served, without a final slash. Empty where that is unknown. */
  siteUrl: string;
}

function headOf({ title, path }: Page, description: string, siteUrl: string): string {
  return renderToString(
    <>
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{`${title} · Wirerate`}</title>
      <meta name="description" content={description} />
      {siteUrl && <link rel="canonical" href={`${siteUrl}/${path}`} />}
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      {siteUrl && <meta property="og:image" content={`${siteUrl}/preview.png`} />}
      <link rel="icon" href={`${rootOf(path)}icon.svg`} type="image/svg+xml" />
    </>,
  );
}

const rootOf = (path: string): string => path.replace(/[^/]+/g, '..');

const documentOf = (head: string, body: string): string =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8" />${head}</head><body class="static">${body}</body></html>\n`;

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
  const pages = [...listPages(run, pairs), ...crates, ...pairs];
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

  const [style, script] = [`<style>${options.styles}</style>`, `<script>${SCRIPT}</script>`];
  const policy = securityPolicy(style + script);
  const front = createStore({ index, resources, query: '' });

  function render(page: Page): [path: string, html: string][] {
    const root = rootOf(page.path);
    const store = createStore({
      index,
      resources,
      query: writeLink({ ...stated, ...page.change }),
    });
    function hrefWith(change: Change): string {
      const path = pathOf(change);
      if (path && paths.has(path)) return root + path;
      // The menu leads where it does from the front page.
      if (change.crate === null)
        return root + (change.view === 'calculator' ? '' : front.hrefWith(change));
      return root + store.hrefWith(change);
    }
    const body = renderToString(
      <StoreContext.Provider value={{ ...store, isStatic: true, hrefWith }}>
        <header class="site-header">
          <Header />
        </header>
        <main id="view">{page.view}</main>
      </StoreContext.Provider>,
    );
    const head = headOf(page, page.describe(store), options.siteUrl);
    const whole: [string, string] = [page.path, documentOf(policy + head + style, body + script)];
    const { pins } = page.change;
    if (!pins) return [whole];
    // A pair is as often typed the other way round.
    const target = root + page.path;
    const forward = `<meta http-equiv="refresh" content="0; url=${target}" />`;
    const reversed = `${ROUTES.versus.folder}/${pins.toReversed().join('-vs-')}/`;
    return [
      whole,
      [
        reversed,
        documentOf(policy + head + forward, `<a href="${target}">${pins.join(' vs ')}</a>`),
      ],
    ];
  }

  const written = new Map(pages.flatMap(render).map(([path, html]) => [`${path}index.html`, html]));
  const scenarios = scenariosOf({ index, files }).map(pathOfScenario);
  if (options.siteUrl)
    written.set('sitemap.xml', sitemapOf(['', ...scenarios, ...paths], options.siteUrl));
  return written;
}
