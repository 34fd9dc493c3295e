import {
  answer,
  bandwidthField,
  bandwidthSlider,
  chart,
  headline,
  parameters,
  PUBLISHED,
  rankedNames,
  ranking,
} from './support/calculator.ts';
import { expect, test } from './support/test.ts';

const LOGS = `${PUBLISHED}&dataset=log&cores=1`;

test('a drag changes the answer as it goes, and Back undoes all of it', async ({ page }) => {
  await page.goto(`${LOGS}&bw=100mbit`);
  await expect(answer(page)).toContainText(/bitcode, with zstd.*550 k logs\/s/);

  const { x, y, width, height } = await bandwidthSlider(page).boundingBox();
  await page.mouse.move(x + width * 0.53, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.7, y + height / 2, { steps: 10 });
  await expect.poll(() => parameters(page).bw).not.toBe('100mbit');
  await page.mouse.move(x + width + 20, y + height / 2, { steps: 10 });
  await expect(answer(page)).toContainText('uncompressed');
  await page.mouse.up();
  await expect.poll(() => parameters(page).bw).toBe('400gbit');

  await page.goBack();
  await expect(answer(page)).toContainText('550 k logs/s');
  await expect(bandwidthField(page)).toHaveValue('100');
  await page.goForward();
  await expect(bandwidthSlider(page)).toHaveAttribute('aria-valuetext', '400 Gbit/s');
});

test('the prerendered front page comes alive, and its link then names the run', async ({
  page,
}) => {
  await page.goto('./');
  await expect(chart(page)).toBeVisible();
  const before = await answer(page).textContent();
  await bandwidthField(page).fill('1 TB/month');
  await expect(answer(page)).not.toHaveText(before);
  await bandwidthField(page).blur();
  expect(parameters(page)).toMatchObject({
    run: await page.getByLabel('Run', { exact: true }).inputValue(),
    bw: '1tbmo',
  });
});

test('the field takes units, and a change of unit keeps the bandwidth', async ({ page }) => {
  await page.goto(LOGS);
  await bandwidthField(page).fill('12,5 MB/s');
  await expect(answer(page)).toContainText('550 k logs/s');
  await expect(bandwidthField(page)).toHaveValue('12,5 MB/s');
  await page.getByLabel('Unit').selectOption('Mbit/s');
  await expect(bandwidthField(page)).toHaveValue('100');
  await expect(answer(page)).toContainText('550 k logs/s');
});

for (const [typed, message] of [
  ['0', 'from 10 kbit/s to 400 Gbit/s'],
  ['-5', 'from 10 kbit/s to 400 Gbit/s'],
  ['5000000', 'from 10 kbit/s to 400 Gbit/s'],
  ['fast', 'Enter a number'],
]) {
  test(`"${typed}" gets a message, and the result from before the typing`, async ({ page }) => {
    await page.goto(`${LOGS}&bw=100mbit`);
    await bandwidthField(page).clear();
    await bandwidthField(page).pressSequentially(typed);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(bandwidthField(page)).toHaveValue(typed);
    await expect(answer(page)).toContainText('550 k logs/s');
  });
}

test('the chart’s title has the exact crossover, and a click on it moves the slider', async ({
  page,
}) => {
  await page.goto(`${LOGS}&bw=100mbit`);
  await expect(page.getByRole('heading', { name: 'zstd pays below 2.12 Gbit/s' })).toBeVisible();
  await chart(page).click({ position: { x: 260, y: 60 } });
  await expect(headline(page)).toContainText('uncompressed');
  expect(parameters(page).bw).toMatch(/gbit$/);
});

test('the chart’s figures are a table too, also as shares of the best', async ({ page }) => {
  await page.goto(`${LOGS}&bw=100mbit`);
  await page.getByText('As a table').click();
  const line = page.getByRole('row', { name: /^bitcode \+ zstd/ });
  await expect(line).toContainText('550 k');
  await page.getByLabel('Shares of the best').check();
  await expect(line).toContainText('100%');
});

test('the page goes on when the browser refuses to write the address', async ({ page }) => {
  await page.addInitScript(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException('Too many calls', 'SecurityError');
    };
  });
  await page.goto(LOGS);
  await bandwidthField(page).fill('100 Mbit/s');
  await expect(answer(page)).toContainText('550 k logs/s');
});

test('after both sliders have moved, the ranking is that of a fresh page', async ({ page }) => {
  await page.goto(`${PUBLISHED}&dataset=log&all=1`);
  for (const name of ['Bandwidth', 'CPU cores']) {
    for (const key of ['End', 'Home', 'PageUp', 'PageUp', 'PageUp', 'ArrowRight']) {
      await page.getByRole('slider', { name }).press(key);
    }
  }
  await page.getByRole('button', { name: 'Pin prost' }).click();
  const cells = () => ranking(page).locator('tbody tr > *').allTextContents();
  const dragged = await cells();
  await page.reload();
  await expect.poll(cells).toEqual(dragged);
});

test('every row follows a drag at once', async ({ page }) => {
  const address = `${PUBLISHED}&dataset=log&cores=1&all=1`;
  const rows = () => ranking(page).locator('tbody tr').allTextContents();
  await page.goto(`${address}&bw=10kbit`);
  await expect(rankedNames(page).nth(20)).toBeVisible();
  const expected = await rows();

  // With the clock stopped, the drag never rests.
  await page.clock.install();
  await page.goto(`${address}&bw=400gbit`);
  await expect(chart(page)).toBeVisible();
  await page.clock.pauseAt(Date.now() + 60_000);
  const { x, y, width, height } = await bandwidthSlider(page).boundingBox();
  await page.mouse.move(x + width - 9, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x - 10, y + height / 2, { steps: 5 });
  await expect.poll(rows).toEqual(expected);
});

for (const amount of ['100', '500']) {
  test(`${amount}, just typed, is read in the unit chosen next`, async ({ page }) => {
    await page.goto(LOGS);
    await bandwidthField(page).clear();
    await bandwidthField(page).pressSequentially(amount);
    await page.getByLabel('Unit').selectOption('Mbit/s');
    await expect(bandwidthField(page)).toHaveValue(amount);
    expect(parameters(page).bw).toBe(`${amount}mbit`);
  });
}

test('512 cores are refused, and do not leave 51', async ({ page }) => {
  await page.goto(LOGS);
  const cores = page.getByRole('textbox', { name: 'CPU', exact: true });
  await cores.clear();
  await cores.pressSequentially('512');
  await expect(page.getByRole('alert')).toContainText('to 256');
  await expect(page.getByRole('slider', { name: 'CPU cores' })).toHaveAttribute(
    'aria-valuetext',
    '1 core',
  );
});
