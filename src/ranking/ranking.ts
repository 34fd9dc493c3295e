// From settings and a run's figures to a ranking. The page and the command both come through here.
import { batchLength } from '../run/batches.ts';
import type { RunHeader } from '../run/catalogue.ts';
import { codecsOf, isKnownCodec, NO_CODEC } from '../run/codecs.ts';
import { factsOfDataset, type DatasetFacts } from '../run/datasets.ts';
import type { Slice } from '../run/slice.ts';
import { toBytesPerSecond, type Bandwidth } from '../text/units.ts';
import { codecsIn, costRows, type Contender, type CostedRows } from './contenders.ts';
import {
  codecMeets,
  meetsRequirements,
  passesPins,
  type Pinning,
  type Requirements,
} from './filters.ts';
import { EXAMPLE_TARGET, type Goal, type Objective } from './objectives.ts';
import { picksOf, type Picked } from './picks.ts';
import { rank, type Standing } from './rates.ts';
import type { Budget, Workload } from './workload.ts';

/** Everything that a ranking depends on. */
export interface RankingSettings
  extends Omit<Workload, 'codecs' | 'timesBothEnds' | 'survivesAddedField'>, Requirements, Pinning {
  objective: Objective;
  gbPrice: number;
  coreHourPrice: number;
  bandwidth: Bandwidth;
  cores: number;
  /** Null allows all that the run has. */
  codecs: readonly string[] | null;
  /** Messages per second. */
  target: number | null;
  /** The key of the row that the others are compared with. */
  baseline: string | null;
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
}

export interface Ranking extends Candidates {
  budget: Budget;
  goal: Goal;
  picks: Picked[];
  standings: Standing[];
  target: number | null;
  /** Absent when none is chosen, or it has no rate under these settings. */
  baseline?: Standing;
  /** What a pick is set against: the baseline, or else serde_json. */
  reference?: Standing;
}

export const CANDIDATE_SETTINGS = [
  ...(['mode', 'codecs', 'receive', 'trusted', 'convert', 'duplex', 'batch'] as const),
  ...([
    'overheadBytes',
    'callMicroseconds',
    'coreSpeed',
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
  const workload = {
    ...workloadOf(settings, usableCodecs(run, settings, offeredCodecs)),
    survivesAddedField: settings.mustHave?.includes('added_field'),
    timesBothEnds: settings.objective === 'delay',
  };
  const everyone = costRows(run, dataset, workload);
  const unfiltered = everyone.contenders.filter((row) => passesPins(row, settings));
  return {
    run,
    dataset,
    facts: factsOfDataset(dataset),
    isMeasured: rows.length > 0,
    offeredCodecs,
    workload,
    everyone,
    unfiltered,
    contenders: unfiltered.filter((row) => meetsRequirements(row, settings)),
    leftOut: everyone.leftOut.filter(
      (row) => passesPins(row, settings) && meetsRequirements(row, settings),
    ),
  };
}

const USUAL_REFERENCE = 'serde_json';

function goalOf(settings: RankingSettings, { messages = 1 }: Slice): Goal {
  const { objective, gbPrice, coreHourPrice } = settings;
  return {
    objective,
    perSecond: settings.target ?? EXAMPLE_TARGET,
    gbPrice,
    coreHourPrice,
    batchLength: batchLength(settings.batch, messages),
    crossings: settings.mode === 'roundtrip' ? 2 : 1,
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
  const alone = (wanted: string | null): Standing | undefined =>
    rank(
      candidates.everyone.contenders.filter(({ key }) => key === wanted),
      budget,
      goal,
    )[0];
  const baseline = alone(settings.baseline);
  const standings = rank(candidates.contenders, budget, goal);
  return {
    ...candidates,
    budget,
    goal,
    standings,
    picks: picksOf(standings, settings.trusted),
    target: settings.target,
    baseline,
    reference: baseline ?? alone(USUAL_REFERENCE),
  };
}
