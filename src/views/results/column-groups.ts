// Which groups of columns the main table shows.
import type { GridColumn } from '../../model/figure-grid.ts';
import { CHOOSABLE_GROUPS, type MeasureGroup } from '../../model/measure-groups.ts';
import type { Settings } from '../../state/settings.ts';

/** As many as fit beside the chart on a laptop. */
const MOST_COLUMNS_UNASKED = 8;
const USUAL_GROUPS: readonly MeasureGroup[] = ['time', 'size'];

export interface ColumnGroups {
  offered: MeasureGroup[];
  shown: MeasureGroup[];
}

export function columnGroupsOf(
  columns: readonly GridColumn[],
  { columnGroups, resultsSort }: Settings,
): ColumnGroups {
  const main = columns.filter(({ group }) => group !== 'zero-copy');
  const offered = CHOOSABLE_GROUPS.filter((id) => main.some(({ group }) => group === id));
  const sorted = main.find(({ measurement }) => measurement === resultsSort?.column);
  const usual = main.length > MOST_COLUMNS_UNASKED ? USUAL_GROUPS : offered;
  const shown = offered.filter(
    (id) => (columnGroups ?? usual).includes(id) || id === sorted?.group,
  );
  return { offered, shown: shown.length > 0 ? shown : offered };
}
