import axe from 'axe-core';
import { dropFile } from './support/calculator.ts';
import { MEASURED } from './support/measured-run.ts';
import { expect, test } from './support/test.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

const PASTED = './#pasted';

const VIEWS = {
  'front page': './',
  'calculator in full use': `${MEASURED}&single=1&overhead=28&target=50000&baseline=bincode1&open=rkyv&pin=prost&mode=receive&cores=x`,
  'calculator with an empty filter': `${MEASURED}&format=protobuf&must=serde`,
  'calculator by cost': './?rank=cost&dataset=log&open=prost',
  'a scenario’s page': './for/leaving-bincode/',
  'pasted messages': PASTED,
  'your own': './?view=own',
  'results figures': `${MEASURED}&view=results&dataset=log&intervals=1`,
  'results tradeoffs': `${MEASURED}&view=results&tab=tradeoffs`,
  'results compression': './?view=results&tab=compression',
  'results overview': `${MEASURED}&view=results&tab=overview`,
  'results features': `${MEASURED}&view=results&tab=features`,
  'will it break': './?view=breakage&open=bincode&test=huge_length&q=bincode,postcard,prost',
  footprint: './?view=breakage&part=footprint&q=rkyv,postcard,ron',
  'crate page': `${MEASURED}&view=crate&crate=capnp`,
  'method page': `${MEASURED}&view=method`,
  'compare page': './?view=compare&run=2025-06-26&base=2025-01-15',
  'history page': `${MEASURED}&view=history`,
  'missing file page': './?run=local-0123456789abcdef',
};

async function openUnfolded(page, link: string) {
  await page.goto(link, { waitUntil: 'networkidle' });
  if (link === PASTED) {
    await dropFile(page, 'event.json', '{"labels":{"app":"shop"},"items":[{"id":1}]}');
    await page.getByRole('button', { name: 'Make it a map' }).waitFor();
    await page.getByRole('button', { name: 'Save', exact: true }).waitFor();
  }
  await expect(page.getByRole('heading').first()).toBeVisible();
  await expect(page.locator('.loading')).toHaveCount(0);
  // Some folds hold others.
  for (let depth = 0; depth < 2; depth++) {
    await page.evaluate(() =>
      document.querySelectorAll('details').forEach((fold) => (fold.open = true)),
    );
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await expect(page.locator('.loading')).toHaveCount(0);
  }
}

for (const [name, link] of Object.entries(VIEWS)) {
  for (const colorScheme of ['light', 'dark'] as const) {
    test(`${name}, ${colorScheme}: axe finds no violation`, async ({ page }) => {
      test.slow();
      await page.emulateMedia({ colorScheme });
      await openUnfolded(page, link);
      await page.evaluate(axe.source);
      const violations = await page.evaluate(async (runOnly) => {
        const found = await window.axe.run({
          runOnly,
          resultTypes: ['violations'],
          preload: false,
        });
        return found.violations.map(
          ({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html} ${nodes[0].failureSummary}`,
        );
      }, WCAG_22_AA);
      expect(violations).toEqual([]);
    });
  }

  test(`${name}: the page does not scroll sideways at 320 px`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 320, height: 640 });
    await openUnfolded(page, link);
    const overflowPx = () =>
      document.documentElement.scrollWidth - document.documentElement.clientWidth;
    expect(await page.evaluate(overflowPx)).toBeLessThanOrEqual(0);
    if (!/^(front page|results figures|compare page)$/.test(name)) return;
    await page.evaluate(axe.source);
    const tooSmall = () =>
      window.axe
        .run({ runOnly: ['target-size'], preload: false })
        .then(({ violations }) => violations.flatMap(({ nodes }) => nodes.map(({ html }) => html)));
    expect(await page.evaluate(tooSmall)).toEqual([]);
  });
}
