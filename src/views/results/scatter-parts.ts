// What the charts of size against time share: their axes, and the names beside their points.
import type { Unit } from '../../run/schema.ts';
import { formatPlain, scaleFor } from '../../text/format.ts';
import type { ChartJs, Pixel } from '../../ui/chart/chart.tsx';
import { logRangeAround, logTicks } from '../../ui/chart/log-axis.ts';
import type { Palette } from '../../ui/chart/palette.ts';
import type { Placement } from './tradeoffs/label-placement.ts';

export function logAxis(values: readonly number[], unit: Unit, title: string): object {
  const range = logRangeAround(values);
  function tickLabel(value: number): string {
    const { factor, label } = scaleFor(unit, [value]);
    return `${formatPlain(value / factor, 3)} ${label}`;
  }
  return {
    type: 'logarithmic',
    ...range,
    border: { display: false },
    grid: { tickLength: 4 },
    title: { display: true, text: title, padding: 2 },
    afterBuildTicks(axis: { ticks: { value: number }[] }): void {
      axis.ticks = logTicks(range).map((value) => ({ value }));
    },
    ticks: { callback: tickLabel, maxRotation: 0, autoSkipPadding: 8, font: { size: 11 } },
  };
}

export const TEXT_MARGIN_PX = 2;

interface PlacedLabel extends Placement {
  text: string;
  font: string;
  colour: string;
  /** The point that it names. */
  from: Pixel;
}

export function drawLabel({ ctx }: ChartJs, label: PlacedLabel, colours: Palette): void {
  const { box, leaderEnd, from, font, colour } = label;
  Object.assign(ctx, { textAlign: 'left', textBaseline: 'middle', lineJoin: 'round' });
  if (leaderEnd) {
    ctx.beginPath();
    ctx.moveTo(from.x, from.y);
    ctx.lineTo(leaderEnd.x, leaderEnd.y);
    Object.assign(ctx, { strokeStyle: colour, lineWidth: 0.75 }).stroke();
  }
  const text = [label.text, box.left + TEXT_MARGIN_PX, (box.top + box.bottom) / 2] as const;
  Object.assign(ctx, { font, fillStyle: colour });
  // The outline keeps grid lines out of the letters.
  Object.assign(ctx, { strokeStyle: colours.card, lineWidth: 3 }).strokeText(...text);
  ctx.fillText(...text);
}
