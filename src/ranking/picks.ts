// The pick rule: the best rows that have no red flag.
import { flagsOf, type Flag, type Requirement } from '../run/traits.ts';
import { caveatsOf, type Caveat } from './caveats.ts';
import { meetsRequirements } from './filters.ts';
import { tiedWithFirst, type Standing } from './rates.ts';

/** By their names in CSV. */
const ROLES = {
  overall: [],
  serde: ['serde'],
  portable: ['languages', 'added_field'],
} as const satisfies Record<string, readonly Requirement[]>;
export type Role = keyof typeof ROLES;

export interface Picked {
  standing: Standing;
  /** Picks that coincide are one. */
  roles: Role[];
  /** The weightiest first. */
  caveats: Caveat[];
}

export const OVER_PACKET = 'over one packet';

/** The crate's own, and the row's. */
export const allFlagsOf = ({ contender, cost }: Standing): Flag[] => [
  ...flagsOf(contender.entry),
  ...(cost.exceedsPacket ? [{ id: 'over_packet' as const, text: OVER_PACKET }] : []),
];

/** The flags that keep a row from being picked. A packet's size cannot, where no row fits in one. */
export function redFlagsOf(
  row: Standing,
  standings: readonly Standing[],
  trusted: boolean,
): Flag[] {
  return allFlagsOf(row).filter(({ id }) =>
    id === 'over_packet'
      ? standings.some(({ cost }) => !cost.exceedsPacket)
      : id !== 'crash' || !trusted,
  );
}

/** `standings` are in rank order. A role that no unflagged row fills has no pick. */
export function picksOf(standings: readonly Standing[], trusted: boolean): Picked[] {
  const sound = standings.filter((row) => redFlagsOf(row, standings, trusted).length === 0);
  const picks: Picked[] = [];
  for (const role of Object.keys(ROLES) as Role[]) {
    const eligible = sound.filter(({ contender }) =>
      meetsRequirements(contender, { mustHave: ROLES[role], formats: null }),
    );
    if (eligible.length === 0) continue;
    const tied = tiedWithFirst(eligible).map((standing) => ({
      standing,
      caveats: caveatsOf(standing),
    }));
    // Nothing is known against a crate of which nothing is known, which must not count for it.
    const chosen = tied.reduce((kept, other) =>
      other.standing.contender.entry.traits && other.caveats.length < kept.caveats.length
        ? other
        : kept,
    );
    const same = picks.find(({ standing }) => standing === chosen.standing);
    if (same) same.roles.push(role);
    else picks.push({ ...chosen, roles: [role] });
  }
  return picks;
}
