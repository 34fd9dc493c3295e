import { defineConfig } from 'vite';
import { wirerate } from './src/build/vite-plugin.ts';

const SELDOM_LOADED =
  /\/(unopened|library|local-runs-panel|messages-card|shared-link|no-rows|cpu-ranking|exports|starter|arithmetic|select)-/;

export default defineConfig({
  // Relative addresses let the site live under any sub-path.
  base: './',
  // Or the front page would stand in for a missing one, and look for its script in the wrong folder.
  appType: 'mpa',
  plugins: [wirerate()],
  build: {
    modulePreload: {
      polyfill: false,
      // The first script lists every file that it preloads, and these can wait a round trip more.
      resolveDependencies: (chunk, files) => (SELDOM_LOADED.test(chunk) ? [] : files),
    },
    rolldownOptions: {
      output: {
        // Left alone, whatever the calculator shares with another view becomes a tiny chunk.
        codeSplitting: {
          groups: [
            { name: 'index', tags: ['$initial'], priority: 1 },
            // Likewise for what charts share.
            { name: 'chart', test: /src[\\/]ui[\\/]chart[\\/]/ },
          ],
        },
      },
    },
  },
  server: { watch: { ignored: ['**/runner/**'] } },
});
