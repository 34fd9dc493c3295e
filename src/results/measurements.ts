import type { Row, Unit } from './run.ts';

export const NO_CODEC = 'none';
export const KNOWN_CODECS: readonly string[] = ['zlib', 'zstd', 'lz4', 'zstd-dict'];

/** Measurements that look at received bytes, and so must say whether they validate them. */
export const RECEIVING: readonly string[] = ['deserialize', 'borrow', 'access', 'read', 'update'];

// A codec's compressed size is the measurement named after the codec itself.
export const compressTimeOf = (codec: string): string => `${codec}_time`;
export const decompressTimeOf = (codec: string): string => `${codec}_decompress_time`;

/** The unit that a measurement must have, or undefined for one that Wirerate does not know. */
export function unitOf(measurement: string, codecs: readonly string[]): Unit | undefined {
  if (measurement === 'serialize' || RECEIVING.includes(measurement)) return 'ns';
  if (measurement === 'size' || codecs.includes(measurement)) return 'bytes';
  if (/^(de)?serialize_allocations$/.test(measurement)) return 'count';
  if (/^(de)?serialize_peak_heap$/.test(measurement)) return 'bytes';
  const timesCodec = (codec: string): boolean =>
    measurement === compressTimeOf(codec) || measurement === decompressTimeOf(codec);
  return codecs.some(timesCodec) ? 'ns' : undefined;
}

/** An entry in one wire form, as the visitor reads it: "capnp", "capnp packed". */
export function rowName(row: Pick<Row, 'entry' | 'wire'>): string {
  return row.wire ? `${row.entry} ${row.wire}` : row.entry;
}

/** Unlike the name, this cannot be the same for two rows, whatever they are called. */
export function rowKey(row: Pick<Row, 'entry' | 'wire'>): string {
  const escape = (name: string): string => name.replace(/[\\:]/g, '\\$&');
  return row.wire ? `${escape(row.entry)}:${escape(row.wire)}` : escape(row.entry);
}
