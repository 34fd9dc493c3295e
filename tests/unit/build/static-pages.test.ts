import { expect, test } from 'vitest';
import { siteData } from '../../../src/build/site.ts';
import { slugOf, staticPages } from '../../../src/build/static-pages.tsx';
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
  expect([...pages.keys()]).toEqual([...folders.map((it) => `${it}index.html`), 'sitemap.xml']);
  const titles = folders.map((folder) => {
    const page = pages.get(`${folder}index.html`);
    expect(page).toContain(`rel="canonical" href="https://example.org/w/${folder}"`);
    expect(page).not.toContain('<script');
    expect(pages.get('sitemap.xml')).toContain(`<loc>https://example.org/w/${folder}</loc>`);
    return /<title>(.*?)</.exec(page)[1];
  });
  expect(new Set(titles).size).toBe(folders.length);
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
