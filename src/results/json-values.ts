// Looks into parsed JSON that no schema has checked yet.
export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const memberOf = (value: unknown, key: string): unknown =>
  isObject(value) ? value[key] : undefined;

export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const membersOf = (value: unknown): [string, unknown][] =>
  isObject(value) ? Object.entries(value) : [];

export function hasMoreValuesThan(root: unknown, most: number): boolean {
  const values = [root];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    for (const child of Array.isArray(value) ? value : Object.values(value)) {
      if (values.push(child) > most) return true;
    }
  }
  return false;
}
