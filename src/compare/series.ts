// Turns runs on their side: from figures by run to figures by crate, in files for History.
import { FULLY_MEASURED, type Batch } from '../run/batches.ts';
import {
  hasOwnIntervals,
  marksOf,
  unusualProfileOf,
  type MachineMarks,
  type NamedRun,
} from '../run/catalogue.ts';
import { driftBetween, type Drift } from './drift.ts';
import { factsOfDataset } from '../run/datasets.ts';
import { groupBy } from '../run/group-by.ts';
import { recordedObstacle } from './machines.ts';
import type { Side } from './pairing.ts';
import type { Dataset, Figure, Row, Run } from '../run/schema.ts';
import { slice, type Slice } from '../run/slice.ts';
import { lineageOf } from '../run/versions.ts';

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

// Single precision, because a log and its JSON reach the same figure by different arithmetic.
const single = new Float32Array(1);
const singleBits = new Uint32Array(single.buffer);

function mixed(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, FNV_PRIME);
  return product ^ (product >>> 15);
}

function withText(hash: number, text: string): number {
  let next = hash;
  for (let at = 0; at < text.length; at++) next = mixed(next, text.charCodeAt(at));
  return next;
}

/** Equal for the same figures on the same day (UTC), in any order and whatever the credits. */
function fingerprintOf(date: string, rows: readonly Row[]): string {
  let sum = 0;
  for (const { entry, figures } of rows) {
    const ofEntry = withText(FNV_OFFSET, entry);
    for (const { measurement, value } of figures) {
      // A run's log, JSON and published tables round compression times differently.
      if (measurement.endsWith('_time')) continue;
      single[0] = value;
      sum += mixed(withText(ofEntry, measurement), singleBits[0] ?? 0) >>> 0;
    }
  }
  return `${new Date(date).toISOString().slice(0, 10)} ${sum.toString(36)}`;
}

/** Keeps a value somewhere and returns the name under which it can be had again. */
type SaveFile = (content: unknown) => string;

export interface SeriesIndex {
  /** The ids of the runs that have no place on a date axis. */
  undated: string[];
  codecs: Run['codecs'];
  /** `file` is where the Timeline is. */
  timelines: { dataset: string; generator: string; batch: Batch; file: string }[];
}

/** What decides whether a run's figures for one data set compare with another's. */
export interface TimelineRun
  extends Pick<Dataset, 'messages' | 'generator' | 'revision'>, MachineMarks {
  id: string;
  date: string;
  harness: string;
  /** What else sets its times apart from the harness's others: "fastest, lto". */
  method?: string;
  coverage: Run['coverage'];
  /** It names no CPU and is credited to nobody else, so its user may say where it ran. */
  isOwnLog?: true;
  compiler?: string;
  /** The last run whose times may compare with its own, and how the machine moved since. */
  since?: { id: string; drift: Drift };
  /** Equal for the same run under two ids. */
  fingerprint: string;
}

/** Everything about one data set and batch but the figures. */
export interface Timeline {
  runs: TimelineRun[];
  /** `file` is where the Series is. */
  lineages: { name: string; measurements: string[]; file: string }[];
}

export interface Track extends Omit<Figure, 'value' | 'low' | 'high'> {
  wire?: string;
  /** `run` is a position in the Timeline's runs; `total` is for all of the messages. An interval is there if it can judge noise. */
  points: [run: number, total: number, low?: number, high?: number][];
}

/** One lineage's figures in one Timeline. */
export interface Series {
  versions: [run: number, version: string][];
  tracks: Track[];
}

interface Sample {
  id: string;
  date: string;
  run: Run;
  figures: Slice;
}

interface GrowingSeries {
  versions: Map<number, string>;
  tracks: Map<string, Track>;
}

function addRow(
  { tracks }: GrowingSeries,
  { wire, figures }: Row,
  position: number,
  { harness }: Run,
): void {
  for (const figure of figures) {
    const { measurement, variant, unit, validation, conversion, differentWork } = figure;
    const flags = `${unit} ${validation} ${conversion} ${differentWork}`;
    const key = `${wire ?? ''}\0${measurement}\0${variant ?? ''}\0${flags}`;
    let track = tracks.get(key);
    if (!track) {
      track = {
        wire,
        measurement,
        variant,
        unit,
        validation,
        conversion,
        differentWork,
        points: [],
      };
      tracks.set(key, track);
    }
    const { value, low, high } = figure;
    track.points.push(
      hasOwnIntervals(harness) && low && high ? [position, value, low, high] : [position, value],
    );
  }
}

function timelineRunOf({ id, date, run, figures }: Sample): TimelineRun {
  const { messages, generator, revision, rows } = figures;
  const { cpu, compiler } = run.machine;
  const method =
    [run.harness.statistic, unusualProfileOf(run)].filter(Boolean).join(', ') || undefined;
  const conditions = { harness: run.harness.name, method, coverage: run.coverage, compiler };
  const fingerprint = fingerprintOf(date, rows);
  const isOwnLog = (cpu === undefined && !run.source) || undefined;
  return {
    id,
    date,
    ...conditions,
    ...marksOf(run.machine),
    isOwnLog,
    messages,
    generator,
    revision,
    fingerprint,
  };
}

