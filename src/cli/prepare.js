// Bundles the app and the command, unless the bundles are current. Plain JavaScript, since it may
// run before any tool is there.
/* eslint-disable @typescript-eslint/explicit-function-return-type -- JavaScript has none. */
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

const BUNDLES_FOLDER = join('command', 'dist');
const FINGERPRINT_PATH = join(BUNDLES_FOLDER, '.fingerprint');
const RUNS_FOLDER = join('data', 'runs');
const BUNDLED_FROM_RUNNER = ['library/examples', 'src/reference.rs', 'wasm/built'].map((path) =>
  join('runner', path),
);
const SOURCE_AT_TOP = /^(src|public|data|\.env.*|.*\.(html|json|ts))$/;

function filesUnder(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || path === RUNS_FOLDER || path === FINGERPRINT_PATH) return [];
  if (stats.isFile()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

function sha256Of(paths) {
  const hash = createHash('sha256');
  for (const path of paths.flatMap(filesUnder).sort()) {
    hash.update(`\0${path}\0`).update(readFileSync(path));
  }
  return hash.digest('hex');
}

function bundleIfStale() {
  const sources = sha256Of([
    ...readdirSync('.').filter((name) => SOURCE_AT_TOP.test(name)),
    ...BUNDLED_FROM_RUNNER,
  ]);
  const variables = Object.entries(process.env).filter(([name]) => /^(VITE_|NODE_ENV$)/.test(name));
  // The bundles are in it too, so that what an interrupted attempt left never passes for current.
  const fingerprint = () =>
    createHash('sha256')
      .update(JSON.stringify([sources, variables.sort(), sha256Of([BUNDLES_FOLDER])]))
      .digest('hex');
  if (existsSync(FINGERPRINT_PATH) && readFileSync(FINGERPRINT_PATH, 'utf8') === fingerprint()) {
    return;
  }
  execSync('vite build --config vite.command.config.ts', { stdio: 'inherit' });
  writeFileSync(FINGERPRINT_PATH, fingerprint());
}

const { npm_config_global, npm_config_install_links, _PACOTE_NO_PREPARE_: gitUrl } = process.env;

// For `npm install -g GIT_URL`, npm passes -g on to the install inside its temporary clone. That
// fetches no build tools and, without --install-links, leaves a dead link in place of the package.
if (gitUrl && npm_config_global === 'true') {
  if (npm_config_install_links !== 'true') {
    process.stderr.write('To install Wirerate globally from git, add --install-links.\n');
    process.exit(1);
  }
  execSync('npm ci --global=false --prefix . --include=dev --ignore-scripts', { stdio: 'inherit' });
}
bundleIfStale();
