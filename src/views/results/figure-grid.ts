// A data set's figures as a grid: a row for each wire form, a column for each measurement.
import { bestFigure, variantLabel } from '../../ranking/variants.ts';
import { groupBy } from '../../run/group-by.ts';
import {
  advantageOf,
  isReceiving,
  measureOf,
  measuresOf,
  type Measure,
} from '../../run/measurements.ts';
import { identifier, rowKey, type RowIdentity } from '../../run/rows.ts';
import type { Figure, Gap, Row, Run, Unit } from '../../run/schema.ts';
import type { Slice } from '../../run/slice.ts';
import type { Requirement } from '../../run/traits.ts';

type NotedFigure = Figure & { note?: string };

export interface GridFigure extends NotedFigure {
  /** Against the measurement's best value in the data set, over all entries and variants. */
  shareOfBest: number;
}

export interface GridRow extends RowIdentity {
  /** Smallest first. */
  figures: GridFigure[];
  gaps: Gap[];
}

export interface GridColumn extends Measure {
  /** Undefined when the column holds only gaps. */
  unit: Unit | undefined;
  /** Of every row, so that a unit chosen for them holds still under a filter. */
  values: number[];
}

export interface Grid {
  columns: GridColumn[];
  rows: GridRow[];
}

const notedFigures = ({ figures, sizeNote }: Row): NotedFigure[] =>
  figures.map((figure) =>
    sizeNote && figure.measurement === 'size' ? { ...figure, note: sizeNote } : figure,
  );

export function gridOf(
  run: Pick<Run, 'entries' | 'codecs'>,
  { rows: measured, gaps }: Slice,
): Grid {
  const smallestFirst = (figures: Figure[]): Figure[] =>
    figures.toSorted((a, b) => a.value - b.value);
  const byMeasurement = groupBy(
    smallestFirst(measured.flatMap(({ figures }) => figures)),
    ({ measurement }) => measurement,
  );

  function withShare(figure: Figure): GridFigure {
    const measure = measureOf(figure.measurement);
    const best = byMeasurement.get(figure.measurement)?.at(measure.better === 'lower' ? 0 : -1);
    return { ...figure, shareOfBest: advantageOf(measure, figure.value, (best ?? figure).value) };
  }

  const identify = identifier(run.entries);
  const rows = new Map<string, GridRow>();
  for (const source of [...measured, ...gaps]) {
    const identity = identify(source);
    const row = rows.get(identity.key) ?? { ...identity, figures: [], gaps: [] };
    if ('figures' in source) row.figures = smallestFirst(notedFigures(source)).map(withShare);
    else row.gaps.push(source);
    rows.set(row.key, row);
  }

  const measurements = [...byMeasurement.keys(), ...gaps.flatMap((gap) => gap.measurement ?? [])];
  const columns = measuresOf(measurements, run.codecs).map((measure): GridColumn => {
    const figures = byMeasurement.get(measure.measurement) ?? [];
    return { ...measure, unit: figures[0]?.unit, values: figures.map(({ value }) => value) };
  });
  return { columns, rows: [...rows.values()] };
}

export const figuresIn = ({ figures }: GridRow, measurement: string): GridFigure[] =>
  figures.filter((figure) => figure.measurement === measurement);

/** What a cell shows and sorts by: its best variant, passing over different work where it can. */
export function cellFigure(row: GridRow, measurement: string): GridFigure | undefined {
  const figures = figuresIn(row, measurement);
  return figures.find(({ differentWork }) => !differentWork) ?? figures[0];
}

/** The run's own reason for an empty cell, if it gives one. */
export function gapReason(row: GridRow, measurement: string): string | undefined {
  if (figuresIn(row, measurement).length > 0) return undefined;
  const ofCell = row.gaps.find((gap) => gap.measurement === measurement);
  return (ofCell ?? row.gaps.find((gap) => gap.measurement === undefined))?.reason;
}

const skipsNoChecks = ({ validation }: Figure): boolean =>
  (validation ?? 'validated') === 'validated';

const RULED_OUT = 'It was timed only in a way that your requirements rule out.';

/** Without the times for ways of reading that fail a requirement, which their crate may yet meet. */
export function meeting(dataset: Slice, mustHave: readonly Requirement[] | null): Slice {
  const gaps = [...dataset.gaps];
  const rows = dataset.rows.map((row) => {
    const hasSurvivor =
      row.figures.some(({ survives }) => survives) ||
      dataset.gaps.some((gap) => gap.measurement === 'deserialize' && rowKey(gap) === rowKey(row));
    const fails = (figure: Figure): boolean | undefined =>
      isReceiving(figure.measurement) &&
      ((mustHave?.includes('survives_damage') && !skipsNoChecks(figure)) ||
        (mustHave?.includes('added_field') && hasSurvivor && !figure.survives));
    for (const { measurement } of row.figures.filter(fails)) {
      gaps.push({ entry: row.entry, wire: row.wire, measurement, reason: RULED_OUT });
    }
    return { ...row, figures: row.figures.filter((figure) => !fails(figure)) };
  });
  return { ...dataset, rows, gaps };
}

/** What others are compared with: a baseline's best variant that validates, else its best. */
export function referenceFigure(
  figures: readonly Figure[],
  measurement: string,
): Figure | undefined {
  return bestFigure(figures.filter(skipsNoChecks), measurement) ?? bestFigure(figures, measurement);
}

/** The part of a figure's label that changes what it means. */
export function cautionOf({ validation, differentWork }: Figure): string {
  if (differentWork) return 'different work';
  return { validated: '', unvalidated: 'unvalidated', unknown: 'validation unknown' }[
    validation ?? 'validated'
  ];
}

export const figureLabel = (figure: NotedFigure): string =>
  [variantLabel(figure), figure.differentWork && 'may be different work', figure.note]
    .filter(Boolean)
    .join(', ');
