import type { Standing } from './rates.ts';

const RIVALS_EACH_WAY = 2;

/** An entry's rows, with the nearest rows of other entries above and below each, in rank order. */
export function withRivals(standings: readonly Standing[], entryName: string): Standing[] {
  const others = standings.filter(({ contender }) => contender.entry.name !== entryName);
  const own = standings.filter(({ contender }) => contender.entry.name === entryName);
  const near = new Set(
    own.flatMap((row) => [
      ...others.filter(({ rank }) => rank < row.rank).slice(-RIVALS_EACH_WAY),
      row,
      ...others.filter(({ rank }) => rank > row.rank).slice(0, RIVALS_EACH_WAY),
    ]),
  );
  return standings.filter((standing) => near.has(standing));
}
