// The rules of the run format that span several values, which the schema alone cannot state.
import { batchOf, type Batch } from './batches.ts';
import { KNOWN_CODECS, NO_CODEC } from './codecs.ts';
import { isReceiving, unitOf } from './measurements.ts';
import { migrated, RUN_FORMAT_VERSION } from './migrate.ts';
import {
  BadFileError,
  checkEntryCount,
  FIGURE_RANGE,
  itemsOf,
  memberOf,
  parseOrRefuse,
  refuse,
  type Problem,
} from './problems.ts';
import { rowKey } from './rows.ts';
import { runSchema, type Dataset, type Figure, type Row, type Run } from './schema.ts';

type Path = Problem['path'];

export function* repeats<T>(
  items: readonly T[],
  keyOf: (item: T) => string,
  at: Path,
): Iterable<Problem> {
  if (items.length < 2) return;
  const firstIndex = new Map<string, number>();
  for (const [index, item] of items.entries()) {
    const key = keyOf(item);
    const first = firstIndex.get(key);
    if (first === undefined) firstIndex.set(key, index);
    else yield { path: [...at, index], message: `expected no repeat of item ${first}` };
  }
}

function* figureProblems(figure: Figure, codecs: ReadonlySet<string>, at: Path): Iterable<Problem> {
  const { measurement, value, low, high } = figure;
  // Only the codecs that the name could refer to, or a long list would make the check quadratic.
  const named = ['', '_time', '_decompress_time'].map((end) =>
    measurement.slice(0, measurement.length - end.length),
  );
  const unit = unitOf(
    measurement,
    named.filter((codec) => codecs.has(codec)),
  );
  const expected = (key: keyof Figure, what: string): Problem => ({
    path: [...at, key],
    message: `expected ${what}`,
  });

  if (unit && unit !== figure.unit) yield expected('unit', `"${unit}" for ${measurement}`);
  if (!unit && unitOf(measurement, KNOWN_CODECS)) {
    yield expected('measurement', `the codec of ${measurement} to be listed in codecs`);
  }
  const mayBeZero = figure.unit === 'count' || measurement.endsWith('_peak_heap');
  if (value === 0 && !mayBeZero) yield expected('value', 'a number above 0');
  for (const key of ['value', 'low', 'high'] as const) {
    const amount = figure[key];
    if (amount && (amount < FIGURE_RANGE.min || amount > FIGURE_RANGE.max))
      yield expected(
        key,
        `a number from ${FIGURE_RANGE.min} to ${FIGURE_RANGE.max.toExponential()}, received ${amount}`,
      );
  }
  if (isReceiving(measurement) && !figure.validation) {
    yield expected('validation', `"validated", "unvalidated" or "unknown" for ${measurement}`);
  }
  if (low === undefined || high === undefined) {
    if (low !== high) yield expected(low === undefined ? 'low' : 'high', 'both low and high');
  } else if (low > value || (low === 0 && !mayBeZero)) {
    yield expected('low', `a number above 0 and at most the value, ${value}`);
  } else if (high < value) {
    yield expected('high', `at least the value, ${value}`);
  }
}

function* batchProblems({ rows, messages }: Dataset, at: Path): Iterable<Problem> {
  const countOf = new Map<Batch, number | undefined>();
  const singles = new Set(rows.filter(({ framing }) => framing === 'single').map(rowKey));
  for (const [index, row] of rows.entries()) {
    const expected = (key: keyof Row, what: string): Problem => ({
      path: [...at, 'rows', index, key],
      message: `expected ${what}`,
    });
    const [batch, count] = [batchOf(row), row.messages ?? messages];
    if (!countOf.has(batch)) countOf.set(batch, count);
    if (countOf.get(batch) !== count)
      yield expected('messages', 'the same for all rows of a batch');
    if (row.batch && row.framing === 'single') yield expected('batch', 'none for a single message');
    else if (row.batch && (count ?? 1) % row.batch !== 0) {
      yield expected('messages', `whole batches: a multiple of ${row.batch}`);
    }
    if (row.framing === 'apart' && !singles.has(rowKey(row))) {
      yield expected('framing', 'a "single" row too, which gives this one its times');
    }
  }
}

