// Builds what the package ships: the app without any runs, and the command with its libraries.
// It reads no run file, so a bad one cannot fail `npm ci`.
import { defineConfig } from 'vite';
import { templatePlugins } from './src/build/template-plugins.ts';
import siteConfig from './vite.config.ts';

export default defineConfig({
  base: siteConfig.base,
  logLevel: 'warn',
  plugins: templatePlugins(),
  builder: {
    async buildApp(builder) {
      // The command first, since its build empties the folder that holds the app's.
      for (const environment of [builder.environments.ssr, builder.environments.client]) {
        if (environment) await builder.build(environment);
      }
    },
  },
  environments: {
    client: { build: { ...siteConfig.build, outDir: 'command/dist/app' } },
    ssr: {
      resolve: { noExternal: true },
      build: {
        outDir: 'command/dist',
        copyPublicDir: false,
        rolldownOptions: {
          input: { wirerate: 'src/cli/main.ts' },
          output: { codeSplitting: false },
        },
      },
    },
  },
});
