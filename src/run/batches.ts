// The ways in which messages travel together.

import type { Gap, Row } from './schema.ts';

/** How many messages travel together, by their names in links and in CSV. */
export const BATCH_SIZES = ['1', '4', '16', '64', '256', 'all'] as const;
export type BatchSize = (typeof BATCH_SIZES)[number];

/** A size alone is serialized as one value. Apart, messages are only compressed together. */
export type Batch = BatchSize | `${Exclude<BatchSize, '1'>}-apart`;

export const batchFrom = (size: BatchSize, apart: boolean): Batch =>
  apart && size !== '1' ? `${size}-apart` : size;
export const sizeOf = (batch: Batch): BatchSize => batch.replace('-apart', '') as BatchSize;
export const isApart = (batch: Batch): boolean => batch.endsWith('-apart');

/** The two ends, which have every measurement. The others have only what a ranking needs. */
export const FULLY_MEASURED: readonly Batch[] = ['all', '1'];

/** The messages in one batch, of a slice that covers `messages`. */
export const batchLength = (batch: Batch, messages: number): number =>
  sizeOf(batch) === 'all' ? messages : Number(sizeOf(batch));

/** A batch's kind, by its name in run files and in CSV. */
export const framingOf = (batch: Batch): Row['framing'] =>
  batch === '1' ? 'single' : isApart(batch) ? 'apart' : 'batch';

export const batchOf = ({ framing, batch }: Pick<Gap, 'framing' | 'batch'>): Batch =>
  framing === 'single' ? '1' : batchFrom(batch ? `${batch}` : 'all', framing === 'apart');

/** For a view that shows other figures rather than none, and says so. */
export const askedOrMeasured = (asked: Batch, measured: readonly Batch[]): Batch =>
  [asked, ...FULLY_MEASURED].find((batch) => measured.includes(batch)) ?? measured[0] ?? asked;
