// How crates stand to each other in size and speed, per message, over all of a run's data sets.
import { codecsOf, NO_CODEC } from '../run/codecs.ts';
import type { Figure, Row } from '../run/schema.ts';
import type { Slice } from '../run/slice.ts';
import { formatNumber, formatPercent } from '../text/format.ts';
import { sortBy } from '../text/sorting.ts';
import { geometricMean } from '../text/units.ts';
import type { RunFacts } from './contenders.ts';
import { perMessage } from './costs.ts';
import { intervalOf, tiesWith, type Interval } from './noise.ts';
import { bestFigure, receiveFigure } from './variants.ts';
import type { Workload } from './workload.ts';

/** Less is better in each. */
export const ASPECTS = {
  size: { label: 'Size, uncompressed', unit: 'bytes' },
  compressed: { label: 'Size, best compression', unit: 'bytes' },
  serialize: { label: 'Serialize', unit: 'ns' },
  deserialize: { label: 'Deserialize', unit: 'ns' },
  inPlace: { label: 'Read a few fields', unit: 'ns' },
  bothWays: { label: 'Serialize and deserialize', unit: 'ns' },
  bulk: { label: 'Size in one large batch, uncompressed', unit: 'bytes' },
  bulkCompressed: { label: 'Size in one large batch, best compression', unit: 'bytes' },
} as const;
export type Aspect = keyof typeof ASPECTS;

export interface PerMessage extends Interval {
  /** What changes its meaning: the compression, or how it was read. */
  aside: string;
  isInPlace?: boolean;
}

/** One data set's figures, by entry and by aspect. */
export interface Sample {
  slice: Slice;
  figures: Map<string, Partial<Record<Aspect, PerMessage>>>;
}

type Assumptions = Pick<Workload, 'trusted' | 'convert'>;

const READ_WORDS: Record<string, string> = { read: 'in place', borrow: 'borrowed' };

/** The figures that the calculator uses. `bulk` is the same data set in one batch, if that differs. */
export function sampleOf(
  run: RunFacts,
  slice: Slice,
  bulk: Slice | undefined,
  assumptions: Assumptions,
): Sample {
  const each = (from: Slice, figure: Figure | undefined, aside = ''): PerMessage | undefined =>
    figure && { ...perMessage(intervalOf(figure, run.harness), from.messages ?? 1), aside };

  function sizesOf(from: Slice, { figures, sizeNote }: Row): (PerMessage | undefined)[] {
    const all = codecsOf(run).flatMap(({ id, label }) => {
      const figure = bestFigure(figures, id === NO_CODEC ? 'size' : id);
      return each(from, figure, id === NO_CODEC ? 'uncompressed' : label) ?? [];
    });
    const smallest = all.length > 1 ? sortBy(all, ({ value }) => value)[0] : undefined;
    return [each(from, bestFigure(figures, 'size'), sizeNote), smallest];
  }

  function received({ figures }: Row, receive: Workload['receive']): PerMessage | undefined {
    const figure = receiveFigure(figures, { ...assumptions, receive });
    if (!figure) return undefined;
    const words = [
      READ_WORDS[figure.measurement],
      figure.validation !== 'validated' && 'unvalidated',
    ];
    const time = each(slice, figure, words.filter(Boolean).join(', '));
    return time && { ...time, isInPlace: figure.measurement === 'read' };
  }

  function figuresOf(row: Row): Partial<Record<Aspect, PerMessage>> {
    const [size, compressed] = sizesOf(slice, row);
    const bulkRow = bulk?.rows.find(({ entry, wire }) => entry === row.entry && !wire);
    const [inBulk, bulkCompressed] = bulk && bulkRow ? sizesOf(bulk, bulkRow) : [];
    const serialize = each(slice, bestFigure(row.figures, 'serialize', assumptions.convert));
    const deserialize = received(row, 'owned');
    const bothWays = serialize &&
      deserialize && {
        value: serialize.value + deserialize.value,
        low: serialize.low + deserialize.low,
        high: serialize.high + deserialize.high,
        aside: deserialize.aside,
      };
    const inPlace = received(row, 'inplace');
    return {
      size,
      compressed,
      serialize,
      deserialize,
      inPlace,
      bothWays,
      bulk: inBulk,
      bulkCompressed,
    };
  }

  // An entry's ordinary wire form stands for it.
  const rows = slice.rows.filter(({ wire }) => !wire);
  return { slice, figures: new Map(rows.map((row) => [row.entry, figuresOf(row)])) };
}

export interface Duel {
  /** The geometric mean of the first crate's figures over the second's. Below 1 is better. */
  ratio: number;
  /** The two means are within noise of each other. */
  isTie: boolean;
  /** The factor between them that noise alone could explain. */
  noise: number;
}

/** Over the data sets that have the figure for both. Undefined where none does. */
export function duelOf(
  samples: readonly Sample[],
  aspect: Aspect,
  first: string,
  second: string,
): Duel | undefined {
  const pairs = samples.flatMap(({ figures }) => {
    const [own, other] = [figures.get(first)?.[aspect], figures.get(second)?.[aspect]];
    return own?.value && other?.value ? [{ own, other }] : [];
  });
  if (pairs.length === 0) return undefined;
  function meanOf(side: 'own' | 'other'): Interval {
    const mean = (end: keyof Interval): number => geometricMean(pairs.map((it) => it[side][end]));
    return { value: mean('value'), low: mean('low'), high: mean('high') };
  }
  const [own, other] = [meanOf('own'), meanOf('other')];
  const [less, more] = own.value < other.value ? [own, other] : [other, own];
  return {
    ratio: own.value / other.value,
    isTie: tiesWith(own, other),
    noise: (less.high / less.value) * (more.value / more.low),
  };
}

/** Of the first crate: "12.0% smaller", "1.40× slower" or "tie". */
export function duelText({ ratio, isTie }: Duel, aspect: Aspect): string {
  if (isTie) return 'tie';
  const times = formatNumber(Math.max(ratio, 1 / ratio));
  if (ASPECTS[aspect].unit === 'ns') return `${times}× ${ratio < 1 ? 'faster' : 'slower'}`;
  if (ratio >= 2) return `${times}× as large`;
  return `${formatPercent(Math.abs(ratio - 1))} ${ratio < 1 ? 'smaller' : 'larger'}`;
}

/** Whether any of these crates was timed reading fields in place. */
export const readsInPlace = (samples: readonly Sample[], names: readonly string[]): boolean =>
  samples.some(({ figures }) => names.some((name) => figures.get(name)?.inPlace?.isInPlace));
