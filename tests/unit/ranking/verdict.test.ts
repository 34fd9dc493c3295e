// Expected verdicts are worked out from the rule on the Method page.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explanationOf } from '../../../src/ranking/decision.ts';
import { kafkaSettingsOf } from '../../../src/ranking/kafka.ts';
import { rankingFields } from '../../../src/ranking/ranking-export.ts';
import { rankingOf } from '../../../src/ranking/ranking.ts';
import { chartTitleOf } from '../../../src/ranking/sweep.ts';
import { headlineOf, limitsOf, reasonOf } from '../../../src/ranking/verdict-words.ts';
import { verdictOf } from '../../../src/ranking/verdict.ts';
import { slice } from '../../../src/run/slice.ts';
import { readLink } from '../../../src/state/link.ts';

const HAS = ['stable', 'survives_damage', 'added_field', 'stable_format', 'no_schema', 'languages'];
const CRASH = [{ id: 'crash', text: 'aborts if damaged' }];
const STALE = [{ id: 'stale', text: 'last release 2020' }];

/** Each crate has `ns` to serialize a message of `size`, `zstd` as [bytes, ns], and any traits. */
function asked(crates, query, harness = {}) {
  const time = (measurement, value) => ({
    measurement,
    value,
    low: value,
    high: value,
    unit: 'ns',
  });
  const bytes = (measurement, value) => ({ measurement, value, unit: 'bytes' });
  const run = {
    id: 'demo',
    harness: { name: 'demo', intervals: { sampling: 'interleaved' }, ...harness },
    codecs: [{ id: 'zstd' }],
    entries: Object.entries(crates).map(([name, traits]) => ({
      name,
      crate: name,
      traits: { has: HAS, usedBy: 10, ...traits },
    })),
  };
  const rows = Object.entries(crates).map(([entry, { ns, size = 100, zstd }]) => ({
    entry,
    framing: 'batch',
    figures: [
      time('serialize', ns),
      { ...time('deserialize', ns), validation: 'validated' },
      bytes('size', size),
      ...(zstd
        ? [
            bytes('zstd', zstd[0]),
            time('zstd_time', zstd[1]),
            time('zstd_decompress_time', zstd[1]),
          ]
        : []),
    ],
  }));
  const dataset = slice({ id: 'demo', generator: 'demo', messages: 1, rows }, 'all');
  const ranking = rankingOf(run, dataset, readLink(`${query}&cores=1&bw=400gbit`).settings);
  const verdict = verdictOf(ranking);
  return {
    ranking,
    verdict,
    headline: headlineOf(verdict, ranking),
    reason: reasonOf(verdict, ranking),
  };
}

const json = (ns, more = {}) => ({ ns, format: 'json', ...more });

test.each([
  // A crate of the same format needs 1.25, and 1.1 more to unseat the one in use.
  [{ a: json(1000), b: json(750) }, 'Keep a.'],
  [{ a: json(1000), b: json(700) }, 'Move to b.'],
  // Another format needs 1.5 × 1.1.
  [{ a: json(1000), b: { ns: 620 } }, 'Keep a.'],
  [{ a: json(1000), b: { ns: 590 } }, 'Move to b.'],
  // A little-used one needs 1.5 more.
  [{ a: json(1000), b: { ns: 420, usedBy: 1 } }, 'Keep a.'],
  [{ a: json(1000), b: { ns: 390, usedBy: 1 } }, 'Move to b.'],
  [{ a: json(1000), b: { ns: 100, flags: CRASH } }, 'Keep a.'],
  [{ a: json(1000), b: { ns: 100, flags: STALE, usedBy: 4 } }, 'Keep a.'],
  [{ a: json(1000), b: { ns: 100, flags: STALE, usedBy: 5 } }, 'Move to b.'],
  [{ a: json(1000, { flags: CRASH }), b: { ns: 2000 } }, 'Move to b.'],
  [{ a: json(1000, { flags: CRASH }) }, 'Every crate that fits has a red flag.'],
])('with a in use, %j gives "%s"', (crates, headline) => {
  expect(asked(crates, 'baseline=a').headline).toBe(headline);
});

