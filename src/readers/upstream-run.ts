// Makes a run of figures that are named upstream's way, whether they come from JSON or a log.
import { KNOWN_CODECS } from '../run/codecs.ts';
import { factsOfDataset, inDisplayOrder } from '../run/datasets.ts';
import { groupBy } from '../run/group-by.ts';
import { isReceiving, unitOf } from '../run/measurements.ts';
import { RUN_FORMAT_VERSION } from '../run/migrate.ts';
import { BadFileError, FIGURE_RANGE } from '../run/problems.ts';
import {
  RUN_FORMAT,
  type Dataset,
  type Entry,
  type Figure,
  type Row,
  type Run,
} from '../run/schema.ts';

export const UPSTREAM_HARNESS = 'rust_serialization_benchmark';

const REQUIRED_DATASETS = ['log', 'mesh', 'minecraft_savedata'];
const MK48_REVISED_ON = '2025-01-15';
/** postcard's wire format is stable, so its size tells mk48's revision even in an undated file. */
const MK48_REVISION_BY_POSTCARD_BYTES = new Map([
  [1_279_599, '1'],
  [1_311_281, '2'],
]);
/** The saves of March 2021 differ by a few bytes from those of every run since this day. */
const SAVES_UNCHANGED_SINCE = '2022-10-07';

// Upstream describes a variant in free text. This file is the one place that interprets that text.
const SKIPS_VALIDATION = /\b(un|non[- ]?|not )(validated|verified)\b/i;
const VALIDATES = /\b(validated|verified|progressive)\b/i;
const CONVERTS = /populate|convert/i;
const PLAIN_WORK = /^(only )?(encode|decode|prepend)$/i;

/** These can skip validation, and early write-ups do not say whether they did. */
const MAY_SKIP_VALIDATION: readonly string[] = ['rkyv', 'flatbuffers'];

export interface UpstreamFigure {
  dataset: string;
  entry: string;
  figure: Figure;
}

export interface UpstreamOutput {
  /** Unusable ones too: they are left out only after they have told what their siblings are. */
  figures: readonly UpstreamFigure[];
  crates: ReadonlyMap<string, Pick<Entry, 'crate' | 'version'>>;
  machine: Run['machine'];
  date: string | null;
  intervals?: Run['harness']['intervals'];
  isCutShort?: boolean;
  /** The tool that printed them, if they are not upstream's benchmarks. */
  ownHarness?: string;
}

/** Anyone may call a benchmark "log" or "mesh", so those count only with upstream's own measurement. */
const UPSTREAMS_NAME = /^(?:minecraft_savedata|mk48)\/[^/]+\/|^(?:log|mesh)\/[^/]+\/zstd_time\b/;

/** Whether a log with these names of benchmarks is one of upstream's. */
export const hasUpstreamsMark = (names: Iterable<string>): boolean =>
  [...names].some((name) => UPSTREAMS_NAME.test(name));

export const isUsable = ({ value }: Figure): boolean =>
  value >= FIGURE_RANGE.min && value <= FIGURE_RANGE.max;

/** As a log prints it. */
export function nameOf({
  dataset,
  entry,
  figure: { measurement, variant },
}: UpstreamFigure): string {
  return `${dataset}/${entry}/${measurement}${variant ? ` (${variant})` : ''}`;
}

export function unusableNotice(found: UpstreamFigure): string {
  const { value, unit } = found.figure;
  const amount = Number.isFinite(value) ? `${value} ${unit}` : 'not a finite number';
  return `${nameOf(found)} is ${amount}, and is left out.`;
}

/** Upstream keeps a run's date only in its file name, often without leading zeros. */
export function dateInName(fileName: string): string | null {
  const match = /(\d{4})-(\d\d?)-(\d\d?)(?:_(\d\d?)-(\d\d?)-(\d\d?))?(?!\d)/.exec(fileName);
  if (!match) return null;
  const [year, month, day, hour, minute, second] = match.slice(1).map((n) => n?.padStart(2, '0'));
  const date = `${year}-${month}-${day}${hour ? `T${hour}:${minute}:${second}Z` : ''}`;
  const exists = new Date(date).getUTCDate() === Number(day);
  return exists ? date : null;
}

function revisionOf(
  dataset: string,
  figures: readonly UpstreamFigure[],
  date: string | null,
): string | null {
  if (dataset === 'minecraft_savedata' && date !== null && date < SAVES_UNCHANGED_SINCE) return '0';
  if (REQUIRED_DATASETS.includes(dataset)) return '1';
  if (dataset !== 'mk48') return null;
  const postcard = figures.find((found) => nameOf(found) === 'mk48/postcard/size');
  const shownBySize = MK48_REVISION_BY_POSTCARD_BYTES.get(postcard?.figure.value ?? NaN);
  if (shownBySize || date === null) return shownBySize ?? null;
  return date < MK48_REVISED_ON ? '1' : '2';
}

const cannotValidate = (crate: string): boolean => crate === 'abomonation';

function validationOf(crate: string, label: string): NonNullable<Figure['validation']> {
  if (SKIPS_VALIDATION.test(label) || cannotValidate(crate)) return 'unvalidated';
  if (VALIDATES.test(label)) return 'validated';
  return MAY_SKIP_VALIDATION.includes(crate) ? 'unknown' : 'validated';
}

