// What the charts of single points share: an axis in a figure's own unit, and tooltips.
import { Chart, Tooltip, type ChartOptions } from 'chart.js';
import type { Unit } from '../../run/schema.ts';
import { formatPlain, scaleFor } from '../../text/format.ts';
import { logRangeAround, logTicks } from './log-axis.ts';

Chart.register(Tooltip);

export function valueAxis(values: readonly number[], unit: Unit, title: string): object {
  function tickLabel(value: number): string {
    const { factor, label } = scaleFor(unit, [value]);
    return `${formatPlain(value / factor, 3)} ${label}`;
  }
  const look = {
    border: { display: false },
    title: { display: true, text: title, padding: 2 },
    ticks: { callback: tickLabel, maxRotation: 0, autoSkipPadding: 8, font: { size: 11 } },
  };
  // A count can be zero, which a logarithmic axis has no place for.
  if (values.includes(0)) return { ...look, type: 'linear', min: 0, grace: '8%' };
  const range = logRangeAround(values);
  return {
    ...look,
    ...range,
    type: 'logarithmic',
    afterBuildTicks(axis: { ticks: { value: number }[] }): void {
      axis.ticks = logTicks(range).map((value) => ({ value }));
    },
  };
}

/** A point, with the lines of its tooltip. */
export interface ReadablePoint {
  x: number;
  y: number;
  reading: string[];
}

export const WITH_TOOLTIPS: ChartOptions<'line'> = {
  events: ['mousemove', 'mouseout', 'click'],
  elements: { point: { hitRadius: 12, hoverRadius: 7 } },
  plugins: {
    tooltip: {
      displayColors: false,
      filter: ({ raw }) => 'reading' in (raw as object),
      callbacks: { title: () => '', label: ({ raw }) => (raw as ReadablePoint).reading },
    },
  },
};
