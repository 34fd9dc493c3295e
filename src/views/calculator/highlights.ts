import type { Contender } from '../../model/contenders.ts';
import { reigns, reignsWithin } from '../../model/crossovers.ts';
import { BITS_PER_SECOND_RANGE } from '../../model/units.ts';

/** Crates that most visitors know, which give the other lines a scale. */
const LANDMARKS = ['postcard', 'prost', 'serde_json'];

/** The rows that get a colour: pins, each winner, and the landmarks until something is pinned. */
export function highlightedKeys(
  contenders: readonly Contender[],
  cores: number,
  pins: readonly string[],
): Set<string> {
  const named = pins.length > 0 ? pins : LANDMARKS;
  const winners = reignsWithin(reigns(contenders, cores), BITS_PER_SECOND_RANGE);
  return new Set([
    ...winners.map(({ contender }) => contender.key),
    ...contenders.filter(({ entry }) => named.includes(entry.name)).map(({ key }) => key),
  ]);
}
