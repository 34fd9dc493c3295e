import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** The folders of src/. Each imports only from those before it. */
const LAYERS = ['results', 'model', 'state', 'ui', 'views', 'build', 'cli'];
const PURE_LAYERS = ['results', 'model'];
const NODE_LAYERS = ['build', 'cli'];

/** The folders of src/views/ that only the shell may import from. */
const VIEWS = ['calculator', 'results', 'compare', 'history', 'crate', 'method'];

const NODE_GLOBALS = ['process', 'Buffer', 'global', 'require', '__dirname', '__filename'];
const DOM_GLOBALS = [
  ...['window', 'self', 'document', 'navigator', 'location', 'history', 'fetch'],
  ...['localStorage', 'sessionStorage', 'indexedDB', 'matchMedia', 'getComputedStyle'],
  ...['requestAnimationFrame', 'addEventListener', 'Element', 'HTMLElement', 'DOMParser'],
];

const NO_NODE = 'This code runs in the browser. Node belongs in src/build and src/cli.';
const NO_DOM = 'src/results and src/model also run in Node, so they stay clear of the page.';

/** `pathToSrc` matches the way from a file up to src/. */
function restrictions(files, { later, pathToSrc, isPure, isNode, otherViews }) {
  const patterns = [
    {
      regex: `^${pathToSrc}(${later.join('|')})(/|$)`,
      message: `Imports point one way: ${LAYERS.join(' ← ')}. See docs/architecture.md.`,
    },
    !isNode && { regex: `^(node:|(${builtinModules.join('|')})$)`, message: NO_NODE },
    otherViews && { regex: otherViews, message: 'What two views share belongs in src/ui.' },
    isPure && { regex: '^(@?preact|chart\\.js)|\\.css$', message: NO_DOM },
  ].filter(Boolean);
  const globals = [
    ...(isNode ? [] : NODE_GLOBALS.map((name) => ({ name, message: NO_NODE }))),
    ...(isPure ? DOM_GLOBALS.map((name) => ({ name, message: NO_DOM })) : []),
  ];
  // no-restricted-imports does not see import(). A selector's pattern cannot hold a bare slash.
  const dynamicImports = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2F')}/]`,
    message,
  }));
  return {
    files: [files],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...dynamicImports],
      'no-restricted-globals': ['error', { globals, checkGlobalObject: true }],
    },
  };
}

const limitsOf = (layer) => ({
  later: [...LAYERS.slice(LAYERS.indexOf(layer) + 1), 'main\\.tsx', 'tests'],
  pathToSrc: '(\\.\\./)+(src/)?',
  isPure: PURE_LAYERS.includes(layer),
  isNode: NODE_LAYERS.includes(layer),
});

const layerRules = LAYERS.map((layer) => restrictions(`src/${layer}/**`, limitsOf(layer)));

// By depth, since one step further up, "results" is the layer and not the view.
const viewRules = ['*', '*/*'].map((files, depth) =>
  restrictions(`src/views/{${VIEWS}}/${files}`, {
    ...limitsOf('views'),
    otherViews: `^(\\.\\./){${depth + 1}}(${VIEWS.join('|')}|shell)/`,
  }),
);

export default defineConfig(
  globalIgnores(['dist', 'command/dist', 'runner/target', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      eqeqeq: 'error',
    },
  },
  layerRules,
  viewRules,
  restrictions('src/main.tsx', { later: NODE_LAYERS, pathToSrc: '\\./' }),
);
