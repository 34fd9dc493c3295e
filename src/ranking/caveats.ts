// What to know before choosing a row: one table of each caveat, its weight and when it applies.
import type { DatasetFacts } from '../run/datasets.ts';
import { flagsOf, isKnownToLack, type Flag, type Requirement } from '../run/traits.ts';
import type { Standing } from './rates.ts';

export interface Caveat {
  id: string;
  /** 3 can rule the choice out, 2 changes what its figure means or how it is deployed, 1 is a trade-off. */
  weight: 1 | 2 | 3;
  /** The requirement that a row with this caveat fails. */
  requirement?: Requirement;
  /** Without it, the caveat applies to whatever is known to fail the requirement. */
  applies?: (row: Standing) => boolean | undefined;
  wording: (row: Standing, facts: DatasetFacts) => string;
}

const crashOf = ({ contender }: Standing): Flag | undefined =>
  flagsOf(contender.entry).find(({ id }) => id === 'crash');

/** The weightiest first. */
const CAVEATS: readonly Caveat[] = [
  {
    id: 'over_packet',
    weight: 3,
    applies: ({ cost }) => cost.exceedsPacket,
    wording: () => 'Does not fit in one packet.',
  },
  {
    id: 'crash',
    weight: 3,
    requirement: 'survives_damage',
    applies: (row) => Boolean(crashOf(row)),
    wording: (row) => `It ${crashOf(row)?.text}, so trust every sender.`,
  },
  {
    id: 'unvalidated',
    weight: 3,
    applies: ({ contender: { receive } }) => receive && receive.validation !== 'validated',
    wording: () => 'Timed without validation.',
  },
  {
    id: 'partial_read',
    weight: 2,
    applies: ({ contender }) => contender.receive?.measurement === 'read',
    wording: (_, facts) => `Timed reading only ${facts.reads}.`,
  },
  {
    id: 'assumed_speed',
    weight: 2,
    applies: ({ estimate }) => estimate,
    wording: ({ cost }) => `The speed of ${cost.compression.label} is assumed.`,
  },
  { id: 'nightly', weight: 2, requirement: 'stable', wording: () => 'Needs nightly Rust.' },
  {
    id: 'dictionary',
    weight: 2,
    applies: ({ cost }) => cost.compression.needs.includes('dictionary'),
    wording: () => 'Both ends need the same dictionary.',
  },
  {
    id: 'huge_heap',
    weight: 2,
    requirement: 'survives_damage',
    applies: (row) => !crashOf(row) && isKnownToLack(row.contender.entry, 'survives_damage'),
    wording: () => 'Damaged input can make it ask for a huge heap.',
  },
  {
    id: 'added_field',
    weight: 1,
    requirement: 'added_field',
    applies: ({ contender }) => isKnownToLack(contender.entry, 'added_field', true),
    wording: () => 'An added field breaks it.',
  },
  { id: 'rust_only', weight: 1, requirement: 'languages', wording: () => 'Rust at both ends.' },
  {
    id: 'unstable_format',
    weight: 1,
    requirement: 'stable_format',
    wording: () => 'Its format may change between versions.',
  },
  {
    id: 'generated_types',
    weight: 1,
    applies: ({ contender: { send, receive } }) =>
      [send, receive].some((time) => time?.conversion === 'skipped'),
    wording: () => 'Timed on generated types, without copying to your own.',
  },
  { id: 'schema', weight: 1, requirement: 'no_schema', wording: () => 'Needs a schema file.' },
];

/** How many of a row's caveats stand beside it. */
export const CAVEATS_SHOWN = 2;

export const caveatsOf = (row: Standing): Caveat[] =>
  CAVEATS.filter(({ applies, requirement }) =>
    applies ? applies(row) : requirement && isKnownToLack(row.contender.entry, requirement),
  );

export const caveatsText = (
  caveats: readonly Caveat[],
  row: Standing,
  facts: DatasetFacts,
): string => caveats.map(({ wording }) => wording(row, facts)).join(' ');
