import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PARAMETER_NAMES, problemText, readLink, writeLink } from '../../../src/state/link.ts';
import { DEFAULT_SETTINGS, VIEWS, type Settings } from '../../../src/state/settings.ts';
import { inUnit } from '../../../src/text/units.ts';

const awkward = fc.constantFrom(...'a0 ,.*_-+&=%#?/:"<é🦀\n', '%2C', '__proto__');
const name = fc.oneof(
  fc.string({ unit: awkward, minLength: 1 }),
  fc.string({ unit: 'binary', minLength: 1 }),
);
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const codec = name.filter((id) => !id.includes(','));
const column = name.filter((id) => !id.startsWith('-'));
const sort = fc.option(fc.record({ column, descending: fc.boolean() }));
const unit = fc.constantFrom('kbit', 'mbit', 'gbit', 'mbyte', 'tbmo');

const anySettings = fc.record<Settings>({
  view: fc.constantFrom(...VIEWS),
  run: fc.option(name),
  dataset: fc.option(name),
  bandwidth: fc.tuple(between(1e4, 4e11), unit).map(([bits, unit]) => inUnit(bits, unit)),
  cores: between(0.001, 256),
  coreSpeed: between(0.001, 100),
  mode: fc.constantFrom('send', 'receive', 'roundtrip'),
  codecs: fc.option(fc.uniqueArray(codec, { minLength: 1 })),
  receive: fc.constantFrom('owned', 'borrowed', 'inplace'),
  trusted: fc.boolean(),
  convert: fc.boolean(),
  duplex: fc.boolean(),
  batch: fc.constantFrom('1', '4', '256', 'all', '16-apart', 'all-apart'),
  overheadBytes: between(0, 65_535),
  callMicroseconds: between(0, 1e5),
  objective: fc.constantFrom('rate', 'cost', 'delay'),
  gbPrice: between(0, 1e4),
  coreHourPrice: between(0, 1e4),
  chartsShares: fc.boolean(),
  prefersReal: fc.boolean(),
  copies: between(0.01, 1e4),
  latencyMs: between(0, 1e4),
  stored: fc.boolean(),
  codecInUse: codec,
  worth: between(1, 100),
  scenario: fc.option(name),
  setAside: fc.option(fc.constant(['serde'])),
  search: fc.oneof(fc.constant(''), name),
  pins: fc.uniqueArray(name),
  pinnedOnly: fc.boolean(),
  openRow: fc.option(name),
  allRows: fc.boolean(),
  rankingSort: sort,
  resultsSort: sort,
  zeroCopySort: sort,
  percentOfBest: fc.boolean(),
  perMessage: fc.boolean(),
  columnGroups: fc.option(fc.subarray(['time', 'size', 'memory'], { minLength: 1 })),
  showsIntervals: fc.boolean(),
  mustHave: fc.option(fc.subarray(['serde', 'no_std', 'stable'], { minLength: 1 })),
  byLabel: fc.option(fc.constant(['added_field'])),
  formats: fc.option(fc.subarray(['json', 'own'], { minLength: 1 })),
  target: fc.option(between(0.001, 1e12)),
  baseline: fc.option(name),
  crate: fc.option(name),
  resultsTab: fc.constantFrom('figures', 'tradeoffs', 'overview'),
  breakageTab: fc.constantFrom('behaviour', 'footprint', 'facts'),
  openTest: fc.option(name),
  tradeoffCodec: fc.option(name),
  measurement: fc.option(name),
  overviewSort: sort,
  featureSort: sort,
  tradeoffSort: sort,
  levelSort: sort,
  crateSort: sort,
  historySort: sort,
  baseRun: fc.option(name),
  relative: fc.boolean(),
  sameMachine: fc.boolean(),
  namePatterns: fc.uniqueArray(name),
  compareSort: sort,
});

test('settings survive the trip through a link', () => {
  fc.assert(
    fc.property(anySettings, (settings) => {
      const { search } = new URL(`https://example.org/${writeLink(settings)}`);
      expect(readLink(search)).toEqual({ settings, notices: [] });
    }),
  );
});

