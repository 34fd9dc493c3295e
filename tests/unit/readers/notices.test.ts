import { expect, test, vi } from 'vitest';
import { Notices } from '../../../src/readers/reading-notices.ts';

test('only the notices that are listed get worded', () => {
  const notices = new Notices();
  const sentence = vi.fn(() => 'Unreadable.');
  for (let line = 0; line < 1000; line++) notices.add('unreadable', sentence);
  expect(sentence).toHaveBeenCalledTimes(20);
  expect(notices.sentences().at(-1)).toContain('In all there are 1000 lines');
});
