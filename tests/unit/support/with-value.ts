/** JSON text with one value replaced, or removed by undefined. `path` is like `rows[0].entry`. */
export function withValue(text: string, path: string, value: unknown): string {
  const json = JSON.parse(text);
  const keys = path.replaceAll(']', '').split(/[.[]/);
  const last = keys.pop() ?? '';
  keys.reduce((parent, key) => parent[key], json)[last] = value;
  return JSON.stringify(json);
}
