// Reads a file of ordinary Rust types. What cannot be measured is named, with what to write instead.

import { BadFileError } from '../run/problems.ts';
import {
  ARRAY,
  DATE_TIME,
  isRecursive,
  itemsWithin,
  MAPS,
  ROOT_NAME,
  SCALARS,
  SETS,
  TIMESTAMP,
  TUPLE,
  typesHeldBy,
  type Item,
  type Member,
  type RustType,
  type Types,
} from './rust-types.ts';

const HOLDERS = ['Option', 'Vec', 'Box', ...MAPS, ...SETS];
/** The longest that serde and the standard library implement their traits for. */
const [LONGEST_ARRAY, LONGEST_TUPLE] = [32, 12];

const SUBSTITUTES: [names: RegExp, instead: string][] = [
  [/^(str|Cow|PathBuf|Url|SmolStr|CompactString|Ip(v\d)?Addr|Naive\w+|(Big)?Decimal)$/, 'String'],
  [/^(VecDeque|LinkedList|SmallVec|ArrayVec|IndexSet)$/, 'Vec<T>'],
  [/^(\w*Map)$/, 'HashMap<K, V> or BTreeMap<K, V>'],
  [/^(Arc|Rc|Cell|RefCell|Mutex|RwLock)$/, 'the type that it holds, or Box<T>'],
  [/^Bytes(Mut)?$/, 'ByteBuf'],
  [/^(DateTime|OffsetDateTime|UtcDateTime|Zoned)$/, `${DATE_TIME} or ${TIMESTAMP}`],
  [/^(Duration|SystemTime)$/, 'a struct of its two numbers'],
  [/^NonZero/, 'a plain integer'],
  [/^(Raw|Json)?Value$/, 'a struct, a map or an untagged enum for what it holds'],
];

/** serde's options that name code, with the code that the generated program has. */
const CODE_OPTIONS: [keys: RegExp, known: RegExp | undefined, instead: string][] = [
  [
    /^((de)?serialize_)?with$/,
    /^(::)?(serde_bytes|serde_with::rust::double_option)(::(de)?serialize)?$/,
    'Write the type that is sent, such as i64 or String',
  ],
  [
    /^skip_serializing_if$/,
    /(^|::)(Option::is_none|(Vec|String|(Hash|BTree)(Map|Set))::is_empty|ops::Not::not)$/,
    'Write an Option, with "Option::is_none"',
  ],
  [/^default$/, undefined, 'Write an Option, or "default" alone'],
  [/^(from|try_from|into|remote|getter)$/, undefined, 'Write the type that is sent'],
];

const STRING = String.raw`"(?:[^"\\]|\\[^])*"`;
const TOKEN = new RegExp(
  String.raw`//.*|/\*[^]*?\*/|#!?\[(?:${STRING}|\[[^\]]*\]|[^\]"[])*\]|r(#*)"[^]*?"\1|${STRING}|'\\?.'|pub\s*\((?:crate|super|self|in\s[^)]*)\)|(?:r#)?[\p{L}\p{N}_]+|::|\S`,
  'gu',
);
const SERDE_OPTIONS = new RegExp(
  String.raw`^#\[\s*(?:cfg_attr\b.*?,\s*)?serde\s*(\((?:${STRING}|\((?:${STRING}|[^")])*\)|[^"()])*\))`,
  's',
);
const OPTION_WITH_TEXT = new RegExp(String.raw`(\w+)\s*=\s*(${STRING})`, 'g');
const [OPENERS, CLOSERS] = ['([{', ')]}'];

class Parser {
  private readonly tokens: RegExpExecArray[];
  private readonly mentions: { name: string; at: number }[] = [];
  private readonly items: Item[] = [];
  private at = 0;
  private itemName = '';

