// What the settings ask History to draw, given what was ever measured. A fallback has its notice.
import { formatList } from '../../model/format.ts';
import type { PlacedSeries } from '../../model/history.ts';
import { measuresOf, type Measure } from '../../model/measures.ts';
import { sortBy } from '../../model/sorting.ts';
import { defaultDatasetOf, type RunHeader } from '../../results/catalogue.ts';
import { datasetFacts, inDisplayOrder, type DatasetFacts } from '../../results/datasets.ts';
import type { Framing } from '../../results/run.ts';
import type { Series, Timeline } from '../../results/series.ts';
import { badValueNotice } from '../../state/link.ts';
import { allOf, andThen, ready, type Loaded } from '../../state/resources.ts';
import type { Settings } from '../../state/settings.ts';
import type { Source } from './sources.ts';

/** Well known, long measured, and far enough apart to read. */
const DEFAULT_CRATES = ['bitcode', 'postcard', 'prost', 'rkyv', 'serde_json'];

export interface SourcedTimeline extends Timeline {
  source: Source;
}

export interface Subject {
  datasets: DatasetFacts[];
  dataset: DatasetFacts;
  framing: Framing;
  hasBothFramings: boolean;
  timelines: SourcedTimeline[];
  measures: Measure[];
  measure: Measure;
  /** The lineages that have the measurement. */
  offered: string[];
  chosen: readonly string[];
  notices: string[];
}

function loadTimelines(
  sources: readonly Source[],
  dataset: string,
  framing: Framing,
): Loaded<SourcedTimeline[]> {
  return allOf(
    sources.flatMap((source) =>
      source.index.timelines
        .filter((each) => each.dataset === dataset && each.framing === framing)
        .map(({ file }) => andThen(source.file<Timeline>(file), (it) => ready({ ...it, source }))),
    ),
  );
}

function defaultCrates(offered: readonly string[]): string[] {
  const usual = DEFAULT_CRATES.filter((name) => offered.includes(name));
  return usual.length > 0 ? usual : offered.slice(0, DEFAULT_CRATES.length);
}

export function chosenDataset(
  datasets: readonly DatasetFacts[],
  settings: Settings,
  run: RunHeader,
): DatasetFacts | undefined {
  const named = (id: string | null): DatasetFacts | undefined =>
    datasets.find((it) => it.id === id);
  return named(settings.dataset) ?? named(defaultDatasetOf(run).id) ?? datasets[0];
}

/** Null when no dated run has a figure. */
export function loadSubject(
  sources: readonly Source[],
  settings: Settings,
  run: RunHeader,
): Loaded<Subject | null> {
  const listed = sources.flatMap(({ index }) => index.timelines);
  const datasets = inDisplayOrder([...new Set(listed.map((it) => it.dataset))].map(datasetFacts));
  const dataset = chosenDataset(datasets, settings, run);
  if (!dataset) return ready(null);

  const framings = new Set(
    listed.filter((it) => it.dataset === dataset.id).map((it) => it.framing),
  );
  const framing =
    framings.has('single') && (settings.single || !framings.has('batch')) ? 'single' : 'batch';

  return andThen(loadTimelines(sources, dataset.id, framing), (timelines) => {
    const lineages = timelines.flatMap((timeline) => timeline.lineages);
    const codecs = [...new Set(sources.flatMap(({ index }) => index.codecs))];
    const measures = measuresOf(
      lineages.flatMap((it) => it.measurements),
      codecs,
    );
    const asked = measures.find(({ measurement }) => measurement === settings.measurement);
    const measure = asked ?? measures[0];
    if (!measure) return ready(null);

    const measured = lineages.filter((it) => it.measurements.includes(measure.measurement));
    const offered = sortBy([...new Set(measured.map(({ name }) => name))], (name) => name);
    const chosen = settings.pins.length > 0 ? settings.pins : defaultCrates(offered);
    const lacking = chosen.filter((name) => !offered.includes(name));
    const notices = [
      settings.dataset !== null &&
        settings.dataset !== dataset.id &&
        badValueNotice('dataset', settings.dataset, 'is in no dated run'),
      settings.single &&
        framing === 'batch' &&
        'No dated run sent these messages one at a time, so these figures are for batches.',
      settings.measurement !== null &&
        !asked &&
        badValueNotice('measurement', settings.measurement, 'was never measured for this data set'),
      lacking.length > 0 && `No dated run has this figure for ${formatList(lacking)}.`,
    ].filter((notice) => notice !== false);
    const hasBothFramings = framings.size > 1;
    return ready<Subject>({
      datasets,
      dataset,
      framing,
      hasBothFramings,
      timelines,
      measures,
      measure,
      offered,
      chosen,
      notices,
    });
  });
}

/** Asks for no file that would add nothing to the chart. */
export function loadSeries({ timelines, chosen, measure }: Subject): Loaded<PlacedSeries[]> {
  return allOf(
    timelines.flatMap(({ source, runs, lineages }) =>
      lineages
        .filter((it) => chosen.includes(it.name) && it.measurements.includes(measure.measurement))
        .map(({ name, file }) =>
          andThen(source.file<Series>(file), (series) => ready({ lineage: name, runs, series })),
        ),
    ),
  );
}
