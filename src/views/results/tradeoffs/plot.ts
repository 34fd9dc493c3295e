// Everything that the trade-off chart, its table and its notes show, worked out once.
import { codecsIn, fieldOf, type Contender, type LeftOut } from '../../../model/contenders.ts';
import type { RowIdentity } from '../../../model/contenders.ts';
import type { Cost } from '../../../model/costs.ts';
import { frontierPlace, type FrontierPlace } from '../../../model/frontier.ts';
import { meetsRequirements } from '../../../model/requirements.ts';
import { matchesSearch, passesPins } from '../../../model/row-filter.ts';
import type { Workload } from '../../../model/workload.ts';
import type { RunHeader } from '../../../results/catalogue.ts';
import { datasetFacts } from '../../../results/datasets.ts';
import { NO_CODEC } from '../../../results/measurements.ts';
import type { Dataset } from '../../../results/run.ts';
import { badValueNotice } from '../../../state/link.ts';
import type { Settings } from '../../../state/settings.ts';
import { passesFilters } from '../passes-filters.ts';
import { shownFraming } from '../shown-framing.ts';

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
  offeredCodecs: readonly string[];
  workload: Workload;
  notice?: string;
  points: Point[];
  leftOut: LeftOut[];
  /** Rows that have the figures, but are not known to meet the requirements. */
  unqualified: RowIdentity[];
  /** How many rows "Pinned only" hides. */
  unpinnedCount: number;
}

export function plotOf(run: RunHeader, dataset: Dataset, settings: Settings): Plot {
  const { mode, receive, trusted, convert, duplex, overheadBytes, tradeoffCodec } = settings;
  const framings = dataset.rows.map(({ framing }) => framing);
  const framing = shownFraming(framings, settings.single);
  const offeredCodecs = codecsIn(
    run,
    dataset.rows.filter((row) => row.framing === framing),
  );
  const codec = offeredCodecs.find((offered) => offered === tradeoffCodec) ?? NO_CODEC;
  const single = framing === 'single';
  const workload = {
    mode,
    codecs: [codec],
    receive,
    trusted,
    convert,
    duplex,
    single,
    overheadBytes,
  };

  const field = fieldOf(run, dataset, workload);
  const kept = field.contenders.filter((row) => passesPins(row, settings));
  const qualified = kept.filter((row) => meetsRequirements(row, settings));
  const costs = qualified.flatMap((contender) => contender.costs);
  return {
    datasetLabel: datasetFacts(dataset.id).label,
    singular: datasetFacts(dataset.id).noun,
    codec,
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
        isBaseline: contender.key === settings.baseline,
        isFound: matchesSearch(contender, settings.search),
      })),
    ),
    leftOut: field.leftOut.filter((row) => passesFilters(row, settings)),
    unqualified: kept.filter((row) => !qualified.includes(row)),
    unpinnedCount: field.contenders.length - kept.length,
  };
}
