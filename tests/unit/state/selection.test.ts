import { expect, test } from 'vitest';
import { siteData } from '../../../src/build/site.ts';
import { allowedCodecs } from '../../../src/ranking/ranking.ts';
import { createResources, valueOf } from '../../../src/state/resources.ts';
import { codecsNotice, selectDataset, selectRun } from '../../../src/state/selection.ts';
import { createStore } from '../../../src/state/store.ts';
import { committedRun } from '../support/runs.ts';

const { index } = siteData([{ id: '2025-06-26', run: committedRun('2025-06-26') }]);
const resources = createResources(false);

test.each(['1999-01-01', '__proto__'])('the unknown id %s falls back with a notice', (id) => {
  expect(valueOf(selectRun(id, index, resources))).toMatchObject({
    value: { id: '2025-06-26' },
    notice: { key: 'run', value: id },
  });
  expect(selectDataset(id, index.defaultRun)).toMatchObject({
    value: { id: 'mk48' },
    notice: { key: 'dataset', value: id },
  });
});

test.each([
  [null, ['none', 'zstd'], undefined],
  [['zstd'], ['zstd'], undefined],
  [
    ['zstd', 'lz4'],
    ['zstd'],
    expect.objectContaining({ problem: 'includes lz4, which these figures lack', isPartly: true }),
  ],
  [['zstd', 'zstd-dict'], ['zstd'], undefined],
  [['lz4'], ['none', 'zstd'], { key: 'codecs', value: 'lz4', problem: 'is not in these figures' }],
  [
    ['zstd', 'rar'],
    ['none', 'zstd'],
    { key: 'codecs', value: 'zstd,rar', problem: 'names an unknown compression' },
  ],
])('the codecs %j of none and zstd come to %j', (asked, value, notice) => {
  expect(allowedCodecs(asked, ['none', 'zstd'])).toEqual(value);
  expect(
    codecsNotice(asked, ['none', 'zstd'], { codecs: [{ id: 'zstd' }, { id: 'zstd-dict' }] }),
  ).toEqual(notice);
});

test('the first choice writes the run, and drops bad values, their notice and utm_source', () => {
  const steps: string[] = [];
  const store = createStore({
    index,
    resources,
    query: '?bw=fast&dataset=log&utm_source=news',
    connectAddress: () => ({ step: (query) => steps.push(query), drift() {}, settle() {} }),
  });
  expect(store.linkNotices.value).toHaveLength(1);
  store.choose({ cores: 2 });
  store.choose({ dataset: 'mk48' });
  expect(steps).toEqual(['?run=2025-06-26&dataset=log&cores=2', '?run=2025-06-26&cores=2']);
  expect(store.linkNotices.value).toEqual([]);
});
