// What to know before choosing a row: one table of each caveat, its weight and when it applies.
import { hasEstimatedTimes } from '../run/catalogue.ts';
import { spokenName } from '../run/rows.ts';
import { flagsOf, isKnownToLack, type Flag, type Requirement } from '../run/traits.ts';
import { LEAST_USERS, readsBytesOf } from './options.ts';
import type { Ranking } from './ranking.ts';
import type { Choice, Scored } from './rates.ts';

type Subject = Choice & Scored;

export interface Caveat {
  id: string;
  /** 3 can rule the choice out, 2 changes what its figure means or how it is deployed, 1 is a trade-off. */
  weight: 1 | 2 | 3;
  /** The requirement that a row with this caveat fails. */
  requirement?: Requirement;
  /** Without it, the caveat applies to whatever is known to fail the requirement. */
  applies?: (row: Subject, ranking: Ranking) => boolean | undefined;
  wording: (row: Subject, ranking: Ranking) => string;
}

const crashOf = ({ contender }: Subject): Flag | undefined =>
  flagsOf(contender.entry).find(({ id }) => id === 'crash');

const configurationOf = ({ contender }: Subject, { inUse }: Ranking): string | undefined =>
  contender.entry.traits?.reads?.find(({ entry }) => entry === inUse?.row.key)?.using;

const nameInUse = ({ inUse }: Ranking): string | undefined => inUse && spokenName(inUse.row);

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
    wording: (_, { facts }) => `Timed reading only ${facts.reads}.`,
  },
  {
    id: 'borrowed',
    weight: 2,
    applies: ({ contender }) => contender.receive?.measurement === 'borrow',
    wording: () => 'Timed with strings that borrow from the received bytes.',
  },
  {
    id: 'assumed_speed',
    weight: 2,
    applies: ({ estimate }, { run }) => estimate && !hasEstimatedTimes(run.harness),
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
    id: 'configuration',
    weight: 2,
    applies: (row, ranking) => Boolean(configurationOf(row, ranking)),
    wording: (row, ranking) =>
      `It reads what ${nameInUse(ranking)} wrote with ${configurationOf(row, ranking)}.`,
  },
  {
    id: 'other_bytes',
    weight: 2,
    applies: ({ contender }, { inUse, dataset }) =>
      inUse && !readsBytesOf(contender, inUse.row, dataset),
    wording: (_, ranking) =>
      `It is not known to read what ${nameInUse(ranking)} wrote, so convert stored data, and change both ends together.`,
  },
  {
    id: 'registry',
    weight: 2,
    applies: ({ contender }) => contender.entry.traits?.format === 'avro',
    wording: () => 'Readers need each writer’s schema, which on a stream takes a registry.',
  },
  {
    id: 'little_used',
    weight: 2,
    applies: ({ contender: { entry, key } }, { inUse }) =>
      key !== inUse?.row.key && (entry.traits?.usedBy ?? LEAST_USERS) < LEAST_USERS,
    wording: ({ contender }) =>
      `${contender.entry.traits?.usedBy ? 'Only one' : 'None'} of the surveyed programs uses it.`,
  },
  {
    id: 'native_times',
    weight: 2,
    applies: (_, { requirements: { mustHave } }) =>
      mustHave?.some((id) => id === 'wasm' || id === 'no_alloc'),
    wording: () => 'Times are of native code on a server, and code sizes of gzipped WebAssembly.',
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
  {
    id: 'stale',
    weight: 1,
    applies: ({ contender }) => flagsOf(contender.entry).some(({ id }) => id === 'stale'),
    wording: () => 'It has had no release for two years.',
  },
  { id: 'schema', weight: 1, requirement: 'no_schema', wording: () => 'Needs a schema file.' },
];

export const caveatsOf = (row: Subject, ranking: Ranking): Caveat[] =>
  CAVEATS.filter(({ applies, requirement }) =>
    applies
      ? applies(row, ranking)
      : requirement && isKnownToLack(row.contender.entry, requirement),
  );

export const caveatsText = (caveats: readonly Caveat[], row: Subject, ranking: Ranking): string =>
  caveats.map(({ wording }) => wording(row, ranking)).join(' ');
