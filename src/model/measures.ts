// The name, group and place of each measurement that a table of results can hold.
import { compressTimeOf, decompressTimeOf } from '../results/measurements.ts';
import type { MeasureGroup } from './measure-groups.ts';

export interface Measure {
  /** As in the run's figures. */
  measurement: string;
  label: string;
  group: MeasureGroup;
}

type Known = [measurement: string, label: string, group: MeasureGroup];

function knownMeasures(codecs: readonly string[]): Measure[] {
  const known: Known[] = [
    ['serialize', 'Serialize', 'time'],
    ['deserialize', 'Deserialize', 'time'],
    ['borrow', 'Borrow', 'time'],
    ['size', 'Size', 'size'],
    ...codecs.map((id): Known => [id, `${id} size`, 'size']),
    ...codecs.map((id): Known => [compressTimeOf(id), `${id} time`, 'compress']),
    ...codecs.map((id): Known => [decompressTimeOf(id), `${id} decompress time`, 'decompress']),
    ['serialize_allocations', 'Serialize allocations', 'memory'],
    ['deserialize_allocations', 'Deserialize allocations', 'memory'],
    ['serialize_peak_heap', 'Serialize peak heap', 'memory'],
    ['deserialize_peak_heap', 'Deserialize peak heap', 'memory'],
    ['access', 'Access', 'zero-copy'],
    ['read', 'Read', 'zero-copy'],
    ['update', 'Update', 'zero-copy'],
  ];
  return known.map(([measurement, label, group]) => ({ measurement, label, group }));
}

/** Known measurements in their usual order, then the others under their own names. */
export function measuresOf(measurements: Iterable<string>, codecs: readonly string[]): Measure[] {
  const unplaced = new Set(measurements);
  const known = knownMeasures(codecs).filter(({ measurement }) => unplaced.delete(measurement));
  const others = [...unplaced].map((measurement): Measure => ({
    measurement,
    label: measurement,
    group: 'other',
  }));
  return [...known, ...others];
}
