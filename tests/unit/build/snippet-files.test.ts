import { expect, test } from 'vitest';
import { readSnippets } from '../../../src/build/snippet-files.ts';
import { snippetOf } from '../../../src/run/snippets.ts';

const snippets = readSnippets('runner');

test('each codec family has its lines of Rust, with any level as a constant', () => {
  const levels = snippets
    .filter(({ isCodec }) => isCodec)
    .map(({ entry, files }) => [entry, /^const LEVEL: \w+ = (\d+);$/m.exec(files[0].text)?.[1]]);
  expect(Object.fromEntries(levels)).toStrictEqual({
    brotli: '5',
    lz4: undefined,
    snappy: undefined,
    zlib: '6',
    zstd: '3',
    'zstd-dict': '3',
  });
});

test('a crate with the name of a codec does not get the codec’s lines', () => {
  const { version } = snippets.find(({ entry }) => entry === 'zstd');
  expect(snippetOf(snippets, { name: 'zstd', crate: 'zstd', version })).toBeUndefined();
});
