// How figures read against a baseline, the same in the table and in Markdown.
import { formatAdvantage } from '../../model/baseline.ts';
import type { GridFigure } from '../../model/figure-grid.ts';
import { intervalOf, overlap } from '../../model/noise.ts';
import { advantageOver } from '../../model/reference-figure.ts';
import type { Run } from '../../results/run.ts';
import type { ShownColumn } from './shown-column.ts';

export const WITHIN_NOISE = 'within noise';
const NO_BASELINE_FIGURE = 'no baseline figure';

export interface FigureReading {
  text: string;
  interval?: string;
  /** Why the figure stands as measured although there is a baseline, or why its ratio says little. */
  remark?: string;
  isBetter?: boolean;
}

function advantageText(ratio: number): string {
  if (ratio === Infinity) return 'better: needs none';
  return ratio === 0 ? 'worse: baseline needs none' : formatAdvantage(ratio);
}

export function figureReading(
  figure: GridFigure,
  column: ShownColumn,
  harness: Run['harness'],
): FigureReading {
  const { reference, unitLabel } = column;
  const [text, interval] = [column.textOf(figure), column.intervalOf(figure)];
  if (reference === undefined) return { text, interval };
  if (reference === null || reference === figure) {
    const remark = reference ? 'reference' : NO_BASELINE_FIGURE;
    return { text: `${text} ${unitLabel}`.trim(), interval, remark };
  }
  const advantage = advantageText(advantageOver(reference, figure));
  const isNoise =
    figure.unit === 'ns' && overlap(intervalOf(figure, harness), intervalOf(reference, harness));
  return {
    text: advantage,
    interval: interval && `${interval} ${unitLabel}`.trim(),
    remark: isNoise ? WITHIN_NOISE : undefined,
    isBetter: !isNoise && advantage.includes('better'),
  };
}
