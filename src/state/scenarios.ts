// A scenario is only a link's parameters. The bare address opens the first.
import scenarios from '../../data/scenarios.json' with { type: 'json' };
import { datasetOf, type DatasetFiles, type RunHeader } from '../run/catalogue.ts';
import { hasSettings, readLink, type ReadLink } from './link.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

export const SCENARIOS = scenarios.map(({ label, query }) => ({
  label,
  settings: readLink(query).settings,
}));

/** What an address opens. Any parameter of ours, even a bad one, means a link's own defaults. */
export function openAddress(query: string, defaultRun: { datasets: DatasetFiles[] }): ReadLink {
  const settings = SCENARIOS[0]?.settings;
  const isMeasured = defaultRun.datasets.some(
    ({ id, batches }) => id === settings?.dataset && batches.includes(settings.batch),
  );
  return settings && isMeasured && !hasSettings(query)
    ? { settings, notices: [] }
    : readLink(query);
}

const QUESTION = [
  ...(['bandwidth', 'cores', 'mode', 'codecs', 'receive', 'trusted', 'convert', 'duplex'] as const),
  ...([
    'batch',
    'overheadBytes',
    'callMicroseconds',
    'objective',
    'gbPrice',
    'coreHourPrice',
  ] as const),
  ...(['target', 'baseline', 'mustHave', 'byLabel', 'formats', 'pinnedOnly'] as const),
];

const isSame = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));

/** The scenario whose question the settings still ask. */
export function scenarioOf(
  settings: Settings,
  run: RunHeader,
): (typeof SCENARIOS)[number] | undefined {
  const dataset = datasetOf(run, settings.dataset).id;
  return SCENARIOS.find(
    ({ settings: own }) =>
      own.dataset === dataset && QUESTION.every((key) => isSame(own[key], settings[key])),
  );
}

/** For figures that a scenario was not made for, such as an opened file, which it would all rule out. */
export const NO_SCENARIO: Partial<Settings> = /* @__PURE__ */ (() =>
  Object.fromEntries(
    [...QUESTION, 'dataset' as const].map((key) => [key, DEFAULT_SETTINGS[key]]),
  ))();
