// Arranges the bundle for a quick start, and leaves index.html as the template that buildSite fills.
import { build, type Plugin, type Rolldown } from 'vite';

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
  return html.replace(script, '').replace('<!--site-bootIndex-->', (slot) => script + slot);
}

/** One classic script, since a module would wait for the whole page to be parsed. */
async function bundleBoot(root: string): Promise<string> {
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: 'src/app/boot.ts',
        output: { format: 'iife' },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code.trim();
}

async function bundleStaticStyles(root: string): Promise<string> {
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: 'warn',
    build: { write: false, rolldownOptions: { input: 'src/app/static-page.css' } },
  })) as Rolldown.RolldownOutput;
  return output.map((file) => (file.type === 'asset' ? String(file.source).trim() : '')).join('');
}

function bootPlugin(): Plugin {
  let root = '';
  return {
    name: 'wirerate:boot',
    configResolved: (config) => void (root = config.root),
    async transformIndexHtml(html) {
      const script = await bundleBoot(root);
      // buildSite takes these out again, for the pages that have no script.
      const styles = `<template id="static-styles">${await bundleStaticStyles(root)}</template>`;
      return html.replace('<!--boot-script-->', () => `<script>${script}</script>${styles}`);
    },
  };
}

function templatePlugin(): Plugin {
  return {
    name: 'wirerate:template',
    apply: 'build',
    enforce: 'post',
    configResolved({ env }) {
      const url = String(env.VITE_SITE_URL ?? '');
      if (!url || (/^https?:\/\//i.test(url) && URL.canParse(url))) return;
      throw new Error(
        `VITE_SITE_URL needs an address such as https://example.org/wirerate, not "${url}".`,
      );
    },
    generateBundle(_, bundle) {
      const page = bundle['index.html'];
      if (page?.type !== 'asset') return;
      page.source = withScriptFirst(withStylesInline(String(page.source), bundle));
    },
  };
}

function compileHintPlugin(): Plugin {
  return {
    name: 'wirerate:compile-hint',
    apply: 'build',
    // The command's own script must start with its #! line.
    applyToEnvironment: ({ name }) => name === 'client',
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

export const templatePlugins = (): Plugin[] => [
  bootPlugin(),
  templatePlugin(),
  compileHintPlugin(),
];
