// One row with each compression: its size, its times, and the bandwidths over which it wins.
import { codecsIn, costRows, type Contender, type LeftOut } from '../../../ranking/contenders.ts';
import type { Cost } from '../../../ranking/costs.ts';
import { compressionRanges, type CompressionRange } from '../../../ranking/payoff.ts';
import { workloadOf } from '../../../ranking/ranking.ts';
import { bestFigure } from '../../../ranking/variants.ts';
import type { Mode, Workload } from '../../../ranking/workload.ts';
import type { RunHeader } from '../../../run/catalogue.ts';
import { compressTimeOf, decompressTimeOf, NO_CODEC, type Codec } from '../../../run/codecs.ts';
import { rowKey, simplifiedName } from '../../../run/rows.ts';
import type { Slice } from '../../../run/slice.ts';
import type { Settings } from '../../../state/settings.ts';
import { sortBy } from '../../../text/sorting.ts';

export interface CodecTime {
  ns: number;
  estimated: boolean;
}

export interface Level {
  codec: Codec;
  cost: Cost;
  compress?: CodecTime;
  decompress?: CodecTime;
  /** The codec's own part of the chosen direction. Zero without compression. */
  charted: CodecTime;
  /** Absent where another is at least as good at every bandwidth. */
  wins?: CompressionRange;
}

export interface Levels {
  contender: Contender;
  workload: Workload;
  cores: number;
  /** Smallest first. */
  levels: Level[];
}

const CODEC_STEPS: Record<Mode, readonly string[]> = {
  send: ['compress'],
  receive: ['decompress'],
  roundtrip: ['compress', 'decompress'],
};

function levelsOf(contender: Contender, dataset: Slice, workload: Workload, cores: number): Levels {
  const { figures = [] } = dataset.rows.find((row) => rowKey(row) === contender.key) ?? {};
  const ranges = compressionRanges(contender, cores);

  /** A cost has only its own direction's steps, and the table shows both. */
  function timeOf({ steps }: Cost, name: string, measurement: string): CodecTime | undefined {
    const step = steps.find((it) => it.name === name);
    if (step) return { ns: step.ns.value, estimated: step.estimated };
    const figure = bestFigure(figures, measurement);
    const divisor = (dataset.messages ?? 1) * (workload.coreSpeed ?? 1);
    return figure && { ns: figure.value / divisor, estimated: false };
  }

  const levels = contender.costs.map((cost): Level => {
    const own = cost.steps.filter(({ name }) => CODEC_STEPS[workload.mode].includes(name));
    return {
      codec: cost.compression,
      cost,
      compress: timeOf(cost, 'compress', compressTimeOf(cost.codec)),
      decompress: timeOf(cost, 'decompress', decompressTimeOf(cost.codec)),
      charted: {
        ns: own.reduce((sum, { ns }) => sum + ns.value, 0),
        estimated: own.some(({ estimated }) => estimated),
      },
      wins: ranges.find((range) => range.cost === cost),
    };
  });
  return { contender, workload, cores, levels: sortBy(levels, ({ cost }) => cost.bytes) };
}

const USUAL_ROW = 'serde_json';

export interface ChosenLevels {
  offered: Contender[];
  /** Undefined when no row has a size and a time. */
  shown?: Levels;
  /** The row that was asked for, where another is shown. */
  missing?: Pick<LeftOut, 'name' | 'reason'>;
}

/** Every compression competes, whichever the calculator allows. */
export function chooseLevels(
  run: Pick<RunHeader, 'entries' | 'harness' | 'codecs'>,
  dataset: Slice,
  settings: Settings,
): ChosenLevels {
  const workload = workloadOf({ ...settings, batch: dataset.batch }, codecsIn(run, dataset.rows));
  const { contenders, leftOut } = costRows(run, dataset, workload);
  const named = <Row extends { key: string }>(rows: Row[], key: string | null): Row | undefined =>
    rows.find((row) => row.key === key) ??
    rows.find((row) => simplifiedName(row.key) === simplifiedName(key ?? ''));
  const { openRow, baseline, cores } = settings;
  const asked = named(contenders, openRow);
  const row = asked ?? named(contenders, baseline) ?? named(contenders, USUAL_ROW) ?? contenders[0];
  return {
    offered: sortBy(contenders, ({ name }) => name),
    shown: row && levelsOf(row, dataset, workload, cores),
    missing:
      openRow === null || asked
        ? undefined
        : (named(leftOut, openRow) ?? { name: openRow, reason: 'It is not in these figures.' }),
  };
}

export const compressing = ({ levels }: Levels): Level[] =>
  levels.filter(({ codec }) => codec.id !== NO_CODEC);

/** What most people start from. */
const USUAL_CODEC = 'zstd';
/** A smaller saving would read as 0%. */
const LEAST_SAVING = 0.005;

export interface Finding {
  smallest: Level;
  /** The others of the same size. */
  equals: Level[];
  /** The usual compression, or else none. */
  against: Level;
  /** A share of its bytes. */
  saving: number;
}

/** Undefined where nothing is smaller than the messages as they are. */
export function findingOf({ levels }: Levels): Finding | undefined {
  const [smallest, ...others] = levels;
  if (!smallest) return undefined;
  const savingOn = ({ cost }: Level): number => 1 - smallest.cost.bytes / cost.bytes;
  // Smallest first, so the usual compression counts only where it beats none.
  const against = levels.find(
    (level) =>
      level.codec.id === NO_CODEC ||
      (level.codec.id === USUAL_CODEC && savingOn(level) >= LEAST_SAVING),
  );
  if (!against || savingOn(against) < LEAST_SAVING) return undefined;
  const equals = others.filter((level) => savingOn(level) === 0);
  return { smallest, equals, against, saving: savingOn(against) };
}
