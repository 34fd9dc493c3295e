import { createHash } from 'node:crypto';

/** About 500 bytes with four items, and 700 with seven. */
export function orderOf(number: number, itemCount = 4): string {
  const hash = createHash('sha256').update(String(number)).digest();
  return JSON.stringify({
    id: hash.toString('hex', 0, 16),
    placedAtMs: 1_767_225_600_000 + number * 977,
    status: ['placed', 'paid', 'shipped'][hash[0] % 3],
    customer: { id: hash.readUInt32LE(1), email: `user${hash[5]}@example.org`, country: 'NO' },
    coupon: hash[6] < 50 ? `SAVE${hash[6]}` : null,
    items: Array.from({ length: itemCount }, (_, index) => 7 + index).map((at) => ({
      sku: hash.toString('hex', at, at + 4),
      title: `Article ${hash[at]} of the range`,
      count: (hash[at] % 5) + 1,
      price: hash[at + 9] / 4,
    })),
  });
}
