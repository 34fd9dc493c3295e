// The shapes of the facts in data/. The build checks them, which keeps zod out of the page.
import * as z from 'zod/mini';
import { repeats } from './check-run.ts';
import type { DatasetFacts } from './datasets.ts';
import { namingFile, parseOrRefuse, refuse, type Problem } from './problems.ts';
import type { Format } from './traits.ts';
import { compareVersions } from './versions.ts';

const text = z.string().check(z.trim(), z.minLength(1));
const version = z.string().check(z.regex(/^\d+\.\d+\.\d+$/, 'expected a version such as 1.3.0'));
const address = z.url({ protocol: /^https$/, error: 'expected an https address' });
/** Null is "unknown". */
const fact = z.nullable(z.boolean());

const sources = z.array(z.strictObject({ label: text, url: address }));

/** What holds of the bytes, whichever crate writes them. */
const formatSchema = z.strictObject({
  selfDescribing: fact,
  otherLanguages: fact,
  stableFormat: fact,
  standard: fact,
  sources,
});

const recordSchema = z.strictObject({
  entries: z.array(text).check(z.minLength(1)),
  crate: text,
  from: version,
  below: version,
  /** What has its name from `below` on is no upgrade, so those releases are not its own. */
  endsLine: z.optional(z.literal(true)),
  /** No version in the range is older than this. */
  since: z.optional(z.iso.date()),
  /** Empty, like `sources`, for a crate that could not be had. */
  checked: z.array(text),
  /** A key of data/formats.json. */
  format: z.nullable(text),
  serde: fact,
  noStd: fact,
  evolution: fact,
  needsSchema: fact,
  zeroCopy: fact,
  validates: fact,
  needsNightly: fact,
  maintained: fact,
  unsound: fact,
  licence: z.nullable(text),
  repository: z.nullable(address),
  caveat: z.optional(text),
  /** What the crate's own docs say about hostile input and about changed types. */
  promises: z.optional(z.strictObject({ damage: text, change: text })),
  /** Entries that the crate's own notice or an advisory names as alternatives. */
  successors: z.optional(z.array(text).check(z.minLength(1))),
  sources,
});

export type CrateRecord = z.infer<typeof recordSchema>;
export type FormatFacts = z.infer<typeof formatSchema>;

/** A crate's record, joined with its format's and with the day of its line's last release. */
export interface CrateFacts extends Omit<CrateRecord, 'format'>, FormatFacts {
  format: Format | null;
  lastRelease: string | null;
}
export type YesNoFact = {
  [Key in keyof CrateFacts]-?: boolean extends CrateFacts[Key] ? Key : never;
}[keyof CrateFacts];

/** Throws a BadFileError with the path of each bad value and what was expected. */
export function checkCrateFacts(value: unknown, formats: unknown): void {
  const known = namingFile('data/formats.json', () =>
    parseOrRefuse(z.record(text, formatSchema), formats),
  );
  namingFile('data/crates.json', () => {
    const records = parseOrRefuse(z.array(recordSchema), value);
    const problems = records.flatMap(({ entries, from, below, format }, index): Problem[] => {
      if (format && !Object.hasOwn(known, format)) {
        return [{ path: [index, 'format'], message: 'expected a key of data/formats.json' }];
      }
      if (compareVersions(from, below) >= 0) {
        return [{ path: [index, 'below'], message: `expected a version above ${from}` }];
      }
      const first = records.findIndex(
        (other) =>
          other.entries.some((name) => entries.includes(name)) &&
          compareVersions(other.from, below) < 0 &&
          compareVersions(from, other.below) < 0,
      );
      const message = `expected versions that item ${first} does not cover`;
      return first < index ? [{ path: [index, 'from'], message }] : [];
    });
    if (problems.length > 0) refuse(problems);
  });
}

const releasesSchema = z.strictObject({
  checked: z.iso.date(),
  /** A version is as published, so it may end in something like `-rc.1` or `+deprecated`. */
  crates: z.array(
    z.strictObject({ crate: text, below: z.optional(version), version: text, date: z.iso.date() }),
  ),
});

export type Releases = z.infer<typeof releasesSchema>;

/** Throws a BadFileError with the path of each bad value and what was expected. */
export function checkReleases(value: unknown): void {
  namingFile('data/releases.json', () => {
    const { crates } = parseOrRefuse(releasesSchema, value);
    const problems = [
      ...repeats(crates, ({ crate, below = '' }) => `${crate} ${below}`.trim(), ['crates']),
    ];
    if (problems.length > 0) refuse(problems);
  });
}

const datasetFactsSchema: z.ZodMiniType<DatasetFacts[]> = z.array(
  z.strictObject({
    id: text,
    label: text,
    noun: text,
    plural: text,
    messages: z.nullable(z.int().check(z.positive())),
    summary: text,
    reads: text,
    origin: z.strictObject({
      isReal: z.boolean(),
      generators: z.array(text),
    }),
  }),
);

/** Throws a BadFileError with the path of each bad value and what was expected. */
export function checkDatasetFacts(value: unknown): void {
  namingFile('data/datasets.json', () => {
    const problems = [...repeats(parseOrRefuse(datasetFactsSchema, value), ({ id }) => id, [])];
    if (problems.length > 0) refuse(problems);
  });
}
