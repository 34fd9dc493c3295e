import { expect, test, vi } from 'vitest';
import facts from '../../../data/datasets.json' with { type: 'json' };
import { factsOfDataset } from '../../../src/run/datasets.ts';
import { checkDatasetFacts } from '../../../src/run/facts-schema.ts';
import { creditOfDataset, describeDataset } from '../../../src/text/dataset-descriptions.ts';

const [log] = facts;

test.each([
  [[{ ...log, messages: 0 }], /At \[0]\.messages: .*>0/],
  [[{ ...log, messages: '500' }], /At \[0]\.messages: .*expected number/],
  [[{ ...log, noun: undefined }], /At \[0]\.noun: .*expected string/],
  [[{ ...log, label: ' ' }], /At \[0]\.label: .*>=1 characters/],
  [[{ ...log, plurals: 'logs' }], /At \[0]: .*"plurals"/],
  [[log, log], /At \[1]: expected no repeat of item 0/],
  [{ log }, /At the top level: .*expected array/],
])('bad facts are refused with the path and what was expected (%#)', (value, message) => {
  expect(() => checkDatasetFacts(value)).toThrow(message);
});

test('bad facts stop the build, which names their file', async () => {
  vi.doMock('../../../data/datasets.json', () => ({ default: [{ ...log, messages: 0 }] }));
  await expect(import('../../../src/build/site.ts')).rejects.toThrow(
    'data/datasets.json cannot be used.\nAt [0].messages',
  );
});

const listingOf = (id: string, generator: string) => ({
  ...{ id, generator, revision: '1', messages: 3 },
  ...{ batches: [], stem: '' },
});

test.each(facts.flatMap(({ id }) => ['own', 'criterion'].map((generator) => [id, generator])))(
  'a user’s data set called %s, from %s, takes nothing from ours',
  (id, generator) => {
    const listing = listingOf(id, generator);
    expect(factsOfDataset(listing)).toMatchObject({ label: id, noun: 'message', messages: null });
    expect(factsOfDataset(listing).origin).toBeUndefined();
    expect(creditOfDataset(listing)).toBeUndefined();
    expect(describeDataset(listing)).toBe(
      'Wirerate has no description of this data set. It has 3 messages.',
    );
  },
);

test.each(['wirerate', 'rust_serialization_benchmark'])('%s’s log is ours', (generator) => {
  expect(factsOfDataset(listingOf('log', generator)).label).toBe('Request logs');
  expect(describeDataset(listingOf('log', generator))).toMatch(/^Web-server .* 3 logs\.$/);
});

test.each(facts)('$id is credited', ({ id, origin }) => {
  expect(creditOfDataset(listingOf(id, origin.generators[0])).url).toMatch(/^https:/);
});
