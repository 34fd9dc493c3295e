// Which Firefox the tests drive, and how it is kept to this computer.
import { delimiter, join } from 'node:path';
import { isExecutable } from './this-computer.ts';

const NO_FIREFOX = `These tests need Firefox, and none was found. Do one of these, then run them again:
  - Debian: sudo apt-get install firefox-esr
  - or install Firefox yourself, and set FIREFOX_PATH to its executable`;

export function findFirefox({ FIREFOX_PATH, PATH = '' } = process.env): string {
  if (FIREFOX_PATH) {
    if (isExecutable(FIREFOX_PATH)) return FIREFOX_PATH;
    throw new Error(
      `FIREFOX_PATH is ${FIREFOX_PATH}, which is not an executable file. Correct it, or unset it.`,
    );
  }
  const folders = PATH.split(delimiter).filter(Boolean);
  const found = ['firefox-esr', 'firefox']
    .flatMap((command) => folders.map((folder) => join(folder, command)))
    .find(isExecutable);
  if (!found) throw new Error(NO_FIREFOX);
  return found;
}

export const OFFLINE_PREFS = {
  // No name resolves, so whatever the rest misses goes nowhere. The site is served at an address.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.search.update': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
};
