// A match in words. Every name and figure in them comes from its record.
import { spokenName } from '../run/rows.ts';
import { flagsOf, type Flag, type ListedEntry } from '../run/traits.ts';
import { formatCount, formatList } from '../text/format.ts';
import { duelOf, duelText, type Aspect, type Sample } from './head-to-head.ts';
import type { Exception, Limit, Match, Need } from './match.ts';
import { LEAST_USERS, redFlagsOf } from './options.ts';

/** Each completes "if". */
const NEED_WORDS: Record<Need, string> = {
  added_field: 'your types will gain fields',
  languages: 'other languages must read it',
  zero_copy: 'you read fields in place',
  text: 'people must be able to read it',
  serde: 'you want to use serde',
  stable_format: 'stored bytes must outlive upgrades',
  standard: 'the format must be a standard',
  self_describing: 'it must be readable without the types',
  no_schema: 'you want no schema file',
  no_alloc: 'you have no allocator',
  canonical: 'equal values must give equal bytes',
};

/** The weightiest first. */
const FLAG_WORDS: Partial<Record<Flag['id'], string>> = {
  unsound: 'is unsound',
  unmaintained: 'is unmaintained',
  crash: 'can crash on damaged input',
  stale: 'has had no release for two years',
};

/** The table of differences has the rest. */
const NEEDS_NAMED = 2;

const flagWords = (flags: readonly Flag[]): string[] =>
  Object.entries(FLAG_WORDS).flatMap(([id, words]) =>
    flags.some((it) => it.id === id) ? words : [],
  );

/** "bincode is unmaintained and can crash on damaged input", or nothing. */
export const flagsSentence = (entry: ListedEntry): string =>
  flagsOf(entry).length > 0 ? `${spokenName(entry)} ${formatList(flagWords(flagsOf(entry)))}.` : '';

const whyOut = ({ flagged }: Match, trusted: boolean): string =>
  formatList(
    flagged.map((entry) => `${spokenName(entry)} ${flagWords(redFlagsOf({ entry }, trusted))[0]}`),
  );

const needsText = (needs: readonly Need[]): string =>
  needs
    .slice(0, NEEDS_NAMED)
    .map((id) => NEED_WORDS[id])
    .join(', or ');

const LIMIT_WORDS: Record<Limit, string> = {
  link: 'where the link is the limit',
  cpu: 'where CPU is the limit',
};

/** The exceptions that the headline names, each with its first need. */
const headlined = ({ chosen, exceptions }: Match): Exception[] =>
  exceptions.slice(0, chosen ? 1 : 2);

export function matchHeadline(match: Match, trusted: boolean): string {
  const { chosen, leaders, sound, flagged } = match;
  if (sound.length === 0)
    return `Take ${flagged.length === 2 ? 'neither' : 'none of them'}: ${whyOut(match, trusted)}.`;
  if (chosen && sound.length === 1) return `Take ${spokenName(chosen)}: ${whyOut(match, trusted)}.`;
  const named = headlined(match);
  const byNeed = named.map(
    ({ entry, needs }) => `${spokenName(entry)} if ${needsText(needs.slice(0, 1))}`,
  );
  if (chosen) return `Take ${[spokenName(chosen), ...byNeed].join(', or ')}.`;
  const byLimit = (Object.keys(LIMIT_WORDS) as Limit[]).flatMap((limit) => {
    const entry = leaders[limit]?.entry;
    return entry && !named.some((it) => it.entry === entry)
      ? `${spokenName(entry)} ${LIMIT_WORDS[limit]}`
      : [];
  });
  const grounds = [...byNeed, ...byLimit];
  return grounds.length > 1
    ? `It depends: ${grounds.join('; ')}.`
    : `It depends on your messages${grounds.map((it) => `; take ${it}`).join('')}.`;
}

const CLAUSES: [Aspect, (lead: string) => string, string][] = [
  ['size', (lead) => `is ${lead} uncompressed`, 'is the same size uncompressed'],
  [
    'compressed',
    (lead) => `is ${lead} with each one’s best compression`,
    'ties with the best compression',
  ],
  ['serialize', (lead) => `serializes ${lead}`, 'serializes as fast'],
  ['deserialize', (lead) => `deserializes ${lead}`, 'deserializes as fast'],
];

/** The first crate against the second, on average. */
export function standingText(
  samples: readonly Sample[],
  first: ListedEntry,
  second: ListedEntry,
): string {
  const clauses = CLAUSES.flatMap(([aspect, ahead, tied]) => {
    const duel = duelOf(samples, aspect, first.name, second.name);
    return !duel ? [] : duel.isTie ? tied : ahead(duelText(duel, aspect));
  });
  const over = samples.length > 1 ? ' on average' : '';
  return clauses.length > 0
    ? `Against ${spokenName(second)}${over}, ${spokenName(first)} ${formatList(clauses)}.`
    : '';
}

/** How clear the rule's choice is. */
export function tallyText({ leaders }: Match): string {
  const parts = (Object.keys(LIMIT_WORDS) as Limit[]).flatMap((limit) => {
    const { entry, wins, of = 0 } = leaders[limit] ?? {};
    const count = of > 1 ? ` on ${wins} of ${formatCount(of, 'data set')}` : '';
    return entry ? `${spokenName(entry)}${count} ${LIMIT_WORDS[limit]}` : [];
  });
  return parts.length > 0
    ? `The calculator’s rule, which also weighs who uses each, picks ${parts.join(', and ')}.`
    : '';
}

/** What the headline leaves out: who else is ruled out, the other needs, and who is little used. */
export function matchReasons(match: Match, trusted: boolean): string[] {
  const { sound, flagged, exceptions, modes } = match;
  const others = exceptions.flatMap((exception) => {
    const isInHeadline = headlined(match).includes(exception);
    const unsaid = exception.needs.slice(isInHeadline ? 1 : 0);
    return unsaid.length > 0
      ? `Take ${spokenName(exception.entry)} ${isInHeadline ? 'also ' : ''}if ${needsText(unsaid)}.`
      : [];
  });
  const littleUsed = sound.filter(({ traits }) => (traits?.usedBy ?? LEAST_USERS) < LEAST_USERS);
  return [
    sound.length > 1 && flagged.length > 0 ? `Ruled out: ${whyOut(match, trusted)}.` : '',
    ...others,
    ...modes.map(
      ({ entry, needs }) =>
        `If ${needsText(needs)}, see ${spokenName(entry)} too, whose figures differ.`,
    ),
    ...littleUsed.map(
      (entry) =>
        `${entry.traits?.usedBy ? 'Only one' : 'None'} of the surveyed programs uses ${spokenName(entry)}.`,
    ),
  ].filter(Boolean);
}
