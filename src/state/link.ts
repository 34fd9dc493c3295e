import { OBJECTIVES } from '../ranking/objectives.ts';
import { MODES, RECEIVE_STYLES } from '../ranking/workload.ts';
import { BATCH_SIZES, batchFrom, isApart, sizeOf, type BatchSize } from '../run/batches.ts';
import { CHOOSABLE_GROUPS, type MeasureGroup } from '../run/measure-groups.ts';
import { FORMATS, REQUIREMENTS } from '../run/traits.ts';
import { visibleText } from '../run/visible-text.ts';
import { CORES_RANGE } from '../text/units.ts';
import { inTodaysNames, MIGRATIONS } from './old-links.ts';
import {
  BREAKAGE_TABS,
  CALL_MICROSECONDS_RANGE,
  COPIES_RANGE,
  CORE_SPEED_RANGE,
  DEFAULT_SETTINGS,
  LATENCY_MS_RANGE,
  OVERHEAD_BYTES_RANGE,
  PRICE_RANGE,
  RESULTS_TABS,
  TARGET_RANGE,
  VIEWS,
  WORTH_RANGE,
  type Settings,
} from './settings.ts';

// Settings to a query string and back. The names here are permanent.
import * as kinds from './parameters.ts';

/** The settings as a link spells them. */
interface Spelled extends Omit<Settings, 'batch'> {
  batchSize: BatchSize;
  apart: boolean;
}

const spelled = ({ batch, ...others }: Settings): Spelled => ({
  ...others,
  batchSize: sizeOf(batch),
  apart: isApart(batch),
});

const DEFAULTS = /* @__PURE__ */ spelled(DEFAULT_SETTINGS);

const PARAMETERS: { [Key in keyof Spelled]: kinds.Parameter<Spelled[Key]> } = {
  view: kinds.oneOf('view', VIEWS),
  run: kinds.id('run'),
  namePatterns: kinds.names('names'),
  dataset: kinds.id('dataset'),
  bandwidth: kinds.bandwidth('bw'),
  cores: kinds.amount('cores', CORES_RANGE),
  coreSpeed: kinds.amount('speed', CORE_SPEED_RANGE),
  mode: kinds.oneOf('mode', MODES),
  codecs: kinds.commaList('codecs'),
  receive: kinds.oneOf('receive', RECEIVE_STYLES),
  trusted: kinds.flag('trusted'),
  convert: kinds.flag('convert'),
  duplex: kinds.flag('duplex'),

  batchSize: kinds.oneOf('batch', BATCH_SIZES),
  apart: kinds.flag('apart'),
  overheadBytes: kinds.amount('overhead', OVERHEAD_BYTES_RANGE),
  callMicroseconds: kinds.amount('call', CALL_MICROSECONDS_RANGE),
  objective: kinds.oneOf('rank', OBJECTIVES),
  gbPrice: kinds.amount('gb', PRICE_RANGE),
  coreHourPrice: kinds.amount('corehour', PRICE_RANGE),
  copies: kinds.amount('copies', COPIES_RANGE),
  latencyMs: kinds.amount('latency', LATENCY_MS_RANGE),
  stored: kinds.flag('stored'),
  chartsShares: kinds.flag('shares'),
  search: kinds.text('q'),
  pins: kinds.names('pin'),
  pinnedOnly: kinds.flag('only'),
  openRow: kinds.id('open'),
  allRows: kinds.flag('all'),
  rankingSort: kinds.sort('sort'),
  resultsSort: kinds.sort('rsort'),
  zeroCopySort: kinds.sort('zsort'),
  percentOfBest: kinds.flag('percent'),
  perMessage: kinds.flag('each'),
  columnGroups: kinds.someOf<MeasureGroup>('columns', CHOOSABLE_GROUPS),
  showsIntervals: kinds.flag('intervals'),
  mustHave: kinds.someOf('must', REQUIREMENTS),
  byLabel: kinds.someOf('labelled', REQUIREMENTS),
  formats: kinds.someOf('format', FORMATS),
  target: kinds.optional(kinds.amount('target', TARGET_RANGE)),
  baseline: kinds.id('baseline'),
  codecInUse: kinds.text('now'),
  worth: kinds.amount('worth', WORTH_RANGE),
  scenario: kinds.id('for'),
  setAside: kinds.someOf('aside', REQUIREMENTS),
  crate: kinds.id('crate'),
  crateSort: kinds.sort('ksort'),
  resultsTab: kinds.oneOf('tab', RESULTS_TABS),
  prefersReal: kinds.flag('real'),
  breakageTab: kinds.oneOf('part', BREAKAGE_TABS),
  openTest: kinds.id('test'),
  tradeoffCodec: kinds.id('codec'),
  measurement: kinds.id('measure'),
  overviewSort: kinds.sort('osort'),
  featureSort: kinds.sort('fsort'),
  tradeoffSort: kinds.sort('tsort'),
  levelSort: kinds.sort('lsort'),
  historySort: kinds.sort('hsort'),
  baseRun: kinds.id('base'),
  relative: kinds.flag('relative'),
  sameMachine: kinds.flag('same'),
  compareSort: kinds.sort('csort'),
};

