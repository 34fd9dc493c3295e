// How often the verdicts of two runs agree, over a broad grid of settings.
//   npx tsx runner/checks/verdict-agreement.ts FIRST.json SECOND.json
import { readRunFile } from '../../src/build/run-files.ts';
import { candidatesOf, rankingOf } from '../../src/ranking/ranking.ts';
import { verdictOf, type Verdict } from '../../src/ranking/verdict.ts';
import type { NamedRun } from '../../src/run/catalogue.ts';
import { ownTrialsOf } from '../../src/run/trials.ts';
import { slice } from '../../src/run/slice.ts';
import { splitRun } from '../../src/run/split-run.ts';
import { readLink } from '../../src/state/link.ts';

const GRID = [
  ['quakes', 'flights', 'log', 'minecraft_savedata', 'mk48', 'stored_data'].map(
    (id) => `dataset=${id}`,
  ),
  ['batch=1', 'batch=16', 'batch=all'],
  ['mode=send', 'mode=receive', 'mode=roundtrip'],
  ['', 'baseline=serde_json', 'must=serde', 'baseline=serde_json&must=languages,added_field'],
];
const MEGABITS = [1, 10, 100, 1000, 10_000];
const queries = GRID.reduce(
  (all, values) => all.flatMap((start) => values.map((it) => `${start}&${it}`)),
  ['cores=1&convert=1&codecs=none,zlib,zstd,lz4,snappy'],
);

const runs = process.argv.slice(2).map((path) => readRunFile(path));
// As on the site, a run without probes borrows them.
const [lender] = runs.flatMap((named) => ownTrialsOf(named) ?? []);

function verdictsOf(named: NamedRun): Verdict[] {
  const [, run] = splitRun(named, () => '', lender);
  return queries.flatMap((query) => {
    const { settings } = readLink(query);
    const dataset = named.run.datasets.find(({ id }) => id === settings.dataset);
    if (!dataset) throw new Error(`${named.id} lacks the data set ${settings.dataset}.`);
    const figures = slice(dataset, settings.batch);
    const candidates = candidatesOf(run, figures, settings);
    return MEGABITS.map((amount) =>
      verdictOf(
        rankingOf(run, figures, { ...settings, bandwidth: { amount, unit: 'mbit' } }, candidates),
      ),
    );
  });
}

const [first = [], second = []] = runs.map(verdictsOf);
const share = (count: number): string => `${((100 * count) / first.length).toFixed(1)}%`;
const crateOf = (verdict?: Verdict): string | undefined => verdict?.chosen?.contender.entry.crate;
const isSame = (index: number): boolean => crateOf(first[index]) === crateOf(second[index]);
const count = (holds: (index: number) => unknown): string =>
  share(first.filter((_, index) => holds(index)).length);

console.log(`${first.length} settings. The same crate: ${count(isSame)}`);
console.log(
  `The same, or a close call in either run: ${count((at) => isSame(at) || first[at]?.closeTo || second[at]?.closeTo)}`,
);
for (const [name, verdicts] of Object.entries({ first, second })) {
  console.log(
    `The ${name} run: ${count((at) => verdicts[at]?.closeTo)} are close calls, and ${count((at) => isSame(at) || verdicts[at]?.closeTo)} are the same or close`,
  );
}
