// Joins buildSite to Vite's dev server and build.
import { join } from 'node:path';
import { runnerImport, type Plugin, type Rolldown, type ViteDevServer } from 'vite';
import type * as Site from './site.ts';

// Loaded by path: an import would make the whole app part of Vite's configuration, and every
// edit would restart the dev server.
const SITE_MODULE = '/src/build/site.ts';
const RUNS_FOLDER = 'data/runs';

/** As a script's first line, it has V8 compile on another thread during the download. */
const COMPILE_EARLY = '//# allFunctionsCalledOnLoad\n';

/** One request fewer stands between a visitor and the first ranking. */
function withStylesInline(html: string, bundle: Rolldown.OutputBundle): string {
  return html.replace(/<link rel="stylesheet"[^>]*href="\.\/([^"]+)"[^>]*>/g, (_, path: string) => {
    const sheet = bundle[path];
    if (sheet?.type !== 'asset') throw new Error(`The bundle has no style sheet ${path}.`);
    Reflect.deleteProperty(bundle, path);
    // Or a chunk that imports from the first script would ask for the sheet's file.
    for (const file of Object.values(bundle)) file.viteMetadata?.importedCss.delete(path);
    return `<style>${String(sheet.source).trim()}</style>`;
  });
}

/** Vite puts the script last in the head, where its request would wait for all before it. */
function withScriptFirst(html: string): string {
  const [script = ''] = /<script type="module".*?<\/script>/.exec(html) ?? [];
  return html.replace(script, '').replace('<!--site-head-->', (slot) => script + slot);
}

/** The boot script asks for these when they can follow the first script without delaying it. */
function laterScripts(bundle: Rolldown.OutputBundle): string {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const later = chunks.find(({ name }) => name === 'later-parts');
  if (!later) throw new Error('The bundle has no chunk for src/views/later-parts.ts.');
  const links = chunks
    .filter(
      (chunk) => !chunk.isEntry && (chunk === later || later.imports.includes(chunk.fileName)),
    )
    .map(({ fileName }) => `<link rel="modulepreload" href="./${fileName}" />`);
  return `<template id="later-scripts">${links.join('')}</template>`;
}

function servePlugin(): Plugin {
  let server: ViteDevServer;
  let files = new Map<string, string>();
  return {
    name: 'wirerate:serve',
    apply: 'serve',
    configureServer(started) {
      server = started;
      server.watcher.on('all', (_, path) => {
        if (path.startsWith(join(server.config.root, RUNS_FOLDER))) {
          server.ws.send({ type: 'full-reload' });
        }
      });
      server.middlewares.use((request, response, next) => {
        const path = request.url?.slice(1) ?? '';
        if (!path.endsWith('.json') || !files.has(path)) return next();
        response.setHeader('Content-Type', 'application/json').end(files.get(path));
      });
    },
    async transformIndexHtml(template) {
      const site = (await server.ssrLoadModule(SITE_MODULE)) as typeof Site;
      const runs = site.readCommittedRuns(join(server.config.root, RUNS_FOLDER));
      files = site.buildSite(runs, template, { withPolicy: false });
      return files.get('index.html');
    },
  };
}

/** Leaves index.html as the template that buildSite fills. */
export function templatePlugin(): Plugin {
  return {
    name: 'wirerate:template',
    apply: 'build',
    enforce: 'post',
    generateBundle(_, bundle) {
      const page = bundle['index.html'];
      if (page?.type !== 'asset') return;
      const html = withScriptFirst(withStylesInline(String(page.source), bundle));
      page.source = html.replace('</head>', (end) => laterScripts(bundle) + end);
    },
  };
}

function compileHintPlugin(): Plugin {
  return {
    name: 'wirerate:compile-hint',
    apply: 'build',
    generateBundle: {
      // After Vite has put its list of chunks on the first line.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && file.isEntry) file.code = COMPILE_EARLY + file.code;
        }
      },
    },
  };
}

function buildPlugin(): Plugin {
  return {
    name: 'wirerate:build',
    apply: 'build',
    enforce: 'post',
    async generateBundle(_, bundle) {
      const page = bundle['index.html'];
      if (page?.type !== 'asset') return;
      const { root } = this.environment.config;
      const { module: site } = await runnerImport<typeof Site>(join(root, SITE_MODULE), { root });
      const runs = site.readCommittedRuns(join(root, RUNS_FOLDER));
      for (const [fileName, source] of site.buildSite(runs, String(page.source))) {
        if (fileName === page.fileName) page.source = source;
        else this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}

export const wirerate = (): Plugin[] => [
  servePlugin(),
  templatePlugin(),
  compileHintPlugin(),
  buildPlugin(),
];
