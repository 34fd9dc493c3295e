// Decides which Chrome or Chromium the tests drive. It never lets them go without one.
import { posix, win32 } from 'node:path';

/** What the decision needs from the computer, so that it can be tested for any computer. */
export interface Computer {
  platform: NodeJS.Platform;
  env: Record<string, string | undefined>;
  isRoot: boolean;
  /** Where Playwright keeps its own Chromium, once that is installed. */
  playwrightChromium: string;
  isExecutable: (path: string) => boolean;
  /** These two return whether the command succeeded. */
  aptGet: (...args: string[]) => boolean;
  playwright: (...args: string[]) => boolean;
}

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

const NO_BROWSER = `The browser tests need Chrome or Chromium. None was found, and installing one failed.
Do one of these, then run the tests again:
  - Debian: sudo apt-get install chromium
  - any system: npx playwright install --with-deps chromium
  - or install Chrome or Chromium yourself, and set CHROME_PATH to its executable`;

function onPath({ platform, env }: Computer, command: string): string[] {
  const [path, suffix] = platform === 'win32' ? [win32, '.exe'] : [posix, ''];
  const folders = (env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, command + suffix));
}

function usualPlaces({ platform, env }: Computer): string[] {
  if (platform === 'win32') {
    return [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((root) =>
      root
        ? ['Google\\Chrome', 'Chromium'].map((app) => `${root}\\${app}\\Application\\chrome.exe`)
        : [],
    );
  }
  if (platform === 'darwin') {
    return ['', ...(env.HOME ? [env.HOME] : [])].flatMap((root) =>
      ['Google Chrome', 'Chromium'].map(
        (app) => `${root}/Applications/${app}.app/Contents/MacOS/${app}`,
      ),
    );
  }
  return [
    ...COMMANDS.map((command) => `/usr/bin/${command}`),
    '/opt/google/chrome/chrome',
    '/snap/bin/chromium',
  ];
}

function installedBrowser(computer: Computer): string | undefined {
  const candidates = [
    ...COMMANDS.flatMap((command) => onPath(computer, command)),
    ...usualPlaces(computer),
    computer.playwrightChromium,
  ];
  // Ubuntu's chromium-browser only starts a snap, which may be absent, so it is the last resort.
  const isLastResort = (path: string): boolean => /\/chromium-browser$|^\/snap\//.test(path);
  const found = candidates.filter(computer.isExecutable);
  return found.find((path) => !isLastResort(path)) ?? found[0];
}

/** The path of a browser, installed if need be. Throws an error that says what to do. */
export function findBrowser(computer: Computer): string {
  const chosen = computer.env.CHROME_PATH;
  if (chosen) {
    if (computer.isExecutable(chosen)) return chosen;
    throw new Error(
      `CHROME_PATH is ${chosen}, which is not an executable file. Correct it, or unset it.`,
    );
  }
  const installed = installedBrowser(computer);
  if (installed) return installed;

  if (computer.isRoot && onPath(computer, 'apt-get').some(computer.isExecutable)) {
    // One unreachable source fails the update, and the package may be installable all the same.
    computer.aptGet('update');
    const done = computer.aptGet('install', '--yes', '--no-install-recommends', 'chromium');
    const packaged = computer.isExecutable('/usr/bin/chromium');
    if (done && packaged) return '/usr/bin/chromium';
  }
  const done = computer.playwright('install', '--no-shell', 'chromium');
  if (done && computer.isExecutable(computer.playwrightChromium))
    return computer.playwrightChromium;
  throw new Error(NO_BROWSER);
}
