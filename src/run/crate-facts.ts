// Looks up data/crates.json. It is large, so the page imports this only from lazy chunks.
import records from '../../data/crates.json' with { type: 'json' };
import formats from '../../data/formats.json' with { type: 'json' };
import purposes from '../../data/purposes.json' with { type: 'json' };
import releases from '../../data/releases.json' with { type: 'json' };
import type { CrateFacts, CrateRecord, FormatFacts, YesNoFact } from './facts-schema.ts';
import { groupBy } from './group-by.ts';
import { crashIn, isCanonical, passes, readsOf } from './probes.ts';
import type { Entry, Footprint, ProbeResult } from './schema.ts';
import {
  FORMATS,
  REQUIREMENTS,
  type Flag,
  type ListedEntry,
  type Requirement,
  type Traits,
} from './traits.ts';
import { footprintOf, probesOf, type Trials } from './trials.ts';
import { programsUsing } from './who-uses.ts';
import { compareVersions } from './versions.ts';

export type { CrateFacts, YesNoFact };

const UNKNOWN_FORMAT: FormatFacts = {
  selfDescribing: null,
  otherLanguages: null,
  stableFormat: null,
  standard: null,
  sources: [],
};

function joined(record: CrateRecord): CrateFacts {
  const format = (formats as Record<string, FormatFacts>)[record.format ?? ''] ?? UNKNOWN_FORMAT;
  const lineEnd = record.endsLine && record.below;
  const release = releases.crates.find(
    ({ crate, below }) => crate === record.crate && below === lineEnd,
  );
  return {
    ...record,
    ...format,
    format: record.format === null ? null : (FORMATS.find((id) => id === record.format) ?? 'own'),
    lastRelease: release?.date ?? null,
    sources: [...record.sources, ...format.sources],
  };
}

/** What two records agree on; the rest is unknown. */
function agreed(a: CrateFacts, b: CrateFacts): CrateFacts {
  const keys = Object.keys(a) as (keyof CrateFacts)[];
  const common = Object.fromEntries(keys.map((key) => [key, a[key] === b[key] ? a[key] : null]));
  return {
    ...a,
    ...common,
    entries: a.entries,
    crate: a.crate,
    from: compareVersions(a.from, b.from) < 0 ? a.from : b.from,
    below: compareVersions(a.below, b.below) > 0 ? a.below : b.below,
    endsLine: undefined,
    since: undefined,
    caveat: a.caveat === b.caveat ? a.caveat : undefined,
    promises: undefined,
    successors: undefined,
    checked: [...a.checked, ...b.checked],
    sources: [
      ...new Map([...a.sources, ...b.sources].map((source) => [source.url, source])).values(),
    ],
  };
}

/** Without a version, an entry has the facts shared by every version that it could have been. */
export function factsOf(
  { name, crate, version }: Entry,
  runDate: string | null,
  known = records as CrateRecord[],
): CrateFacts | undefined {
  const couldApply = ({ from, below, since }: CrateRecord): boolean =>
    version
      ? compareVersions(from, version) <= 0 && compareVersions(version, below) < 0
      : !since || !runDate || since <= runDate;
  const isNamed = (facts: CrateRecord): boolean =>
    facts.entries.includes(name) && [facts.crate, name].includes(crate);
  const [first, ...others] = known
    .filter((facts) => isNamed(facts) && couldApply(facts))
    .map(joined);
  return first && others.reduce(agreed, first);
}

/** What a crate is for, in one model-labelled sentence. */
export const purposeOf = (facts: CrateFacts | undefined): string | undefined =>
  facts && (purposes as Record<string, string>)[facts.crate];

const STALE_AFTER_YEARS = 2;

export const RELEASES_CHECKED = releases.checked;

/** The day of the newest release in the line that was measured. */
export const lastReleaseOf = (facts: CrateFacts | undefined): string | undefined =>
  facts?.lastRelease ?? undefined;

export function isStale(released: string, today = RELEASES_CHECKED): boolean {
  return released < today.replace(/^\d+/, (year) => String(Number(year) - STALE_AFTER_YEARS));
}

