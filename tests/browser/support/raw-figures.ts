// The default run and the facts, read straight from their files with none of the site's code.
import { readdirSync, readFileSync } from 'node:fs';

const read = (path: string) => JSON.parse(readFileSync(`data/${path}.json`, 'utf8'));

export const run = readdirSync('data/runs')
  .filter((name) => name.startsWith('wirerate-') && !name.endsWith('-arm64.json'))
  .sort()
  .map((name) => name.replace('.json', ''))
  .slice(-1)
  .map((id) => ({ id, ...read(`runs/${id}`) }))[0];
export const DATASET_IDS = new Map(read('datasets').map(({ id, label }) => [label, id]));
export const ALL_DATASETS = run.datasets.map(({ id }) => id);
export const PURPOSES = read('purposes');
export const { programs: PROGRAMS } = read('who-uses');
const [CRATES, FORMATS] = [read('crates'), read('formats')];

const SPOKEN = {
  'bincode 1': 'bincode1',
  'bincode (serde mode)': 'bincode-serde',
  'bincode-next (serde mode)': 'bincode-next-serde',
  'bitcode (serde mode)': 'bitcode-serde',
  'rmp-serde (field names)': 'rmp-serde-named',
};
export const idOf = (spoken: string): string => SPOKEN[spoken] ?? spoken;
export const entryOf = (id: string) => run.entries.find(({ name }) => name === id);

export function factsOf(id: string) {
  const { version } = entryOf(id);
  const record =
    CRATES.find(
      (it) => it.entries.includes(id) && it.checked.includes(version.replace(/\+.*/, '')),
    ) ?? CRATES.findLast((it) => it.entries.includes(id));
  return { ...FORMATS[record.format], ...record };
}

export function usersOf(id: string): string[] {
  const { crate, version } = entryOf(id);
  const isOld = (it: string) => ({ bincode: /^\D*[01]/, protobuf: /^\D*[0-3]/ })[crate]?.test(it);
  return PROGRAMS.filter(({ direct }) =>
    direct[crate]?.some((it) => isOld(it) === isOld(version)),
  ).map(({ repository }) => repository.split('/')[1]);
}

export const footprintOf = (id: string) => run.footprints.results.find(({ entry }) => entry === id);
export const probesOf = (id: string, test: RegExp) =>
  run.probes.results.filter(
    (it) => it.entry === id && !it.wire && test.test(it.test) && it.outcome !== 'skipped',
  );
export const DAMAGE = /^(truncated|corrupted|huge_length|deep_nesting)$/;
export const crashes = (id: string) =>
  probesOf(id, DAMAGE).some((it) => /panic|hang|abort/.test(it.outcome) && !it.needsRecursiveType);

const CODECS = run.codecs.map(({ id }) => id);
const MEASUREMENTS = {
  'Size, uncompressed': ['single', ['size']],
  'Size, best compression': ['single', ['size', ...CODECS]],
  Serialize: ['single', ['serialize']],
  Deserialize: ['single', ['deserialize']],
  'Read a few fields': ['single', ['deserialize', 'borrow', 'read']],
  'Size in one large batch, uncompressed': ['batch', ['size']],
  'Size in one large batch, best compression': ['batch', ['size', ...CODECS]],
};
export const BOTH_WAYS = 'both ways';

/** For one message, as [value, low, high]: validated, and with conversion where there is any. */
export function figureOf(aspect: string, datasetId: string, id: string): number[] | undefined {
  if (aspect === BOTH_WAYS) {
    const [out, back] = ['Serialize', 'Deserialize'].map((it) => figureOf(it, datasetId, id));
    return out && back && out.map((ns, at) => ns + back[at]);
  }
  const [framing, measurements] = MEASUREMENTS[aspect];
  const dataset = run.datasets.find((it) => it.id === datasetId);
  const row = dataset.rows.find(
    (it) => it.entry === id && !it.wire && it.framing === framing && !it.batch,
  );
  const [least] = measurements
    .flatMap((measurement) => {
      const all = (row?.figures ?? []).filter(
        (it) => it.measurement === measurement && !it.differentWork,
      );
      const converting = all.filter(({ conversion }) => conversion === 'included');
      return converting.length > 0 ? converting : all;
    })
    .filter(({ validation = 'validated' }) => validation === 'validated')
    .sort((a, b) => a.value - b.value);
  if (!least) return undefined;
  const { value, low = value, high = value } = least;
  return [value, low, high].map((it) => it / (row.messages ?? dataset.messages));
}

/** The first's geometric mean over the second's, and whether noise or half a percent explains that. */
export function ratioOf(aspect: string, first: string, second: string, datasets = ALL_DATASETS) {
  const pairs = datasets
    .map((dataset) => [first, second].map((id) => figureOf(aspect, dataset, id)))
    .filter(([a, b]) => a && b);
  if (pairs.length === 0) return undefined;
  const [a, b] = [0, 1].map((side) =>
    [0, 1, 2].map((end) =>
      pairs.reduce((product, pair) => product * pair[side][end] ** (1 / pairs.length), 1),
    ),
  );
  const ratio = a[0] / b[0];
  return { ratio, isTie: (a[1] <= b[2] && b[1] <= a[2]) || Math.min(ratio, 1 / ratio) >= 0.995 };
}
