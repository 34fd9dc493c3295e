// How crates stand to each other in size and speed, per message, over all of a run's data sets.
import { codecsOf } from '../run/codecs.ts';
import type { Figure, Row } from '../run/schema.ts';
import type { Slice } from '../run/slice.ts';
import { formatNumber, formatPercent } from '../text/format.ts';
import { sortBy } from '../text/sorting.ts';
import { geometricMean } from '../text/units.ts';
import type { RunFacts } from './contenders.ts';
import { perMessage } from './costs.ts';
import { intervalOf, tiesWith, type Interval } from './noise.ts';
import { bestFigure, receiveFigure, receiveLabel, variantLabel } from './variants.ts';
import type { Workload } from './workload.ts';

export const ASPECTS = ['size', 'compressed', 'serialize', 'deserialize', 'bulk'] as const;
export type Aspect = (typeof ASPECTS)[number];

export interface PerMessage extends Interval {
  /** What changes its meaning: a variant, or the compression. */
  aside: string;
}

/** One data set's figures, by aspect and by entry. */
export interface Sample {
  slice: Slice;
  figures: Record<Aspect, Map<string, PerMessage>>;
}

type Assumptions = Pick<Workload, 'receive' | 'trusted' | 'convert'>;

/** The figures that the calculator uses. `bulk` is the same data set in one batch, if that differs. */
export function sampleOf(
  run: RunFacts,
  slice: Slice,
  bulk: Slice | undefined,
  assumptions: Assumptions,
): Sample {
  function byEntry(
    from: Slice | undefined,
    choose: (row: Row) => Figure | undefined,
    asideOf: (figure: Figure, row: Row) => string = variantLabel,
  ): Map<string, PerMessage> {
    const messages = from?.messages ?? 1;
    // An entry's ordinary wire form stands for it.
    const rows = (from?.rows ?? []).filter(({ wire }) => !wire);
    return new Map(
      rows.flatMap((row) => {
        const figure = choose(row);
        if (!figure) return [];
        const each = perMessage(intervalOf(figure, run.harness), messages);
        return [[row.entry, { ...each, aside: asideOf(figure, row) }] as const];
      }),
    );
  }
  const size = ({ figures }: Row): Figure | undefined => bestFigure(figures, 'size');
  const sizeNote = (_: Figure, row: Row): string => row.sizeNote ?? '';
  const labels = new Map(codecsOf(run).map(({ id, label }) => [id, label]));
  const smallest = ({ figures }: Row): Figure | undefined =>
    sortBy(
      run.codecs.flatMap(({ id }) => bestFigure(figures, id) ?? []),
      ({ value }) => value,
    )[0];
  return {
    slice,
    figures: {
      size: byEntry(slice, size, sizeNote),
      compressed: byEntry(
        slice,
        smallest,
        ({ measurement }) => labels.get(measurement) ?? measurement,
      ),
      serialize: byEntry(slice, ({ figures }) =>
        bestFigure(figures, 'serialize', assumptions.convert),
      ),
      deserialize: byEntry(
        slice,
        ({ figures }) => receiveFigure(figures, assumptions),
        (it) => receiveLabel(it),
      ),
      bulk: byEntry(bulk, size, sizeNote),
    },
  };
}

export interface Duel {
  /** The geometric mean of the first crate's figures over the second's. Below 1 is better. */
  ratio: number;
  /** The two means are within noise of each other. */
  isTie: boolean;
  /** The data sets on which the first is better beyond noise, of those that both have. */
  wins: number;
  of: number;
}

/** Undefined where no data set has the figure for both. */
export function duelOf(
  samples: readonly Sample[],
  aspect: Aspect,
  first: string,
  second: string,
): Duel | undefined {
  const pairs = samples.flatMap(({ figures }) => {
    const [own, other] = [figures[aspect].get(first), figures[aspect].get(second)];
    return own && other ? [{ own, other }] : [];
  });
  if (pairs.length === 0) return undefined;
  function meanOf(side: 'own' | 'other'): Interval {
    const mean = (end: keyof Interval): number => geometricMean(pairs.map((it) => it[side][end]));
    return { value: mean('value'), low: mean('low'), high: mean('high') };
  }
  const [own, other] = [meanOf('own'), meanOf('other')];
  return {
    ratio: own.value / other.value,
    isTie: tiesWith(own, other),
    wins: pairs.filter((it) => it.own.value < it.other.value && !tiesWith(it.own, it.other)).length,
    of: pairs.length,
  };
}

/** Of the first crate: "12.0% smaller", "1.40× slower" or "tie". */
export function duelText({ ratio, isTie }: Duel, aspect: Aspect): string {
  if (isTie) return 'tie';
  const times = formatNumber(Math.max(ratio, 1 / ratio));
  if (aspect === 'serialize' || aspect === 'deserialize')
    return `${times}× ${ratio < 1 ? 'faster' : 'slower'}`;
  if (ratio >= 2) return `${times}× as large`;
  return `${formatPercent(Math.abs(ratio - 1))} ${ratio < 1 ? 'smaller' : 'larger'}`;
}