test('a link never ends in punctuation, which chat apps would cut off', () => {
  fc.assert(
    fc.property(name, (search) => {
      expect(writeLink({ ...DEFAULT_SETTINGS, search })).not.toMatch(/[.,*_:;!?)'"-]$/);
    }),
  );
});

// People have shared these. Add to the list, but never change a link or its meaning.
const RELEASED_LINKS: [string, Partial<Settings>][] = [
  ['', {}],
  ['?view=method', { view: 'method' }],
  [
    '?call=6.2&rank=cost&gb=0.09&corehour=0&absolute=1',
    {
      callMicroseconds: 6.2,
      objective: 'cost',
      gbPrice: 0.09,
      coreHourPrice: 0,
    },
  ],
  [
    '?view=breakage&part=footprint&test=flatten',
    { view: 'breakage', breakageTab: 'footprint', openTest: 'flatten' },
  ],
  ['?batch=64&apart=1', { batch: '64-apart' }],
  [
    '?run=2025-06-26&dataset=log&bw=100mbit&cores=1',
    { run: '2025-06-26', dataset: 'log', bandwidth: { amount: 100, unit: 'mbit' }, cores: 1 },
  ],
  [
    '?bw=1tbmo&cores=0.01&mode=roundtrip&duplex=1',
    { bandwidth: { amount: 1, unit: 'tbmo' }, cores: 0.01, mode: 'roundtrip', duplex: true },
  ],
  [
    '?mode=receive&receive=inplace&trusted=1&convert=1',
    { mode: 'receive', receive: 'inplace', trusted: true, convert: true },
  ],
  ['?bw=64kbit&receive=borrowed', { bandwidth: { amount: 64, unit: 'kbit' }, receive: 'borrowed' }],
  ['?all=1', { allRows: true }],
  ['?speed=2', { coreSpeed: 2 }],
  [
    '?copies=3&latency=10&stored=1&shares=1',
    { copies: 3, latencyMs: 10, stored: true, chartsShares: true },
  ],
  [
    '?now=zstd&worth=2&for=web-api&aside=serde',
    { codecInUse: 'zstd', worth: 2, scenario: 'web-api', setAside: ['serde'] },
  ],
  [
    '?must=added_field&labelled=added_field',
    { mustHave: ['added_field'], byLabel: ['added_field'] },
  ],
  ['?bw=12.5mbyte', { bandwidth: { amount: 12.5, unit: 'mbyte' } }],
  [
    '?codecs=none,zstd-dict&single=1&overhead=40',
    { codecs: ['none', 'zstd-dict'], batch: '1', overheadBytes: 40 },
  ],
  [
    '?q=serde+json&pin=rkyv&pin=prost&only=1',
    { search: 'serde json', pins: ['rkyv', 'prost'], pinnedOnly: true },
  ],
  [
    '?open=capnp%3Apacked&sort=-bytes',
    { openRow: 'capnp:packed', rankingSort: { column: 'bytes', descending: true } },
  ],
  [
    '?view=results&rsort=size&zsort=-read&percent=1&each=1',
    {
      view: 'results',
      resultsSort: { column: 'size', descending: false },
      zeroCopySort: { column: 'read', descending: true },
      percentOfBest: true,
      perMessage: true,
    },
  ],
  [
    '?columns=size,compress,decompress,memory&intervals=1',
    { columnGroups: ['size', 'compress', 'decompress', 'memory'], showsIntervals: true },
  ],
  [
    '?must=serde,maintained&format=json,protobuf&target=50000&baseline=bincode1',
    {
      mustHave: ['serde', 'maintained'],
      formats: ['json', 'protobuf'],
      target: 50_000,
      baseline: 'bincode1',
    },
  ],
  ['?view=crate&crate=rkyv', { view: 'crate', crate: 'rkyv' }],
  [
    '?tab=overview&codec=lz4&measure=size&osort=log&fsort=-serde',
    {
      resultsTab: 'overview',
      tradeoffCodec: 'lz4',
      measurement: 'size',
      overviewSort: { column: 'log', descending: false },
      featureSort: { column: 'serde', descending: true },
    },
  ],
  ['?view=history', { view: 'history' }],
  ['?view=results&real=1', { view: 'results', prefersReal: true }],
  ['?ksort=-speed', { crateSort: { column: 'speed', descending: true } }],
  [
    '?tab=compression&lsort=wins',
    { resultsTab: 'compression', levelSort: { column: 'wins', descending: false } },
  ],
  ['?same=1', { sameMachine: true }],
  ['?names=%7Bop%7D%2F%7Bcrate%7D', { namePatterns: ['{op}/{crate}'] }],
  [
    '?view=compare&base=2025-01-15&relative=1&csort=size',
    {
      view: 'compare',
      baseRun: '2025-01-15',
      relative: true,
      compareSort: { column: 'size', descending: false },
    },
  ],
  [
    '?tsort=crate&hsort=-run',
    {
      tradeoffSort: { column: 'crate', descending: false },
      historySort: { column: 'run', descending: true },
    },
  ],
];

test.each(RELEASED_LINKS)('the released link "%s" keeps its meaning', (query, changes) => {
  const settings = { ...DEFAULT_SETTINGS, ...changes };
  expect(readLink(query)).toEqual({ settings, notices: [] });
  expect(writeLink(settings)).toBe(query.replace('single=1', 'batch=1').replace('&absolute=1', ''));
});

test('every parameter is in a released link', () => {
  const used = RELEASED_LINKS.flatMap(([query]) => [...new URLSearchParams(query).keys()]);
  expect(new Set(used)).toEqual(new Set(PARAMETER_NAMES));
});

test.each([
  ['single=1', 'batch=1'],
  ['view=results&tab=features&fsort=-serde', 'view=breakage&part=facts&fsort=-serde'],
  ['tab=features', ''],
  ['absolute=1', ''],
  ['absolute=0', 'shares=1'],
  ['must=serde,evolution', 'must=serde,added_field&labelled=added_field'],
  [
    'must=validates,evolution',
    'must=survives_damage,added_field&labelled=added_field,survives_damage',
  ],
  ['must=added_field,evolution', 'must=added_field'],
])('the old link %s is today’s %s', (old, today) => {
  expect(writeLink(readLink(old).settings)).toBe(today && `?${today}`);
  expect(readLink(old).notices).toEqual([]);
});

test('the defaults that links leave out never change', () => {
  const spelledOut =
    'view=calculator&bw=1gbit&cores=0.1&mode=send&receive=owned&trusted=0&convert=0&duplex=0' +
    '&single=0&overhead=0&q=&only=0&percent=0&each=0';
  expect(readLink(spelledOut)).toEqual(readLink(''));
});

// prettier-ignore
test.each([
  'view=nothing', 'view=__proto__', 'run=', 'mode=constructor', 'receive=copied', 'trusted=yes',
  'bw=100', 'bw=mbit', 'bw=0mbit', 'bw=-5mbit', 'bw=9kbit', 'bw=401gbit', 'bw=1,5gbit',
  'cores=', 'cores=0', 'cores=257', 'cores=0x10', 'cores=NaN', 'cores=Infinity', 'cores=1e999',
  'overhead=', 'overhead=-1', 'overhead=65536', 'codecs=', 'codecs=zlib,,zstd', 'pin=', 'sort=-',
  'columns=time,colour', 'must=speed', 'format=xml', 'target=0', 'tab=none',
])('%s falls back with a notice that names it, and the rest applies', (pair) => {
  const { settings, notices } = readLink(`?${pair}&dataset=log`);
  expect(settings).toEqual({ ...DEFAULT_SETTINGS, dataset: 'log' });
  expect(notices.map(problemText)).toEqual([expect.stringContaining(`“${pair}”`)]);
});

test('each bad value has its own notice, and a long one is cut short', () => {
  expect(readLink(`?bw=fast&mode=${'x'.repeat(5000)}`).notices.map(problemText)).toEqual([
    expect.stringContaining('“bw=fast”'),
    expect.stringMatching(/“mode=x{60}…”/),
  ]);
});

test('parameters that others append are ignored', () => {
  expect(readLink('?utm_source=news&cores=2&fbclid=%E0%&__proto__=1')).toEqual({
    settings: { ...DEFAULT_SETTINGS, cores: 2 },
    notices: [],
  });
});

test.each([
  ['batch=1', '1'],
  ['batch=16', '16'],
  ['apart=1', 'all-apart'],
  ['batch=1&apart=1', '1'],
  ['single=1&apart=1', '1'],
  ['single=1&batch=4', '4'],
  ['single=0&batch=1', '1'],
])('%s is the batch %s', (query, batch) => {
  expect(readLink(query)).toEqual({ settings: { ...DEFAULT_SETTINGS, batch }, notices: [] });
});

test('a batch size that is never measured is not rounded to one that is', () => {
  const { settings, notices } = readLink('batch=100');
  expect([settings.batch, notices]).toEqual([
    'all',
    [expect.objectContaining({ key: 'batchSize', value: '100' })],
  ]);
});
