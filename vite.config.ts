import { defineConfig } from 'vite';
import { wirerate } from './src/build/vite-plugin.ts';

export default defineConfig({
  // Relative addresses let the site live under any sub-path.
  base: './',
  plugins: [wirerate()],
  build: { modulePreload: { polyfill: false } },
  server: { watch: { ignored: ['**/runner/**'] } },
});
