import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig, globalIgnores } from 'eslint/config';
import { readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';

const PURE_LAYERS = ['run', 'readers', 'text', 'ranking', 'compare', 'messages', 'estimate'];
const NODE_LAYERS = ['build', 'cli'];
/** The folders of src/. Each imports only from those before it. */
const LAYERS = [...PURE_LAYERS, 'state', 'ui', 'views', 'app', ...NODE_LAYERS];

const NODE_GLOBALS = ['process', 'Buffer', 'global', 'require', '__dirname', '__filename'];
const DOM_GLOBALS = [
  ...['window', 'self', 'document', 'navigator', 'location', 'history', 'fetch'],
  ...['localStorage', 'sessionStorage', 'indexedDB', 'matchMedia', 'getComputedStyle'],
  ...['requestAnimationFrame', 'addEventListener', 'Element', 'HTMLElement', 'DOMParser'],
];

const NO_NODE = {
  modules: `^(node:|(${builtinModules.join('|')})$)`,
  globals: NODE_GLOBALS,
  message: 'This code runs in the browser. Node belongs in src/build and src/cli.',
};
const NO_DOM = {
  modules: '^(@?preact|chart\\.js)|\\.css$',
  globals: DOM_GLOBALS,
  message: 'This code also runs in Node, so it stays clear of the page.',
};

function forbid(layers, bans) {
  const patterns = bans.map(({ modules, message }) => ({ regex: modules, message }));
  const globals = bans.flatMap((ban) =>
    ban.globals.map((name) => ({ name, message: ban.message })),
  );
  // no-restricted-imports does not see import(). A selector's pattern cannot hold a bare slash.
  const dynamicImports = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2F')}/]`,
    message,
  }));
  return {
    files: layers.map((layer) => `src/${layer}/**`),
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...dynamicImports],
      'no-restricted-globals': ['error', { globals, checkGlobalObject: true }],
    },
  };
}

const zones = [
  ...LAYERS.map((layer, position) => ({
    target: `src/${layer}`,
    from: [...LAYERS.slice(position + 1).map((later) => `src/${later}`), 'tests'],
    message: `Imports point one way: ${LAYERS.join(' ← ')}. See docs/architecture.md.`,
  })),
  ...readdirSync('src/views').map((view) => ({
    target: `src/views/${view}`,
    from: 'src/views',
    except: [view],
    message: 'What two views share belongs in src/ui.',
  })),
];

export default defineConfig(
  globalIgnores(['dist', 'command/dist', 'runner/target', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['src/**'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones }],
      eqeqeq: 'error',
    },
  },
  forbid(
    LAYERS.filter((layer) => !NODE_LAYERS.includes(layer)),
    [NO_NODE],
  ),
  forbid(PURE_LAYERS, [NO_NODE, NO_DOM]),
);
