// What the visitor does with their messages, and what they have to do it with.
import { sizeOf, type Batch } from '../run/batches.ts';

export const MODES = ['send', 'receive', 'roundtrip'] as const;
export type Mode = (typeof MODES)[number];

export const RECEIVE_STYLES = ['owned', 'borrowed', 'inplace'] as const;
export type ReceiveStyle = (typeof RECEIVE_STYLES)[number];

/** What the visitor does with each message: everything but the bandwidth and the cores. */
export interface Workload {
  mode: Mode;
  /** The allowed compressions, "none" among them. */
  codecs: readonly string[];
  receive: ReceiveStyle;
  trusted: boolean;
  convert: boolean;
  duplex: boolean;
  batch: Batch;
  /** Added once to each batch. */
  overheadBytes: number;
  /** The CPU time of each send or receive of a batch. */
  callMicroseconds: number;
  /** How many times as fast the visitor's cores are as the run's. */
  coreSpeed?: number;
  /** Whether only a path that survives an added field will do. */
  survivesAddedField?: boolean;
  /** The batches are Kafka's, whose overhead is no packet's. */
  isKafka?: boolean;
  /** Whether the other end's times are needed too, as they are for a delay. */
  timesBothEnds?: boolean;
}

/** What the visitor has to do it with. */
export interface Budget {
  bytesPerSecond: number;
  cores: number;
}

/** The largest IP packet on Ethernet, headers included. */
export const PACKET_BYTES = 1500;

/** The headers of IPv4 (20 bytes) and of the transport, without options. */
export const HEADER_BYTES = { UDP: 28, TCP: 40 };

/** The messages that share one overhead and one call. "All" is a file or a stream, which has neither. */
export const sharersOf = (batch: Batch): number =>
  sizeOf(batch) === 'all' ? Infinity : Number(sizeOf(batch));

export const countsPackets = (workload: Workload): boolean =>
  overheadOf(workload) > 0 && !workload.isKafka;

/** What the network adds to each message. */
export const overheadOf = ({
  batch,
  overheadBytes,
}: Pick<Workload, 'batch' | 'overheadBytes'>): number => overheadBytes / sharersOf(batch);

/** What is written once and read often is late only by its reader's time. */
export const isStored = (settings: { stored: boolean; objective: string }): boolean =>
  settings.stored && settings.objective === 'delay';
