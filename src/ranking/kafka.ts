// The settings that give a Kafka producer a choice's batches and compression.
import { sizeOf } from '../run/batches.ts';
import type { Ranking } from './ranking.ts';
import type { Choice } from './rates.ts';

/** By family. */
const COMPRESSION_TYPES = new Map([
  ['none', 'none'],
  ['zlib', 'gzip'],
  ['zstd', 'zstd'],
  ['lz4', 'lz4'],
  ['snappy', 'snappy'],
]);
const HIGHEST_LEVEL = 12;

/** Lines for librdkafka, which the rdkafka crate wraps, the compression's first. Undefined for other batches than Kafka's. */
export function kafkaSettingsOf({ cost }: Choice, { workload }: Ranking): string[] | undefined {
  const { family, level } = cost.compression;
  const type = COMPRESSION_TYPES.get(family);
  if (!workload.isKafka || !type || sizeOf(workload.batch) === 'all') return undefined;
  return [
    `compression.type=${type}`,
    level !== undefined &&
      level > HIGHEST_LEVEL &&
      `# rdkafka stops at ${HIGHEST_LEVEL}. Java's client takes compression.${type}.level=${level}`,
    level !== undefined && `compression.level=${Math.min(level, HIGHEST_LEVEL)}`,
    `batch.num.messages=${sizeOf(workload.batch)}`,
    '# Raise this until batches fill. Each partition has its own.',
    'linger.ms=20',
  ].filter((line) => line !== false);
}
