import type { Filters } from '../ranking/filters.ts';
import { MARGINS } from '../ranking/options.ts';
import type { RankingSettings } from '../ranking/ranking.ts';
import type { MeasureGroup } from '../run/measure-groups.ts';
import type { Requirement } from '../run/traits.ts';
import type { Sort } from '../text/sorting.ts';
import type { Range } from '../text/units.ts';

export const VIEWS = [
  'calculator',
  'results',
  'crate',
  'breakage',
  'own',
  'compare',
  'history',
  'versus',
  'method',
] as const;
export type View = (typeof VIEWS)[number];

export const TAB_TITLES = {
  figures: 'Figures',
  tradeoffs: 'Trade-offs',
  compression: 'Compression',
  overview: 'All data sets',
};
export type ResultsTab = keyof typeof TAB_TITLES;
export const RESULTS_TABS = Object.keys(TAB_TITLES) as ResultsTab[];

export const BREAKAGE_TABS = ['behaviour', 'footprint', 'facts'] as const;
export type BreakageTab = (typeof BREAKAGE_TABS)[number];

export const TARGET_RANGE: Range = { min: 0.001, max: 1e12 };
export const CALL_MICROSECONDS_RANGE: Range = { min: 0, max: 100_000 };
export const CORE_SPEED_RANGE: Range = { min: 0.001, max: 100 };
export const WORTH_RANGE: Range = { min: 1, max: 100 };
export const COPIES_RANGE: Range = { min: 0.01, max: 10_000 };
export const LATENCY_MS_RANGE: Range = { min: 0, max: 10_000 };
export const PRICE_RANGE: Range = { min: 0, max: 10_000 };
export const OVERHEAD_BYTES_RANGE: Range = { min: 0, max: 65_535 };

/** Everything that a link can say. Null means "whatever is the default for this run or table". */
export interface Settings extends Omit<RankingSettings & Filters, 'readsStored'> {
  view: View;
  coreSpeed: number;
  byLabel: readonly Requirement[] | null;
  run: string | null;
  /** How the names in the opened logs among `run` and `baseRun` were corrected. */
  namePatterns: readonly string[];
  dataset: string | null;

  /** The key of the row whose details are shown. */
  openRow: string | null;
  allRows: boolean;
  /** The chart shows shares of the best, and not the figures themselves. */
  chartsShares: boolean;
  /** The id of the scenario whose questions are asked. It changes no figure. */
  scenario: string | null;
  /** A scenario's requirements, while another view shows every crate. */
  setAside: readonly Requirement[] | null;
  rankingSort: Sort | null;
  resultsSort: Sort | null;
  zeroCopySort: Sort | null;
  percentOfBest: boolean;
  perMessage: boolean;
  columnGroups: readonly MeasureGroup[] | null;
  showsIntervals: boolean;

  /** The name of the entry on the crate page. */
  crate: string | null;
  crateSort: Sort | null;
  resultsTab: ResultsTab;
  /** Without `dataset`, Results shows real messages, and the calculator keeps its own. */
  prefersReal: boolean;
  breakageTab: BreakageTab;
  /** With `openRow`, the cell of "Will it break?" that is open. */
  openTest: string | null;
  tradeoffCodec: string | null;
  measurement: string | null;
  overviewSort: Sort | null;
  featureSort: Sort | null;
  tradeoffSort: Sort | null;
  levelSort: Sort | null;
  historySort: Sort | null;
  /** The run that Compare measures `run` against. */
  baseRun: string | null;
  /** Compare each entry relative to its own run's geometric mean. */
  relative: boolean;
  /** The visitor's word that runs which name no CPU are of one machine. */
  sameMachine: boolean;
  compareSort: Sort | null;
}

/** Links leave these out, so they can never change. */
export const DEFAULT_SETTINGS: Settings = {
  view: 'calculator',
  run: null,
  dataset: null,
  bandwidth: { amount: 1, unit: 'gbit' },
  cores: 0.1,
  mode: 'send',
  codecs: null,
  receive: 'owned',
  trusted: false,
  convert: false,
  duplex: false,
  batch: 'all',
  overheadBytes: 0,
  callMicroseconds: 0,
  coreSpeed: 1,
  objective: 'rate',
  gbPrice: 0.02,
  coreHourPrice: 0.04,
  search: '',
  namePatterns: [],
  pins: [],
  pinnedOnly: false,
  openRow: null,
  allRows: false,
  chartsShares: false,
  scenario: null,
  setAside: null,
  codecInUse: 'none',
  worth: MARGINS.format,
  copies: 1,
  latencyMs: 0,
  stored: false,
  rankingSort: null,
  resultsSort: null,
  zeroCopySort: null,
  percentOfBest: false,
  perMessage: false,
  columnGroups: null,
  showsIntervals: false,
  mustHave: null,
  byLabel: null,
  formats: null,
  target: null,
  baseline: null,
  crate: null,
  crateSort: null,
  tradeoffCodec: null,
  measurement: null,
  overviewSort: null,
  featureSort: null,
  tradeoffSort: null,
  levelSort: null,
  historySort: null,
  baseRun: null,
  relative: false,
  sameMachine: false,
  compareSort: null,
  resultsTab: 'figures',
  prefersReal: false,
  breakageTab: 'behaviour',
  openTest: null,
};
