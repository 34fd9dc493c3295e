// Size against CPU time: each row's point, the frontier of the unbeaten, and what is drawn and said.
import { codecsIn, costRows, type Contender, type LeftOut } from '../../../ranking/contenders.ts';
import type { Cost } from '../../../ranking/costs.ts';
import { filtersSentence, matchesSearch, passesFilters } from '../../../ranking/filters.ts';
import { tiedCountOf } from '../../../ranking/noise.ts';
import { usersOf, WIDE_USE } from '../../../ranking/options.ts';
import { workloadOf } from '../../../ranking/ranking.ts';
import { foldedSettings } from '../../../ranking/wording.ts';
import type { Workload } from '../../../ranking/workload.ts';
import type { RunHeader } from '../../../run/catalogue.ts';
import { codecsOf, NO_CODEC, type Codec } from '../../../run/codecs.ts';
import { factsOfDataset } from '../../../run/datasets.ts';
import { groupBy } from '../../../run/group-by.ts';
import { flaggedName, spokenName } from '../../../run/rows.ts';
import type { Slice } from '../../../run/slice.ts';
import { flagsOf, FORMAT_LABELS } from '../../../run/traits.ts';
import { badValueNotice, type LinkNotice } from '../../../state/link.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../state/settings.ts';
import { formatList } from '../../../text/format.ts';
import { sortBy } from '../../../text/sorting.ts';
import { formatHueOf } from '../../../ui/hues.ts';
import { meeting } from '../figure-grid.ts';
import type { Dot, Drawing } from '../scatter.tsx';

type Priced = Pick<Cost, 'bytes' | 'cpuNs'>;

/** `near` is beaten only by times within noise of its own, so another run could put it on. */
export type FrontierPlace = 'on' | 'near' | 'off';

/** No worse in either, and better in one. Equal rows do not beat each other. */
function beats(a: Priced, b: Priced): boolean {
  const [aNs, bNs] = [a.cpuNs.value, b.cpuNs.value];
  return a.bytes <= b.bytes && aNs <= bNs && (a.bytes < b.bytes || aNs < bNs);
}

export function frontierPlace(cost: Priced, all: readonly Priced[]): FrontierPlace {
  const better = all.filter((other) => beats(other, cost));
  if (better.length === 0) return 'on';
  return better.some(({ cpuNs }) => cpuNs.high < cost.cpuNs.low) ? 'off' : 'near';
}

export interface Point extends Contender {
  cost: Cost;
  place: FrontierPlace;
}

export interface Plot {
  dataset: Slice;
  codec: Pick<Codec, 'id' | 'label'>;
  offeredCodecs: readonly Codec[];
  workload: Workload;
  notice?: LinkNotice;
  /** Fastest first. As in the ranking, a search finds rows and does not change their standing. */
  points: Point[];
  /** Those that have the figures, whatever the filters. */
  contenders: Contender[];
  leftOut: LeftOut[];
}

export function plotOf(run: RunHeader, dataset: Slice, settings: Settings): Plot {
  const { tradeoffCodec } = settings;
  const measured = codecsIn(run, dataset.rows);
  const offeredCodecs = codecsOf(run).filter(({ id }) => measured.includes(id));
  const codec = offeredCodecs.find(({ id }) => id === tradeoffCodec) ?? {
    id: NO_CODEC,
    label: NO_CODEC,
  };
  const workload = workloadOf({ ...settings, batch: dataset.batch }, [codec.id]);
  const { contenders, leftOut } = costRows(run, meeting(dataset, settings.mustHave), workload);
  // No filter removes the baseline.
  const kept = contenders.filter(
    (row) => row.key === settings.baseline || passesFilters(row, { ...settings, search: '' }),
  );
  const costs = kept.flatMap((row) => row.costs);
  const points = kept.flatMap((row) =>
    row.costs.map((cost) => ({ ...row, cost, place: frontierPlace(cost, costs) })),
  );
  return {
    dataset,
    codec,
    offeredCodecs,
    workload,
    notice:
      tradeoffCodec === null || tradeoffCodec === codec.id
        ? undefined
        : badValueNotice('tradeoffCodec', tradeoffCodec, 'is not in these figures'),
    points: sortBy(points, ({ cost }) => cost.cpuNs.value),
    contenders,
    leftOut: leftOut.filter((row) => passesFilters(row, settings)),
  };
}

