// Arranges the bundle for a quick start, and leaves index.html as the template that buildSite fills.
import type { Plugin, Rolldown } from 'vite';

const LATER_CHUNK = 'later-parts';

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
  const later = chunks.find(({ name }) => name === LATER_CHUNK);
  if (!later) throw new Error('The bundle has no chunk for src/views/later-parts.ts.');
  const links = chunks
    .filter(
      (chunk) => !chunk.isEntry && (chunk === later || later.imports.includes(chunk.fileName)),
    )
    .map(({ fileName }) => `<link rel="modulepreload" href="./${fileName}" />`);
  return `<template id="later-scripts">${links.join('')}</template>`;
}

function templatePlugin(): Plugin {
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
    // The command's own script must start with its #! line.
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle: {
      // After Vite has put its list of chunks on the first line.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== 'chunk') continue;
          if (file.isEntry || file.name === LATER_CHUNK) file.code = COMPILE_EARLY + file.code;
        }
      },
    },
  };
}

export const templatePlugins = (): Plugin[] => [templatePlugin(), compileHintPlugin()];