  constructor(private readonly text: string) {
    this.tokens = [...text.matchAll(TOKEN)].filter(
      ([token]) => !/^(\/[/*]|pub\b(?!\p{L})|#)/u.test(token) || SERDE_OPTIONS.test(token),
    );
  }

  private peek(): string {
    return this.tokens[this.at]?.[0] ?? '';
  }

  private fail(problem: string, where = this.at): never {
    const line = this.text.slice(0, this.tokens[where]?.index).split('\n').length;
    throw new BadFileError(`Line ${line}: ${problem}.`);
  }

  private expected(what: string): never {
    this.fail(`expected ${what}, found ${this.peek() ? `"${this.peek()}"` : 'the end'}`);
  }

  private refuse(what: string, instead: string, where = this.at): never {
    this.fail(`${what} cannot be measured. ${instead}`, where);
  }

  private refuseName(name: string, where: number): never {
    const [, instead] = SUBSTITUTES.find(([names]) => names.test(name)) ?? [];
    if (instead) this.refuse(name, `Write ${instead} instead`, where);
    this.fail(
      `${name} is neither defined here nor one of ${[...SCALARS, ...HOLDERS].join(', ')}. Define it, or write one of those`,
      where,
    );
  }

  private accept(token: string): boolean {
    return this.peek() === token && Boolean(++this.at);
  }

  private expect(token: string): void {
    if (!this.accept(token)) this.expected(`"${token}"`);
  }

  private name(): string {
    if (!/^(r#)?[\p{L}_][\p{L}\p{N}_]*$/u.test(this.peek())) this.expected('a name');
    return this.tokens[this.at++]?.[0] ?? '';
  }

  private list<T>(closer: string, read: () => T): T[] {
    const all: T[] = [];
    while (!this.accept(closer)) {
      all.push(read());
      if (this.peek() !== closer) this.expect(',');
    }
    return all;
  }

  private attributes(): string[] {
    const found: string[] = [];
    for (; this.peek().startsWith('#'); this.at++) {
      const options = SERDE_OPTIONS.exec(this.peek())?.[1] ?? '';
      for (const [option, key = '', text = ''] of options.matchAll(OPTION_WITH_TEXT)) {
        const [, known, instead] = CODE_OPTIONS.find(([keys]) => keys.test(key)) ?? [];
        if (instead && !known?.test(text.slice(1, -1)))
          this.refuse(`${option} names code that`, instead);
      }
      found.push(`#[serde${options}]`);
    }
    return found;
  }

  private array(isBytes: boolean): RustType {
    const inner = this.type(isBytes);
    if (this.peek() === ']') this.refuse('A slice', 'Write Vec<T> instead');
    this.expect(';');
    if (!/^\d+$/.test(this.peek())) this.expected("the array's length in digits");
    const length = Number(this.tokens[this.at++]?.[0]);
    if (length > LONGEST_ARRAY && !isBytes)
      this.refuse(`An array of more than ${LONGEST_ARRAY}`, 'Write Vec<T> instead');
    this.expect(']');
    return { name: ARRAY, inner, length };
  }

  private tuple(): RustType {
    const parts = this.list(')', () => this.type());
    if (parts.length > LONGEST_TUPLE)
      this.refuse(`A tuple of more than ${LONGEST_TUPLE}`, 'Write a tuple struct instead');
    const isBracketed = parts.length === 1 && this.tokens[this.at - 2]?.[0] !== ',';
    return (isBracketed && parts[0]) || { name: TUPLE, parts };
  }

  private type(isBytes = false): RustType {
    if (this.peek() === '&') this.refuse('A reference', 'Write String or Vec<T> instead');
    if (this.accept('[')) return this.array(isBytes);
    if (this.accept('(')) return this.tuple();
    this.accept('::');
    let name = this.name();
    while (this.accept('::')) name = this.name();
    const at = this.at - 1;
    if (name === 'Self') return { name: this.itemName };
    if (!this.accept('<')) {
      this.mentions.push({ name, at });
      return { name };
    }
    if (name === 'DateTime') {
      while (this.accept('chrono') || this.accept('::'));
      if (this.accept('Utc') && this.accept('>')) return { name: DATE_TIME };
    }
    if (!HOLDERS.includes(name)) this.refuseName(name, at);
    const key = MAPS.includes(name) ? this.type() : undefined;
    if (key) this.expect(',');
    const inner = this.type(isBytes);
    if (this.accept(',') && this.peek() !== '>') this.refuse('A hasher', 'Leave it out');
    this.expect('>');
    return { name, inner, ...(key && key.name !== 'String' && { key }) };
  }

  private field(isNamed: boolean): Member {
    const attributes = this.attributes();
    const name = isNamed ? this.name() : '';
    if (isNamed) this.expect(':');
    return { name, attributes, type: this.type(attributes.join().includes('"serde_bytes')) };
  }

  private fields(): Member[] | undefined {
    if (this.accept('{')) return this.list('}', () => this.field(true));
    if (!this.accept('(')) return undefined;
    if (this.peek() === ')') this.refuse('An empty pair of brackets', 'Leave it out');
    return this.list(')', () => this.field(false));
  }

  private variant(): Member {
    const variant = { attributes: this.attributes(), name: this.name() };
    const fields = this.fields();
    // serde ignores a discriminant.
    if (this.accept('=')) while (!['', ',', '}'].includes(this.peek())) this.at++;
    const [only, second] = fields ?? [];
    if (only?.name === '' && !second && only.attributes.length === 0)
      return { ...variant, type: only.type };
    return fields ? { ...variant, fields } : variant;
  }

  private members(kind: Item['kind']): Member[] {
    if (this.peek() === '<')
      this.refuse('A generic or borrowing type', 'Write it out with the owned types that it holds');
    if (kind === 'type') {
      this.expect('=');
      return [this.field(false)];
    }
    if (kind === 'struct')
      return this.fields() ?? this.refuse('A unit struct', `Write type ${this.itemName} = ();`);
    this.expect('{');
    if (this.peek() === '}') this.refuse('An enum without variants', 'Leave it out');
    return this.list('}', () => this.variant());
  }

  /** Passes over an item that declares no type, such as a function. */
  private skipItem(kind: string): void {
    for (let depth = 0; this.peek();) {
      const token = this.peek();
      if (kind === 'impl' && depth === 0 && /^(Serialize|Deserialize)$/.test(token))
        this.refuse(`A hand-written ${token}`, 'Write the type that is sent, without it');
      this.at++;
      depth += Number(OPENERS.includes(token)) - Number(CLOSERS.includes(token));
      if (depth === 0 && (token === ';' || token === '}')) return;
    }
  }

  private item(): void {
    const attributes = this.attributes();
    const kind = this.name();
    if (/^(use|impl|fn|async|const|static|trait|mod|extern|macro_rules)$/.test(kind))
      return this.skipItem(kind);
    if (kind !== 'struct' && kind !== 'enum' && kind !== 'type')
      this.fail(`expected a struct or an enum, found "${kind}"`, this.at - 1);
    const name = (this.itemName = this.name());
    if (this.items.some((item) => item.name === name))
      this.fail(`${name} is defined twice`, this.at - 1);
    this.items.push({ kind, name, attributes, members: this.members(kind) });
  }

  all(): Item[] {
    while (this.peek()) if (!this.accept(';')) this.item();
    const known = new Set([...SCALARS, ...this.items.map((item) => item.name)]);
    const unknown = this.mentions.find(({ name }) => !known.has(name));
    if (unknown) this.refuseName(unknown.name, unknown.at);
    // Theirs are sent in other ways than the type of that name here.
    const foreign = /\b(jiff|prost_types)::(\{[^}]*)?\bTimestamp\b/.exec(this.text);
    const mention = this.mentions.find(({ name }) => name === TIMESTAMP);
    if (foreign && mention)
      this.refuse(`${foreign[1]}'s ${TIMESTAMP}`, `Write ${DATE_TIME} instead`, mention.at);
    return this.items;
  }
}

/** One message is a `Message`, or else the only type that holds all the others. */
export function parseTypes(text: string): Types {
  const items = new Parser(text).all();
  if (isRecursive({ items: items.filter(({ kind }) => kind === 'type') }))
    throw new BadFileError('An alias holds itself. Write a struct instead.');
  const named = items.find(({ name }) => name === ROOT_NAME);
  const [aliased] = named?.kind === 'type' ? typesHeldBy(named) : [];
  const isHeld = itemsWithin(items.flatMap(typesHeldBy), items).has(ROOT_NAME);
  if (aliased && !isHeld) return { root: aliased, items: items.filter((item) => item !== named) };
  const [root, second] = named
    ? [named]
    : items.filter(({ name }) => itemsWithin([{ name }], items).size === items.length);
  if (!root || second)
    throw new BadFileError(
      `It has no type named ${ROOT_NAME}, which is what is measured. Add: type ${ROOT_NAME} = YourType;`,
    );
  return { root: { name: root.name }, items };
}
