// The pick rule: the best rows that have no red flag, and what to know before choosing one.
import type { DatasetFacts } from '../run/datasets.ts';
import { flagsOf, isKnownToLack, type Flag, type Requirement } from '../run/traits.ts';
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
  caveats: string[];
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

/** How many of a row's caveats stand beside it. */
export const CAVEATS_SHOWN = 2;

export function caveatsOf({ contender, cost, estimate }: Standing, facts: DatasetFacts): string[] {
  const { entry, send, receive } = contender;
  const lacks = (id: Requirement): boolean => isKnownToLack(entry, id);
  const crash = flagsOf(entry).find(({ id }) => id === 'crash');
  return [
    cost.exceedsPacket && 'Does not fit in one packet.',
    crash && `It ${crash.text}, so trust every sender.`,
    receive && receive.validation !== 'validated' && 'Timed without validation.',
    receive?.measurement === 'read' && `Timed reading only ${facts.reads}.`,
    estimate && `The speed of ${cost.codec} is assumed.`,
    lacks('stable') && 'Needs nightly Rust.',
    cost.codec.endsWith('-dict') && 'Both ends need the same dictionary.',
    !crash && lacks('survives_damage') && 'Damaged input can make it ask for a huge heap.',
    lacks('evolution') && 'An added field breaks it.',
    lacks('languages') && 'Rust at both ends.',
    lacks('stable_format') && 'Its format may change between versions.',
    [send, receive].some((time) => time?.conversion === 'skipped') &&
      'Timed on generated types, without copying to your own.',
    lacks('no_schema') && 'Needs a schema file.',
  ].filter((caveat) => typeof caveat === 'string');
}

/** `standings` are in rank order. A role that no unflagged row fills has no pick. */
export function picksOf(
  standings: readonly Standing[],
  trusted: boolean,
  facts: DatasetFacts,
): Picked[] {
  const sound = standings.filter((row) => redFlagsOf(row, standings, trusted).length === 0);
  const picks: Picked[] = [];
  for (const role of Object.keys(ROLES) as Role[]) {
    const eligible = sound.filter(({ contender }) =>
      meetsRequirements(contender, { mustHave: ROLES[role], formats: null }),
    );
    if (eligible.length === 0) continue;
    const tied = tiedWithFirst(eligible).map((standing) => ({
      standing,
      caveats: caveatsOf(standing, facts),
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
