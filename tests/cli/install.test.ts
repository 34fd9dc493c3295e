// Installs from git by the documented command, with the npm on PATH. The repository has the real
// package.json and `prepare`, and a stand-in for Vite, so it needs no network and no bundling.
import { execSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { recipesFor } from '../../src/views/open/own.tsx';

const read = (path: string) => fs.readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const installCommand = (repository: string) => recipesFor(repository).measure.split('\n')[0];

const VITE = `#!/bin/sh
mkdir -p command/dist
printf '#!/bin/sh\\necho installed' >command/dist/wirerate.js`;

test('the docs give the command that the page gives', () => {
  const documented = read('docs/command.md').match(/npm install .*git\+[^\s`]+/g);
  expect(new Set(documented)).toEqual(new Set([installCommand('https://HOST/OWNER/REPO.git')]));
});

test('a build that does not know its repository starts from a checkout', () => {
  const { measure, addLibrary } = recipesFor(/^VITE_REPOSITORY_URL=(.*)/m.exec(read('.env'))[1]);
  expect(measure).toMatch(/^npm ci\nnpx wirerate measure /);
  const folder = addLibrary.split('--path path/to/wirerate/')[1];
  expect(read(`${folder}/Cargo.toml`)).toContain('name = "wirerate"');
});

test('the command installs from git, where npm refuses git by default', () => {
  const scratch = fs.mkdtempSync(join(tmpdir(), 'wirerate-install-'));
  onTestFinished(() => fs.rmSync(scratch, { recursive: true }));
  const files = {
    'vite/package.json': JSON.stringify({ name: 'vite', version: '1.0.0', bin: 'vite.sh' }),
    'vite/vite.sh': VITE,
    'repository/src/cli/prepare.js': read('src/cli/prepare.js'),
    'repository/package.json': JSON.stringify({
      ...JSON.parse(read('package.json')),
      devDependencies: { vite: 'file:vite-1.0.0.tgz' },
    }),
  };
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(scratch, path)), { recursive: true });
    fs.writeFileSync(join(scratch, path), content, { mode: 0o755 });
  }
  const env = {
    // The checkout's own tools would stand in for those that the installation must fetch.
    PATH: process.env.PATH.replace(/[^:]*node_modules\/\.bin:/g, ''),
    HOME: scratch,
    npm_config_prefix: join(scratch, 'prefix'),
    npm_config_offline: 'true',
    // The default from npm 12 on. npm 11 obeys it too.
    npm_config_allow_git: 'none',
  };
  const run = (line: string, folder = '') =>
    execSync(line, { cwd: join(scratch, folder), env, encoding: 'utf8', stdio: 'pipe' });
  run('npm pack ../vite && npm install --package-lock-only --ignore-scripts', 'repository');
  run('git init && git add . && git -c user.name=t -c user.email=t@t commit -m t', 'repository');

  run(installCommand(pathToFileURL(join(scratch, 'repository')).href));
  expect(run('prefix/bin/wirerate')).toBe('installed\n');
});
