// The table of measurements: what each is called, its unit and scope, and which way is better.
import { codecsOf, compressTimeOf, decompressTimeOf, type Codec } from './codecs.ts';
import type { MeasureGroup } from './measure-groups.ts';
import type { Run, Unit } from './schema.ts';

export interface Measure {
  /** As in the run's figures. */
  measurement: string;
  label: string;
  group: MeasureGroup;
  /** Undefined for a measurement that Wirerate does not know. */
  unit: Unit | undefined;
  /** Whether a figure adds up over the messages, or is one for the whole crate. */
  scope: 'message' | 'crate';
  better: 'lower' | 'higher';
  /** It looks at received bytes, and so must say whether it validates them. */
  receives?: true;
  /** No rate uses it, so a ranking's file leaves it out. */
  unranked?: true;
  /** It is of a level other than its family's usual one, so lists leave it out until it is asked for. */
  isOtherLevel?: boolean;
}

/** One of each family: the level that bears the family's name, or else the first. */
export const usualLevels = (codecs: readonly Codec[]): Codec[] =>
  codecs.filter((codec) => {
    const family = codecs.filter((other) => other.family === codec.family);
    return codec === (family.find(({ id }) => id === codec.family) ?? family[0]);
  });

type NamedCodec = Pick<Codec, 'id' | 'label'> & Pick<Measure, 'isOtherLevel'>;

function measure(
  measurement: string,
  label: string,
  group: MeasureGroup,
  unit: Unit | undefined,
  more: Partial<Measure> = {},
): Measure {
  return { measurement, label, group, unit, scope: 'message', better: 'lower', ...more };
}

/** In the order of a table's columns. */
function knownMeasures(codecs: readonly NamedCodec[]): Measure[] {
  const [receives, unranked] = [true, true] as const;
  return [
    measure('serialize', 'Serialize', 'time', 'ns'),
    measure('deserialize', 'Deserialize', 'time', 'ns', { receives }),
    measure('borrow', 'Borrow', 'time', 'ns', { receives }),
    measure('size', 'Size', 'size', 'bytes'),
    ...codecs.map(({ id, label, isOtherLevel }) =>
      measure(id, `${label} size`, 'size', 'bytes', { isOtherLevel }),
    ),
    ...codecs.map(({ id, label, isOtherLevel }) =>
      measure(compressTimeOf(id), `${label} time`, 'compress', 'ns', { isOtherLevel }),
    ),
    ...codecs.map(({ id, label, isOtherLevel }) =>
      measure(decompressTimeOf(id), `${label} decompress time`, 'decompress', 'ns', {
        isOtherLevel,
      }),
    ),
    measure('serialize_allocations', 'Serialize allocations', 'memory', 'count', { unranked }),
    measure('deserialize_allocations', 'Deserialize allocations', 'memory', 'count', { unranked }),
    measure('serialize_peak_heap', 'Serialize peak heap', 'memory', 'bytes', { unranked }),
    measure('deserialize_peak_heap', 'Deserialize peak heap', 'memory', 'bytes', { unranked }),
    measure('access', 'Access', 'zero-copy', 'ns', { receives, unranked }),
    measure('read', 'Read', 'zero-copy', 'ns', { receives }),
    measure('update', 'Update', 'zero-copy', 'ns', { receives, unranked }),
  ];
}

const WITHOUT_CODECS = new Map(knownMeasures([]).map((known) => [known.measurement, known]));

export function measureOf(measurement: string, codecs: readonly string[] = []): Measure {
  // Only the codecs that the name could refer to: checking a run asks this of every figure.
  const named = (): NamedCodec[] =>
    codecs.filter((id) => measurement.startsWith(id)).map((id) => ({ id, label: id }));
  return (
    WITHOUT_CODECS.get(measurement) ??
    knownMeasures(named()).find((known) => known.measurement === measurement) ??
    measure(measurement, measurement, 'other', undefined)
  );
}

/** Known measurements in their usual order, then the others under their own names. */
export function measuresOf(measurements: Iterable<string>, recorded: Run['codecs']): Measure[] {
  const unplaced = new Set(measurements);
  const [, ...all] = codecsOf({ codecs: recorded });
  const usual = usualLevels(all);
  const codecs = all.map((codec) => ({ ...codec, isOtherLevel: !usual.includes(codec) }));
  const known = knownMeasures(codecs).filter(({ measurement }) => unplaced.delete(measurement));
  return [...known, ...[...unplaced].map((measurement) => measureOf(measurement))];
}

/** Without the levels that are not their family's usual one, but for the one that is asked for. */
export const withUsualLevels = <T extends Measure>(
  measures: readonly T[],
  asked?: string | null,
): T[] =>
  measures.filter(({ isOtherLevel, measurement }) => !isOtherLevel || measurement === asked);

export const unitOf = (measurement: string, codecs: readonly string[]): Unit | undefined =>
  measureOf(measurement, codecs).unit;

export const isReceiving = (measurement: string): boolean =>
  Boolean(WITHOUT_CODECS.get(measurement)?.receives);

export const feedsRanking = (measurement: string): boolean =>
  !WITHOUT_CODECS.get(measurement)?.unranked;

/** What to divide a figure by to have it for each message. */
export const divisorOf = ({ scope }: Measure, messages = 1): number =>
  scope === 'message' ? messages : 1;

/** Above 1 for a value better than the reference. Zero or infinite when just one is zero. */
export function advantageOf({ better }: Measure, value: number, reference: number): number {
  if (value === reference) return 1;
  return better === 'lower' ? reference / value : value / reference;
}

/** What a crate adds to a small program, by the keys of a run's footprints. */
export const FOOTPRINT_MEASURES = {
  wasmGzipBytes: { label: 'WebAssembly, gzipped', unit: 'kB', factor: 1000 },
  nativeBytes: { label: 'Native, stripped', unit: 'kB', factor: 1000 },
  buildCpuSeconds: { label: 'Clean build', unit: 'CPU s', factor: 1 },
  buildCpuSecondsAfterSerde: { label: 'On top of serde', unit: 'CPU s', factor: 1 },
  dependencies: { label: 'Dependencies', unit: '', factor: 1 },
};
