// How a figure reads in a cell, in an opened row and in Markdown.
import type { JSX } from 'preact';
import { intervalOf, tiesWith } from '../../../ranking/noise.ts';
import { groupBy } from '../../../run/group-by.ts';
import { advantageOf } from '../../../run/measurements.ts';
import type { Figure, Run } from '../../../run/schema.ts';
import type { Settings } from '../../../state/settings.ts';
import { formatList, formatNumber } from '../../../text/format.ts';
import type { Column } from '../../../ui/table/columns.ts';
import { crateColumn, escapedColumnId } from '../../../ui/table/crate-column.tsx';
import { useStore } from '../../../ui/use-store.ts';
import {
  cautionOf,
  cellFigure,
  figureLabel,
  figuresIn,
  gapReason,
  referenceFigure,
} from '../figure-grid.ts';
import type { GridColumn, GridFigure, GridRow } from '../figure-grid.ts';

export interface ShownMeasure extends GridColumn {
  /** With its unit. */
  header: string;
  /** The largest value that ties for first place among the table's rows. */
  tiesUpTo?: number;
  /** The baseline's figure. */
  reference?: Figure;
  /** The figure, or another value of it such as an end of its interval. */
  textOf: (figure: GridFigure, value?: number) => string;
}

/** Why cells are empty, where the run says. */
export function gapNotes(row: GridRow, measures: readonly ShownMeasure[]): string[] {
  return [...groupBy(measures, ({ measurement }) => gapReason(row, measurement))].flatMap(
    ([reason, some]) => (reason ? `${formatList(some.map(({ label }) => label))}: ${reason}` : []),
  );
}

/** What a row opens to: each way in which it was timed, and the run's notes on it. */
export function detailsOf(row: GridRow, measures: readonly ShownMeasure[]): string[] {
  const variants = measures.flatMap(({ measurement, header, textOf }) => {
    const figures = figuresIn(row, measurement);
    const texts = figures.map((figure) => `${textOf(figure)} ${figureLabel(figure)}`.trim());
    return figures.some(figureLabel) ? `${header}: ${texts.join('; ')}` : [];
  });
  // A run repeats a note that holds for several wire forms.
  return [...variants, ...gapNotes(row, measures), ...new Set(row.entry.notes)];
}

function Opener({ row }: { row: GridRow }): JSX.Element {
  const { settings, choose } = useStore();
  const isOpen = settings.value.openRow === row.key;
  return (
    <button
      type="button"
      class="opener"
      aria-label={`How ${row.name} was measured`}
      aria-expanded={isOpen}
      onClick={() => choose({ openRow: isOpen ? null : row.key })}
    />
  );
}

function figureColumn(
  measure: ShownMeasure,
  harness: Run['harness'],
  settings: Settings,
): Column<GridRow> {
  const { measurement, header, reference, textOf, tiesUpTo = -1 } = measure;

  function intervalText(figure: GridFigure): string {
    if (!settings.showsIntervals || figure.low === undefined || figure.high === undefined)
      return '';
    const ends = [textOf(figure, figure.low), textOf(figure, figure.high)];
    return (settings.percentOfBest ? ends.reverse() : ends).join('–');
  }

  function timesBaseline(figure: GridFigure): string {
    if (!reference || reference === figure) return '';
    if (tiesWith(intervalOf(figure, harness), intervalOf(reference, harness))) return 'tie';
    const times = advantageOf(measure, figure.value, reference.value);
    return times > 0 && times < Infinity ? `${formatNumber(times, times < 1 ? 2 : 3)}×` : '';
  }

  function labelled(figure: GridFigure): string {
    const aside = [intervalText(figure), figureLabel(figure), timesBaseline(figure)].filter(
      Boolean,
    );
    return textOf(figure) + (aside.length > 0 ? ` (${aside.join(', ')})` : '');
  }

  const line = (figure: GridFigure): JSX.Element => (
    <span key={figure.value} class="figure">
      {cautionOf(figure) && <small class="caution">{cautionOf(figure)} </small>}
      <span>
        {figure.value <= tiesUpTo && !figure.differentWork ? (
          <b>{textOf(figure)}</b>
        ) : (
          textOf(figure)
        )}
        {reference && <small class="times"> {timesBaseline(figure)}</small>}
      </span>
      {intervalText(figure) && <small class="under"> {intervalText(figure)}</small>}
    </span>
  );

  const missing = (row: GridRow): string =>
    measurement === 'deserialize' && cellFigure(row, 'read') ? 'read in place' : '–';

  return {
    id: escapedColumnId(measurement),
    header,
    numeric: true,
    descendingFirst: settings.percentOfBest,
    sortValue: (row) => cellFigure(row, measurement)?.value,
    text: (row) => figuresIn(row, measurement).map(labelled).join('; ') || missing(row),
    cell(row) {
      // A time that skips validation never stands without the one that does not.
      const shown: unknown[] = [
        cellFigure(row, measurement),
        referenceFigure(row.figures, measurement),
      ];
      const figures = figuresIn(row, measurement).filter((figure) => shown.includes(figure));
      return figures.length > 0 ? figures.map(line) : <small>{missing(row)}</small>;
    },
  };
}

export function tableColumns(
  measures: readonly ShownMeasure[],
  harness: Run['harness'],
  settings: Settings,
): Column<GridRow>[] {
  const names = crateColumn(settings.baseline ?? undefined);
  const cell = (row: GridRow): JSX.Element => (
    <div class="opening-name">
      {names.cell?.(row)}
      {detailsOf(row, measures).length > 0 && <Opener row={row} />}
    </div>
  );
  return [{ ...names, cell }, ...measures.map((it) => figureColumn(it, harness, settings))];
}
