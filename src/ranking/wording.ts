// The visitor's words for settings, choices and rates, the same in every view and export.
import { isApart, sizeOf, type Batch } from '../run/batches.ts';
import { NO_CODEC } from '../run/codecs.ts';
import { spokenName } from '../run/rows.ts';
import {
  capitalise,
  formatBandwidth,
  formatCompact,
  formatCores,
  formatCount,
  formatList,
  formatNumber,
  formatPlain,
  scaleFor,
} from '../text/format.ts';
import { variantOf, type Contender } from './contenders.ts';
import { filtersOf, showsOnlyPins } from './filters.ts';
import type { Objective } from './objectives.ts';
import type { Ranking, RankingSettings } from './ranking.ts';
import type { Choice, Rate, Scored } from './rates.ts';
import { MARGINS } from './options.ts';
import { isStored, type Mode, type ReceiveStyle, type Workload } from './workload.ts';

export const MODE_LABELS: Record<Mode, string> = {
  send: 'Send',
  receive: 'Receive',
  roundtrip: 'Round trip',
};

export const RECEIVE_LABELS: Record<ReceiveStyle, string> = {
  owned: 'Owned',
  borrowed: 'Borrowed',
  inplace: 'In place',
};

export const ASSUMPTION_LABELS = {
  trusted: 'I trust the sender',
  convert: 'I convert to my own types',
  duplex: 'Full duplex link',
};

export const OBJECTIVE_LABELS: Record<Objective, string> = {
  rate: 'Most messages',
  cost: 'Lowest cost',
  delay: 'Lowest delay',
};

/** "One at a time", "In batches of 16", "In one batch, serialized apart". */
export function batchLabel(batch: Batch): string {
  if (batch === '1') return 'One at a time';
  const together = sizeOf(batch) === 'all' ? 'In one batch' : `In batches of ${sizeOf(batch)}`;
  return `${together}${isApart(batch) ? ', serialized apart' : ''}`;
}

/** As in "sent one at a time". */
export const sentAs = (batch: Batch): string => batchLabel(batch).toLowerCase();

/** As in "figures for messages sent in batches of 16". */
export const batchNoun = (batch: Batch): string => `messages sent ${sentAs(batch)}`;

export const noFiguresFor = (batch: Batch): string =>
  `This run has no figures for ${batchNoun(batch)}`;

export const BOTTLENECK_LABELS: Record<Rate['bottleneck'], string> = {
  bandwidth: 'Bandwidth',
  cpu: 'CPU',
};

/** Whole dollars from ten up, since "$48.3" is no way to write money. */
export const formatMoney = (dollars: number, format = formatNumber): string =>
  `$${format === formatNumber && dollars >= 9.995 && dollars < 100 ? Math.round(dollars) : format(dollars)}`;

/** A figure of the objective, without what it counts: "550 k", "$378", "1.20 ms". */
export function amountText(value: number, objective: Objective, format = formatNumber): string {
  if (objective === 'rate') return formatCompact(value, format);
  if (objective === 'cost') return formatMoney(value, format);
  const { factor, label } = scaleFor('ns', [value]);
  return `${format(value / factor, 3)} ${label}`;
}

/** What follows an amount: "logs/s", "a month", "for a batch of 16". */
export function unitText({ goal, facts }: Pick<Ranking, 'goal' | 'facts'>): string {
  const both = goal.crossings > 1 ? ', both ways' : '';
  if (goal.objective === 'rate') return `${facts.plural}/s`;
  if (goal.objective === 'cost') return 'a month';
  return `for ${formatCount(goal.batchLength, facts.noun, facts.plural)}${both}`;
}

export const figureHeader = ({ goal, facts }: Ranking): string =>
  ({ rate: `${capitalise(facts.plural)}/s`, cost: 'Cost a month', delay: 'Delay' })[goal.objective];

export const figureText = ({ figure, estimate }: Scored, ranking: Ranking): string =>
  `${estimate ? 'an estimated ' : ''}${amountText(figure.value, ranking.goal.objective)} ${unitText(ranking)}`;

/** "bitcode + zstd", or "bitcode". */
export const choiceName = ({ contender, cost }: Choice): string =>
  spokenName(contender) + (cost.codec === NO_CODEC ? '' : ` + ${cost.compression.label}`);