test('the visitor can lower the margin for a format, and trust the sender', () => {
  expect(asked({ a: json(1000), b: { ns: 800 } }, 'baseline=a&worth=1.1').headline).toBe(
    'Move to b.',
  );
  expect(asked({ a: json(1000), b: { ns: 100, flags: CRASH } }, 'trusted=1').headline).toBe(
    'Use b.',
  );
});

test('with nothing in use, the most used of those within 10% is chosen', () => {
  const crates = { a: { ns: 100 }, b: { ns: 109, usedBy: 50 }, c: { ns: 111, usedBy: 90 } };
  expect(asked(crates, '').verdict).toMatchObject({
    action: 'choose',
    chosen: { contender: { name: 'b' } },
  });
});

describe('JSON of 1,000 bytes that zstd makes 100, beside a format of 500 and 80', () => {
  const crates = {
    a: json(1000, { size: 1000, zstd: [100, 9000] }),
    b: { ns: 500, size: 500, zstd: [80, 4500] },
  };

  test('on a slow link it is compressed, and the format falls short', () => {
    const { verdict, headline, reason, ranking } = asked(crates, 'baseline=a&bw=8mbit');
    expect(headline).toBe('Keep a, and turn on zstd.');
    expect(reason).toBe(
      'That moves 10.0 k messages/s, 10.0× today’s rate. b + zstd would add another 25%, short of the 50% that makes a new format worth the work.',
    );
    expect(
      verdict.steps.map(({ kinds, figure, mark }) => [
        kinds[0],
        figure.value,
        mark && Math.round(mark),
      ]),
    ).toEqual([
      ['keep', 1000, undefined],
      ['compress', 10_000, 1100],
      ['format', 12_500, 15_000],
    ]);
    // b + zstd is 1.65 times a + zstd's ceiling of 100,000 a second at 165,000 × 640 bits.
    expect(verdict.holds.min).toBe(0);
    expect(verdict.holds.max / 105.6e6).toBeCloseTo(1, 3);
    expect(limitsOf(verdict, ranking)).toEqual(['This holds up to 106 Mbit/s.']);
    // 100,000 a second of 8,000 bits.
    expect(chartTitleOf(verdict, ranking)).toBe('zstd pays below 800 Mbit/s');
  });

  test('what is already compressed is kept, also where that compression is not allowed to others', () => {
    expect(asked(crates, 'baseline=a&now=zstd&bw=8mbit').headline).toBe('Keep a, with zstd.');
    expect(asked({ a: crates.a }, 'baseline=a&now=zstd').headline).toBe(
      'Keep a, and stop compressing.',
    );
    expect(asked(crates, 'baseline=a&now=zstd&bw=8mbit&codecs=none').verdict.now.figure.value).toBe(
      10_000,
    );
  });

  test.each([
    [1000, 'Keep a, uncompressed.'],
    [11_000, 'Move to b, with zstd.'],
    [13_000, 'Nothing reaches 13,000 a second. Keep a, and turn on zstd.'],
  ])('a target of %d gives "%s"', (target, headline) => {
    expect(asked(crates, `baseline=a&bw=8mbit&target=${target}`).headline).toBe(headline);
  });

  test('a requirement that bars a compression says what it costs', () => {
    const bare = { a: { ...crates.a, has: ['no_std'] } };
    const { verdict, ranking } = asked(bare, 'bw=8mbit&must=no_std');
    expect(limitsOf(verdict, ranking)).toContain(
      'Requiring “no_std” costs much: a + zstd would give 10.0 k messages/s.',
    );
  });

  test('a compression that fits a packet beats a faster choice that does not', () => {
    const large = { a: json(1000, { size: 1480, zstd: [900, 9000] }) };
    expect(asked(large, 'batch=1').verdict.chosen.cost.codec).toBe('none');
    expect(asked(large, 'batch=1&overhead=28').verdict.chosen.cost.codec).toBe('zstd');
  });

  test('Kafka’s batches are no packets, and have its settings', () => {
    const query = 'batch=256&apart=1&overhead=61&bw=8mbit&baseline=a';
    const { verdict, ranking } = asked(crates, query, { apartFraming: 'kafka' });
    expect(verdict.chosen.cost.exceedsPacket).toBe(false);
    expect(kafkaSettingsOf(verdict.chosen, ranking).join('\n')).toMatch(
      /^compression.type=zstd\ncompression.level=3\nbatch.num.messages=256\n/,
    );
  });

  test('the CSV marks the verdict’s row and its compression', () => {
    const { ranking } = asked(crates, 'baseline=a&bw=8mbit');
    const { entry, pick, pick_compression } = rankingFields(ranking);
    expect(ranking.standings.map((row) => [entry(row), pick(row), pick_compression(row)])).toEqual([
      ['b', undefined, undefined],
      ['a', 'overall portable', 'zstd'],
    ]);
  });

  test('stored messages cost only their reader’s time, and copies multiply the traffic', () => {
    const figure = (query) =>
      asked({ a: crates.a }, `codecs=none&${query}`).verdict.chosen.figure.value;
    expect(figure('rank=delay&bw=8gbit')).toBe(3000);
    expect(figure('rank=delay&bw=8gbit&stored=1&mode=roundtrip')).toBe(2000);
    expect(figure('rank=delay&bw=8gbit&latency=1&speed=2')).toBe(1_002_000);
    expect(figure('rank=cost&corehour=0&gb=1&target=1&copies=3')).toBeCloseTo(3 * 2.62656, 9);
  });
});

