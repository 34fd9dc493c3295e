// Builds a run from the flat list of figures that any of upstream's outputs comes down to.
import { datasetFacts, inDisplayOrder } from './datasets.ts';
import { groupBy } from './group-by.ts';
import { KNOWN_CODECS, unitOf } from './measurements.ts';
import { RUN_FORMAT, RUN_FORMAT_VERSION } from './run.ts';
import type { Dataset, Entry, Figure, Row, Run } from './run.ts';
import { cannotValidate, withFlags } from './upstream-labels.ts';

export const UPSTREAM_HARNESS = 'rust_serialization_benchmark';

const REQUIRED_DATASETS = ['log', 'mesh', 'minecraft_savedata'];
const MK48_REVISED_ON = '2025-01-15';
/** The saves of March 2021 differ by a few bytes from those of every run since this day. */
const SAVES_UNCHANGED_SINCE = '2023-07-01';

export interface UpstreamFigure {
  dataset: string;
  entry: string;
  figure: Figure;
}

export interface UpstreamOutput {
  figures: readonly UpstreamFigure[];
  crates: ReadonlyMap<string, Pick<Entry, 'crate' | 'version'>>;
  machine: Run['machine'];
  date: string | null;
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

function revisionOf(dataset: string, date: string | null): string | null {
  if (dataset === 'minecraft_savedata' && date !== null && date < SAVES_UNCHANGED_SINCE) return '0';
  if (REQUIRED_DATASETS.includes(dataset)) return '1';
  if (dataset !== 'mk48' || date === null) return null;
  return date < MK48_REVISED_ON ? '1' : '2';
}

/** One row for each wire form: a label that the entry's size carries too names a wire form. */
function rowsOf({ name, crate }: Entry, figures: readonly Figure[]): Row[] {
  const wires = new Set(figures.filter((f) => f.measurement === 'size').map((f) => f.variant));
  const byWire = groupBy(figures, ({ variant }) => (wires.has(variant) ? variant : undefined));

  return [...byWire].map(([wire, ofWire]): Row => {
    const relabelled = ofWire.map((figure) => (wire ? { ...figure, variant: undefined } : figure));
    const measurements = groupBy(relabelled, ({ measurement }) => measurement);
    return {
      entry: name,
      wire,
      framing: 'batch',
      figures: [...measurements.values()].flatMap((siblings) => withFlags(crate, siblings)),
    };
  });
}

function isPartial(datasets: readonly Dataset[]): boolean {
  const entryCounts = datasets.map(({ rows }) => new Set(rows.map((row) => row.entry)).size);
  const most = entryCounts.reduce((a, b) => Math.max(a, b));
  return (
    REQUIRED_DATASETS.some((id) => !datasets.some((dataset) => dataset.id === id)) ||
    entryCounts.some((count) => count < most / 2)
  );
}

export function upstreamRun({ figures, crates, machine, date }: UpstreamOutput): Run {
  const entryNamed = (name: string): Entry => {
    const { crate, version } = crates.get(name) ?? { crate: name };
    return { name, crate, version, needsTrust: cannotValidate(crate) || undefined };
  };
  const datasets = [...groupBy(figures, ({ dataset }) => dataset)].map(
    ([id, ofDataset]): Dataset => ({
      id,
      messages: datasetFacts(id).messages ?? undefined,
      generator: UPSTREAM_HARNESS,
      revision: revisionOf(id, date),
      rows: [...groupBy(ofDataset, ({ entry }) => entry)].flatMap(([name, ofEntry]) =>
        rowsOf(
          entryNamed(name),
          ofEntry.map(({ figure }) => figure),
        ),
      ),
    }),
  );
  const measurements = [...new Set(figures.map(({ figure }) => figure.measurement))];
  const isMeasured = (codec: string): boolean =>
    measurements.some((name) => unitOf(name, [codec]) && !unitOf(name, []));

  return {
    format: RUN_FORMAT,
    version: RUN_FORMAT_VERSION,
    date,
    harness: { name: UPSTREAM_HARNESS },
    coverage: isPartial(datasets) ? 'partial' : 'full',
    machine,
    codecs: KNOWN_CODECS.filter(isMeasured).map((id) => ({ id })),
    entries: [...new Set(figures.map(({ entry }) => entry))].sort().map(entryNamed),
    datasets: inDisplayOrder(datasets),
  };
}
