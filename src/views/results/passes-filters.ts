import type { RowIdentity } from '../../model/contenders.ts';
import { meetsRequirements } from '../../model/requirements.ts';
import { matchesSearch, passesPins } from '../../model/row-filter.ts';
import type { Settings } from '../../state/settings.ts';

export const passesFilters = (row: RowIdentity, settings: Settings): boolean =>
  matchesSearch(row, settings.search) &&
  passesPins(row, settings) &&
  meetsRequirements(row, settings);