test('a crate that reads what was stored is told from those that do not', () => {
  const crates = {
    old: { ns: 100, flags: [{ id: 'unmaintained', text: 'unmaintained' }] },
    quick: { ns: 50 },
    heir: { ns: 100, reads: [{ entry: 'old', using: 'legacy()' }] },
  };
  const { verdict, ranking, headline } = asked(crates, 'baseline=old&must=same_bytes');
  expect([verdict.action, headline]).toEqual(['crate', 'Move to heir.']);
  expect(explanationOf(verdict, ranking).join(' ')).toMatch(
    /^old has a red flag: unmaintained\..*It reads what old wrote with legacy\(\)\./,
  );
  const free = asked(crates, 'baseline=old');
  expect(free.verdict.caveats.map(({ id }) => id)).toEqual(['other_bytes']);
});

test('it is a close call only where 10% of a crate’s time changes the crate', () => {
  const closeTo = (ns, query = '') =>
    asked({ a: json(1000), b: { ns } }, `baseline=a&${query}`).verdict.closeTo?.contender.name;
  expect([700, 640, 580, 500].map((ns) => closeTo(ns))).toEqual([undefined, 'b', 'a', undefined]);
  expect(closeTo(640, 'bw=1mbit')).toBeUndefined();
});

describe('for any crates and settings', () => {
  const crate = fc.record({
    ns: fc.integer({ min: 10, max: 5000 }),
    size: fc.integer({ min: 10, max: 2000 }),
    zstd: fc.tuple(fc.integer({ min: 10, max: 900 }), fc.integer({ min: 100, max: 9000 })),
    format: fc.constantFrom('json', 'cbor'),
    usedBy: fc.constantFrom(0, 3, 40),
    flags: fc.constantFrom([], [], [], CRASH),
  });
  const cases = fc.record({
    crates: fc.record({ a: crate, b: crate, c: crate, d: crate }),
    megabits: fc.constantFrom(1, 10, 100, 1000, 10_000),
    now: fc.constantFrom('none', 'zstd'),
    target: fc.integer({ min: 100, max: 1e6 }),
  });
  /** From the figures alone. */
  const ratesOf = ({ ns, size, zstd }, megabits) => ({
    none: Math.min((megabits * 125_000) / size, 1e9 / ns),
    zstd: Math.min((megabits * 125_000) / zstd[0], 1e9 / (ns + zstd[1])),
  });
  const bestOf = (one, megabits) => Math.max(...Object.values(ratesOf(one, megabits)));

  test('it has no red flag, and reaches a target that can be reached', () => {
    fc.assert(
      fc.property(cases, ({ crates, megabits, now, target }) => {
        const { chosen } = asked(
          crates,
          `baseline=a&now=${now}&bw=${megabits}mbit&target=${target}`,
        ).verdict;
        const sound = Object.values(crates).filter(({ flags }) => flags.length === 0);
        expect(Boolean(chosen)).toBe(sound.length > 0);
        if (!chosen) return;
        const own = crates[chosen.contender.name];
        expect(own.flags).toEqual([]);
        expect(ratesOf(own, megabits)[chosen.cost.codec] >= target).toBe(
          sound.some((one) => bestOf(one, megabits) >= target),
        );
      }),
    );
  });

  test('it changes crate only for its margin', () => {
    fc.assert(
      fc.property(cases, ({ crates, megabits, now }) => {
        fc.pre(crates.a.flags.length === 0);
        const { chosen } = asked(crates, `baseline=a&now=${now}&bw=${megabits}mbit`).verdict;
        const own = crates[chosen.contender.name];
        const sameBytes = own.format === 'json' && crates.a.format === 'json';
        const margin =
          own === crates.a ? 1 / 1.02 : (sameBytes ? 1.25 : 1.5) * (own.usedBy < 2 ? 1.5 : 1);
        const gain = ratesOf(own, megabits)[chosen.cost.codec] / ratesOf(crates.a, megabits)[now];
        expect(gain).toBeGreaterThanOrEqual(margin);
      }),
    );
  });

  test('the numbers in its sentences are the figures’, and it holds where it says', () => {
    const near = (text, value) =>
      expect(Math.abs(Number(text.replaceAll(',', '')) / value - 1)).toBeLessThan(0.0051);
    fc.assert(
      fc.property(cases, ({ crates, megabits, now }) => {
        fc.pre(crates.a.flags.length === 0);
        const query = `baseline=a&now=${now}`;
        const { verdict, reason, headline } = asked(crates, `${query}&bw=${megabits}mbit`);
        const rate = ratesOf(crates[verdict.chosen.contender.name], megabits)[
          verdict.chosen.cost.codec
        ];
        const [, amount, prefix, times] =
          /moves ([\d.]+) ?([kM]?) ?messages\/s(?:, ([\d.,]+)×)?/.exec(reason);
        near(amount, rate / { '': 1, k: 1e3, M: 1e6 }[prefix]);
        if (verdict.action !== 'keep') near(times, rate / ratesOf(crates.a, megabits)[now]);
        const [, name, codec = 'none', added, side, bar] =
          /(\w)(?: \+ (zstd))? would add (?:another )?(\d+)%, (short of|too near) the (\d+)%/.exec(
            reason,
          ) ?? [];
        expect(Boolean(name)).toBe(reason.includes('would'));
        if (name) {
          const percent = 100 * (ratesOf(crates[name], megabits)[codec] / rate - 1);
          expect(Math.abs(added - percent)).toBeLessThanOrEqual(0.5001);
          if (side === 'short of') expect(Number(added)).toBeLessThan(Number(bar));
          else expect(percent).toBeLessThanOrEqual((100 + Number(bar) + 0.5) * 1.1 * 1.02 - 100);
        }
        for (const end of [verdict.holds.min * 1.001, verdict.holds.max / 1.001]) {
          if (end > 1e4 && end < 4e11)
            expect(asked(crates, `${query}&bw=${end / 1e6}mbit`).headline).toBe(headline);
        }
      }),
      { numRuns: 300 },
    );
  });
});
