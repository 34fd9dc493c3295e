// The shape of data/crates.json. The build checks it; the page imports only the type.
import * as z from 'zod/mini';
import { FORMATS } from './traits.ts';

const text = z.string().check(z.minLength(1));
const version = z.string().check(z.regex(/^\d+\.\d+\.\d+$/, 'expected a version such as 1.3.0'));
const address = z.url({ protocol: /^https$/, error: 'expected an https address' });
/** Null is "unknown". */
const fact = z.nullable(z.boolean());

const recordSchema = z.strictObject({
  entries: z.array(text).check(z.minLength(1)),
  crate: text,
  from: version,
  below: version,
  /** No version in the range is older than this. */
  since: z.optional(z.iso.date()),
  /** Empty, like `sources`, for a crate that could not be had. */
  checked: z.array(text),
  format: z.nullable(z.enum(FORMATS)),
  serde: fact,
  noStd: fact,
  selfDescribing: fact,
  evolution: fact,
  otherLanguages: fact,
  needsSchema: fact,
  zeroCopy: fact,
  validates: fact,
  needsNightly: fact,
  maintained: fact,
  unsound: fact,
  licence: z.nullable(text),
  repository: z.nullable(address),
  caveat: z.optional(text),
  sources: z.array(z.strictObject({ label: text, url: address })),
});

export const crateFactsSchema = z.array(recordSchema);

export type CrateFacts = z.infer<typeof recordSchema>;
export type YesNoFact = {
  [Key in keyof CrateFacts]-?: boolean extends CrateFacts[Key] ? Key : never;
}[keyof CrateFacts];
