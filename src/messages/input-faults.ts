// What is wrong with an input, as records, and their wording. None quotes a message's values.
import { shellPath, shellWord } from '../readers/message-file.ts';
import { BadFileError } from '../run/problems.ts';
import { formatCount, formatList, formatPlain } from '../text/format.ts';
import type { ListChoice } from './list-pointers.ts';

/** A text that is not JSON messages. */
export type Lookalike =
  | { kind: 'prefixed'; line: number; cutCommand: string | undefined }
  | { kind: 'table' | 'python' | 'markup' | 'binary' | 'not-json' };

export interface LeftOut {
  cause: 'invalid' | 'cut' | 'surrogate' | 'huge-number' | 'no-list';
  count: number;
  /** The first few. */
  places: string[];
}

export type Refusal =
  | Lookalike
  | { kind: 'encoding' | 'gzip' }
  | { kind: 'broken' | 'unclosed' | 'after-array' | 'too-deep'; line: number }
  | { kind: 'too-long'; line: number; choices: ListChoice[] }
  | { kind: 'no-list'; pointer: string; choices: ListChoice[] }
  | { kind: 'too-few'; count: number; least: number; choices: ListChoice[]; leftOut: LeftOut[] }
  | { kind: 'too-many-bad'; bad: LeftOut; goodCount: number };

const CAUSES: Record<LeftOut['cause'], string> = {
  invalid: 'not valid JSON',
  cut: 'cut short',
  surrogate: 'with half of a surrogate pair, which no Rust string holds',
  'huge-number': 'with a number that no Rust type holds',
  'no-list': 'with no array at that pointer',
};

const placesText = ({ count, places }: LeftOut): string =>
  places.join('; ') +
  (count > places.length ? `; and ${formatPlain(count - places.length)} more` : '');

export const leftOutText = (leftOut: LeftOut): string =>
  `Left out, ${CAUSES[leftOut.cause]}: ${placesText(leftOut)}.`;

export function choicesText(choices: readonly ListChoice[]): string {
  const options = choices.map(({ pointer }) => `--at ${shellWord(pointer)}`).join(' or ');
  return options && ` If the messages are in an array inside it, add ${options}`;
}

/** The page offers the lists as buttons, and cannot be piped to. */
export function refusalText(refusal: Refusal, name: string, reader: 'command' | 'page'): string {
  const isCommand = reader === 'command';
  const piped = (command: string): string =>
    `${command} ${shellPath(name)} ${isCommand ? '| wirerate measure -' : '> messages.jsonl'}`;
  const choices = isCommand && 'choices' in refusal ? choicesText(refusal.choices) : '';
  switch (refusal.kind) {
    case 'prefixed':
      return `It looks like a log: there is text before each message, as on line ${refusal.line}. Cut that text first${refusal.cutCommand ? `, as in:\n${piped(refusal.cutCommand)}` : '.'}`;
    case 'table':
      return `It looks like a table, such as CSV, and not JSON. Convert each row to a JSON object, as in:\n${piped('mlr --icsv --ojsonl cat')}`;
    case 'python':
      return 'It looks like values that Python printed, and not JSON. Write them with json.dumps.';
    case 'markup':
      return 'It looks like XML or a web page, and not JSON. Give the messages as JSON, one on each line.';
    case 'binary':
      return 'It is binary, or UTF-16 with no byte order mark. Give the messages as JSON in UTF-8, one on each line.';
    case 'not-json':
      return 'It does not begin as JSON does. Give the messages as JSON, one on each line or in one array, with nothing before them.';
    case 'encoding':
      return 'It is not valid UTF-8 text. Save it as UTF-8.';
    case 'gzip':
      return `Its gzip is cut short or damaged. To measure what can be unpacked:\n${piped('gzip -dc')}`;
    case 'broken':
      return `It is not valid JSON at line ${refusal.line}, and where the next message begins is unclear. Mend it there.`;
    case 'unclosed':
      return `It is cut short at line ${refusal.line}: a bracket is still open.`;
    case 'after-array':
      return `It is an array of messages, with more after its end, at line ${refusal.line}. Put all in one array, or each message on its own line.`;
    case 'too-deep':
      return `The message at line ${refusal.line} is nested more than 100 deep, which is the limit.`;
    case 'too-long':
      return `The message at line ${refusal.line} never ends, or is over 1 MB, which is the limit.${choices}`;
    case 'no-list':
      return `It has no array at ${refusal.pointer}.${choices}`;
    case 'too-few':
      return [
        `It holds ${formatCount(refusal.count, 'message')}, and measuring takes ${refusal.least} or more.${choices}`,
        ...refusal.leftOut.map(leftOutText),
      ].join('\n');
    case 'too-many-bad':
      return `It has ${formatList([formatCount(refusal.goodCount, 'message'), formatCount(refusal.bad.count, 'line')])} of invalid JSON, too many to leave out: ${placesText(refusal.bad)}. Mend or remove them.`;
  }
}

export class RefusedInput extends BadFileError {
  constructor(
    readonly inputName: string,
    readonly refusal: Refusal,
  ) {
    super(`${inputName} cannot be used.\n${refusalText(refusal, inputName, 'command')}`);
  }
}
