import { readFileSync } from 'node:fs';
import { resolveConfig } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buildSite, siteData } from '../../../src/build/site.ts';
import { slugOf } from '../../../src/build/page-paths.ts';
import { staticPages } from '../../../src/build/static-pages.tsx';
import { templatePlugins } from '../../../src/build/template-plugins.ts';
import { demoRun } from '../support/runs.ts';

function pagesOf(names: string[]) {
  const figures = names.map((name, at) => [
    name,
    { serialize: 10 + at, deserialize: 20, size: 30 },
  ]);
  const data = siteData([{ id: 'r', run: demoRun(Object.fromEntries(figures)) }]);
  return staticPages(data, { styles: '', siteUrl: 'https://example.org/w' });
}

test('each crate and each well-known pair has a page with its own title and address', () => {
  const pages = pagesOf(['postcard', 'bincode', 'obscure']);
  const folders = [
    'crates/',
    'vs/',
    'crates/bincode/',
    'crates/obscure/',
    'crates/postcard/',
    'vs/bincode-vs-postcard/',
  ];
  expect([...pages.keys()]).toEqual([
    ...folders.map((it) => `${it}index.html`),
    'vs/postcard-vs-bincode/index.html',
    'sitemap.xml',
  ]);
  const titles = folders.map((folder) => {
    const page = pages.get(`${folder}index.html`);
    expect(page).toContain(`rel="canonical" href="https://example.org/w/${folder}"`);
    expect(pages.get('sitemap.xml')).toContain(`<loc>https://example.org/w/${folder}</loc>`);
    return /<title>(.*?)</.exec(page)[1];
  });
  expect(new Set(titles).size).toBe(folders.length);
});

/** The site from index.html, with the address that the bundler would have put there. */
function siteBundledFor(address: string, siteUrl?: string) {
  const template = readFileSync('index.html', 'utf8').replace('%VITE_SITE_URL%', address);
  const run = demoRun({ bincode: { serialize: 10, deserialize: 20, size: 30 } });
  return buildSite([{ id: 'r', run }], template, { siteUrl, withPolicy: false });
}

test.each(['', '.'])('with "%s" for an address, nothing that needs one is written', (address) => {
  const site = siteBundledFor(address);
  expect(site.has('sitemap.xml')).toBe(false);
  for (const path of ['index.html', 'crates/index.html', 'crates/bincode/index.html']) {
    expect(site.get(path)).toContain('og:title');
    expect(site.get(path)).not.toMatch(/rel="canonical"|og:image|twitter:card/);
  }
});

test.each([
  ['https://example.org/w', undefined],
  ['https://example.org/w/', undefined],
  ['.', 'https://example.org/w'],
])('bundled for %s and built for %s, addresses are absolute', (address, siteUrl) => {
  const site = siteBundledFor(address, siteUrl);
  const [front, crate] = [site.get('index.html'), site.get('crates/bincode/index.html')];
  expect(front).toContain('summary_large_image');
  expect(crate).toContain('rel="canonical" href="https://example.org/w/crates/bincode/"');
  for (const page of [front, crate]) {
    expect(page).toContain('"og:image" content="https://example.org/w/preview.png"');
  }
});

test('an address with no scheme is refused', async () => {
  vi.stubEnv('VITE_SITE_URL', 'example.org/w');
  onTestFinished(() => void vi.unstubAllEnvs());
  const config = resolveConfig({ configFile: false, plugins: templatePlugins() }, 'build');
  await expect(config).rejects.toThrow(/VITE_SITE_URL.*"example\.org\/w"/);
});

const AWKWARD = [
  '../../up',
  '..',
  'a\\b',
  'CON',
  'nul',
  'Postcard',
  'postcard',
  '<img src=x>',
  '"',
  '日本',
  '中文',
];

test('any name gets a folder of its own, inside crates/', () => {
  const slugs = AWKWARD.map(slugOf);
  expect(new Set(slugs.map((slug) => slug.toLowerCase())).size).toBe(AWKWARD.length);
  for (const slug of slugs) expect(slug).toMatch(/^(?!con$|nul$)[\w-]+$/);
});

test('no name becomes markup', () => {
  const pages = [...pagesOf(AWKWARD).values()].join('');
  expect(pages).toContain('&lt;img src=x>');
  expect(pages).not.toContain('<img');
});
