import { expect, test } from 'vitest';
import { defaultBaseOf } from '../../../../src/views/compare/select.ts';

const listing = (date: string, profile?: string) => ({
  id: date,
  date,
  profile,
  harness: 'wirerate',
  cpu: 'A',
});

test('the default base is the same day’s other build, else the run before', () => {
  const [before, run] = [listing('2026-01-01T10:00:00Z'), listing('2026-02-01T10:00:00Z')];
  const [sameDay, later] = [
    listing('2026-02-01T12:00:00Z', 'lto'),
    listing('2026-03-01T12:00:00Z', 'lto'),
  ];
  expect(defaultBaseOf(run, [before, run, sameDay])).toBe(sameDay);
  expect(defaultBaseOf(run, [before, run, later])).toBe(before);
});

test('a run from another host is the base only where there is no other', () => {
  const onEpyc = (date: string, profile?: string) => ({
    ...listing(date, profile),
    cpu: 'AMD EPYC',
  });
  const [run, otherHost] = [onEpyc('2026-12-27T11:33:11Z'), onEpyc('2026-12-27T13:22:25Z', 'lto')];
  const older = { ...onEpyc('2026-01-01'), harness: 'other' };
  expect(defaultBaseOf(run, [older, run, otherHost])).toBe(older);
  expect(defaultBaseOf(onEpyc('2026-12-28'), [run, otherHost])).toBe(run);
  expect(defaultBaseOf(run, [run, otherHost])).toBe(otherHost);
});

test('the first run to record its machine opens against the last one that may be of it', () => {
  const run = { ...listing('2026-03-01'), referenceNs: 100 };
  const [unrecorded, slower] = [
    listing('2026-01-01'),
    { ...listing('2026-02-01'), referenceNs: 200 },
  ];
  expect(defaultBaseOf(run, [unrecorded, slower, run])).toBe(unrecorded);
});
