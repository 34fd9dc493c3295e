// From settings and a run's figures to a ranking. The page and the command both come through here.
import { batchLength, isApart } from '../run/batches.ts';
import type { RunHeader } from '../run/catalogue.ts';
import { codecsOf, isKnownCodec, NO_CODEC } from '../run/codecs.ts';
import { factsOfDataset, type DatasetFacts } from '../run/datasets.ts';
import { rowKey, type RowIdentity } from '../run/rows.ts';
import type { Slice } from '../run/slice.ts';
import { toBytesPerSecond, type Bandwidth, type BandwidthUnit } from '../text/units.ts';
import { codecsIn, costRows, type Contender, type CostedRows } from './contenders.ts';
import type { Cost } from './costs.ts';
import {
  codecMeets,
  filtersOf,
  type Filter,
  meetsRequirements,
  NO_REQUIREMENTS,
  passesPins,
  type Pinning,
  type Requirements,
} from './filters.ts';
import { EXAMPLE_TARGET, type Goal, type Objective } from './objectives.ts';
import { readsBytesOf } from './options.ts';
import { rank, type Standing } from './rates.ts';
import { isStored, type Budget, type Workload } from './workload.ts';

/** Everything that a ranking depends on. */
export interface RankingSettings
  extends
    Omit<Workload, 'codecs' | 'timesBothEnds' | 'survivesAddedField' | 'isKafka'>,
    Requirements,
    Pinning {
  objective: Objective;
  gbPrice: number;
  coreHourPrice: number;
  bandwidth: Bandwidth;
  cores: number;
  /** Null allows all that the run has. */
  codecs: readonly string[] | null;
  /** Messages per second. */
  target: number | null;
  /** The key of the row in use, and the compression that it is used with. */
  baseline: string | null;
  codecInUse: string;
  /** The margin that another format must earn. */
  worth: number;
  copies: number;
  /** The network's own, each way. */
  latencyMs: number;
  stored: boolean;
}

/** The part that bandwidth and cores do not change, so a drag need not work it out again. */
export interface Candidates extends CostedRows {
  run: RunHeader;
  dataset: Slice;
  facts: DatasetFacts;
  offeredCodecs: readonly string[];
  workload: Workload;
  /** Whether the run has any figures for the chosen batch. */
  isMeasured: boolean;
  /** Every row, whatever the pins and requirements. */
  everyone: CostedRows;
  /** Those who would compete without the requirements. */
  unfiltered: Contender[];
  requirements: Requirements;
  /** Those who would compete without each one of the requirements. */
  loosened: { filter: Filter; contenders: Contender[] }[];
  /** Absent when nothing is, or the figures lack it. It has no cost where it has no figure. */
  inUse?: { row: RowIdentity; cost?: Cost };
  codecInUse: string;
}

export interface Ranking extends Candidates {
  budget: Budget;
  bandwidthUnit: BandwidthUnit;
  goal: Goal;
  worth: number;
  standings: Standing[];
  target: number | null;
  /** Absent when none is chosen, or it has no rate under these settings. */
  baseline?: Standing;
}

export const CANDIDATE_SETTINGS = [
  ...(['mode', 'codecs', 'receive', 'trusted', 'convert', 'duplex', 'batch'] as const),
  ...([
    'overheadBytes',
    'callMicroseconds',
    'coreSpeed',
    'baseline',
    'codecInUse',
    'stored',
    'objective',
    'pins',
    'pinnedOnly',
    'mustHave',
    'byLabel',
    'formats',
  ] as const),
];
type CandidateSettings = Pick<RankingSettings, (typeof CANDIDATE_SETTINGS)[number]>;

export function workloadOf(
  settings: Omit<Workload, 'codecs'>,
  codecs: readonly string[],
): Workload {
  const { mode, receive, trusted, convert, duplex, batch, overheadBytes, callMicroseconds } =
    settings;
  return {
    mode,
    codecs,
    receive,
    trusted,
    convert,
    duplex,
    batch,
    overheadBytes,
    callMicroseconds,
    coreSpeed: settings.coreSpeed,
  };
}

/** Those asked for that the figures have. All, if none is left or one is no compression at all. */
export function allowedCodecs(
  asked: readonly string[] | null,
  offered: readonly string[],
): readonly string[] {
  const usable = offered.filter((codec) => asked?.includes(codec));
  const isSound = asked?.every((codec) => offered.includes(codec) || isKnownCodec(codec));
  return isSound && usable.length > 0 ? usable : offered;
}

