// Reads the JSON that djkoloski/rust_serialization_benchmark writes.
import * as z from 'zod/mini';
import { KNOWN_CODECS, unitOf } from './measurements.ts';
import { BadFileError, parseOrRefuse, refuse, type Problem } from './problems.ts';
import { LONGEST_NAME, type Run } from './run.ts';
import { dateInName, upstreamRun } from './upstream-run.ts';
import type { UpstreamFigure, UpstreamOutput } from './upstream-run.ts';

export const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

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

const positive = z.number().check(z.positive());
const valuesSchema = z.object({ primary: z.nullable(positive), variants: byName(positive) });
const benchSchema = z
  .object({ Nanos: z.optional(valuesSchema), Bytes: z.optional(valuesSchema) })
  .check(z.refine(({ Nanos, Bytes }) => !Nanos !== !Bytes, 'expected either Nanos or Bytes'));

const upstreamSchema = z.object({
  cpu_info: z.nullish(z.string()),
  rustc_info: z.nullish(z.string()),
  datasets: byName(z.object({ features: byName(z.object({ benches: byName(benchSchema) })) })),
  features: byName(z.object({ crate_name: trimmed, version: trimmed })),
});
type UpstreamJson = z.infer<typeof upstreamSchema>;

function* figuresIn(json: UpstreamJson): Iterable<UpstreamFigure> {
  for (const [dataset, { features }] of json.datasets) {
    for (const [entry, { benches }] of features) {
      for (const [measurement, { Nanos, Bytes }] of benches) {
        const unit = Nanos ? 'ns' : 'bytes';
        const { primary, variants } = Nanos ?? Bytes ?? { primary: null, variants: [] };
        if (primary !== null)
          yield { dataset, entry, figure: { measurement, value: primary, unit } };
        for (const [variant, value] of variants) {
          yield { dataset, entry, figure: { measurement, variant, value, unit } };
        }
      }
    }
  }
}

/** Found here, not by checkRun, so that the path is one that exists in the file. */
function* wrongUnits(figures: readonly UpstreamFigure[]): Iterable<Problem> {
  const keys = { ns: 'Nanos', bytes: 'Bytes', count: 'a count' };
  for (const { dataset, entry, figure } of figures) {
    const unit = unitOf(figure.measurement, KNOWN_CODECS) ?? figure.unit;
    if (unit === figure.unit) continue;
    yield {
      path: ['datasets', dataset, 'features', entry, 'benches', figure.measurement],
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

export function readUpstreamJson(value: unknown, fileName: string): Run {
  const json = parseOrRefuse(upstreamSchema, value);
  const figures = [...figuresIn(json)];
  if (figures.length === 0) throw new BadFileError('It holds no measurements.');
  const problems = [...wrongUnits(figures)];
  if (problems.length > 0) refuse(problems);

  const crates: UpstreamOutput['crates'] = new Map(
    [...json.features].map(([entry, { crate_name, version }]) => [
      entry,
      { crate: crate_name || entry, version: version || undefined },
    ]),
  );
  return upstreamRun({ figures, crates, machine: machineIn(json), date: dateInName(fileName) });
}