/** What is spent on each batch besides its messages. */
function perBatchSettings(
  settings: Pick<Workload, 'batch' | 'overheadBytes' | 'callMicroseconds'>,
): string[] {
  const { batch, overheadBytes, callMicroseconds } = settings;
  if (sizeOf(batch) === 'all') return [];
  return [
    overheadBytes > 0 &&
      `${formatCount(overheadBytes, 'byte')} of overhead ${batch === '1' ? 'each' : 'a batch'}`,
    callMicroseconds > 0 && `${formatPlain(callMicroseconds)} µs a send or receive`,
  ].filter((text) => text !== false);
}

/** The settings that change a figure, but for those that the calculator shows unfolded. */
export function foldedSettings(settings: RankingSettings): string[] {
  const { mode, objective } = settings;
  return [
    (settings.coreSpeed ?? 1) !== 1 &&
      `Cores ${formatPlain(settings.coreSpeed ?? 1, 3)}× as fast as the run’s`,
    !isStored(settings) && MODE_LABELS[mode],
    batchLabel(settings.batch),
    ...perBatchSettings(settings),
    (mode !== 'send' || objective === 'delay') &&
      settings.receive !== 'owned' &&
      `Received values: ${RECEIVE_LABELS[settings.receive]}`,
    settings.trusted && ASSUMPTION_LABELS.trusted,
    settings.convert && ASSUMPTION_LABELS.convert,
    settings.duplex && mode === 'roundtrip' && ASSUMPTION_LABELS.duplex,
  ].filter((text) => text !== false);
}

/** The settings that change a figure, but for the data set, the bandwidth and the prices. */
export const statedSettings = (settings: RankingSettings): string[] =>
  [
    settings.objective === 'rate' && formatCores(settings.cores),
    ...foldedSettings(settings),
    settings.codecs !== null && `Compression: ${formatList(settings.codecs)}`,
  ].filter((text) => text !== false);

/** Every setting that a ranking depends on, for where it is seen without the controls. */
export function settingsList(
  { facts, workload, target, goal, inUse }: Ranking,
  settings: RankingSettings,
): string[] {
  const { objective } = goal;
  const price = (dollars: number): string => formatMoney(dollars, formatPlain);
  return [
    facts.label,
    objective !== 'rate' && OBJECTIVE_LABELS[objective],
    objective === 'cost'
      ? `${formatPlain(goal.perSecond)} ${facts.plural}/s at ${price(goal.gbPrice)} a GB and ${price(goal.coreHourPrice)} a core-hour`
      : formatBandwidth(settings.bandwidth),
    ...statedSettings({ ...settings, codecs: workload.codecs }),
    ...filtersOf(settings).map(({ label }) => `Requires “${label}”`),
    showsOnlyPins(settings) && 'Pinned crates only',
    goal.copies !== 1 && objective === 'cost' && `Each paid for ${formatPlain(goal.copies)} times`,
    isStored(settings) && 'Written once, so only reading counts',
    objective === 'delay' &&
      settings.latencyMs > 0 &&
      `${formatPlain(settings.latencyMs)} ms of latency`,
    inUse !== undefined &&
      `In use: ${inUse.row.name}, ${inUse.cost && inUse.cost.codec !== NO_CODEC ? `with ${inUse.cost.compression.label}` : 'uncompressed'}`,
    settings.worth !== MARGINS.format &&
      `A new format must be ${formatPlain(settings.worth)}× as good`,
    objective === 'rate' && target !== null && `Target: ${formatPlain(target)} ${facts.plural}/s`,
  ].filter((text) => text !== false);
}

export const settingsLine = (ranking: Ranking, settings: RankingSettings): string =>
  settingsList(ranking, settings).join(' · ');

/** What stands beside a row's name: how it was timed, and anything odd about its size. */
export const asideOf = (contender: Contender): string =>
  [variantOf(contender), contender.sizeNote].filter(Boolean).join('; ');

export const REQUIREMENTS_BASIS =
  'Added fields, damaged input, no_std, the allocator and WebAssembly were tried; the rest is model-labelled. What is unknown does not count as met.';
