// Reads the JSON that djkoloski/rust_serialization_benchmark writes, in every shape it has had.
import * as z from 'zod/mini';
import { KNOWN_CODECS } from '../run/codecs.ts';
import { unitOf } from '../run/measurements.ts';
import {
  checkEntryCount,
  isObject,
  memberOf,
  membersOf,
  parseOrRefuse,
  refuse,
  type Problem,
} from '../run/problems.ts';
import { LONGEST_NAME, type Run } from '../run/schema.ts';
import type { Notices } from './reading-notices.ts';
import {
  dateInName,
  isUsable,
  unusableNotice,
  upstreamRun,
  type UpstreamFigure,
  type UpstreamOutput,
} from './upstream-run.ts';

const label = z.string().check(z.maxLength(LONGEST_NAME));
const name = label.check(z.minLength(1, 'expected a name, received an empty one'));
// What a crate can validate is looked up by its name, so a stray space would change a ranking.
const trimmed = label.check(z.trim());

/** An object keyed by names, read as a Map: z.record would drop a name such as `__proto__`. */
function byName<T>(values: z.ZodMiniType<T>): z.ZodMiniType<Map<string, T>> {
  return z.pipe(
    z.transform((value) => (isObject(value) ? new Map(Object.entries(value)) : value)),
    z.map(name, values, 'expected an object of names'),
  );
}

// Any number passes here, to be left out with a notice. serde writes a non-finite one as null.
const amount = z.nullable(
  z.custom<number>((value) => typeof value === 'number', 'expected number'),
);
const valuesSchema = z.object({ primary: amount, variants: byName(amount) });
const benchSchema = z
  .object({ Nanos: z.optional(valuesSchema), Bytes: z.optional(valuesSchema) })
  .check(z.refine(({ Nanos, Bytes }) => !Nanos !== !Bytes, 'expected either Nanos or Bytes'));

const entriesSchema = z.optional(byName(z.object({ benches: byName(benchSchema) })));
const datasetSchema = z
  .object({ features: entriesSchema, crates: entriesSchema })
  .check(
    z.refine(({ features, crates }) => !features !== !crates, 'expected either features or crates'),
  );

// In 2023 entries were `crates`, with versions in `meta`. Until March 2025 `crate_name` was `name`.
const upstreamSchema = z.object({
  cpu_info: z.nullish(z.string()),
  rustc_info: z.nullish(z.string()),
  datasets: byName(datasetSchema),
  features: z.optional(
    byName(
      z.object({
        crate_name: z.optional(trimmed),
        name: z.optional(trimmed),
        version: z.nullish(trimmed),
      }),
    ),
  ),
  meta: z.optional(z.object({ crate_versions: z.optional(byName(trimmed)) })),
});
type UpstreamJson = z.infer<typeof upstreamSchema>;

function* figuresIn(json: UpstreamJson): Iterable<UpstreamFigure> {
  for (const [dataset, { features, crates }] of json.datasets) {
    for (const [entry, { benches }] of features ?? crates ?? []) {
      for (const [measurement, { Nanos, Bytes }] of benches) {
        const unit = Nanos ? 'ns' : 'bytes';
        const { primary, variants } = Nanos ?? Bytes ?? { primary: null, variants: [] };
        // A null primary is usual beside variants. Alone, it is a figure that was lost.
        if (primary !== null || [...variants].length === 0) {
          yield { dataset, entry, figure: { measurement, value: primary ?? NaN, unit } };
        }
        for (const [variant, value] of variants) {
          yield { dataset, entry, figure: { measurement, variant, value: value ?? NaN, unit } };
        }
      }
    }
  }
}

/** Found here, not by checkRun, so that the path is one that exists in the file. */
function* wrongUnits(json: UpstreamJson, figures: readonly UpstreamFigure[]): Iterable<Problem> {
  const keys = { ns: 'Nanos', bytes: 'Bytes', count: 'a count' };
  for (const { dataset, entry, figure } of figures) {
    const unit = unitOf(figure.measurement, KNOWN_CODECS) ?? figure.unit;
    if (unit === figure.unit) continue;
    yield {
      path: [
        'datasets',
        dataset,
        json.datasets.get(dataset)?.crates ? 'crates' : 'features',
        entry,
        'benches',
        figure.measurement,
      ],
      message: `expected ${keys[unit]}, received ${keys[figure.unit]}`,
    };
  }
}

function machineIn({ cpu_info: lscpu, rustc_info: rustc }: UpstreamJson): Run['machine'] {
  const field = (text: string | null | undefined, pattern: RegExp): string | undefined =>
    pattern.exec(text ?? '')?.[1]?.trim() || undefined;
  return {
    cpu: field(lscpu, /^Model name:(.*)$/m),
    cores: Number(field(lscpu, /^CPU\(s\): *(\d{1,6})/m)) || undefined,
    os: field(rustc, /^host:(.*)$/m),
    compiler: field(rustc, /^(rustc .*)$/m),
  };
}

function cratesIn({ features, meta }: UpstreamJson): UpstreamOutput['crates'] {
  const crates = new Map<string, { crate: string; version?: string }>();
  for (const [entry, version] of meta?.crate_versions ?? []) {
    crates.set(entry, { crate: entry, version: version || undefined });
  }
  for (const [entry, { crate_name, name, version }] of features ?? []) {
    crates.set(entry, { crate: crate_name || name || entry, version: version || undefined });
  }
  return crates;
}

export function readUpstreamJson(value: unknown, fileName: string, notices: Notices): Run {
  for (const [id, dataset] of membersOf(memberOf(value, 'datasets'))) {
    const entries = memberOf(dataset, 'features') ?? memberOf(dataset, 'crates');
    checkEntryCount(id, membersOf(entries).length);
  }
  const json = parseOrRefuse(upstreamSchema, value);
  const figures = [...figuresIn(json)];
  const problems = [...wrongUnits(json, figures)];
  if (problems.length > 0) refuse(problems);
  for (const found of figures) {
    if (!isUsable(found.figure)) notices.add('unusable', () => unusableNotice(found));
  }
  return upstreamRun({
    figures,
    crates: cratesIn(json),
    machine: machineIn(json),
    date: dateInName(fileName),
  });
}
