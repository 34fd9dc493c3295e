import { expect, test } from './support/test.ts';

const METHOD = './?view=method&run=2025-06-26';

test('the Method tab states the assumed speeds and the noise allowance', async ({ page }) => {
  await page.goto('./?run=2025-06-26');
  await page.getByRole('link', { name: 'Method', exact: true }).click();

  const assumptions = page.getByRole('region', { name: 'Assumptions' });
  const speeds = (name: string) => assumptions.getByRole('row', { name }).getByRole('cell');
  await expect(speeds('zlib')).toHaveText(['15.7', '400']);
  await expect(speeds('zstd')).toHaveText(['101', '1,360']);
  await expect(assumptions).toContainText('30.4 days');

  const noise = page.getByRole('region', { name: 'Noise and ties' });
  await expect(noise).toContainText('every time is allowed ±7.5%');
  await expect(noise).toContainText('within 0.5%');
});

test('the data sets and the credit are those of the chosen run', async ({ page }) => {
  const datasets = page.getByRole('region', { name: 'The data sets' });
  const credits = page.getByRole('region', { name: 'Credits' });

  await page.goto(METHOD);
  await expect(datasets.getByRole('term')).toHaveText([
    'Request logs',
    'Mesh',
    'Game saves',
    'Game updates',
  ]);
  await expect(datasets).toContainText('It has 10,000 logs.');
  await expect(credits).toContainText('AMD EPYC 7763');

  await page.goto('./?view=method&run=2020-11-24-small-record');
  await expect(datasets.getByRole('term')).toHaveText(['Small records']);
  await expect(datasets).toContainText('It has 1 record.');
  await expect(credits.getByRole('link', { name: 'Andre Bogus' })).toHaveAttribute(
    'href',
    /blog\.logrocket\.com/,
  );
});

test('the contents lead to a section, and its address can be shared', async ({ page, context }) => {
  const heading = { name: 'What this cannot tell you' };
  await page.goto(METHOD);
  await expect(page.getByRole('heading', heading)).not.toBeInViewport();
  await page.getByRole('navigation', { name: 'On this page' }).getByRole('link', heading).click();
  await expect(page.getByRole('heading', heading)).toBeInViewport();

  const colleague = await context.newPage();
  await colleague.goto(page.url());
  await expect(colleague.getByRole('heading', heading)).toBeInViewport();
});
