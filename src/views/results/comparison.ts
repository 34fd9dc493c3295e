// How figures read against a baseline, the same in the table and in Markdown.
import { formatAdvantage } from '../../model/baseline.ts';
import type { GridFigure } from '../../model/figure-grid.ts';
import { advantageOver } from '../../model/reference-figure.ts';
import type { ShownColumn } from './shown-column.ts';

export const NO_BASELINE_FIGURE = 'no baseline figure';

export interface FigureReading {
  text: string;
  interval?: string;
  /** Why the figure stands as measured although there is a baseline. */
  remark?: string;
  isBetter?: boolean;
}

function advantageText(ratio: number): string {
  if (ratio === Infinity) return 'better: needs none';
  return ratio === 0 ? 'worse: baseline needs none' : formatAdvantage(ratio);
}

export function figureReading(figure: GridFigure, column: ShownColumn): FigureReading {
  const { reference, unitLabel } = column;
  const [text, interval] = [column.textOf(figure), column.intervalOf(figure)];
  if (reference === undefined) return { text, interval };
  if (reference === null || reference === figure) {
    const remark = reference ? 'reference' : NO_BASELINE_FIGURE;
    return { text: `${text} ${unitLabel}`.trim(), interval, remark };
  }
  const advantage = advantageText(advantageOver(reference, figure));
  return {
    text: advantage,
    interval: interval && `${interval} ${unitLabel}`.trim(),
    isBetter: advantage.includes('better'),
  };
}