/** Each with all that tie with it. */
function leadersOf({ points }: Plot): Record<'smallest' | 'fastest', Point[]> {
  const bySize = sortBy(points, ({ cost }) => cost.bytes);
  const sizes = bySize.map(({ cost: { bytes } }) => ({ value: bytes, low: bytes, high: bytes }));
  return {
    smallest: bySize.slice(0, tiedCountOf(sizes)),
    fastest: points.slice(0, tiedCountOf(points.map(({ cost }) => cost.cpuNs))),
  };
}

const MOST_LEADERS_NAMED = 3;
const DOING = { send: 'to send', receive: 'to receive', roundtrip: 'to send and receive' };

/** "Uncompressed, bitcode is the smallest; speedy and zerompk tie as the fastest to send". */
export function findingText(plot: Plot): string {
  const { smallest, fastest } = leadersOf(plot);
  const said = (some: readonly Point[]): string =>
    `${some.length > MOST_LEADERS_NAMED ? `${some.length} entries` : formatList(some.map(flaggedName))} ${some.length > 1 ? 'tie as' : 'is'}`;
  const given = plot.codec.id === NO_CODEC ? 'Uncompressed' : `With ${plot.codec.label}`;
  const about = fastest.some(({ cost }) => cost.cpuEstimated) ? ', by an estimate' : '';
  return `${given}, ${said(smallest)} the smallest; ${said(fastest)} the fastest ${DOING[plot.workload.mode]}${about}`;
}

export function countedText({ dataset, codec, workload }: Plot): string {
  const { label, noun } = factsOfDataset(dataset);
  const size = codec.id === NO_CODEC ? 'uncompressed' : `with ${codec.label}`;
  return [
    `${label}, per ${noun}, ${size}`,
    ...foldedSettings({ ...DEFAULT_SETTINGS, ...workload }),
  ].join(' · ');
}

/** With no more points than this, there is room to name them all. */
const MOST_ALL_NAMED = 12;

export function drawingOf(plot: Plot, settings: Settings): Drawing {
  const { points, workload, dataset } = plot;
  const { smallest, fastest } = leadersOf(plot);
  const isNamed = (point: Point): boolean =>
    points.length <= MOST_ALL_NAMED ||
    usersOf(point) >= WIDE_USE ||
    point.place === 'on' ||
    [smallest, fastest].some((some) => some.length <= MOST_LEADERS_NAMED && some.includes(point)) ||
    point.key === settings.baseline ||
    settings.pins.includes(point.entry.name) ||
    (settings.search.trim() !== '' && matchesSearch(point, settings.search));
  const dotOf = (point: Point): Dot => ({
    ns: point.cost.cpuNs.value,
    bytes: point.cost.bytes,
    name: spokenName(point) + (flagsOf(point.entry).length > 0 ? '*' : ''),
    isNamed: isNamed(point),
    isEstimate: point.cost.cpuEstimated,
  });
  const formatOf = ({ entry: { traits } }: Point): string =>
    traits?.format ? FORMAT_LABELS[traits.format] : 'Format unknown';
  const { noun } = factsOfDataset(dataset);
  const frontier = points.filter(({ place }) => place === 'on').map(dotOf);
  const stated = [
    `${countedText(plot)}.`,
    filtersSentence(settings),
    'Lower left is better, on logarithmic axes. Crates in wide use are named.',
    frontier.length > 1 && 'The line joins those that no other beats on both.',
    points.some(({ entry }) => flagsOf(entry).length > 0) && '* has a flag, which the table names.',
    points.some(({ cost }) => cost.cpuEstimated) &&
      'Hollow points, and ≈, rest on a time that was not measured.',
  ];
  return {
    series: [...groupBy(points, ({ entry }) => formatHueOf(entry))].map(([hue, some]) => ({
      label: [...new Set(some.map(formatOf))].join(', '),
      hue,
      dots: some.map(dotOf),
    })),
    frontier,
    timeTitle: `CPU time per ${noun}`,
    sizeTitle: `Size per ${noun}`,
    caption: {
      title: findingText(plot),
      settings: stated.filter(Boolean).join(' '),
      fileSuffix: `${dataset.id} batch ${workload.batch}`,
    },
  };
}
