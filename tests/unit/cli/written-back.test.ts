import { expect, test } from 'vitest';
import { checkWrittenBack } from '../../../src/cli/measure/written-back.ts';
import { parseExactly } from '../../../src/messages/exact-json.ts';
import { parseTypes } from '../../../src/messages/parse-types.ts';

const types = parseTypes('struct Message { by_user: HashMap<String, f32>, a: f64 }');
const check = (read, written) =>
  checkWrittenBack(types, [{ place: 'Line 7', value: parseExactly(read) }], [written]);

test.each([
  ['{"a":5}', '{"a":5.0}'],
  ['"2026-01-02T03:04:10.000Z"', '"2026-01-02T03:04:10Z"'],
  ['"2026-01-02T03:04:05.12+00:00"', '"2026-01-02T03:04:05.120Z"'],
  ['"67E55044-10B1-426F-9247-BB680E5FE0C8"', '"67e55044-10b1-426f-9247-bb680e5fe0c8"'],
])('%s may come back as %s, whose size counts', (read, json) => {
  expect(check(read, { json })).toBe(json.length);
});

test.each([
  ['{"a":1,"trace":null}', { json: '{"a":1.0}' }, '/trace would be lost'],
  ['{"a":9007199254740993}', { json: '{"a":9007199254740992.0}' }, '/a would be written back as'],
  ['"2026-01-02T03:04:05+02:00"', { json: '"2026-01-02T01:04:05Z"' }, 'the message would be'],
  [
    '{"byUser":{"PRIVATE":0.123456789}}',
    { json: '{"byUser":{"PRIVATE":0.12345679}}' },
    '/byUser/* would',
  ],
  [
    '{}',
    { misfit: { path: ['by_user', 'PRIVATE'], cause: 'expected f32' } },
    '/by_user/* does not fit the types: expected f32.',
  ],
])('%s is refused by its line and key', (read, written, problem) => {
  expect(() => check(read, written)).toThrow(`Line 7: ${problem}`);
});
