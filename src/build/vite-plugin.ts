// Joins buildSite to Vite's dev server and build.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runnerImport, type Connect, type Plugin, type ViteDevServer } from 'vite';
import type * as Site from './site.ts';
import { templatePlugins } from './template-plugins.ts';

// Loaded by path: an import would make the whole app part of Vite's configuration, and every
// edit would restart the dev server.
const SITE_MODULE = '/src/build/site.ts';
const RUNS_FOLDER = 'data/runs';

/** As static hosts do. A page's addresses are relative to its folder. */
const addSlash =
  (hasPage: (path: string) => boolean): Connect.NextHandleFunction =>
  ({ url = '' }, response, next) => {
    const { pathname, search } = new URL(url, 'http://localhost');
    if (pathname.endsWith('/') || !hasPage(`${pathname.slice(1)}/index.html`)) return next();
    response.writeHead(301, { location: `${pathname}/${search}` }).end();
  };

function servePlugin(): Plugin {
  let server: ViteDevServer;
  let files = new Map<string, string>();
  return {
    name: 'wirerate:serve',
    apply: 'serve',
    configurePreviewServer({ middlewares, config: { root, build } }) {
      middlewares.use(addSlash((path) => existsSync(resolve(root, build.outDir, path))));
    },
    configureServer(started) {
      server = started;
      server.middlewares.use(addSlash((path) => /^(crates|vs|for)\/([^./]+\/)?index/.test(path)));
      server.watcher.on('all', (_, path) => {
        if (path.startsWith(join(server.config.root, RUNS_FOLDER))) {
          server.ws.send({ type: 'full-reload' });
        }
      });
      server.middlewares.use(async (request, response, next) => {
        const path = request.url?.slice(1).replace(/\?.*/, '') ?? '';
        const isStaticPage = path.endsWith('/');
        if (isStaticPage) {
          const template = readFileSync(join(server.config.root, 'index.html'), 'utf8');
          await server.transformIndexHtml('/', template);
        }
        const content = files.get(isStaticPage ? `${path}index.html` : path);
        if (content === undefined || path === 'index.html') return next();
        response
          .setHeader('Content-Type', isStaticPage ? 'text/html' : 'application/json')
          .end(content);
      });
    },
    async transformIndexHtml(template) {
      const site = (await server.ssrLoadModule(SITE_MODULE)) as typeof Site;
      const runs = site.readCommittedRuns(join(server.config.root, RUNS_FOLDER));
      files = site.buildSite(runs, template, {
        withPolicy: false,
        snippets: site.readSnippets(join(server.config.root, 'runner')),
      });
      return files.get('index.html');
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
      const snippets = site.readSnippets(join(root, 'runner'));
      for (const [fileName, source] of site.buildSite(runs, String(page.source), { snippets })) {
        if (fileName === page.fileName) page.source = source;
        else this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}

export const wirerate = (): Plugin[] => [...templatePlugins(), servePlugin(), buildPlugin()];
