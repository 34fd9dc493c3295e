// What a crate is good and bad at, and when to choose it. All of it follows from figures and facts.
import { FOOTPRINT_MEASURES } from '../run/measurements.ts';
import { flagsOf, isKnownToLack, type ListedEntry, type Requirement } from '../run/traits.ts';
import { footprintOf, type Trials } from '../run/trials.ts';
import { capitalise, formatCount, formatList, formatNumber } from '../text/format.ts';
import { sortBy } from '../text/sorting.ts';
import { ASPECTS, duelOf, duelText, type Aspect, type Duel, type Sample } from './head-to-head.ts';

/** A smaller lead is no reason to choose, even where it is exact. */
const LEAST_LEAD = 1.05;
/** Footprints are of one small program. */
const LEAST_FOOTPRINT_LEAD = 1.5;

/** What having a trait is good for, and what lacking it means. */
const TRAIT_WORDS: Partial<Record<Requirement, { need: string; good: string; bad?: string }>> = {
  added_field: {
    need: 'your types will gain fields',
    good: 'Old and new programs still talk after a field is added.',
    bad: 'An added field breaks old or new readers.',
  },
  languages: {
    need: 'other languages must read it',
    good: 'Other languages can read it.',
    bad: 'It needs Rust at both ends.',
  },
  survives_damage: {
    need: 'the input may be damaged',
    good: 'It survived every damaged input that was tried.',
    bad: 'Damaged input can crash it, or make it ask for a huge heap.',
  },
  serde: {
    need: 'you want these figures with serde’s derives',
    good: 'It works with the serde derives that you have.',
  },
  zero_copy: {
    need: 'you want to read fields in place',
    good: 'Fields can be read in place, without decoding.',
  },
  stable_format: {
    need: 'stored bytes must outlive upgrades',
    good: 'Its format is promised to stay readable.',
    bad: 'Its format may change between versions.',
  },
  self_describing: {
    need: 'the bytes must be readable without the types',
    good: 'The bytes can be read without the types.',
  },
  no_alloc: { need: 'you have no allocator', good: 'It builds without std or an allocator.' },
  no_schema: {
    need: 'you want no schema file',
    good: '',
    bad: 'It needs a schema file and generated code.',
  },
};
const WORDED_TRAITS = Object.keys(TRAIT_WORDS) as Requirement[];

const ASPECT_NEEDS: Partial<Record<Aspect, string>> = {
  size: 'bytes count: its messages are',
  bulk: 'you send large batches: they are',
  serialize: 'you mostly write: it serializes',
  deserialize: 'you mostly read: it deserializes',
};

const FOOTPRINT_NEEDS = {
  wasmGzipBytes: 'WebAssembly size counts: it adds',
  buildCpuSeconds: 'build time counts: it takes',
};

const has = ({ traits }: ListedEntry, id: Requirement): boolean =>
  Boolean(traits?.has.includes(id));
const leads = (duel: Duel | undefined): duel is Duel =>
  duel !== undefined && !duel.isTie && duel.ratio * LEAST_LEAD <= 1;
const namesOf = (entries: readonly ListedEntry[]): string =>
  formatList(entries.map(({ name }) => name));

export const flagTexts = (entry: ListedEntry): string =>
  flagsOf(entry)
    .map(({ text }) => text)
    .join('; ');

function figureReasons(
  entry: ListedEntry,
  others: readonly ListedEntry[],
  samples: readonly Sample[],
): string[] {
  return ASPECTS.flatMap((aspect) => {
    const duels = others.map(({ name }) => ({
      name,
      duel: duelOf(samples, aspect, entry.name, name),
    }));
    const [closest] = sortBy(duels, ({ duel }) => duel?.ratio, true);
    if (!ASPECT_NEEDS[aspect] || !closest?.duel || !duels.every(({ duel }) => leads(duel)))
      return [];
    const { name, duel } = closest;
    const than = aspect === 'size' || aspect === 'bulk' ? `${name}’s` : name;
    const spread =
      duel.of > 1 ? ` on average, and ahead on ${duel.wins} of ${duel.of} data sets` : '';
    return `${ASPECT_NEEDS[aspect]} ${duelText(duel, aspect)} than ${than}${spread}`;
  });
}

