// A scenario is a link's parameters, with the questions that it asks. The bare address opens the first.
import scenarios from '../../data/scenarios.json' with { type: 'json' };
import type { DatasetFiles } from '../run/catalogue.ts';
import { hasSettings, readLink, type ReadLink } from './link.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

export interface Question {
  label: string;
  /** An answer's parameters replace those that any of the others has. */
  answers: { label: string; query: string }[];
}

export interface Scenario {
  id: string;
  label: string;
  /** Of its own page. */
  title: string;
  query: string;
  /** The ends of its bandwidth slider, in bit/s. */
  slider?: number[];
  /** Questions of its own, or the fields `target` and `copies`. */
  asks: (Question | string)[];
}

export const SCENARIOS: readonly Scenario[] = scenarios;

export const scenarioOf = ({ scenario }: Pick<Settings, 'scenario'>): Scenario | undefined =>
  SCENARIOS.find(({ id }) => id === scenario);

export const settingsOf = ({ id, query }: Scenario): Settings =>
  readLink(`${query}&for=${id}`).settings;

export const pathOfScenario = ({ id }: Scenario): string => `for/${id}/`;

export const isMeasuredIn = (
  run: { datasets: DatasetFiles[] },
  { dataset, batch }: Settings,
): boolean => run.datasets.some(({ id, batches }) => id === dataset && batches.includes(batch));

/** What an address opens. Any parameter of ours, even a bad one, means a link's own defaults. */
export function openAddress(
  query: string,
  defaultRun: { datasets: DatasetFiles[] },
  path = '',
): ReadLink {
  const isAt = (it: Scenario): boolean =>
    path.replace(/index\.html$/, '').endsWith(pathOfScenario(it));
  const scenario = hasSettings(query) ? undefined : (SCENARIOS.find(isAt) ?? SCENARIOS[0]);
  const settings = scenario && settingsOf(scenario);
  return settings && isMeasuredIn(defaultRun, settings)
    ? { settings, notices: [] }
    : readLink(query);
}

/** For figures that a scenario was not made for, such as an opened file, which it would all rule out. */
export function withoutScenario(settings: Settings): Settings {
  const scenario = scenarioOf(settings);
  const own = scenario ? settingsOf(scenario) : DEFAULT_SETTINGS;
  const keys = (Object.keys(own) as (keyof Settings)[]).filter(
    (key) => own[key] !== DEFAULT_SETTINGS[key] && key !== 'bandwidth' && key !== 'cores',
  );
  const defaults = Object.fromEntries(keys.map((key) => [key, DEFAULT_SETTINGS[key]]));
  return { ...settings, ...defaults, formats: null, setAside: null };
}

/** The settings once a question has that answer. */
export function answered(settings: Settings, { answers }: Question, query: string): Settings {
  const all = answers.map((answer) => readLink(answer.query).settings);
  const own = readLink(query).settings;
  const keys = (Object.keys(own) as (keyof Settings)[]).filter((key) =>
    all.some((other) => other[key] !== DEFAULT_SETTINGS[key]),
  );
  const mustHave = [
    ...(settings.mustHave ?? []).filter((id) => !all.some((other) => other.mustHave?.includes(id))),
    ...(own.mustHave ?? []),
  ];
  return {
    ...settings,
    ...Object.fromEntries(keys.map((key) => [key, own[key]])),
    mustHave: mustHave.length > 0 ? mustHave : null,
  };
}

/** The answer that the settings already give, if any does. */
export function answerIn(settings: Settings, question: Question): string | undefined {
  const text = (it: Settings): string =>
    JSON.stringify({ ...it, mustHave: it.mustHave?.toSorted() });
  return question.answers.find(
    ({ query }) => text(answered(settings, question, query)) === text(settings),
  )?.query;
}
