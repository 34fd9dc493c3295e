// How wide a run's intervals are, and how many of a second run's times they hold. The second run
// may be partial, or left out. Exits with 1 if a target is missed.
import { readTimes, type Time } from './figures.ts';

const MOST_MEDIAN_WIDTH = 0.1;
const LEAST_SHARE_INSIDE = 0.9;
const PASS_LENGTHS = [
  { name: 'under 0.1 ms', belowNs: 1e5 },
  { name: '0.1 to 1 ms', belowNs: 1e6 },
  { name: '1 to 20 ms', belowNs: 2e7 },
  { name: '20 to 200 ms', belowNs: 2e8 },
  { name: 'over 200 ms', belowNs: Infinity },
];

const RANKED = ['serialize', 'deserialize', 'zstd_time', 'zstd_decompress_time'];

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const medianWidth = (some: { value: number; low?: number; high?: number }[]): number =>
  median(some.map(({ value, low = value, high = value }) => (high - low) / value));

function printLine(name: string, cells: string[]): void {
  console.log(name.padEnd(20) + cells.map((cell) => cell.padStart(15)).join(''));
}

/** The mesh is one value, too long for a quiet spell, so it has no target. */
function printWidths(title: string, times: Time[]): void {
  printLine(title, ['Serialize', 'Deserialize', 'zstd', 'zstd back', 'These four', 'All others']);
  for (const dataset of new Set(times.map((time) => time.dataset))) {
    const own = times.filter((time) => time.dataset === dataset);
    const each = RANKED.map((name) => own.filter(({ measurement }) => measurement === name));
    const others = own.filter(({ measurement }) => !RANKED.includes(measurement));
    printLine(dataset, [...each, each.flat(), others].map(medianWidth).map(percent));
    if (dataset !== 'mesh' && medianWidth(each.flat()) > MOST_MEDIAN_WIDTH) process.exitCode = 1;
  }
  console.log();
}

const [first, second] = process.argv.slice(2).map(readTimes);
if (!first) throw new Error('Give a run file, or two.');

console.log('Median width of the intervals\n');
printWidths(
  'Whole batches',
  first.filter(({ batch }) => batch === 'all'),
);
printWidths('Every batch size', first);
if (!second) process.exit();

const again = new Map(second.map(({ key, value }) => [key, value]));
const shared = first.flatMap(({ key, dataset, batch, value, low = value, high = value }) => {
  const repeat = again.get(key);
  return repeat === undefined ? [] : [{ dataset, batch, value, low, high, repeat }];
});
// Equal bytes, and the mesh's framings, share one measurement. It counts once.
const pairs = [
  ...new Map(shared.map((p) => [[p.dataset, p.value, p.low, p.high, p.repeat].join(), p])).values(),
];
if (pairs.length === 0) throw new Error('The two runs have no time in common.');

const medianRatio = (some: typeof pairs): number => median(some.map((p) => p.repeat / p.value));
const shareInside = (some: typeof pairs, drift: number): number =>
  some.filter((p) => p.low <= p.repeat / drift && p.repeat / drift <= p.high).length / some.length;

const drift = medianRatio(pairs);

function printGroup(name: string, some: typeof pairs): void {
  if (some.length === 0) return;
  const inside = [shareInside(some, 1), shareInside(some, drift)];
  const shares = [medianWidth(some), medianRatio(some) - 1, ...inside];
  printLine(name, [String(some.length), ...shares.map(percent)]);
}

console.log(`Median width of all the first run's intervals: ${percent(medianWidth(first))}`);
console.log(`Run-wide drift, the median change of a time: ${percent(drift - 1)}\n`);
printLine('', ['Times', 'Median width', 'Median change', 'Inside', 'Without drift']);
printGroup('All in both runs', pairs);
for (const batch of new Set(pairs.map((p) => p.batch))) {
  const ofBatch = pairs.filter((p) => p.batch === batch);
  printGroup(`Batch ${batch}`, ofBatch);
}
for (const length of PASS_LENGTHS) {
  const ofLength = pairs.filter((p) => PASS_LENGTHS.find((l) => p.value < l.belowNs) === length);
  printGroup(`Pass ${length.name}`, ofLength);
}
if (shareInside(pairs, drift) < LEAST_SHARE_INSIDE) process.exitCode = 1;