function* trialProblems({ entries, probes, footprints }: Run): Iterable<Problem> {
  const versions = new Map(entries.map(({ name, version }) => [name, version]));
  for (const [key, part] of Object.entries({ probes, footprints })) {
    for (const [index, { entry, version }] of (part?.results ?? []).entries()) {
      if (versions.get(entry) === version) continue;
      const message = `expected an entry and its version as listed in entries, received "${entry}" ${version}`;
      yield { path: [key, 'results', index], message };
    }
  }
  yield* repeats(probes?.results ?? [], (it) => `${it.test} ${rowKey(it)}`, ['probes', 'results']);
  yield* repeats(footprints?.results ?? [], ({ entry }) => entry, ['footprints', 'results']);
}

function* runProblems(run: Run): Iterable<Problem> {
  const codecs = run.codecs.map(({ id }) => id);
  const codecSet = new Set(codecs);
  const entries = new Set(run.entries.map(({ name }) => name));
  yield* repeats(run.entries, ({ name }) => name, ['entries']);
  yield* repeats(run.codecs, ({ id }) => id, ['codecs']);
  yield* repeats(run.datasets, ({ id }) => id, ['datasets']);
  yield* trialProblems(run);

  for (const [index, id] of codecs.entries()) {
    if (id === NO_CODEC || id.includes(',') || unitOf(id, [])) {
      const message = 'expected a name without a comma, and neither "none" nor a measurement';
      yield { path: ['codecs', index, 'id'], message };
    }
  }
  for (const [datasetIndex, dataset] of run.datasets.entries()) {
    const at = ['datasets', datasetIndex];
    for (const list of ['rows', 'gaps'] as const) {
      for (const [index, { entry }] of (dataset[list] ?? []).entries()) {
        if (entries.has(entry)) continue;
        const message = `expected a name listed in entries, received "${entry}"`;
        yield { path: [...at, list, index, 'entry'], message };
      }
    }
    yield* repeats(dataset.rows, (row) => `${batchOf(row)} ${rowKey(row)}`, [...at, 'rows']);
    yield* batchProblems(dataset, at);
    for (const [rowIndex, { figures }] of dataset.rows.entries()) {
      const figuresAt = [...at, 'rows', rowIndex, 'figures'];
      yield* repeats(figures, (f) => JSON.stringify([f.measurement, f.variant]), figuresAt);
      for (const [index, figure] of figures.entries()) {
        yield* figureProblems(figure, codecSet, [...figuresAt, index]);
      }
    }
  }
}

/** `date --rfc-3339` puts a space before the time, and strftime's %z has no colon. */
function withIsoDate(value: object): object {
  if (!('date' in value) || typeof value.date !== 'string') return value;
  const date = value.date
    .replace(/^(.{10}) /, '$1T')
    .replace(/^(.{10}T.*[+-]\d\d)(\d\d)$/, '$1:$2');
  return { ...value, date };
}

/** Runs are ordered by their dates as text, which needs one time zone. */
function inUtc(date: string | null): string | null {
  const hasOffset = date !== null && /[+-]\d\d:\d\d$/.test(date);
  return hasOffset ? new Date(date).toISOString().replace('.000Z', 'Z') : date;
}

function checkEntryCounts(run: object): void {
  for (const dataset of itemsOf(memberOf(run, 'datasets'))) {
    const id = memberOf(dataset, 'id');
    const entries = itemsOf(memberOf(dataset, 'rows')).map((row) =>
      JSON.stringify([memberOf(row, 'entry'), memberOf(row, 'wire')]),
    );
    checkEntryCount(typeof id === 'string' ? id : '', new Set(entries).size);
  }
}

/** Returns the value as a run, or throws a BadFileError that says where it is wrong. */
export function checkRun(value: object): Run {
  const version = 'version' in value ? value.version : undefined;
  if (typeof version === 'number' && version > RUN_FORMAT_VERSION) {
    throw new BadFileError(
      `It is in version ${version} of Wirerate's run format, and this release reads up to ` +
        `version ${RUN_FORMAT_VERSION}. Update Wirerate.`,
    );
  }
  checkEntryCounts(value);
  const run = parseOrRefuse(runSchema, withIsoDate(migrated(value)));
  const problems = [...runProblems(run)];
  if (problems.length > 0) refuse(problems);
  return { ...run, date: inUtc(run.date) };
}
