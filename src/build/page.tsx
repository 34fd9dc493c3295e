// Fills index.html for each prerendered page: its view, the lists of runs and the security policy.
import { createHash } from 'node:crypto';
import { renderToString } from 'preact-render-to-string';
import type { BootIndex } from '../app/boot.ts';
import { firstFileOf } from '../app/routes.ts';
import { App } from '../app/shell.tsx';
import { fileOf, type DatasetFiles, type RunHeader, type SiteIndex } from '../run/catalogue.ts';
import { packed } from '../run/pack.ts';
import { unpacked, type PackedSlice } from '../run/packed-slice.ts';
import { PARAMETER_NAMES } from '../state/link.ts';
import { createResources } from '../state/resources.ts';
import {
  isMeasuredIn,
  openAddress,
  pathOfScenario,
  SCENARIOS,
  settingsOf,
  type Scenario,
} from '../state/scenarios.ts';
import { createStore, type Change } from '../state/store.ts';
import { firstSliceOf } from './first-slice.ts';
import { pathOf } from './page-paths.ts';
import { securityPolicy } from './security-policy.ts';

export interface SiteData {
  index: SiteIndex;
  /** JSON text by path. */
  files: Map<string, string>;
}

/** JSON that cannot end the script element around it, whatever names it holds. */
const jsonElement = (id: string, value: unknown): string =>
  `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;

function bootIndexOf(
  { index: { defaultRun, runs }, files }: SiteData,
  firstFile?: string,
): BootIndex {
  const filesOf = ({ datasets }: RunHeader): DatasetFiles[] =>
    datasets.map(({ id, stem, batches }) => ({ id, stem, batches }));
  const others = runs
    .filter(({ id }) => id !== defaultRun.id)
    .map(({ id, file }) => ({
      id,
      headerFile: file,
      datasets: filesOf(JSON.parse(files.get(file) ?? '') as RunHeader),
    }));
  const listed = [{ id: defaultRun.id, datasets: filesOf(defaultRun) }, ...others];
  return { parameters: PARAMETER_NAMES, firstFile, runs: listed };
}

/** A ranking shows none of the run's prose, which would be a fifth of the page's weight. */
function withoutProse({ defaultRun: run, ...index }: SiteIndex): SiteIndex {
  const { intervals } = run.harness;
  return {
    ...index,
    defaultRunFile: index.runs.find(({ id }) => id === run.id)?.file,
    defaultRun: {
      ...run,
      harness: { ...run.harness, intervals: intervals && { ...intervals, method: '' } },
      codecs: run.codecs.map((codec) => ({ ...codec, description: undefined })),
      entries: run.entries.map((entry) => ({ ...entry, notes: undefined })),
    },
  };
}

/** Adds the page's own file of figures to `data`. */
function slotsAt(path: string, data: SiteData): Record<string, string> {
  const { files } = data;
  const index = withoutProse(data.index);
  const resources = createResources(false);
  const { settings } = openAddress('', index.defaultRun, path);
  const wholeFile = firstFileOf(index.defaultRun, settings);
  let file: string | undefined;
  if (wholeFile) {
    const whole = unpacked(JSON.parse(files.get(wholeFile) ?? '') as PackedSlice);
    const first = JSON.stringify(packed(firstSliceOf(index.defaultRun, whole, settings)));
    file = fileOf(
      `figures/${createHash('sha256').update(first).digest('hex').slice(0, 12)}`,
      'first',
    );
    files.set(file, first);
    resources.provide(file, JSON.parse(first));
  }
  const store = createStore({ index, resources, query: '', path, startFile: file });
  // Without a script, only these links have a page to lead to.
  const hrefWith = (change: Change): string =>
    (change.view === 'crate' && pathOf(change)) || store.hrefWith(change);
  return {
    bootIndex: jsonElement('boot-index', bootIndexOf(data, file)),
    index: jsonElement('site-index', index),
    app: renderToString(<App store={{ ...store, hrefWith }} />),
  };
}

/** The template two folders down, with the scenario's own title. */
const templateFor = (scenario: Scenario, template: string): string =>
  template
    .replace(
      '<!--site-policy-->',
      `<base href="../../" title="${/(?<=<title>)[^<]*/.exec(template)?.[0]}" /><!--site-policy-->`,
    )
    .replace(/(?<=<title>|"og:title" content=")[^<"]*/g, `${scenario.title} · Wirerate`)
    .replace('href="#view"', `href="${pathOfScenario(scenario)}#view"`);

/** Those that the default run has the figures for. */
export const scenariosOf = ({ index }: SiteData): Scenario[] =>
  SCENARIOS.filter((scenario) => isMeasuredIn(index.defaultRun, settingsOf(scenario)));

/** By path. The dev server goes without the policy, which would block the styles that it injects. */
export function prerenderPages(
  template: string,
  data: SiteData,
  withPolicy: boolean,
): Map<string, string> {
  const policy = withPolicy ? securityPolicy(template) : '';
  function page(path: string, own: string): [string, string] {
    const slots: Record<string, string> = { policy, ...slotsAt(path, data) };
    const html = own.replace(/<!--site-(\w+)-->/g, (_, slot: string) => slots[slot] ?? '');
    return [`${path}index.html`, html];
  }
  return new Map([
    page('', template),
    ...scenariosOf(data).map((it) => page(pathOfScenario(it), templateFor(it, template))),
  ]);
}
