// `npm run calibrate`: times the samples with the runner, and writes data/estimates.json.
// Timings stay in Cargo's target folder, and each time is the fastest of all passes there, so delete
// them when the machine, a sample or a crate changes. `--fit-only` adds no pass.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { FORMATS } from '../../src/estimate/formats.ts';
import { openSizer } from '../../src/estimate/sizer.ts';
import { tapedOf } from '../../src/estimate/taped-messages.ts';
import { codecTerms, crateTerms } from '../../src/estimate/terms.ts';
import type { Calibration, HeldOutError, Model } from '../../src/estimate/times.ts';
import { writeExactly } from '../../src/messages/exact-json.ts';
import type { Message } from '../../src/messages/read-messages.ts';
import { batchLength, batchOf } from '../../src/run/batches.ts';
import { compressTimeOf, decompressTimeOf } from '../../src/run/codecs.ts';
import { groupBy } from '../../src/run/group-by.ts';
import type { Dataset, Row, Run } from '../../src/run/schema.ts';
import { fitWeights, heldOutRatios, quantile, type Timing } from './fit.ts';
import { programFor, PROJECT } from './programs.ts';
import { isReal, loadModule, ROOT, shapeNamed, SHAPES } from './samples.ts';

const SAMPLE_CHARACTERS = 200_000;
const EFFORT = { timingSeconds: 5, slowestSeconds: 0 };
const INTERVAL_SHARE = 0.8;
/** It has the slowest levels, which would take an hour here, and more kinds of bytes. */
const SITE_RUN = 'data/runs/wirerate-2026-12-29_07-09-13.json';
const OUTPUT = join(ROOT, 'data/estimates.json');

type NamedTiming = Timing & { model: string };

const readRun = (path: string): Run => JSON.parse(readFileSync(path, 'utf8')) as Run;
const valueOf = ({ figures }: Row, name: string): number | undefined =>
  figures.find(({ measurement }) => measurement === name)?.value;

/** Two passes of one program have the same rows in the same order. */
function fasterOf(run: Run, other: Run): Run {
  const otherRows = other.datasets.flatMap(({ rows }) => rows);
  for (const [index, { figures }] of run.datasets.flatMap(({ rows }) => rows).entries())
    for (const it of figures)
      it.value = Math.min(it.value, valueOf(otherRows[index] as Row, it.measurement) ?? Infinity);
  return run;
}

function firstOf(messages: readonly Message[]): Message[] {
  let characters = 0;
  return messages.filter((it) => (characters += writeExactly(it.value).length) < SAMPLE_CHARACTERS);
}

function codecTimings(source: string, dataset: Dataset, run: Run, scale = 1): NamedTiming[] {
  const rows = dataset.rows.filter(({ entry }) => FORMATS.flat().includes(entry));
  return rows.flatMap((row) => {
    const messages = row.messages ?? dataset.messages ?? 1;
    const calls = messages / batchLength(batchOf(row), messages);
    return run.codecs.flatMap(({ id }) =>
      [compressTimeOf(id), decompressTimeOf(id)].flatMap((model) => {
        const [ns, bytes, compressed] = [model, 'size', id].map((name) => valueOf(row, name));
        if (!ns || !bytes || !compressed) return [];
        return { model, source, terms: codecTerms(calls, bytes, compressed), ns: ns * scale };
      }),
    );
  });
}

const shapes = [];
for (const name of SHAPES) {
  const { types, files } = await shapeNamed(name);
  const program = process.argv.includes('--fit-only') ? undefined : programFor(name, types);
  shapes.push({ name, types, files: files.map(firstOf), program });
}

const [crates, codecs, runs]: [NamedTiming[], NamedTiming[], Run[]] = [[], [], []];
for (const { name: source, types, files, program } of shapes) {
  for (const [index, messages] of files.entries()) {
    const folder = join(PROJECT, 'timings', `${source}-${index}`);
    mkdirSync(folder, { recursive: true });
    if (program)
      writeFileSync(join(folder, `${Date.now()}.json`), JSON.stringify(program(messages, EFFORT)));
    const run = readdirSync(folder)
      .map((name) => readRun(join(folder, name)))
      .reduce(fasterOf);
    runs.push(run);
    const sizer = await openSizer(tapedOf({ messages, total: messages.length, types }), loadModule);
    for (const dataset of run.datasets) {
      codecs.push(...codecTimings(source, dataset, run));
      for (const [batch, rows] of groupBy(dataset.rows, batchOf)) {
        if (rows[0]?.framing === 'apart') continue;
        const written = sizer.write(batch);
        for (const row of rows) {
          const terms = crateTerms(written, valueOf(row, 'size') ?? 0);
          for (const way of ['serialize', 'deserialize'])
            crates.push({
              model: `${row.entry} ${way}`,
              source,
              terms,
              ns: valueOf(row, way) ?? 0,
            });
        }
      }
    }
  }
}

const referenceNs = Math.min(...runs.map(({ machine }) => machine.referenceNs ?? Infinity));
const site = readRun(join(ROOT, SITE_RUN));
const speed = referenceNs / (site.machine.referenceNs ?? referenceNs);
for (const dataset of site.datasets) codecs.push(...codecTimings(dataset.id, dataset, site, speed));

const models: Record<string, Model> = {};
function fitAll(timings: readonly NamedTiming[]): HeldOutError {
  const tried = [...groupBy(timings, ({ model }) => model)].flatMap(([model, own]) => {
    const ratios = heldOutRatios(own, isReal);
    const factors = ratios.map(({ ratio }) => Math.max(ratio, 1 / ratio));
    const spread = Number(quantile(factors, INTERVAL_SHARE).toFixed(2));
    models[model] = { weights: fitWeights(own), spread };
    return ratios;
  });
  const errorAt = (share: number, some = tried): number => {
    const errors = some.map(({ ratio }) => Math.abs(ratio - 1));
    return Number(quantile(errors, share).toFixed(3));
  };
  const bySource = [...groupBy(tried, ({ source }) => source)];
  console.table(bySource.map(([file, own]) => ({ file, medianError: errorAt(0.5, own) })));
  return { median: errorAt(0.5), ninetieth: errorAt(0.9), files: bySource.length };
}

const [first] = runs as [Run];
const calibration: Calibration = {
  machine: { ...first.machine, referenceNs },
  entries: first.entries,
  codecs: first.codecs,
  intervalShare: INTERVAL_SHARE,
  error: { crates: fitAll(crates), codecs: fitAll(codecs) },
  models,
};
console.table(calibration.error);
const style = { ...(await resolveConfig(OUTPUT)), filepath: OUTPUT };
writeFileSync(OUTPUT, await format(JSON.stringify(calibration), style));
