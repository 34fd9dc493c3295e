// What the runner's probes try, and what their outcomes come to.
import type { ProbeResult } from './schema.ts';
import type { Traits } from './traits.ts';

export const FAMILY_LABELS = {
  damage: 'Damaged input',
  added_field: 'Added field',
  added_variant: 'Added variant',
  attributes: 'serde attributes',
  canonical: 'One encoding',
  bincode: 'Reads bincode',
};
export type Family = keyof typeof FAMILY_LABELS;

/** By their ids in run files, links and CSV. */
export const TESTS = {
  truncated: { family: 'damage', label: 'Cut short' },
  corrupted: { family: 'damage', label: 'Bytes changed' },
  huge_length: { family: 'damage', label: 'Huge length' },
  deep_nesting: { family: 'damage', label: 'Deep nesting' },
  added_field_new_reader: { family: 'added_field', label: 'New reader' },
  added_field_old_reader: { family: 'added_field', label: 'Old reader' },
  added_variant_new_reader: { family: 'added_variant', label: 'New reader' },
  added_variant_old_reader: { family: 'added_variant', label: 'Old reader' },
  added_data_variant_old_reader: { family: 'added_variant', label: 'Old reader, with data' },
  flatten: { family: 'attributes', label: 'flatten' },
  untagged: { family: 'attributes', label: 'untagged' },
  internally_tagged: { family: 'attributes', label: 'tag = "…"' },
  skip_serializing_if: { family: 'attributes', label: 'skip_serializing_if' },
  map_order: { family: 'canonical', label: 'Map order' },
  other_bytes: { family: 'canonical', label: 'Other bytes' },
  unsorted_map: { family: 'canonical', label: 'Unsorted keys' },
  reads_bincode1: { family: 'bincode', label: '1.x' },
  reads_bincode2: { family: 'bincode', label: '2.x' },
} as const satisfies Record<string, { family: Family; label: string }>;
export type TestId = keyof typeof TESTS;
export const TEST_IDS = Object.keys(TESTS) as TestId[];

/** From best to worst. */
export const OUTCOMES = [
  'ok',
  'ambiguous',
  'error',
  'memory',
  'panic',
  'hang',
  'abort',
  'wrong',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

const CRASHES: readonly string[] = ['panic', 'hang', 'abort'];

/** Undefined for a test that was skipped. */
export const severityOf = ({ outcome }: Pick<ProbeResult, 'outcome'>): number | undefined =>
  outcome === 'skipped' ? undefined : OUTCOMES.indexOf(outcome);

/** A failure that takes a recursive type is left out: most messages have none. */
const counted = (results: readonly ProbeResult[], family: Family): ProbeResult[] =>
  results.filter(
    ({ test, outcome, needsRecursiveType }) =>
      TESTS[test].family === family && outcome !== 'skipped' && !needsRecursiveType,
  );

/** Whether one row's results pass every test of a family. Undefined if none was tried. */
export function passes(results: readonly ProbeResult[], family: Family): boolean | undefined {
  const tried = counted(results, family);
  return tried.length > 0 ? tried.every(({ outcome }) => outcome === 'ok') : undefined;
}

/**
 * Whether equal maps gave equal bytes, and no other bytes gave the same value. Keys out of order do
 * not count: no crate refuses them by default, and they concern only messages with maps.
 */
export const isCanonical = (results: readonly ProbeResult[]): boolean | undefined =>
  passes(
    results.filter(({ test }) => test !== 'unsorted_map'),
    'canonical',
  );

/** The entries whose bytes each test reads. */
const WRITERS: Partial<Record<TestId, string[]>> = {
  reads_bincode1: ['bincode1'],
  reads_bincode2: ['bincode', 'bincode-serde'],
};

export const readsOf = (results: readonly ProbeResult[]): NonNullable<Traits['reads']> =>
  results.flatMap(({ test, outcome, using }) =>
    outcome === 'ok' ? (WRITERS[test] ?? []).map((entry) => ({ entry, using })) : [],
  );

/** All of a failing input, unless an older run kept only its start. */
export const hexOf = ({ hex = '', parts = [] }: NonNullable<ProbeResult['input']>): string =>
  hex + parts.map((part) => part.hex.repeat(part.times)).join('');

/** The worst way in which damaged input stopped one row's program, if it did. */
export const crashIn = (results: readonly ProbeResult[]): Outcome | undefined =>
  OUTCOMES.findLast(
    (worst) =>
      CRASHES.includes(worst) &&
      counted(results, 'damage').some(({ outcome }) => outcome === worst),
  );
