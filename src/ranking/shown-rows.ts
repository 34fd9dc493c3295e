// Which of a ranking's rows the page shows first, and which it only names.
import type { LeftOut } from './contenders.ts';
import {
  filtersOf,
  matchesSearch,
  meetsRequirements,
  mightMeetRequirements,
  passesPins,
  type Filters,
} from './filters.ts';
import type { Ranking } from './ranking.ts';
import type { Verdict } from './verdict.ts';
import type { Standing } from './rates.ts';
import { formatList } from '../text/format.ts';

const FIRST_ROWS = 10;
/** However much is pinned. */
const FEWEST_LEADERS = 5;

/** The leaders, and whatever the visitor is weighing. `rows` keep their order. */
export function firstRowsOf(
  rows: readonly Standing[],
  { steps }: Verdict,
  { pins, openRow }: { pins: readonly string[]; openRow: string | null },
): Standing[] {
  const keys = [...steps.map(({ contender }) => contender.key), openRow];
  const shown = new Set(
    rows.filter(
      ({ contender: { key, entry } }, index) =>
        index < FEWEST_LEADERS || keys.includes(key) || pins.includes(entry.name),
    ),
  );
  for (const row of rows) if (shown.size < FIRST_ROWS) shown.add(row);
  return rows.filter((row) => shown.has(row));
}

/** Rows without a figure or with an unknown fact. A search also finds those that a filter rules out. */
export function unrankedOf(
  { leftOut, everyone, requirements }: Ranking,
  asked: Filters,
): LeftOut[] {
  const filters = { ...asked, ...requirements };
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
