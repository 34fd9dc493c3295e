/** Orders two versions by their numbers. A suffix is ignored, so 2.0.0-rc counts as 2.0.0. */
export function compareVersions(a: string, b: string): number {
  const [left = [], right = []] = [a, b].map((version) => version.split(/[.+-]/, 3).map(Number));
  return (
    [0, 1, 2].map((part) => (left[part] ?? 0) - (right[part] ?? 0)).find((gap) => gap !== 0) ?? 0
  );
}
