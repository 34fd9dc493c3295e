// What the settings ask History to draw, given what was ever measured. A fallback has its notice.
import { askedOrMeasured, type Batch } from '../../run/batches.ts';
import {
  hasEstimatedTimes,
  datasetOf,
  type NamedRun,
  type RunHeader,
  type SiteIndex,
} from '../../run/catalogue.ts';
import { factsOfDataset, inDisplayOrder, type DatasetFacts } from '../../run/datasets.ts';
import { groupBy } from '../../run/group-by.ts';
import { measuresOf, withUsualLevels, type Measure } from '../../run/measurements.ts';
import {
  distinctCodecs,
  splitSeries,
  type Series,
  type SeriesIndex,
  type Timeline,
} from '../../compare/series.ts';
import { withVisibleText } from '../../run/visible-text.ts';
import { badValueNotice } from '../../state/link.ts';
import { allOf, andThen, ready, type Loaded, type Resources } from '../../state/resources.ts';
import type { Settings } from '../../state/settings.ts';
import { formatList, scaleFor, type Scale } from '../../text/format.ts';
import { sortBy } from '../../text/sorting.ts';
import type { Notice } from '../../ui/notices.tsx';
import {
  distinctRuns,
  historyLines,
  runSteps,
  type DistinctRuns,
  type HistoryLine,
  type PlacedSeries,
  type RunStep,
} from './lines.ts';

export interface Source {
  index: SeriesIndex;
  file: Resources['file'];
}

const localSources = new WeakMap<readonly NamedRun[], Source>();

/** One for all opened runs, so that drift can be estimated between them. */
function localSource(locals: readonly NamedRun[]): Source {
  const known = localSources.get(locals);
  if (known) return known;
  const files: unknown[] = [];
  const measured = locals.filter(({ run }) => !hasEstimatedTimes(run.harness));
  const index = splitSeries(measured.map(withVisibleText), (content) =>
    String(files.push(content) - 1),
  );
  const source: Source = { index, file: <T>(name: string) => ready(files[Number(name)] as T) };
  localSources.set(locals, source);
  return source;
}

/** The site's comes first, so that its id wins for a run that was also opened here. */
export const loadSources = (site: SiteIndex, resources: Resources): Loaded<Source[]> =>
  andThen(resources.file<SeriesIndex>(site.seriesFile), (index) =>
    ready([{ index, file: resources.file }, localSource(resources.localRuns.value)]),
  );

/** Well known, long measured, and far enough apart to read. */
const DEFAULT_CRATES = ['bitcode', 'postcard', 'prost', 'rkyv', 'serde_json'];

export interface SourcedTimeline extends Timeline {
  source: Source;
}

export interface Subject {
  datasets: DatasetFacts[];
  dataset: DatasetFacts;
  batch: Batch;
  batches: Batch[];
  timelines: SourcedTimeline[];
  measures: Measure[];
  measure: Measure;
  /** The lineages that have the measurement. */
  offered: string[];
  chosen: readonly string[];
  /** Whether stating that the machine is the same would join any runs. */
  hasLogsToJoin: boolean;
  isSameMachine: boolean;
  notices: Notice[];
}

type Listed = SeriesIndex['timelines'][number];

const factsOfListed = ({ dataset, generator }: Listed): DatasetFacts =>
  factsOfDataset({ id: dataset, generator });

const isSame = (a: DatasetFacts, b: DatasetFacts): boolean =>
  a.id === b.id && a.origin === b.origin;

/** Where a user's data set and a known one share an id, it means the selected run's, or else the first. */
function datasetsOf(listed: readonly Listed[], run: RunHeader): DatasetFacts[] {
  const ofRun = run.datasets.map(factsOfDataset);
  return [...groupBy(listed.map(factsOfListed), ({ id }) => id).values()].flatMap(
    (namesakes) =>
      namesakes.find((it) => ofRun.some((own) => isSame(it, own))) ?? namesakes[0] ?? [],
  );
}

function loadTimelines(
  sources: readonly Source[],
  dataset: DatasetFacts,
  batch: Batch,
): Loaded<SourcedTimeline[]> {
  return allOf(
    sources.flatMap((source) =>
      source.index.timelines
        .filter((each) => isSame(factsOfListed(each), dataset) && each.batch === batch)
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
  return named(settings.dataset) ?? named(datasetOf(run).id) ?? datasets[0];
}

/** Null when no dated run has a figure. */
export function loadSubject(
  sources: readonly Source[],
  settings: Settings,
  run: RunHeader,
): Loaded<Subject | null> {
  const listed = sources.flatMap(({ index }) => index.timelines);
  const datasets = inDisplayOrder(datasetsOf(listed, run));
  const dataset = chosenDataset(datasets, settings, run);
  if (!dataset) return ready(null);

  const batches = [
    ...new Set(listed.filter((it) => isSame(factsOfListed(it), dataset)).map((it) => it.batch)),
  ];
  const batch = askedOrMeasured(settings.batch, batches);

  return andThen(loadTimelines(sources, dataset, batch), (timelines) => {
    const lineages = timelines.flatMap((timeline) => timeline.lineages);
    const codecs = distinctCodecs(sources.flatMap(({ index }) => index.codecs));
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
        `The data set “${settings.dataset}” is in no dated run, so another is shown.`,
      settings.measurement !== null &&
        !asked &&
        badValueNotice('measurement', settings.measurement, 'was never measured for this data set'),
      lacking.length > 0 && `No dated run has this figure for ${formatList(lacking)}.`,
    ].filter((notice) => notice !== false);

    return ready<Subject>({
      datasets,
      dataset,
      batch,
      batches,
      timelines,
      measures: withUsualLevels(measures, measure.measurement),
      measure,
      offered,
      chosen,
      hasLogsToJoin: timelines.some(({ runs }) => runs.some((it) => it.isOwnLog && it.since)),
      isSameMachine: settings.sameMachine,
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

export interface Plot {
  lines: HistoryLine[];
  /** Lines of a measurement that Wirerate does not know, in a unit other than the axis's. */
  otherUnitLines: HistoryLine[];
  /** The runs with a point, oldest first. */
  steps: RunStep[];
  repeats: DistinctRuns['repeats'];
  scale: Scale;
}

export function plotOf(
  { timelines, measure, isSameMachine }: Subject,
  placed: readonly PlacedSeries[],
): Plot {
  const { runs, repeats } = distinctRuns(timelines.flatMap((timeline) => timeline.runs));
  const all = historyLines(placed, measure.measurement, runs, isSameMachine);
  const unit = all[0]?.unit ?? 'count';
  const lines = all.filter((line) => line.unit === unit);
  const points = lines.flatMap((line) => line.points);
  const drawnIds = new Set(points.map(({ run }) => run.id));
  return {
    lines,
    otherUnitLines: all.filter((line) => line.unit !== unit),
    steps: runSteps(runs.filter(({ id }) => drawnIds.has(id))),
    repeats: repeats.filter(({ sameAs }) => drawnIds.has(sameAs)),
    scale: scaleFor(
      unit,
      points.map(({ perMessage }) => perMessage),
    ),
  };
}
