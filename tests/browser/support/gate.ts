/** Holds a request until the test lets it through. Node 20 lacks Promise.withResolvers. */
export function gate(): { promise: Promise<void>; resolve: () => void } {
  let resolve = (): void => {};
  const promise = new Promise<void>((open) => (resolve = open));
  return { promise, resolve };
}
