import type { RowIdentity } from '../../model/contenders.ts';
import { filtersOf, meetsRequirements } from '../../model/requirements.ts';
import { matchesSearch, passesPins, showsOnlyPins } from '../../model/row-filter.ts';
import type { Settings } from '../../state/settings.ts';

export const passesFilters = (row: RowIdentity, settings: Settings): boolean =>
  matchesSearch(row, settings.search) &&
  passesPins(row, settings) &&
  meetsRequirements(row, settings);

export const filtersInForce = (settings: Settings): string[] => [
  ...filtersOf(settings).map(({ label }) => label),
  ...(showsOnlyPins(settings) ? ['pinned only'] : []),
  ...(settings.search.trim() ? [`search “${settings.search.trim()}”`] : []),
];

/** For a picture, which is seen without the controls. */
export function filtersSentence(settings: Settings): string | false {
  const filters = filtersInForce(settings);
  return filters.length > 0 && `Filters: ${filters.join(', ')}.`;
}
