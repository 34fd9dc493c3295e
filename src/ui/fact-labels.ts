import type { YesNoFact } from '../results/crate-facts.ts';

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
