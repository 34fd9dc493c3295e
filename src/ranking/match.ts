// Which of a few crates to take, for a visitor who has not said what for. The calculator's rule is
// asked on every data set, once with the link as the limit and once with the CPU.
import type { RunHeader } from '../run/catalogue.ts';
import { groupBy } from '../run/group-by.ts';
import type { Slice } from '../run/slice.ts';
import { meets, type Format, type ListedEntry, type Requirement } from '../run/traits.ts';
import { timedMode } from './contenders.ts';
import { NO_REQUIREMENTS } from './filters.ts';
import { redFlagsOf } from './options.ts';
import { candidatesOf, rankingOf, type RankingSettings } from './ranking.ts';
import { byUse } from './rivals.ts';
import { choiceAmong } from './verdict.ts';

/** For one core. No crate fills the second, and every crate the first. */
export const LIMITS = {
  link: { amount: 1, unit: 'mbit' },
  cpu: { amount: 1000, unit: 'gbit' },
} as const;
export type Limit = keyof typeof LIMITS;

/** What settles the matter for whoever needs it, the commonest first. */
const NEEDS = [
  'added_field',
  'languages',
  'zero_copy',
  'text',
  'serde',
  'stable_format',
  'standard',
  'self_describing',
  'no_schema',
  'no_alloc',
  'canonical',
] as const satisfies readonly (Requirement | 'text')[];
export type Need = (typeof NEEDS)[number];

const TEXT_FORMATS: readonly Format[] = ['json', 'yaml', 'ron'];

function meetsNeed(entry: ListedEntry, need: Need): boolean | undefined {
  const format = entry.traits?.format;
  return need === 'text' ? format && TEXT_FORMATS.includes(format) : meets(entry, need);
}

export interface Exception {
  entry: ListedEntry;
  needs: Need[];
}

export interface Tally {
  entry: ListedEntry;
  /** The data sets on which the rule chose it, of those on which it chose any. */
  wins: number;
  of: number;
}

export interface Match {
  /** The one to take. Absent where it depends, and where all are flagged. */
  chosen?: ListedEntry;
  /** For each limit, the crate that the rule chose on most of the data sets, if one was. */
  leaders: Partial<Record<Limit, Tally>>;
  sound: ListedEntry[];
  flagged: ListedEntry[];
  /** Sound crates that meet needs which the chosen one, or else some other sound one, fails. */
  exceptions: Exception[];
  /** Other modes of these crates, which were not asked about, and meet such a need. */
  modes: Exception[];
}

function leadersOf(
  run: RunHeader,
  entries: readonly ListedEntry[],
  slices: readonly Slice[],
  asked: RankingSettings,
): Match['leaders'] {
  const names = entries.map(({ name }) => name);
  const choices = slices.flatMap((whole) => {
    const slice = { ...whole, rows: whole.rows.filter(({ entry }) => names.includes(entry)) };
    const settings: RankingSettings = {
      ...asked,
      ...NO_REQUIREMENTS,
      ...{ objective: 'rate', cores: 1, target: null, baseline: null, codecInUse: 'none' },
      ...{ mode: timedMode(slice, 'roundtrip'), pinnedOnly: false, stored: false, codecs: null },
      ...{ receive: 'owned', overheadBytes: 0, callMicroseconds: 0, coreSpeed: 1 },
    };
    const candidates = candidatesOf(run, slice, settings);
    // A crate does not win for being the only one with figures.
    if (new Set(candidates.contenders.map(({ entry }) => entry.name)).size < 2) return [];
    return Object.entries(LIMITS).flatMap(([limit, bandwidth]) => {
      const ranking = rankingOf(run, slice, { ...settings, bandwidth }, candidates);
      const name = choiceAmong(ranking.contenders, ranking)?.contender.entry.name;
      return name ? { limit, name } : [];
    });
  });
  return Object.fromEntries(
    [...groupBy(choices, ({ limit }) => limit)].map(([limit, all]) => [
      limit,
      entries
        .map((entry) => {
          const wins = all.filter(({ name }) => name === entry.name).length;
          return { entry, wins, of: all.length };
        })
        .find(({ wins, of }) => wins * 2 > of),
    ]),
  );
}

export function matchOf(
  run: RunHeader,
  entries: readonly ListedEntry[],
  slices: readonly Slice[],
  settings: RankingSettings,
): Match {
  const flagged = entries.filter((entry) => redFlagsOf({ entry }, settings.trusted).length > 0);
  const sound = byUse(entries.filter((entry) => !flagged.includes(entry)));
  const leaders = leadersOf(run, sound, slices, settings);
  const named = new Set([leaders.link, leaders.cpu].flatMap((it) => it?.entry ?? []));
  const chosen = sound.length === 1 ? sound[0] : named.size === 1 ? [...named][0] : undefined;

  const modesOf = (entry: ListedEntry): ListedEntry[] =>
    run.entries.filter(
      (it) => it.crate === entry.crate && it.version === entry.version && !entries.includes(it),
    );
  const answers = NEEDS.flatMap((need) => {
    // Each need is named once, with the most used crate that meets it.
    const entry = sound.find((it) => meetsNeed(it, need));
    const lacking = (chosen ? [chosen] : sound).find((it) => meetsNeed(it, need) === false);
    if (!entry || !lacking) return [];
    return { need, entry: modesOf(lacking).find((it) => meetsNeed(it, need)) ?? entry };
  });
  const all = [...groupBy(answers, ({ entry }) => entry)].map(([entry, own]) => ({
    entry,
    needs: own.map(({ need }) => need),
  }));
  const exceptions = all.filter(({ entry }) => sound.includes(entry));
  return {
    chosen,
    leaders,
    sound,
    flagged,
    exceptions,
    modes: all.filter((it) => !exceptions.includes(it)),
  };
}
