import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Computer } from './find-browser.ts';

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function install(command: string, args: string[]): boolean {
  console.log(`No Chrome or Chromium was found. Running: ${command} ${args.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: 'inherit', env }).status === 0;
}

export function thisComputer(): Computer {
  const playwrightCli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  return {
    platform: process.platform,
    env: process.env,
    isRoot: process.getuid?.() === 0,
    playwrightChromium: chromium.executablePath(),
    isExecutable,
    aptGet: (...args) => install('apt-get', args),
    playwright: (...args) => install(process.execPath, [playwrightCli, ...args]),
  };
}
