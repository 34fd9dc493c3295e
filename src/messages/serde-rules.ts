// What serde's attributes say about a user's types, as plain records.

import { fieldsOf, type Item, type Member, type RustType, type Types } from './rust-types.ts';

/** Keeps null apart from absent in an `Option<Option<T>>`. */
export const DOUBLE_OPTION = 'serde_with::rust::double_option';

export interface FieldRules {
  type: RustType;
  /** Empty in a tuple. */
  key: string;
  aliases: string[];
  hasDefault: boolean;
  isFlattened: boolean;
  isDoubleOption: boolean;
  /** Written by `serde_bytes`. */
  isBytes: boolean;
  /** Left out when it is None, empty or false. */
  skipsEmpty: boolean;
}

export interface VariantRules {
  key: string;
  aliases: string[];
  form: 'unit' | 'newtype' | 'tuple' | 'struct';
  fields: FieldRules[];
}

export interface ItemRules {
  kind: Item['kind'];
  name: string;
  /** A struct or an alias has one. */
  variants: VariantRules[];
  tag?: string;
  content?: string;
  isUntagged: boolean;
  isTransparent: boolean;
  deniesUnknown: boolean;
  /** False if it has an attribute whose effect only the real serde knows. */
  isModelled: boolean;
}

export type Rules = ReadonlyMap<string, ItemRules>;

/** Each attribute that is modelled, as `name` or `name=value`. */
const MODELLED = new RegExp(
  `^((rename|rename_all|rename_all_fields|alias|tag|content|expecting)=.*|untagged|transparent|deny_unknown_fields|default|flatten|with=(::)?(serde_bytes|${DOUBLE_OPTION})|skip_serializing_if=.*(Option::is_none|(Vec|String|Map|Set)::is_empty|Not::not))$`,
  's',
);
const OPTION = /(\w+)\s*(?:=\s*"((?:[^"\\]|\\.)*)")?/gs;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', 0: '\0' };

const unescaped = (text: string): string =>
  text.replace(/\\(?:u\{(\w+)\}|x(\w\w)|(.))/g, (_, long?: string, short?: string, mark = '') => {
    const code = long ?? short;
    return code ? String.fromCodePoint(parseInt(code, 16)) : (ESCAPES[mark] ?? mark);
  });

const optionsOf = ({ attributes }: Item | Member): string[] =>
  attributes.flatMap((attribute) =>
    [...attribute.slice(attribute.indexOf('(')).matchAll(OPTION)].map(([, name = '', value]) =>
      value === undefined ? name : `${name}=${unescaped(value)}`,
    ),
  );

const valuesOf = (options: readonly string[], name: string): string[] =>
  options.filter((it) => it.startsWith(`${name}=`)).map((it) => it.slice(name.length + 1));

/** By serde's own rules, which split words more simply than a library for cases does. */
function inCase(name: string, style: string | undefined, isVariant: boolean): string {
  const snake = isVariant ? name.replace(/(?<!^)\p{Lu}/gu, '_$&').toLowerCase() : name;
  const pascal = isVariant
    ? name
    : name.replace(/(?:^_*|_+)(.?)/g, (_, first: string) => first.toUpperCase());
  const styles: Record<string, string> = {
    lowercase: isVariant ? name.toLowerCase() : name,
    UPPERCASE: name.toUpperCase(),
    PascalCase: pascal,
    camelCase: pascal.replace(/^./, (first) => first.toLowerCase()),
    snake_case: snake,
    SCREAMING_SNAKE_CASE: snake.toUpperCase(),
    'kebab-case': snake.replaceAll('_', '-'),
    'SCREAMING-KEBAB-CASE': snake.toUpperCase().replaceAll('_', '-'),
  };
  return styles[style ?? ''] ?? name;
}

function namesOf(
  member: Member,
  style: string | undefined,
  isVariant: boolean,
): { key: string; aliases: string[] } {
  const options = optionsOf(member);
  return {
    key: valuesOf(options, 'rename')[0] ?? inCase(member.name.replace(/^r#/, ''), style, isVariant),
    aliases: valuesOf(options, 'alias'),
  };
}

function bodyOf(
  members: readonly Member[],
  style: string | undefined,
  haveDefaults: boolean,
): Pick<VariantRules, 'form' | 'fields'> {
  const fields = members.map((member): FieldRules => {
    const options = optionsOf(member);
    const [module = ''] = valuesOf(options, 'with');
    return {
      ...namesOf(member, style, false),
      type: member.type ?? { name: '()', parts: [] },
      hasDefault: haveDefaults || options.includes('default'),
      isFlattened: options.includes('flatten'),
      isDoubleOption: module.endsWith(DOUBLE_OPTION),
      isBytes: module.endsWith('serde_bytes'),
      skipsEmpty: valuesOf(options, 'skip_serializing_if').length > 0,
    };
  });
  if (members[0]?.name !== '') return { form: 'struct', fields };
  return { form: fields.length === 1 ? 'newtype' : 'tuple', fields };
}

function itemRules(item: Item): ItemRules {
  const { kind, name, members } = item;
  const options = optionsOf(item);
  const [style, fieldStyle, tag, content] = [
    'rename_all',
    'rename_all_fields',
    'tag',
    'content',
  ].map((option) => valuesOf(options, option)[0]);
  const variantOf = (member: Member): VariantRules => ({
    ...namesOf(member, style, true),
    ...bodyOf(fieldsOf(member), valuesOf(optionsOf(member), 'rename_all')[0] ?? fieldStyle, false),
    ...(!member.type && !member.fields && { form: 'unit' }),
  });
  const within = members.flatMap((member) => [member, ...(member.fields ?? [])]).flatMap(optionsOf);
  return {
    kind,
    name,
    variants:
      kind === 'enum'
        ? members.map(variantOf)
        : [{ key: name, aliases: [], ...bodyOf(members, style, options.includes('default')) }],
    tag,
    content,
    isUntagged: options.includes('untagged'),
    isTransparent: kind === 'type' || options.includes('transparent'),
    deniesUnknown: options.includes('deny_unknown_fields'),
    isModelled:
      [...options, ...within].every((option) => MODELLED.test(option)) &&
      !within.includes('untagged') &&
      (kind === 'enum' || tag === undefined),
  };
}

export const rulesOf = ({ items }: Types): Rules =>
  new Map(items.map((item) => [item.name, itemRules(item)]));
