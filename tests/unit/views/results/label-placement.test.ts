import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeLabels, type Box } from '../../../../src/views/results/label-placement.ts';

const PHONE = { left: 0, top: 0, right: 280, bottom: 330 };
const label = (x: number, y: number) => ({ x, y, width: 60, height: 12 });
const areApart = (a: Box, b: Box) =>
  a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;

test('a label stands right of its point, or left of it at the edge', () => {
  const labels = [label(50, 50), label(270, 200)];
  expect(placeLabels(labels, labels, PHONE)).toEqual([
    { box: { left: 58, top: 44, right: 118, bottom: 56 } },
    { box: { left: 202, top: 194, right: 262, bottom: 206 } },
  ]);
});

test('a label that could be taken for a neighbour’s gets a leader', () => {
  const points = [-5, 5].flatMap((dx) => [-5, 5].map((dy) => label(140 + dx, 140 + dy)));
  expect(placeLabels([label(140, 140)], points, PHONE)[0]?.leaderEnd).toEqual({ x: 157, y: 140 });
});

test('on a crowded phone, labels are all placed, and none covers anything', () => {
  const spot = fc.tuple(fc.integer({ min: 20, max: 160 }), fc.integer({ min: 180, max: 310 }));
  fc.assert(
    fc.property(fc.array(spot, { maxLength: 45, size: 'max' }), (spots) => {
      const points = spots.map(([x, y]) => label(x, y));
      const placements = placeLabels(
        points.filter((_, index) => index % 4 === 0),
        points,
        PHONE,
      );
      expect(placements).not.toContain(undefined);

      const boxes = placements.flatMap((placement) => placement?.box ?? []);
      const dots = spots.map(([x, y]) => ({
        left: x - 3,
        top: y - 3,
        right: x + 3,
        bottom: y + 3,
      }));
      for (const box of boxes) {
        const others = [...dots, ...boxes.filter((other) => other !== box)];
        expect(others.filter((other) => !areApart(box, other))).toEqual([]);
        expect(Math.min(box.left, box.top, 280 - box.right, 330 - box.bottom) >= 0).toBe(true);
      }
    }),
  );
});
