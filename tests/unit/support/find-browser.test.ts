import { describe, expect, test } from 'vitest';
import { findBrowser, type Computer } from '../../browser/support/find-browser.ts';

const OWN = '/home/me/.cache/playwright/chrome';
const APT = '/usr/bin/apt-get';

function computer(files: string[], overrides: Partial<Computer> = {}, working: string[] = []) {
  const ran: string[] = [];
  const installer =
    (name: string, file: string) =>
    (...args: string[]) => {
      ran.push(`${name} ${args[0]}`);
      if (working.includes(name) && args[0] === 'install') files.push(file);
      return working.includes(name);
    };
  return {
    ran,
    platform: 'linux' as const,
    env: { PATH: '/home/me/bin:/usr/bin' },
    isRoot: false,
    playwrightChromium: OWN,
    isExecutable: (path: string) => files.includes(path),
    aptGet: installer('apt-get', '/usr/bin/chromium'),
    playwright: installer('playwright', OWN),
    ...overrides,
  };
}

describe('an installed browser', () => {
  test('CHROME_PATH comes first', () => {
    const env = { CHROME_PATH: '/my/chrome' };
    expect(findBrowser(computer(['/usr/bin/chromium', '/my/chrome'], { env }))).toBe('/my/chrome');
  });

  test('a wrong CHROME_PATH is an error, not a reason to use another browser', () => {
    const env = { CHROME_PATH: '/typo' };
    expect(() => findBrowser(computer(['/usr/bin/chromium'], { env }))).toThrow(
      'CHROME_PATH is /typo, which is not an executable file',
    );
  });

  test.each<[string, Partial<Computer>]>([
    ['/home/me/bin/google-chrome', {}],
    ['/opt/google/chrome/chrome', {}],
    ['/usr/bin/chromium-browser', {}],
    [OWN, {}],
    ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome', { platform: 'darwin' }],
    ['D:\\b\\chrome.exe', { platform: 'win32', env: { PATH: 'C:\\a;D:\\b' } }],
    [
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      { platform: 'win32', env: { PROGRAMFILES: 'C:\\Program Files' } },
    ],
  ])('%s is used, and nothing is installed', (path, overrides) => {
    const machine = computer([path], overrides);
    expect(findBrowser(machine)).toBe(path);
    expect(machine.ran).toEqual([]);
  });

  test('a real browser is preferred to a launcher for a snap', () => {
    const files = ['/usr/bin/chromium-browser', '/snap/bin/chromium', '/usr/bin/google-chrome'];
    expect(findBrowser(computer(files))).toBe('/usr/bin/google-chrome');
  });
});

describe('no installed browser', () => {
  const both = ['apt-get', 'playwright'];
  const apt = ['apt-get update', 'apt-get install'];
  const own = ['playwright install'];

  test.each([
    ["root gets Debian's package", true, [APT], both, '/usr/bin/chromium', apt],
    ["others get Playwright's", false, [APT], both, OWN, own],
    ["root without apt gets Playwright's", true, [], both, OWN, own],
    ["root gets Playwright's if apt fails", true, [APT], ['playwright'], OWN, [...apt, ...own]],
  ])('%s', (_, isRoot, files, working, path, commands) => {
    const machine = computer(files, { isRoot }, working);
    expect(findBrowser(machine)).toBe(path);
    expect(machine.ran).toEqual(commands);
  });

  test('when nothing can be installed, the error says what to do', () => {
    expect(() => findBrowser(computer([APT], { isRoot: true }))).toThrow(
      /apt-get install chromium.*npx playwright install.*CHROME_PATH/s,
    );
  });
});
