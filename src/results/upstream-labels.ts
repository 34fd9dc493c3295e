// Upstream describes a variant in free text. This is the one place that interprets that text.
import { RECEIVING } from './measurements.ts';
import type { Figure } from './run.ts';

const SKIPS_VALIDATION = /\b(un|non[- ]?|not )(validated|verified)\b/i;
const VALIDATES = /\b(validated|verified|progressive)\b/i;
const CONVERTS = /populate|convert/i;
const PLAIN_WORK = /^(only )?(encode|decode|prepend)$/i;

/** These can skip validation, and early write-ups do not say whether they did. */
const MAY_SKIP_VALIDATION: readonly string[] = ['rkyv', 'flatbuffers'];

export const cannotValidate = (crate: string): boolean => crate === 'abomonation';

function validationOf(crate: string, label: string): NonNullable<Figure['validation']> {
  if (SKIPS_VALIDATION.test(label) || cannotValidate(crate)) return 'unvalidated';
  if (VALIDATES.test(label)) return 'validated';
  return MAY_SKIP_VALIDATION.includes(crate) ? 'unknown' : 'validated';
}

const isRecognised = (label: string): boolean =>
  [SKIPS_VALIDATION, VALIDATES, CONVERTS, PLAIN_WORK].some((pattern) => pattern.test(label));

/** Gives typed flags to the figures of one measurement of one row, from their labels. */
export function withFlags(crate: string, siblings: readonly Figure[]): Figure[] {
  const hasPrimary = siblings.some(({ variant }) => variant === undefined);
  const anyConverts = siblings.some(({ variant }) => CONVERTS.test(variant ?? ''));

  return siblings.map((figure) => {
    const label = figure.variant ?? '';
    // V8 is slow to add a key to an object that was made by spreading.
    const flagged = Object.assign({}, figure);
    if (RECEIVING.includes(figure.measurement)) flagged.validation = validationOf(crate, label);
    if (anyConverts) flagged.conversion = CONVERTS.test(label) ? 'included' : 'skipped';
    if (label && hasPrimary && !isRecognised(label)) flagged.differentWork = true;
    return flagged;
  });
}
