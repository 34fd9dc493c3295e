// The whole verdict as plain lines, for the copied decision and the terminal.
import { caveatsText } from './caveats.ts';
import type { Ranking } from './ranking.ts';
import { limitsOf, reasonOf, stepAmount, stepGain, stepLabel, stepNote } from './verdict-words.ts';
import type { Verdict } from './verdict.ts';
import { choiceName, figureHeader } from './wording.ts';

/** All that the page says under the headline, a paragraph each. */
export const explanationOf = (verdict: Verdict, ranking: Ranking): string[] =>
  [
    reasonOf(verdict, ranking),
    limitsOf(verdict, ranking).join(' '),
    verdict.chosen ? caveatsText(verdict.caveats, verdict.chosen, ranking) : '',
  ].filter(Boolean);

/** The headers, then a line for each step. */
export function stepsTableOf(verdict: Verdict, ranking: Ranking): string[][] {
  const amount = (value: number): string => stepAmount(value, verdict, ranking);
  const lines = verdict.steps.map((step) => [
    stepLabel(step, verdict, ranking),
    [choiceName(step), stepNote(step, ranking)].filter(Boolean).join(', '),
    (step.estimate ? '≈ ' : '') + amount(step.figure.value),
    stepGain(step, verdict, ranking),
    step.mark ? amount(step.mark) : '',
  ]);
  return lines.length > 0
    ? [['Step', 'Choice', figureHeader(ranking), 'Change', 'Had to reach'], ...lines]
    : [];
}