function footprintReasons(
  entry: ListedEntry,
  others: readonly ListedEntry[],
  trials: Trials | undefined,
): string[] {
  return (['wasmGzipBytes', 'buildCpuSeconds'] as const).flatMap((key) => {
    const valueOf = (each: ListedEntry): number => footprintOf(trials, each)?.[key] ?? NaN;
    const [own, next] = [valueOf(entry), Math.min(...others.map(valueOf))];
    const { factor, unit } = FOOTPRINT_MEASURES[key];
    const amounts = `${formatNumber(own / factor)} ${unit}, against ${formatNumber(next / factor)}`;
    return own * LEAST_FOOTPRINT_LEAD <= next ? `${FOOTPRINT_NEEDS[key]} ${amounts}` : [];
  });
}

/** Each completes "Choose it if…". Empty where nothing sets it ahead of the others. */
export function reasonsToChoose(
  entry: ListedEntry,
  others: readonly ListedEntry[],
  samples: readonly Sample[],
  trials: Trials | undefined,
): string[] {
  const unlike = (some: readonly ListedEntry[]): string =>
    others.length > 1 ? ` (unlike ${namesOf(some)})` : '';
  const abandoned = others.filter((other) => isKnownToLack(other, 'maintained'));
  return [
    ...(has(entry, 'maintained') && abandoned.length > 0
      ? [`you want a maintained crate${unlike(abandoned)}`]
      : []),
    ...figureReasons(entry, others, samples),
    ...WORDED_TRAITS.flatMap((id) => {
      const lacking = others.filter((other) => isKnownToLack(other, id));
      // Among several, what most of them have sets none apart.
      return has(entry, id) && lacking.length * 2 >= others.length
        ? `${TRAIT_WORDS[id]?.need}${unlike(lacking)}`
        : [];
    }),
    ...footprintReasons(entry, others, trials),
  ];
}

const GOOD_SHARE = 2 / 3;
const BAD_SHARE = 1 / 2;

const ASPECT_WORDS: Partial<Record<Aspect, [good: string, bad: string]>> = {
  size: ['Small messages', 'Large messages'],
  serialize: ['Fast to serialize', 'Slow to serialize'],
  deserialize: ['Fast to deserialize', 'Slow to deserialize'],
};

/** Against the whole field: good where it beats two thirds beyond noise, and bad where half beat it. */
export function strengthsOf(
  entry: ListedEntry,
  entries: readonly ListedEntry[],
  samples: readonly Sample[],
): { good: string[]; bad: string[] } {
  const good: string[] = [];
  const bad = flagsOf(entry).length > 0 ? [`${capitalise(flagTexts(entry))}.`] : [];
  for (const aspect of ASPECTS) {
    const [praise, blame] = ASPECT_WORDS[aspect] ?? [];
    const duels = entries.flatMap(
      ({ name }) => (name !== entry.name && duelOf(samples, aspect, entry.name, name)) || [],
    );
    if (!praise || duels.length === 0) continue;
    const count = (isAhead: boolean): number =>
      duels.filter(({ isTie, ratio }) => !isTie && ratio < 1 === isAhead).length;
    const field = `of ${formatCount(duels.length, 'other')}`;
    if (count(true) >= duels.length * GOOD_SHARE)
      good.push(`${praise}: ahead of ${count(true)} ${field}.`);
    else if (count(false) > duels.length * BAD_SHARE)
      bad.push(`${blame}: behind ${count(false)} ${field}.`);
  }
  const crashes = flagsOf(entry).some(({ id }) => id === 'crash');
  for (const id of WORDED_TRAITS) {
    if (id === 'survives_damage' && crashes) continue;
    if (has(entry, id)) good.push(TRAIT_WORDS[id]?.good ?? '');
    else if (isKnownToLack(entry, id)) bad.push(TRAIT_WORDS[id]?.bad ?? '');
  }
  return { good: good.filter(Boolean), bad: bad.filter(Boolean) };
}