function withDrift(samples: readonly Sample[]): TimelineRun[] {
  const all = samples.map((sample) => ({ sample, listed: timelineRunOf(sample) }));
  const conditionsOf = conditionsAmong(
    all.map(({ listed }) => listed),
    true,
  );
  const lastOf = new Map<string, (typeof all)[number]>();
  for (const each of all.toSorted(
    (a, b) => Date.parse(a.sample.date) - Date.parse(b.sample.date),
  )) {
    const last = lastOf.get(conditionsOf(each.listed));
    if (last?.listed.fingerprint === each.listed.fingerprint) continue;
    const sideOf = ({ run, figures }: Sample): Side => ({ run, dataset: figures });
    if (last)
      each.listed.since = {
        id: last.sample.id,
        drift: driftBetween(sideOf(last.sample), sideOf(each.sample)),
      };
    lastOf.set(conditionsOf(each.listed), each);
  }
  return all.map(({ listed }) => listed);
}

function timelineOf(samples: readonly Sample[], save: SaveFile): Timeline {
  const byLineage = new Map<string, GrowingSeries>();
  samples.forEach(({ run, figures: { rows } }, position) => {
    const entries = new Map(run.entries.map((entry) => [entry.name, entry]));
    for (const row of rows) {
      const entry = entries.get(row.entry) ?? { name: row.entry, crate: row.entry };
      const lineage = lineageOf(entry, run);
      const series = byLineage.get(lineage) ?? { versions: new Map(), tracks: new Map() };
      byLineage.set(lineage, series);
      if (entry.version) series.versions.set(position, entry.version);
      addRow(series, row, position, run);
    }
  });
  const lineages = [...byLineage].map(([name, { versions, tracks }]) => {
    const series: Series = { versions: [...versions], tracks: [...tracks.values()] };
    const measurements = [...new Set(series.tracks.map(({ measurement }) => measurement))];
    return { name, measurements, file: save(series) };
  });
  return { runs: withDrift(samples), lineages };
}

function samplesOf({ id, run }: NamedRun): Sample[] {
  const { date } = run;
  if (date === null) return [];
  return run.datasets.flatMap((dataset) =>
    FULLY_MEASURED.map((batch) => ({ id, date, run, figures: slice(dataset, batch) })).filter(
      ({ figures }) => figures.rows.length > 0,
    ),
  );
}

/** One record for each id: the fullest, since earlier runs give no family or level. */
export const distinctCodecs = (codecs: Run['codecs']): Run['codecs'] =>
  [...groupBy(codecs, ({ id }) => id)].map(([id, records]) => {
    const { family, level } = records.find((it) => it.family !== undefined) ?? {};
    return family === undefined ? { id } : { id, family, level };
  });

export function splitSeries(runs: readonly NamedRun[], save: SaveFile): SeriesIndex {
  // A user's data set is not the known one of the same id.
  const groups = groupBy(runs.flatMap(samplesOf), ({ figures }) =>
    JSON.stringify([figures.id, !factsOfDataset(figures).origin, figures.batch]),
  );
  return {
    undated: runs.filter(({ run }) => run.date === null).map(({ id }) => id),
    codecs: distinctCodecs(runs.flatMap(({ run }) => run.codecs)),
    timelines: [...groups.values()].flatMap((samples) =>
      samples.slice(0, 1).map(({ figures: { id, generator, batch } }) => ({
        dataset: id,
        generator,
        batch,
        file: save(timelineOf(samples, save)),
      })),
    ),
  };
}

export const harnessOf = ({ harness, method }: TimelineRun): string =>
  method ? `${harness} (${method})` : harness;

/** Equal for runs that may be joined. What was not recorded is not known to be the same, unless the user says so. */
export function conditionsAmong(
  runs: readonly TimelineRun[],
  isSameMachine: boolean,
): (run: TimelineRun) => string {
  // Reference times agree only within a tolerance, so a run must agree with all of its machine's.
  const machines: TimelineRun[][] = [];
  const machineOf = new Map<string, number>();
  for (const run of runs.toSorted((a, b) => Date.parse(a.date) - Date.parse(b.date))) {
    const own = machines.find((all) => all.every((other) => !recordedObstacle(run, other)));
    machineOf.set(run.id, own ? machines.indexOf(own) : machines.length);
    if (own) own.push(run);
    else machines.push([run]);
  }
  return (run) => {
    const { id, cpu, generator, revision, messages } = run;
    const isKnown = run.isOwnLog ? isSameMachine : cpu !== undefined && revision !== null;
    return JSON.stringify(
      isKnown ? [harnessOf(run), cpu, machineOf.get(id), generator, revision, messages] : id,
    );
  };
}
