// Bundles the app and the command. Plain JavaScript, since it may run before any tool is there.
import { execSync } from 'node:child_process';
import process from 'node:process';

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
execSync('vite build --config vite.command.config.ts', { stdio: 'inherit' });