function traitsOf(
  facts: CrateFacts | undefined,
  probes: readonly ProbeResult[],
  footprint: Footprint | undefined,
): Traits {
  const not = (fact?: boolean | null): boolean | null => (typeof fact === 'boolean' ? !fact : null);
  const [addedField, damage] = [passes(probes, 'added_field'), passes(probes, 'damage')];
  const answers: Record<Requirement, boolean | null | undefined> = {
    serde: facts?.serde,
    // It depends on what is in use, so a ranking works it out.
    same_bytes: false,
    languages: facts?.otherLanguages,
    standard: facts?.standard,
    added_field: addedField,
    survives_damage: damage,
    no_std: footprint?.buildsWithoutStd ?? facts?.noStd,
    no_alloc: footprint?.buildsWithoutAllocator,
    // One that did not run bare may still do so with wasm-bindgen.
    wasm: footprint?.wasmGzipBytes === undefined ? undefined : true,
    maintained: facts?.maintained,
    stable_format: facts?.stableFormat,
    self_describing: facts?.selfDescribing,
    zero_copy: facts?.zeroCopy,
    no_schema: not(facts?.needsSchema),
    stable: not(facts?.needsNightly),
    canonical: isCanonical(probes),
  };
  const unknown = REQUIREMENTS.filter((id) => typeof answers[id] !== 'boolean');

  const [crash, released] = [crashIn(probes), lastReleaseOf(facts)];
  const reads = readsOf(probes);
  const flags: Flag[] = [];
  if (crash) flags.push({ id: 'crash', text: `${crash}s if damaged` });
  if (facts?.unsound) flags.push({ id: 'unsound', text: 'unsound' });
  if (facts?.maintained === false) flags.push({ id: 'unmaintained', text: 'unmaintained' });
  if (released && isStale(released)) {
    flags.push({ id: 'stale', text: `last release ${released.slice(0, 4)}` });
  }
  return {
    format: facts?.format ?? undefined,
    usedBy: facts && programsUsing(facts).length,
    codeBytes: footprint?.wasmGzipBytes,
    has: REQUIREMENTS.filter((id) => answers[id] === true),
    ...(unknown.length > 0 && { unknown }),
    ...(facts &&
      (addedField === undefined || damage === undefined) && {
        labels: { added_field: facts.evolution, survives_damage: facts.validates },
      }),
    ...(flags.length > 0 && { flags }),
    ...(reads.length > 0 && { reads }),
  };
}

/** What was tried wins over what is labelled. */
export function withTraits(entry: Entry, runDate: string | null, trials?: Trials): ListedEntry {
  const [facts, footprint] = [factsOf(entry, runDate), footprintOf(trials, entry)];
  const byWire = groupBy(probesOf(trials, entry), ({ wire }) => wire);
  if (!facts && !footprint && byWire.size === 0) return entry;

  const traits = traitsOf(facts, byWire.get(undefined) ?? [], footprint);
  const wireTraits = [...byWire].flatMap(([wire, probes]) => {
    const own = traitsOf(facts, probes, footprint);
    return wire && JSON.stringify(own) !== JSON.stringify(traits) ? { wire, traits: own } : [];
  });
  return { ...entry, traits, ...(wireTraits.length > 0 && { wireTraits }) };
}

/** The labels that a probe or a footprint answers better. */
export const TRIED_FACTS: readonly YesNoFact[] = ['noStd', 'evolution', 'validates'];

export const MODEL_LABELLED =
  'These facts are model-labelled, from each crate’s README, manifest and source and from RustSec advisories. Check the sources before you rely on one.';

export const FACT_LABELS: Record<YesNoFact, { label: string; meaning: string }> = {
  serde: { label: 'serde', meaning: 'As measured, it works through serde’s traits.' },
  noStd: {
    label: 'no_std',
    meaning: 'It builds without the standard library, perhaps with alloc.',
  },
  selfDescribing: {
    label: 'Self-describing',
    meaning: 'The bytes can be parsed without the types.',
  },
  evolution: {
    label: 'Schema evolution',
    meaning: 'Old and new programs can talk after a field is added.',
  },
  otherLanguages: {
    label: 'Other languages',
    meaning: 'The format has implementations outside Rust.',
  },
  standard: {
    label: 'Standard format',
    meaning: 'The format has a specification, and mainstream libraries in other languages.',
  },
  stableFormat: {
    label: 'Stable format',
    meaning: 'A specification or its authors promise that the bytes stay readable.',
  },
  needsSchema: { label: 'Needs a schema file', meaning: 'Its types are generated from a schema.' },
  zeroCopy: { label: 'Zero-copy', meaning: 'Fields can be read in place, without decoding.' },
  validates: { label: 'Validates input', meaning: 'It has a safe API meant for untrusted bytes.' },
  needsNightly: { label: 'Needs nightly', meaning: 'It does not compile on stable Rust.' },
  maintained: {
    label: 'Maintained',
    meaning: 'It shows recent work, and has no notice to the contrary.',
  },
  unsound: { label: 'Unsound', meaning: 'An advisory or its authors warn of undefined behaviour.' },
};
