import { defineConfig } from 'vite';
import { wirerate } from './src/build/vite-plugin.ts';

export default defineConfig({
  // Relative addresses let the site live under any sub-path.
  base: './',
  plugins: [wirerate()],
  // One stylesheet, which the build puts in the page, so no chunk asks for a file of styles.
  build: { cssCodeSplit: false, modulePreload: { polyfill: false } },
  server: { watch: { ignored: ['**/runner/**'] } },
});