/** The allowed ones that also meet the requirements. Sending uncompressed always does. */
export function usableCodecs(
  run: Pick<RunHeader, 'codecs'>,
  settings: Pick<RankingSettings, 'codecs' | 'mustHave'>,
  offered: readonly string[],
): readonly string[] {
  const allowed = allowedCodecs(settings.codecs, offered);
  const usable = codecsOf(run).filter((it) => allowed.includes(it.id) && codecMeets(it, settings));
  return usable.length > 0 ? usable.map(({ id }) => id) : [NO_CODEC];
}

export function candidatesOf(
  run: RunHeader,
  dataset: Slice,
  settings: CandidateSettings,
): Candidates {
  const { rows } = dataset;
  const offeredCodecs = codecsIn(run, rows);
  const workloadUnder = (asked: Requirements): Workload => ({
    ...workloadOf(settings, usableCodecs(run, { ...settings, ...asked }, offeredCodecs)),
    ...(isStored(settings)
      ? { mode: 'receive' }
      : { timesBothEnds: settings.objective === 'delay' }),
    survivesAddedField: asked.mustHave?.includes('added_field'),
    isKafka: isApart(settings.batch) && run.harness.apartFraming === 'kafka',
  });
  const workload = workloadUnder(settings);
  const everyone = costRows(run, dataset, workload);
  const costedUnder = (other: Workload): CostedRows =>
    JSON.stringify(other) === JSON.stringify(workload) ? everyone : costRows(run, dataset, other);

  const isInUse = ({ key }: RowIdentity): boolean => key === settings.baseline;
  const row = [...everyone.contenders, ...everyone.leftOut].find(isInUse);
  const codecInUse = offeredCodecs.includes(settings.codecInUse) ? settings.codecInUse : NO_CODEC;
  const cost = costRows(
    run,
    { ...dataset, rows: rows.filter((it) => rowKey(it) === settings.baseline) },
    { ...workload, codecs: [codecInUse] },
  ).contenders[0]?.costs[0];

  const { mustHave, byLabel, formats } = settings;
  const requirements = {
    ...{ mustHave, byLabel, formats },
    readsStored: row && ((other: RowIdentity) => readsBytesOf(other, row, dataset)),
  };
  const passing = <Row extends RowIdentity>(some: Row[], asked: Requirements): Row[] =>
    some.filter((it) => passesPins(it, settings) && meetsRequirements(it, asked));
  return {
    run,
    dataset,
    facts: factsOfDataset(dataset),
    isMeasured: rows.length > 0,
    offeredCodecs,
    workload,
    everyone,
    unfiltered: passing(everyone.contenders, NO_REQUIREMENTS),
    requirements,
    contenders: passing(everyone.contenders, requirements),
    leftOut: passing(everyone.leftOut, requirements),
    loosened: filtersOf(requirements).map((filter) => ({
      filter,
      contenders: passing(costedUnder(workloadUnder(filter.dropped)).contenders, {
        ...requirements,
        ...filter.dropped,
      }),
    })),
    inUse: row && { row, cost },
    codecInUse,
  };
}

function goalOf(settings: RankingSettings, { messages = 1 }: Slice): Goal {
  const { objective, gbPrice, coreHourPrice, copies } = settings;
  return {
    objective,
    perSecond: settings.target ?? EXAMPLE_TARGET,
    gbPrice,
    coreHourPrice,
    copies,
    latencyNs: settings.latencyMs * 1e6,
    batchLength: batchLength(settings.batch, messages),
    crossings: settings.mode === 'roundtrip' && !isStored(settings) ? 2 : 1,
  };
}

/**
 * `dataset` is the slice of the settings' batch. A caller that has kept `candidates` for the same
 * CANDIDATE_SETTINGS may pass them.
 */
export function rankingOf(
  run: RunHeader,
  dataset: Slice,
  settings: RankingSettings,
  candidates = candidatesOf(run, dataset, settings),
): Ranking {
  const budget = { bytesPerSecond: toBytesPerSecond(settings.bandwidth), cores: settings.cores };
  const goal = goalOf(settings, dataset);
  const inUse = candidates.everyone.contenders.filter(({ key }) => key === settings.baseline);
  return {
    ...candidates,
    budget,
    bandwidthUnit: settings.bandwidth.unit,
    goal,
    standings: rank(candidates.contenders, budget, goal),
    worth: settings.worth,
    target: settings.target,
    baseline: rank(inUse, budget, goal)[0],
  };
}
