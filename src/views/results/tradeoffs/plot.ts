// Size against CPU time: each row's point, and the frontier of those that no other beats on both.
import { codecsIn, costRows, type Contender, type LeftOut } from '../../../ranking/contenders.ts';
import type { Cost } from '../../../ranking/costs.ts';
import {
  matchesSearch,
  meetsRequirements,
  passesFilters,
  passesPins,
} from '../../../ranking/filters.ts';
import { workloadOf } from '../../../ranking/ranking.ts';
import type { Workload } from '../../../ranking/workload.ts';
import type { RunHeader } from '../../../run/catalogue.ts';
import { codecsOf, NO_CODEC, type Codec } from '../../../run/codecs.ts';
import { factsOfDataset } from '../../../run/datasets.ts';
import type { RowIdentity } from '../../../run/rows.ts';
import type { Slice } from '../../../run/slice.ts';
import { badValueNotice, type LinkNotice } from '../../../state/link.ts';
import type { Settings } from '../../../state/settings.ts';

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

export interface Corner {
  ns: number;
  bytes: number;
}

/**
 * The edge of what the frontier beats, from the fastest row to the smallest and out to `limit`.
 * It is a staircase, because a slope would promise crates between the measured ones.
 */
export function frontierSteps(all: readonly Priced[], limit: Corner): Corner[] {
  const frontier = all
    .filter((cost) => frontierPlace(cost, all) === 'on')
    .map(({ bytes, cpuNs }) => ({ ns: cpuNs.value, bytes }))
    .sort((a, b) => a.ns - b.ns);
  const smallest = frontier.at(-1);
  if (!smallest) return [];
  const steps = frontier.flatMap((corner, index) => [
    { ns: corner.ns, bytes: (frontier[index - 1] ?? limit).bytes },
    corner,
  ]);
  return [...steps, { ns: limit.ns, bytes: smallest.bytes }];
}

export interface Point {
  contender: Contender;
  cost: Cost;
  place: FrontierPlace;
  isPinned: boolean;
  isBaseline: boolean;
  /** As in the ranking, a search finds rows and does not change their standing. */
  isFound: boolean;
}

export interface Plot {
  datasetLabel: string;
  /** What one message is called. */
  singular: string;
  codec: string;
  codecLabel: string;
  offeredCodecs: readonly Codec[];
  workload: Workload;
  notice?: LinkNotice;
  points: Point[];
  leftOut: LeftOut[];
  /** Rows that have the figures, but are not known to meet the requirements. */
  unqualified: RowIdentity[];
  /** How many rows "Pinned only" hides. */
  unpinnedCount: number;
}

export function plotOf(run: RunHeader, dataset: Slice, settings: Settings): Plot {
  const { tradeoffCodec } = settings;
  const { batch, rows } = dataset;
  const measured = codecsIn(run, rows);
  const offeredCodecs = codecsOf(run).filter(({ id }) => measured.includes(id));
  const { id: codec = NO_CODEC, label = NO_CODEC } =
    offeredCodecs.find(({ id }) => id === tradeoffCodec) ?? {};
  const workload = workloadOf({ ...settings, batch }, [codec]);

  const costed = costRows(run, dataset, workload);
  // No filter removes the baseline.
  const isBaseline = ({ key }: RowIdentity): boolean => key === settings.baseline;
  const kept = costed.contenders.filter((row) => isBaseline(row) || passesPins(row, settings));
  const qualified = kept.filter((row) => isBaseline(row) || meetsRequirements(row, settings));
  const costs = qualified.flatMap((contender) => contender.costs);
  return {
    datasetLabel: factsOfDataset(dataset).label,
    singular: factsOfDataset(dataset).noun,
    codec,
    codecLabel: label,
    offeredCodecs,
    workload,
    notice:
      tradeoffCodec === null || tradeoffCodec === codec
        ? undefined
        : badValueNotice('tradeoffCodec', tradeoffCodec, 'is not in these figures'),
    points: qualified.flatMap((contender) =>
      contender.costs.map((cost) => ({
        contender,
        cost,
        place: frontierPlace(cost, costs),
        isPinned: settings.pins.includes(contender.entry.name),
        isBaseline: isBaseline(contender),
        isFound: isBaseline(contender) || matchesSearch(contender, settings.search),
      })),
    ),
    leftOut: costed.leftOut.filter((row) => passesFilters(row, settings)),
    unqualified: kept.filter((row) => !qualified.includes(row)),
    unpinnedCount: costed.contenders.length - kept.length,
  };
}
