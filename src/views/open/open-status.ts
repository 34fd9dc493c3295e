// What the first script and the readers share.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';

/** What is being opened, why it could not be, or what was just removed. */
export const opening = signal<JSX.Element | null>(null);

export const PASTED_NAME = 'Pasted text';

/** Opens files as a drop would. */
export type Give = (files: readonly File[]) => void;
