// What the verdict chooses from: each row with each compression, and what a change to it must earn.
import type { RowIdentity } from '../run/rows.ts';
import type { Slice } from '../run/slice.ts';
import { flagsOf, type Flag } from '../run/traits.ts';
import type { Contender } from './contenders.ts';
import type { Cost } from './costs.ts';
import { costTermsOf, delayTermsOf } from './objectives.ts';
import type { Ranking } from './ranking.ts';
import type { Choice } from './rates.ts';

/** How many times better each change must be. These are a judgement, and Method states them. */
export const MARGINS = {
  compression: 1.1,
  dictionary: 1.25,
  crate: 1.25,
  format: 1.5,
  littleUsed: 1.5,
};

/** Surveyed programs. With fewer a crate is little used, and with as many age alone is no flag. */
export const LEAST_USERS = 2;
export const WIDE_USE = 5;

export const OVER_PACKET = 'over one packet';

export const usersOf = ({ entry }: Pick<RowIdentity, 'entry'>): number => entry.traits?.usedBy ?? 0;

/** The crate's own, and the row's. */
export const allFlagsOf = ({ contender, cost }: Choice): Flag[] => [
  ...flagsOf(contender.entry),
  ...(cost.exceedsPacket ? [{ id: 'over_packet' as const, text: OVER_PACKET }] : []),
];

/** The flags that keep a crate from being advised. */
export const redFlagsOf = (row: Pick<RowIdentity, 'entry'>, trusted: boolean): Flag[] =>
  flagsOf(row.entry).filter(
    ({ id }) => !(id === 'crash' && trusted) && !(id === 'stale' && usersOf(row) >= WIDE_USE),
  );

/** In these, the bytes do not depend on how a crate maps Rust's types to the format. */
const ONE_DIALECT: readonly unknown[] = ['json', 'protobuf'];

/** Whether `row` reads what `writer` wrote: by a probe, by equal output or by the format. */
export function readsBytesOf(row: RowIdentity, writer: RowIdentity, { sameBytes }: Slice): boolean {
  if (row.key === writer.key) return true;
  if (row.wire || writer.wire) return false;
  const [reader, wrote] = [row.entry, writer.entry];
  const format = reader.traits?.format;
  return Boolean(
    reader.traits?.reads?.some(({ entry }) => entry === wrote.name) ||
    sameBytes?.some((names) => names.includes(reader.name) && names.includes(wrote.name)) ||
    (ONE_DIALECT.includes(format) && format === wrote.traits?.format),
  );
}

/**
 * Any objective's figure, as a burden of which less is better. The link's part grows with the
 * price of a byte, in time or in money. A rate is held to the greater part; the others add them.
 */
export interface Burden {
  link: number;
  cpu: number;
}

export interface Option extends Choice, Burden {
  /** What taking it changes. */
  change: 'keep' | 'compress' | 'crate' | 'format' | 'choose';
  margin: number;
}

export const bytePriceOf = ({ goal, budget }: Ranking): number =>
  goal.objective === 'cost' ? goal.gbPrice : 1e9 / budget.bytesPerSecond;

export function burdenOf(cost: Cost, { goal, budget }: Ranking): Burden {
  if (goal.objective === 'rate')
    return { link: cost.linkBytes, cpu: cost.cpuNs.value / budget.cores };
  const { slope, cpu } = (goal.objective === 'cost' ? costTermsOf : delayTermsOf)(cost, goal);
  return { link: slope, cpu: cpu.value };
}

export const burdenAt = ({ link, cpu }: Burden, bytePrice: number, { goal }: Ranking): number =>
  goal.objective === 'rate' ? Math.max(link * bytePrice, cpu) : link * bytePrice + cpu;

/** The objective's own figure for a burden. */
export const figureOfBurden = (burden: number, { goal }: Ranking): number =>
  goal.objective === 'rate' ? 1e9 / burden : burden;

/** A bandwidth in bit/s or the price of a GB, from the price of a byte, and back. */
export const settingOf = (bytePrice: number, { goal }: Ranking): number =>
  goal.objective === 'cost' ? bytePrice : 8e9 / bytePrice;

/** `isFree` drops the margins for crate and format, where there is no crate to stay with. */
export function optionOf({ contender, cost }: Choice, ranking: Ranking, isFree: boolean): Option {
  const { inUse, dataset, worth } = ranking;
  const isOtherCodec = cost.codec !== ranking.codecInUse;
  const hasDictionary = isOtherCodec && cost.compression.needs.includes('dictionary');
  let margin = hasDictionary ? MARGINS.dictionary : isOtherCodec ? MARGINS.compression : 1;
  let change: Option['change'] = isOtherCodec ? 'compress' : 'keep';
  if (contender.key !== inUse?.row.key) {
    const isSameBytes = inUse && readsBytesOf(contender, inUse.row, dataset);
    change = isSameBytes ? 'crate' : inUse ? 'format' : 'choose';
    if (!isFree) margin *= isSameBytes ? MARGINS.crate : worth;
    if (usersOf(contender) < LEAST_USERS) margin *= MARGINS.littleUsed;
  }
  return { contender, cost, ...burdenOf(cost, ranking), change, margin };
}

export interface Field {
  options: Option[];
  /** Nothing is in use, or what is cannot stay. */
  isFree: boolean;
}

/** Every option of these rows that is not out. */
export function fieldOf(contenders: readonly Contender[], ranking: Ranking): Field {
  const sound = contenders
    .filter((row) => redFlagsOf(row, ranking.workload.trusted).length === 0)
    .flatMap((contender) => contender.costs.map((cost) => ({ contender, cost })));
  const fitting = sound.filter(({ cost }) => !cost.exceedsPacket);
  const choices = fitting.length > 0 ? fitting : sound;
  const isFree = !choices.some(({ contender }) => contender.key === ranking.inUse?.row.key);
  return { options: choices.map((choice) => optionOf(choice, ranking, isFree)), isFree };
}
