// What a saved chart says, so that it is not misread away from its page.
import type { ComparedMeasure } from '../../model/comparison.ts';
import type { RunHeader } from '../../results/catalogue.ts';
import { runCreditText } from '../../ui/run-names.ts';
import type { Sheet } from './sheet.ts';
import { answerOf, subjectOf } from './wording.ts';

export interface Picture {
  title: string;
  settings: string;
  source: string;
}

const creditOf = (role: string, run: RunHeader): string =>
  `${role}${run.coverage === 'full' ? '' : ` (a ${run.coverage} run)`}: ${runCreditText(run)}`;

export function pictureOf(sheet: Sheet, charted: ComparedMeasure, title: string): Picture {
  const { rows, unfilteredCount } = sheet;
  const settings = [
    subjectOf(sheet),
    ...answerOf({ ...sheet, measures: [charted] }),
    rows.length < unfilteredCount &&
      `Filtered to ${rows.length} of ${unfilteredCount} rows; any counts are of all.`,
    'Left is less than in the base, on a log scale.',
  ];
  return {
    title,
    settings: settings.filter(Boolean).join(' '),
    source: `${creditOf('Base', sheet.base)} ${creditOf('Compared', sheet.run)}`,
  };
}
