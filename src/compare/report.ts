// Two runs compared over all of their data sets: what the page and the command both report.
import { FULLY_MEASURED, type Batch } from '../run/batches.ts';
import { datasetOf } from '../run/catalogue.ts';
import { groupBy } from '../run/group-by.ts';
import type { Run } from '../run/schema.ts';
import { batchesIn, slice, type Slice } from '../run/slice.ts';
import { recordedLabel } from '../ranking/variants.ts';
import { compareRuns, type Comparison, type FigureChange } from './comparison.ts';
import { entryChanges, type EntryChanges, type Side } from './pairing.ts';

/** A run without its figures. */
export type Outline = Side['run'] & { datasets: readonly { id: string; batches: Batch[] }[] };

/** A data set; with `batch`, only as sent in that way. */
export interface Place {
  dataset: string;
  batch?: Batch;
}

export interface Part extends Required<Place> {
  generator: string;
  comparison: Comparison;
}

/** Something of an entry that both runs have, which only one of them measured. */
export interface Lone {
  /** Absent where no row of the other run has the measurement. */
  row?: string;
  /** Absent for a whole row. */
  measurement?: string;
  variant?: string;
  parts: Part[];
}

export interface Unshared {
  places: Place[];
  figures: Lone[];
}

export interface Report {
  base: Outline;
  run: Outline;
  parts: Part[];
  entries: EntryChanges;
  gone: Unshared;
  added: Unshared;
}

/** The batches between the two ends repeat their work, so they count only where no end is shared. */
export function sharedPlaces(base: Outline, run: Outline): Required<Place>[] {
  return run.datasets.flatMap(({ id, batches }) => {
    const earlier = base.datasets.find((dataset) => dataset.id === id);
    const shared = batches.filter((batch) => earlier?.batches.includes(batch));
    const ends = FULLY_MEASURED.filter((batch) => shared.includes(batch));
    return (ends.length > 0 ? ends : shared).map((batch) => ({ dataset: id, batch }));
  });
}

function placesOnlyIn(one: Outline, other: Outline): Place[] {
  return one.datasets.flatMap(({ id, batches }) => {
    const like = other.datasets.find((dataset) => dataset.id === id);
    if (!like) return [{ dataset: id }];
    return FULLY_MEASURED.filter((end) => batches.includes(end) && !like.batches.includes(end)).map(
      (batch) => ({ dataset: id, batch }),
    );
  });
}

function figuresOnlyIn(parts: readonly Part[], side: 'Before' | 'After'): Lone[] {
  const otherSide = side === 'Before' ? 'onlyAfter' : 'onlyBefore';
  const found = parts.flatMap((part) => {
    const { rows } = part.comparison;
    const ofOtherRun = new Set(
      rows.flatMap((row) => [...row.changes, ...row[otherSide]].map((it) => it.measurement)),
    );
    const figures = rows.flatMap((row) =>
      row[`only${side}`].map((figure) =>
        ofOtherRun.has(figure.measurement)
          ? { row: row.name, measurement: figure.measurement, variant: recordedLabel(figure) }
          : { measurement: figure.measurement },
      ),
    );
    const wholeRows = part.comparison[`rowsOnly${side}`].map((row) => ({ row }));
    return [...wholeRows, ...figures].map((what) => ({ what, part }));
  });
  return [...groupBy(found, ({ what }) => JSON.stringify(what)).values()].map((alike) => ({
    ...alike[0]?.what,
    parts: [...new Set(alike.map(({ part }) => part))],
  }));
}

/** `slices` holds the base's and the run's figures for each of the `sharedPlaces`. */
export function reportOf(
  base: Outline,
  run: Outline,
  slices: readonly (readonly [Slice, Slice])[],
  isSameMachine: boolean,
): Report {
  const parts = slices.map(([earlier, dataset]) => ({
    dataset: dataset.id,
    batch: dataset.batch,
    generator: dataset.generator,
    comparison: compareRuns({ run: base, dataset: earlier }, { run, dataset }, isSameMachine),
  }));
  return {
    base,
    run,
    parts,
    entries: entryChanges(base, run),
    gone: { places: placesOnlyIn(base, run), figures: figuresOnlyIn(parts, 'Before') },
    added: { places: placesOnlyIn(run, base), figures: figuresOnlyIn(parts, 'After') },
  };
}

export const changesOver = (parts: readonly Part[]): FigureChange[] =>
  parts.flatMap(({ comparison }) => comparison.rows.flatMap(({ changes }) => changes));

/** For runs whose figures are all at hand. */
export function reportOfRuns(base: Run, run: Run, isSameMachine: boolean): Report {
  const outlineOf = (whole: Run): Outline => ({
    ...whole,
    datasets: whole.datasets.map((dataset) => ({ id: dataset.id, batches: batchesIn(dataset) })),
  });
  const [before, after] = [outlineOf(base), outlineOf(run)];
  const slices = sharedPlaces(before, after).map(
    ({ dataset, batch }) =>
      [slice(datasetOf(base, dataset), batch), slice(datasetOf(run, dataset), batch)] as const,
  );
  return reportOf(before, after, slices, isSameMachine);
}