const KEYS = Object.keys(PARAMETERS) as (keyof Spelled)[];

export const PARAMETER_NAMES: readonly string[] = [...Object.values(PARAMETERS), ...MIGRATIONS].map(
  ({ name }) => name,
);

/** Whether a query string has any parameter of ours, even with a bad value. */
export function hasSettings(query: string): boolean {
  const parameters = new URLSearchParams(query);
  return PARAMETER_NAMES.some((name) => parameters.has(name));
}

export interface ReadLink {
  settings: Settings;
  /** One for each value that could not be used. */
  notices: LinkNotice[];
}

/** A value in a link that could not be used. */
export interface LinkNotice {
  key: keyof Spelled;
  value: string;
  problem: string;
  /** The rest of the value applies, and not the default. */
  isPartly?: true;
}

export const badValueNotice = (key: keyof Spelled, value: string, problem: string): LinkNotice => ({
  key,
  value,
  problem,
});

const LONGEST_QUOTED_VALUE = 60;

/** A sentence without its end, since the page and the command do different things about it. */
export function problemText({ key, value, problem }: LinkNotice): string {
  const cut = value.length > LONGEST_QUOTED_VALUE;
  const quoted = cut ? `${value.slice(0, LONGEST_QUOTED_VALUE)}…` : value;
  return `The link’s “${PARAMETERS[key].name}=${quoted}” ${problem}`;
}

/** The change that clears the setting which a notice finds fault with. */
export const resetFor = ({ key, isPartly }: LinkNotice): Partial<Settings> =>
  !isPartly && key in DEFAULT_SETTINGS ? { [key]: DEFAULTS[key] } : {};

export function readLink(query: string): ReadLink {
  const parameters = inTodaysNames(query);
  const values = { ...DEFAULTS };
  const notices: LinkNotice[] = [];

  function readInto<Key extends keyof Spelled>(into: Pick<Spelled, Key>, key: Key): void {
    const texts = parameters.getAll(PARAMETERS[key].name).map(visibleText);
    if (texts.length === 0) return;
    const value = PARAMETERS[key].read(texts);
    if (value !== undefined) into[key] = value;
    else notices.push(badValueNotice(key, texts.join(','), 'is not a valid value'));
  }
  for (const key of KEYS) readInto(values, key);

  const { batchSize, apart, ...others } = values;
  return { settings: { ...others, batch: batchFrom(batchSize, apart) }, notices };
}

function pairsOf<Key extends keyof Spelled>(key: Key, value: Spelled[Key]): string[][] {
  const { name, write } = PARAMETERS[key];
  const isDefault = JSON.stringify(value) === JSON.stringify(DEFAULTS[key]);
  return isDefault ? [] : write(value).map((text) => [name, text]);
}

/** The query string with its question mark, or nothing when every setting is at its default. */
export function writeLink(settings: Settings): string {
  const values = spelled(settings);
  const touched = KEYS.filter((key) => values[key] !== DEFAULTS[key]);
  const query = new URLSearchParams(touched.flatMap((key) => pairsOf(key, values[key]))).toString();
  // Commas read better bare. Chat apps leave a link's last punctuation mark out of the link.
  const escape = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return query && `?${query.replaceAll('%2C', ',').replace(/[.,*_-]$/, escape)}`;
}
