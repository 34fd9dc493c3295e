// The compressions, and what their measurements are called.

export const NO_CODEC = 'none';
export const KNOWN_CODECS: readonly string[] = ['zlib', 'zstd', 'lz4', 'snappy', 'zstd-dict'];

// A codec's compressed size is the measurement named after the codec itself.
export const compressTimeOf = (codec: string): string => `${codec}_time`;
export const decompressTimeOf = (codec: string): string => `${codec}_decompress_time`;
