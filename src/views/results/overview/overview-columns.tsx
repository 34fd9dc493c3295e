import type { JSX } from 'preact';
import type { GridFigure } from '../../../model/figure-grid.ts';
import { formatPercent } from '../../../model/format.ts';
import type { OverviewRow } from '../../../model/overview.ts';
import { datasetFacts } from '../../../results/datasets.ts';
import type { Column } from '../../../ui/columns.ts';
import { crateColumn, escapedColumnId } from '../crate-column.tsx';
import { figureLabel } from '../wording.ts';

export const MEAN_COLUMN_ID = 'mean';

/** A cell is one shade deeper for each of these that it reaches. */
const SHADE_STEPS = [0.1, 0.25, 0.5, 0.75, 0.95];

const labelsOf = (cells: readonly (GridFigure | undefined)[]): string =>
  [...new Set(cells.flatMap((cell) => (cell && figureLabel(cell)) || []))].join('; ');

interface Reading {
  share: number | undefined;
  /** The variant's label, or why there is no share. */
  remark: string;
}

function HeatCell({ share, remark }: Reading): JSX.Element {
  if (share === undefined) return <small>{remark}</small>;
  return (
    <div class={`heat heat-${SHADE_STEPS.filter((step) => share >= step).length}`}>
      {formatPercent(share)}
      {remark && <small> {remark}</small>}
    </div>
  );
}

function heatColumn(
  id: string,
  header: string,
  read: (row: OverviewRow) => Reading,
): Column<OverviewRow> {
  return {
    id,
    header,
    numeric: true,
    descendingFirst: true,
    sortValue: (row) => read(row).share,
    text(row) {
      const { share, remark } = read(row);
      return share === undefined ? remark : formatPercent(share) + (remark && ` (${remark})`);
    },
    cell: (row) => <HeatCell {...read(row)} />,
  };
}

function meanReading({ meanShare, cells }: OverviewRow): Reading {
  const lacks = `lacks ${cells.filter((cell) => !cell).length} of ${cells.length} data sets`;
  return { share: meanShare, remark: meanShare === undefined ? lacks : labelsOf(cells) };
}

export const overviewColumns = (datasetIds: readonly string[]): Column<OverviewRow>[] => [
  crateColumn(),
  heatColumn(MEAN_COLUMN_ID, 'Geometric mean', meanReading),
  ...datasetIds.map((id, index) =>
    heatColumn(escapedColumnId(id, [MEAN_COLUMN_ID]), datasetFacts(id).label, ({ cells }) => {
      const cell = cells[index];
      return { share: cell?.shareOfBest, remark: cell ? figureLabel(cell) : 'no figure' };
    }),
  ),
];