const isRecognised = (label: string): boolean =>
  [SKIPS_VALIDATION, VALIDATES, CONVERTS, PLAIN_WORK].some((pattern) => pattern.test(label));

/** Gives typed flags to the figures of one measurement of one row, from their labels. */
function withFlags(crate: string, siblings: readonly Figure[]): Figure[] {
  const hasPrimary = siblings.some(({ variant }) => variant === undefined);
  const anyConverts = siblings.some(({ variant }) => CONVERTS.test(variant ?? ''));

  return siblings.map((figure) => {
    const label = figure.variant ?? '';
    // V8 is slow to add a key to an object that was made by spreading.
    const flagged = Object.assign({}, figure);
    if (isReceiving(figure.measurement)) flagged.validation = validationOf(crate, label);
    if (anyConverts) flagged.conversion = CONVERTS.test(label) ? 'included' : 'skipped';
    if (label && hasPrimary && !isRecognised(label)) flagged.differentWork = true;
    return flagged;
  });
}

/** One row for each wire form: a label that the entry's size carries too names a wire form. */
function rowsOf({ name, crate }: Entry, figures: readonly Figure[]): Row[] {
  // Spares a file of very many plain rows the cost of grouping each.
  if (figures.every(({ variant }) => variant === undefined)) {
    const flagged = figures.filter(isUsable).flatMap((figure) => withFlags(crate, [figure]));
    const row: Row = { entry: name, wire: undefined, framing: 'batch', figures: flagged };
    return flagged.length > 0 ? [row] : [];
  }
  const wires = new Set(figures.filter((f) => f.measurement === 'size').map((f) => f.variant));
  const byWire = groupBy(figures, ({ variant }) => (wires.has(variant) ? variant : undefined));

  const rows = [...byWire].map(([wire, ofWire]): Row => {
    const relabelled = ofWire.map((figure) => (wire ? { ...figure, variant: undefined } : figure));
    const measurements = groupBy(relabelled, ({ measurement }) => measurement);
    return {
      entry: name,
      wire,
      framing: 'batch',
      figures: [...measurements.values()]
        .flatMap((siblings) => withFlags(crate, siblings))
        .filter(isUsable),
    };
  });
  return rows.filter((row) => row.figures.length > 0);
}

/** With a filter, `cargo bench` times only some entries but still prints the sizes of all. */
function isMostlyUntimed({ rows }: Dataset): boolean {
  const timed = rows.filter((row) => row.figures.some((f) => f.measurement === 'serialize'));
  return timed.length < rows.length / 2;
}

function isPartial(datasets: readonly Dataset[]): boolean {
  const entryCounts = datasets.map(({ rows }) => new Set(rows.map((row) => row.entry)).size);
  const most = entryCounts.reduce((a, b) => Math.max(a, b));
  return (
    REQUIRED_DATASETS.some((id) => !datasets.some((dataset) => dataset.id === id)) ||
    entryCounts.some((count) => count < most / 2) ||
    datasets.some(isMostlyUntimed)
  );
}

export function upstreamRun(output: UpstreamOutput): Run {
  const { figures, crates, machine, date, intervals, isCutShort, ownHarness } = output;
  const harness = ownHarness ?? UPSTREAM_HARNESS;
  const usable = figures.filter(({ figure }) => isUsable(figure));
  if (usable.length === 0) {
    const cause = figures[0] ? ` that can be used: ${unusableNotice(figures[0])}` : '.';
    throw new BadFileError(`It holds no measurements${cause}`);
  }
  const entryNamed = (name: string): Entry => {
    const { crate, version } = crates.get(name) ?? { crate: name };
    return { name, crate, version, needsTrust: cannotValidate(crate) || undefined };
  };
  const datasets = [...groupBy(figures, ({ dataset }) => dataset)]
    .map(([id, ofDataset]): Dataset => ({
      id,
      messages: factsOfDataset({ id, generator: harness }).messages ?? undefined,
      generator: harness,
      revision: ownHarness ? null : revisionOf(id, ofDataset, date),
      rows: [...groupBy(ofDataset, ({ entry }) => entry)].flatMap(([name, ofEntry]) =>
        rowsOf(
          entryNamed(name),
          ofEntry.map(({ figure }) => figure),
        ),
      ),
    }))
    .filter(({ rows }) => rows.length > 0);
  const measurements = [...new Set(usable.map(({ figure }) => figure.measurement))];
  const isMeasured = (codec: string): boolean =>
    measurements.some((name) => unitOf(name, [codec]) && !unitOf(name, []));

  return {
    format: RUN_FORMAT,
    version: RUN_FORMAT_VERSION,
    date,
    harness: { name: harness, ...(intervals && { intervals }) },
    coverage: isCutShort || (!ownHarness && isPartial(datasets)) ? 'partial' : 'full',
    machine,
    codecs: KNOWN_CODECS.filter(isMeasured).map((id) => ({ id })),
    entries: [...new Set(usable.map(({ entry }) => entry))].sort().map(entryNamed),
    datasets: inDisplayOrder(datasets),
  };
}
