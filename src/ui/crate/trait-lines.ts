// What is known of a crate besides its size and speed, as the lines of a table.
import type { RunHeader } from '../../run/catalogue.ts';
import { factsOf, lastReleaseOf } from '../../run/crate-facts.ts';
import { FOOTPRINT_MEASURES } from '../../run/measurements.ts';
import { crashIn, TESTS } from '../../run/probes.ts';
import type { ProbeResult } from '../../run/schema.ts';
import { FORMAT_LABELS, meets, type ListedEntry, type Requirement } from '../../run/traits.ts';
import { footprintOf, probesOf, type Trials } from '../../run/trials.ts';
import { programsUsing, SURVEY } from '../../run/who-uses.ts';
import { capitalise, formatDate, formatNumber } from '../../text/format.ts';

export interface TraitCell {
  text: string;
  /** The exception to it, or an example. */
  aside?: string;
  tone?: 'good' | 'bad';
}

export interface TraitLine extends TraitCell {
  label: string;
  /** How to say it of several crates that all have this cell. Absent where that is no news. */
  shared?: string;
}

/** A label, and the words for crates that all have it, or all lack it. */
const YES_OR_NO: [Requirement, label: string, all: string, none?: string][] = [
  ['serde', 'Through serde, as measured', 'work through serde'],
  [
    'languages',
    'Other languages read it',
    'can be read from other languages',
    'need Rust at both ends',
  ],
  ['standard', 'Standard format', 'write a standard format'],
  ['stable_format', 'Format promised stable', 'promise a stable format', 'may change their format'],
  ['self_describing', 'Readable without the types', 'can be read without the types'],
  ['zero_copy', 'Reads fields in place', 'read fields in place'],
  ['no_schema', 'Works without a schema file', '', 'need a schema file'],
  ['no_std', 'Builds without std', 'build without std'],
  ['no_alloc', 'Builds without an allocator', 'build without an allocator'],
  ['canonical', 'One encoding for each value', 'have one encoding for each value'],
];

const UNKNOWN = 'Unknown';
const PROGRAMS_NAMED = 3;

function yesOrNo(
  entry: ListedEntry,
  [id, label, all, none]: (typeof YES_OR_NO)[number],
): TraitLine {
  const has = meets(entry, id);
  if (has === undefined) return { label, text: UNKNOWN };
  return has
    ? { label, text: 'Yes', tone: 'good', shared: all }
    : { label, text: 'No', shared: none };
}

function maintainedLine(entry: ListedEntry): TraitLine {
  const line = yesOrNo(entry, ['maintained', 'Maintained', 'are maintained', 'are unmaintained']);
  return meets(entry, 'maintained') === false ? { ...line, tone: 'bad' } : line;
}

const hasFailed = ({ outcome }: ProbeResult): boolean => outcome !== 'ok' && outcome !== 'skipped';

function damageLine(entry: ListedEntry, probes: readonly ProbeResult[]): TraitLine {
  const label = 'Damaged input';
  const survives = meets(entry, 'survives_damage');
  const failures = probes.filter((it) => TESTS[it.test].family === 'damage' && hasFailed(it));
  if (survives === undefined) return { label, text: 'Not tried' };
  if (survives) {
    const aside = failures.length > 0 ? 'unless your type is recursive' : undefined;
    const shared = `survived damaged input${aside ? ' (except with a recursive type)' : ''}`;
    return { label, text: 'Survived', tone: 'good', aside, shared };
  }
  const crash = crashIn(probes);
  const isAvoidable = failures.every((it) => it.needsRecursiveType || it.setting?.outcome === 'ok');
  return {
    label,
    text: crash ? `${capitalise(crash)}s` : 'Can ask for a huge heap',
    tone: 'bad',
    aside: isAvoidable ? 'unless you set its limit' : undefined,
    shared: crash ? `${crash} on damaged input` : 'can ask for a huge heap on damaged input',
  };
}

function addedFieldLine(entry: ListedEntry): TraitLine {
  const label = 'An added field';
  const survives = meets(entry, 'added_field');
  if (survives === undefined) return { label, text: 'Not tried' };
  return survives
    ? { label, text: 'Survived', tone: 'good', shared: 'survived an added field' }
    : { label, text: 'Breaks it', tone: 'bad', shared: 'break when a field is added' };
}

/** The surveyed programs that use it, by their own names, the most starred first. */
export function usersOfCrate(entry: ListedEntry, run: RunHeader): string[] | undefined {
  const facts = factsOf(entry, run.date);
  return facts && programsUsing(facts).map((repository) => repository.replace(/.*\//, ''));
}

export const USERS_LABEL = `Used directly by, of ${SURVEY.programs.length} well-known programs`;

export function traitLines(
  entry: ListedEntry,
  run: RunHeader,
  trials: Trials | undefined,
): TraitLine[] {
  const [facts, footprint] = [factsOf(entry, run.date), footprintOf(trials, entry)];
  const [users, released] = [usersOfCrate(entry, run), lastReleaseOf(facts)];
  const probes = probesOf(trials, entry).filter(({ wire }) => !wire);
  const measures = (['wasmGzipBytes', 'buildCpuSeconds'] as const).map((key) => {
    const { label, unit, factor } = FOOTPRINT_MEASURES[key];
    const value = footprint?.[key];
    return {
      label,
      text: value === undefined ? 'Not measured' : `${formatNumber(value / factor)} ${unit}`,
    };
  });
  const format = facts?.format && FORMAT_LABELS[facts.format];
  return [
    maintainedLine(entry),
    damageLine(entry, probes),
    addedFieldLine(entry),
    {
      label: 'Format',
      text: format || UNKNOWN,
      shared: format && facts.format !== 'own' ? `write ${format}` : undefined,
    },
    ...YES_OR_NO.map((trait) => yesOrNo(entry, trait)),
    {
      label: USERS_LABEL,
      text: users ? String(users.length) : UNKNOWN,
      aside:
        users &&
        users.slice(0, PROGRAMS_NAMED).join(', ') + (users.length > PROGRAMS_NAMED ? '…' : ''),
    },
    ...measures,
    { label: 'Last release', text: released ? formatDate(released) : UNKNOWN },
    { label: 'Licence', text: facts?.licence ?? UNKNOWN },
  ];
}

export const TRAITS_BASIS =
  'Damaged input, added fields, encodings and builds were tried; the other facts are model-labelled.';
