// Reads one line of a `cargo bench` log. Patterns are anchored or bounded, to keep time linear.
import { KNOWN_CODECS } from '../run/codecs.ts';
import { unitOf } from '../run/measurements.ts';
import { LONGEST_NAME, type Figure } from '../run/schema.ts';

export interface BenchmarkId {
  dataset: string;
  entry: string;
  measurement: string;
  variant?: string;
}

export type Amount = Pick<Figure, 'value' | 'low' | 'high' | 'unit'>;

export type LogLine =
  /** A name too long to share its line with the time. */
  | { kind: 'name'; id: BenchmarkId }
  /** The time for such a name. No `amount` means that it cannot be read, here and below. */
  | { kind: 'time'; amount?: Amount }
  | { kind: 'measurement'; id?: BenchmarkId; amount?: Amount }
  | { kind: 'noise' };

export const LONGEST_LINE = 1000;

// The GitHub CLI writes the escape character as "^[". Some converters write \x1a for a lost "µ".
// eslint-disable-next-line no-control-regex
const TERMINAL_CODE = /(?:\x1b|\^\[)(?:\[[\d;?]{0,40}[A-Za-z]|\(B)|[\x0f\uFEFF\u200B]|\x1a(?!s\b)/g;
/** GitHub Actions' timestamp, after the job and step that `gh run view --log` adds. */
const TIMESTAMP = /^(?:[^\t]{0,200}\t){0,2}\[?\d{4}-\d\d-\d\dT[\d:.]{8,20}Z\]?/;
/** Whatever could be a code, a timestamp or padding. One test is cheaper than three replacements. */
const NEEDS_CLEANING = /[^ -~]|\^\[|\dT|^ | $| {2}/;

const ID = /^([^\s/]+)\/([^/]+)\/([\w+-]+)(?: ?\((.+)\))?(?: #\d+)?$/;
const NAMES_A_MEASUREMENT =
  /\S\/(?:(?:de)?serialize|borrow|access|read|update|size|zlib|zstd|zstd_time|lz4)(?![\w./-])/;
export const PROGRESS = /^(?:Benchmarking|Testing|Running|Compiling|Downloaded) /;

const NUMBER = String.raw`[-+−]?(?:\d{1,30}(?:\.\d{1,30})?(?:e[-+]?\d{1,3})?|NaN|inf)`;
const TIME = String.raw`(${NUMBER}) ?([^\s\d\]]{1,20})`;
const INTERVAL = new RegExp(String.raw`^\[ ?${TIME} ${TIME} ${TIME} ?\]`);
/** A bracket must close: "[1.09 µs" is the low end of an interval that was cut. */
const LONE_TIME = new RegExp(String.raw`^(?:\[(?=.*\]) ?)?${TIME}(?: ?\])?(?: \S+ MB/s)?$`);
const SIZE = / ([-+−]?(?:\d{1,15}|NaN|inf))(?: bytes| B)?$/;

const POWER_OF_TEN_IN_NS = new Map<string, number>([
  ['ps', -3],
  ['ns', 0],
  ['us', 3],
  ['ms', 6],
  ['s', 9],
]);
/** Only "µ" lies outside ASCII, so whatever a code page made of a prefix ("?", "Âµ") was one. */
const MICROSECONDS = /^[^A-Za-z.,]+s$/;

// Zeros go first, since UTF-16 without a byte order mark has them inside the codes too.
export const withoutCodes = (raw: string): string =>
  raw
    .replaceAll('\0', '')
    .replaceAll('\u00A0', ' ')
    .replace(TERMINAL_CODE, '')
    .replace(TIMESTAMP, '');

/** A line as the program printed it, with single spaces. */
export function plainLine(raw: string): string {
  return NEEDS_CLEANING.test(raw) ? withoutCodes(raw).replace(/\s+/g, ' ').trim() : raw;
}

/** Shifts the decimal point in the text, since 1.1 * 1e3 is not 1100. */
function scaled(number: string, powerOfTen: number): number {
  const signed = number.replace('−', '-');
  if (powerOfTen === 0) return Number(signed);
  const [digits, exponent = 0] = signed.split('e');
  return Number(`${digits}e${Number(exponent) + powerOfTen}`);
}

function timeIn(text: string): Amount | undefined {
  const parts = (INTERVAL.exec(text) ?? LONE_TIME.exec(text))?.slice(1) ?? [];
  const timesNs: number[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const unit = parts[index + 1] ?? '';
    const powerOfTen = POWER_OF_TEN_IN_NS.get(MICROSECONDS.test(unit) ? 'us' : unit);
    if (powerOfTen === undefined) return undefined;
    timesNs.push(scaled(parts[index] ?? '', powerOfTen));
  }
  const [low, value = low, high = low] = timesNs;
  if (low === undefined || value === undefined || high === undefined) return undefined;
  // zstd_time is one sample printed three times, which is no interval.
  if (!(value > 0) || (low === value && high === value)) return { value, unit: 'ns' };
  const isOrdered = low <= value && value <= high && Number.isFinite(high);
  return isOrdered ? { value, low, high, unit: 'ns' } : undefined;
}

/** Of a name in upstream's form, `<data set>/<entry>/<measurement>`. */
export function upstreamIdIn(text: string): BenchmarkId | undefined {
  const parts = ID.exec(text);
  if (!parts) return undefined;
  const [dataset, entry, measurement] = [parts[1], parts[2]?.trim(), parts[3]];
  const variant = parts[4]?.trim();
  if (!dataset || !entry || !measurement || variant === '') return undefined;
  const longest = Math.max(dataset.length, entry.length, measurement.length, variant?.length ?? 0);
  if (longest > LONGEST_NAME) return undefined;
  return { dataset, entry, measurement, variant };
}

export const isKnown = ({ measurement }: BenchmarkId): boolean =>
  unitOf(measurement, KNOWN_CODECS) !== undefined;

/** The names that are read otherwise. Null leaves one out. */
export type Ids = ReadonlyMap<string, BenchmarkId | null>;

const idIn = (text: string, ids: Ids): BenchmarkId | undefined =>
  ids.has(text) ? (ids.get(text) ?? undefined) : upstreamIdIn(text);

function timeLine(before: string, after: string, ids: Ids): LogLine | undefined {
  // With a throughput, Criterion gives the change since the last run a "time:" line of its own.
  // Its minus sign lies outside ASCII, and may be mangled.
  if (before === '') {
    return /^\[ ?[^\s\d]{0,20}[\d.]+%/.test(after)
      ? { kind: 'noise' }
      : { kind: 'time', amount: timeIn(after) };
  }
  if (ids.get(before) === null) return { kind: 'noise' };
  const id = idIn(before, ids);
  const isMeasurement = id ?? (after.startsWith('[') || before.includes('/'));
  return isMeasurement ? { kind: 'measurement', id, amount: timeIn(after) } : undefined;
}

function shortLine(line: string, ids: Ids): LogLine | undefined {
  const time = /(?:^| )time ?: ?/.exec(line);
  if (time)
    return timeLine(line.slice(0, time.index), line.slice(time.index + time[0].length), ids);
  if (!line.includes('/') || PROGRESS.test(line)) return { kind: 'noise' };

  const size = SIZE.exec(line);
  const name = line.slice(0, size?.index);
  if (ids.get(name) === null) return { kind: 'noise' };
  const id = idIn(name, ids);
  if (!id) return undefined;
  if (!size) return { kind: 'name', id };
  return { kind: 'measurement', id, amount: { value: scaled(size[1] ?? '', 0), unit: 'bytes' } };
}

/** Takes the result of `plainLine`. */
export function readLine(line: string, ids: Ids): LogLine {
  const read = line.length <= LONGEST_LINE ? shortLine(line, ids) : undefined;
  if (read) return read;
  const start = line.slice(0, LONGEST_LINE);
  const looksMeasured =
    NAMES_A_MEASUREMENT.test(start) || /^[^\s/]+\/[^\s/]+\/\w+ [-\d(]|^time ?:/.test(start);
  return { kind: looksMeasured ? 'measurement' : 'noise' };
}
