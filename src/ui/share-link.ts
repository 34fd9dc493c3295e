import type { Store } from '../state/store.ts';

/** The address of the present view, which names its run even when nothing was changed. */
export const absoluteLink = (store: Store): string =>
  location.origin + location.pathname + store.queryWith();
