// Shows that the checks which every browser test relies on can fail.
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from './test.ts';

function pageWith(script: string, policy = "script-src 'self'"): string {
  const folder = test.info().outputPath('site');
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/main.js`, script);
  writeFileSync(
    `${folder}/index.html`,
    `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">
     <link rel="icon" href="data:,"><script src="main.js"></script>`,
  );
  return folder;
}

for (const [name, script, expected] of [
  ['a console error', 'console.error("boom")', /^Console error: boom/],
  ['a page error', 'throw new Error("boom")', /^Page error: boom/],
  ['a caught CSP violation', 'try { eval("1") } catch {}', /CSP violation: script-src/],
  ['a missing file', 'fetch("absent.json")', /404.*absent\.json/],
] as const) {
  test(`${name} is noticed, and can be allowed`, async ({ page, serve, problems }) => {
    // Firefox reports a violation a second time, in its own words.
    problems.allow(/^Page error: .*violates the following directive/);
    await page.goto(await serve(pageWith(script)));
    await expect.poll(problems.unexpected).toEqual([expect.stringMatching(expected)]);
    problems.allow(expected);
  });
}

for (const [name, script] of [
  ['a console error', 'console.error("boom")'],
  ['a CSP violation', 'try { eval("1") } catch {}'],
]) {
  test(`${name} fails a test whose own checks all pass`, async ({ page, serve, problems }) => {
    await page.goto(await serve(pageWith(script)));
    await expect.poll(problems.unexpected).not.toEqual([]);
    test.fail();
  });
}

test('a request to another origin is noticed', async ({ page, serve, problems }) => {
  const folder = pageWith('');
  const [own, other] = [await serve(folder), await serve(folder)];
  await page.goto(own);
  await page.evaluate(async (url) => void (await fetch(url, { mode: 'no-cors' })), other);
  await expect.poll(problems.unexpected).toEqual([`Request to another origin: ${other}`]);
  problems.allow(/another origin/);
});
