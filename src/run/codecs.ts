// The compressions: what each is and needs, and what its measurements are called.
import type { Requirement } from './traits.ts';

export const NO_CODEC = 'none';

export interface Codec {
  id: string;
  family: string;
  level?: number;
  needsDictionary?: true;
  /** The requirements that its crate, as measured, fails. */
  fails: readonly Requirement[];
  /** Megabytes of uncompressed data a second, for runs that did not time it. Upstream's. */
  assumedSpeed?: { compress: number; decompress: number };
}

const NEEDS_STD: readonly Requirement[] = ['no_std', 'no_alloc'];

export const CODECS: readonly Codec[] = [
  {
    id: 'zlib',
    family: 'zlib',
    level: 6,
    fails: ['no_alloc'],
    assumedSpeed: { compress: 15.6875, decompress: 400 },
  },
  {
    id: 'zstd',
    family: 'zstd',
    level: 3,
    fails: NEEDS_STD,
    assumedSpeed: { compress: 101.4925, decompress: 1360 },
  },
  { id: 'lz4', family: 'lz4', fails: [] },
  { id: 'snappy', family: 'snappy', fails: NEEDS_STD },
  { id: 'zstd-dict', family: 'zstd-dict', level: 3, needsDictionary: true, fails: NEEDS_STD },
];

export const KNOWN_CODECS: readonly string[] = CODECS.map(({ id }) => id);

export const codecOf = (id: string): Codec | undefined => CODECS.find((codec) => codec.id === id);

/** Of one that Wirerate does not know, nothing is assumed. */
export const codecFails = (id: string): readonly Requirement[] =>
  id === NO_CODEC ? [] : (codecOf(id)?.fails ?? NEEDS_STD);

// A codec's compressed size is the measurement named after the codec itself.
export const compressTimeOf = (codec: string): string => `${codec}_time`;
export const decompressTimeOf = (codec: string): string => `${codec}_decompress_time`;
