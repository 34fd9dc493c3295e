// Which of a ranking's rows the page shows first, which get a colour, and which it only names.
import type { Contender, LeftOut } from './contenders.ts';
import {
  filtersOf,
  matchesSearch,
  meetsRequirements,
  mightMeetRequirements,
  passesPins,
  type Filters,
} from './filters.ts';
import type { Ranking } from './ranking.ts';
import type { Standing } from './rates.ts';
import { formatList } from '../text/format.ts';

const FIRST_ROWS = 10;
/** However much is pinned. */
const FEWEST_LEADERS = 5;
/** Crates that most visitors know, which give the others a scale. */
const LANDMARKS = ['prost', 'serde_json'];

/** The picks, the pins and the reference: the rows that the visitor is weighing. */
export function highlightedRows(
  { picks, contenders, reference }: Ranking,
  pins: readonly string[],
): Contender[] {
  return [
    ...new Set([
      ...picks.map(({ standing }) => standing.contender),
      ...contenders.filter(({ entry }) => pins.includes(entry.name)),
      ...(reference ? [reference.contender] : []),
    ]),
  ];
}

/** `rows` keep their order. */
export function firstRowsOf(
  rows: readonly Standing[],
  ranking: Ranking,
  { pins, openRow }: { pins: readonly string[]; openRow: string | null },
): Standing[] {
  const keys = [...highlightedRows(ranking, pins).map(({ key }) => key), ...LANDMARKS, openRow];
  const shown = new Set(
    rows.filter(({ contender }, index) => index < FEWEST_LEADERS || keys.includes(contender.key)),
  );
  for (const row of rows) if (shown.size < FIRST_ROWS) shown.add(row);
  return rows.filter((row) => shown.has(row));
}

/** Rows without a figure or with an unknown fact. A search also finds those that a filter rules out. */
export function unrankedOf({ leftOut, everyone }: Ranking, filters: Filters): LeftOut[] {
  const isSearching = filters.search.trim() !== '';
  const filtered = [...everyone.contenders, ...everyone.leftOut].flatMap((row): LeftOut[] => {
    if (!passesPins(row, filters) || meetsRequirements(row, filters)) return [];
    const unmet = filtersOf(filters).filter(({ only }) => !meetsRequirements(row, only));
    const names = (some: typeof unmet): string => formatList(some.map(({ label }) => `“${label}”`));
    const failed = unmet.filter(({ only }) => !mightMeetRequirements(row, only));
    if (failed.length === 0)
      return [
        { ...row, remedy: undefined, reason: `Whether it meets ${names(unmet)} is unknown.` },
      ];
    return isSearching
      ? [{ ...row, remedy: undefined, reason: `It does not meet ${names(failed)}.` }]
      : [];
  });
  return [...leftOut, ...filtered].filter((row) => matchesSearch(row, filters.search));
}
