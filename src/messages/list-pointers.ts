// Where in a document its messages are: reads a pointer, and suggests some.

export interface ListChoice {
  pointer: string;
  /** The objects that it gives in the part of the text that was searched. */
  count: number;
}

export const ANY = '*';
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"\s*:?|[[\]{}]/g;
const LONGEST_SEARCH = 100_000;
const MOST_CHOICES = 3;
const DEEPEST_CHOICE = 12;

/** Takes a JSON Pointer, also without its first slash, or with dots and [] as jq has them. */
export function stepsOf(pointer: string): string[] {
  const steps = pointer.includes('/')
    ? pointer.replace(/^\/|\/$/g, '').split('/')
    : pointer
        .replace(/\.?\[(\d*|\*)]/g, (_, index: string) => `.${index || ANY}`)
        .replace(/^\./, '')
        .split('.');
  return steps.join('') === ''
    ? []
    : steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** The longest lists of objects in a text that may be cut, in the order in which they begin. */
export function listChoices(json: string): ListChoice[] {
  /** Undefined stands for an array. */
  const keys: (string | undefined)[] = [];
  const counts = new Map<string, number>();
  for (const [token] of json.slice(0, LONGEST_SEARCH).matchAll(TOKEN)) {
    const isItem = token === '{' && keys.length > 0 && keys.at(-1) === undefined;
    if (isItem && keys.length <= DEEPEST_CHOICE) {
      const steps = keys
        .slice(0, -1)
        .map((key) => key?.replaceAll('~', '~0').replaceAll('/', '~1') ?? ANY);
      const pointer = `/${steps.join('/')}`;
      counts.set(pointer, (counts.get(pointer) ?? 0) + 1);
    }
    if (token === '{' || token === '[') keys.push(token === '{' ? '' : undefined);
    else if (token === '}' || token === ']') keys.pop();
    else if (token.endsWith(':')) keys.splice(-1, 1, token.slice(1, token.lastIndexOf('"')));
  }
  const choices = [...counts].map(([pointer, count]) => ({ pointer, count }));
  const longest = choices.toSorted((a, b) => b.count - a.count).slice(0, MOST_CHOICES);
  return choices.filter((choice) => longest.includes(choice));
}
