// The compressions: what each is and needs, and what its measurements are called.
import type { Run } from './schema.ts';

export const NO_CODEC = 'none';

type Recorded = Run['codecs'][number];

export interface Codec extends Recorded {
  /** The levels of one library share a family. */
  family: string;
  needs: NonNullable<Recorded['needs']>;
  /** With its level, where the run has several of its family: "zstd 3". */
  label: string;
  /** Megabytes of uncompressed data a second, for runs that did not time it. Upstream's. */
  assumedSpeed?: { compress: number; decompress: number };
}

const NEEDS_STD: Codec['needs'] = ['std', 'alloc'];

/** What these ids mean in a run that gives only the id, as upstream's and those before format 3 do. */
export const USUAL_CODECS: readonly (Recorded & Partial<Codec>)[] = [
  { id: 'zlib', level: 6, needs: ['alloc'], assumedSpeed: { compress: 15.6875, decompress: 400 } },
  { id: 'zstd', level: 3, assumedSpeed: { compress: 101.4925, decompress: 1360 } },
  { id: 'lz4', needs: [] },
  { id: 'snappy' },
  { id: 'zstd-dict', level: 3, needs: [...NEEDS_STD, 'dictionary'] },
];

export const KNOWN_CODECS: readonly string[] = USUAL_CODECS.map(({ id }) => id);

/** Whether some run could have it, which a misspelt one could not. */
export const isKnownCodec = (id: string): boolean =>
  id === NO_CODEC || KNOWN_CODECS.includes(id) || /^(zlib|zstd|brotli)-\d+$/.test(id);

/** "none", then the run's own. */
export function codecsOf({ codecs }: Pick<Run, 'codecs'>): Codec[] {
  const all = [{ id: NO_CODEC, needs: [] }, ...codecs].map((recorded: Recorded) => ({
    family: recorded.id,
    needs: NEEDS_STD,
    ...USUAL_CODECS.find(({ id }) => id === recorded.id),
    ...recorded,
  }));
  return all.map((codec) => {
    const hasLevels = all.some(({ id, family }) => family === codec.family && id !== codec.id);
    const label = hasLevels && codec.level !== undefined && `${codec.family} ${codec.level}`;
    return { ...codec, label: label || codec.id };
  });
}

// A codec's compressed size is the measurement named after the codec itself.
export const compressTimeOf = (codec: string): string => `${codec}_time`;
export const decompressTimeOf = (codec: string): string => `${codec}_decompress_time`;
