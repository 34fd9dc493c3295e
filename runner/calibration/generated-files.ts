// Seeded messages, in shapes that span the extremes of what a crate's time depends on.

/** mulberry32. */
function randomFrom(seed: number): () => number {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

const WORDS = `the of and to in is for that with on as by at from order item user price sent paid
account service request failed retry timeout shipping address invoice customer warehouse
notification subscription authentication configuration`.split(/\s/);
const AWKWARD_WORDS = [...WORDS, ...'größe café 東京 привет 🙂 "so" a\\b end\n'.split(' ')];

class Draws {
  readonly unit = randomFrom(25);
  below = (bound: number): number => Math.floor(this.unit() * bound);
  chance = (share: number): boolean => this.unit() < share;
  pick = <T>(options: readonly T[]): T => options[this.below(options.length)] as T;
  /** Of about this length. */
  list = <T>(length: number, draw: () => T): T[] =>
    Array.from({ length: Math.round(length * (0.5 + this.unit())) }, draw);
  text = (length: number, words = WORDS): string =>
    this.list(length, () => this.pick(words)).join(' ');
  hex = (): string => this.below(2 ** 48).toString(16);
  decimal = (digits: number): number => Number((this.unit() * 1000).toPrecision(digits));
}

type Draw = (random: Draws) => unknown;

/** JSON.stringify cannot write a large integer, so `generatedLines` takes this out of its quotes. */
const digits = (text: string): string => `#${text}#`;

const lists =
  (lengths: { ints?: number; floats?: number; words?: number }, size: number): Draw =>
  ({ list, below, decimal, text }) => ({
    ints: list(lengths.ints ?? 0, () => below(10 ** size)),
    floats: list(lengths.floats ?? 0, () => decimal(size)),
    words: list(lengths.words ?? 0, () => text(size)),
  });

const article =
  (length: number, words = WORDS): Draw =>
  ({ below, text, hex, chance }) => ({
    id: below(1e6),
    slug: hex(),
    is_draft: chance(0.2),
    body: text(length, words),
  });

const sparse =
  (share: number): Draw =>
  ({ below, text, decimal, chance }) => {
    const values = [() => below(500), () => text(2), () => decimal(4), () => chance(0.5)];
    const fields = Array.from({ length: 24 }, (_, index) => {
      const missing = index < 12 ? undefined : null;
      const key = `${WORDS[index + 12]}${index % 3 ? '' : '_of_the_last_day'}`;
      return [key, index < 2 || chance(share) ? values[index % 4]?.() : missing];
    });
    return Object.fromEntries(fields);
  };

const maps =
  (length: number): Draw =>
  ({ list, pick, below, text, hex }) => ({
    labels: Object.fromEntries(
      list(length, () => [pick([...WORDS, '～', '🙂']), text(below(3))] as const),
    ),
    counts: Object.fromEntries(list(length / 2, () => [`0x${hex()}`, below(40)] as const)),
  });

const events: Draw = ({ pick, below, text, decimal, hex, list, chance }) => ({
  at: 1.7e12 + below(1e9),
  level: pick([below(9), text(1), chance(0.5)]),
  action: pick([
    { type: 'click', x: below(2000), y: below(900) },
    { type: 'search', query: text(3), filters: list(2, hex) },
    { type: 'logout' },
  ]),
  change: {
    id: hex(),
    ...pick([
      { kind: 'rename', data: text(2) },
      { kind: 'resize', data: { width: below(99), height: below(99) } },
      { kind: 'scale', data: decimal(3) + 0.5 },
    ]),
  },
  result: pick([{ ok: { rows: below(50) } }, { error: text(4) }, { retry: below(5) }]),
});

const tree =
  (depth: number): Draw =>
  (random) => ({
    name: random.text(1),
    weight: random.below(300) - 100,
    children: depth > 0 ? random.list(2, () => tree(depth - 1)(random)) : [],
    next: depth > 0 && random.chance(0.4) ? tree(depth - 1)(random) : null,
  });

const tracks =
  (length: number): Draw =>
  ({ list, below, decimal, text }) => ({
    points: list(length, () => [decimal(7), -decimal(7)]),
    stops: list(length / 4, () => ({ at: below(1e5), mark: [text(1), below(9)] })),
    grid: list(length / 8, () => list(4, () => below(200) - 100)),
  });

/** Where encoders part ways. */
const corners: Draw = ({ pick, list, below, chance }) => [
  pick([0, 1, 0.5, 65504, 1e21, 1e-7, 5e-324, 1.5e300, digits('-0.0')]),
  digits(pick(['0', '250', '251', '65536', '18446744073709551615'])),
  digits(pick(['0', '-1', '-129', '-9223372036854775808'])),
  list(2, () => (chance(0.3) ? null : below(3))),
  pick(['', '\u0001\u007f', 'x'.repeat(300)]),
  { note: pick([undefined, null, '', 'set']), rank: below(2), never: null, none: [] },
];

const huge: Draw = ({ pick }) => ({
  balance: digits(pick(['0', '7', '340282366920938463463374607431768211455'])),
  debt: digits(pick(['0', '-7', '-170141183460469231731687303715884105728'])),
});

/** The files of one shape share their types, and so one program. */
export const GENERATED_SHAPES: Record<string, Draw[]> = {
  lists: [
    lists({ ints: 100 }, 2),
    lists({ ints: 30 }, 9),
    lists({ floats: 60 }, 3),
    lists({ floats: 20 }, 16),
    lists({ words: 20 }, 1),
    lists({ ints: 2, floats: 2, words: 2 }, 5),
  ],
  articles: [article(1), article(400), article(60, AWKWARD_WORDS)],
  sparse: [sparse(0.5), sparse(0.1), sparse(1)],
  maps: [maps(4), maps(30)],
  events: [events],
  trees: [tree(2)],
  tracks: [tracks(24)],
  corners: [corners],
  huge: [huge],
};

export function generatedLines(draw: Draw, count: number): string {
  const random = new Draws();
  const lines = Array.from({ length: count }, () => JSON.stringify(draw(random)));
  return lines.join('\n').replace(/"#(.*?)#"/g, '$1');
}
