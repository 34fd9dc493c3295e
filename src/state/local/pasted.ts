// What this tab knows of pasted messages beyond their figures. It names their keys, so it is never stored.
import { signal } from '@preact/signals';
import type { Progress } from '../../estimate/estimator.ts';
import type { Doubt } from '../../messages/infer.ts';

export interface Findings {
  /** In the sample, and in the input. */
  count: number;
  total: number;
  /** What was not read. */
  warnings: string[];
  rustTypes: string;
  doubts: Doubt[];
  /** Where the messages were taken from, and the other lists that could have been meant. */
  pointer?: string;
  otherPointers: string[];
}

export interface Pasted extends Findings {
  /** What measures the same messages, with the same choices. */
  command: string;
  /** Each works the figures out again, in place of these. */
  turn: (doubt: Doubt) => void;
  takeList: (pointer: string) => void;
}

/** By the id of their run. */
export const pastedMessages = signal<ReadonlyMap<string, Pasted>>(new Map());

export interface Work {
  stage: 'reading' | Progress['stage'];
  share: number;
  /** Of the run that it is filling or will replace, once there is one. */
  runId?: string;
  /** Resolves once nothing more will be stored. */
  stop: () => Promise<void>;
}

export const workOnPasted = signal<Work | undefined>(undefined);
