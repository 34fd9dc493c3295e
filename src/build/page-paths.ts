// Where the pages of crates and of pairs are written.
import { createHash } from 'node:crypto';
import { ROUTES } from '../app/routes.ts';
import type { Change } from '../state/store.ts';

const PLAIN_NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z\d][a-z\d_-]{0,63}$/;

/** A folder's name on every system, whatever the entry's is. Only names that change get a hash. */
export function slugOf(name: string): string {
  if (PLAIN_NAME.test(name)) return name;
  const letters = name
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, 40);
  return `_${letters}-${createHash('sha256').update(name).digest('hex').slice(0, 8)}`;
}

/** A list's, where the change names no subject. */
export function pathOf({ view, crate, pins = [] }: Change): string | undefined {
  const subject = view === 'crate' ? (crate ? [crate] : []) : pins.toSorted();
  const folder = view && ROUTES[view].folder;
  return folder && `${folder}/${subject.length > 0 ? `${subject.map(slugOf).join('-vs-')}/` : ''}`;
}
