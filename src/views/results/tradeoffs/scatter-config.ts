// The trade-off chart's axes, points and frontier, as Chart.js wants them.
import { formatPlain, scaleFor } from '../../../model/format.ts';
import { frontierSteps, type Corner } from '../../../model/frontier.ts';
import { logRangeAround, logTicks } from '../../../model/log-axis.ts';
import type { Unit } from '../../../results/run.ts';
import type { ChartConfig } from '../../../ui/chart.tsx';
import type { Palette } from '../../../ui/palette.ts';
import type { Point } from './plot.ts';

export const standsOut = ({ place, isPinned, isBaseline }: Point): boolean =>
  place === 'on' || isPinned || isBaseline;

export function colourOf(point: Point, colours: Palette): string {
  if (point.isPinned) return colours.ofRow(point.contender.name);
  if (point.place === 'on') return colours.accent;
  if (point.isBaseline) return colours.text;
  return point.isFound ? colours.muted : colours.faint;
}

const timesOf = (points: readonly Point[]): number[] => points.map(({ cost }) => cost.cpuNs.value);
const sizesOf = (points: readonly Point[]): number[] => points.map(({ cost }) => cost.bytes);

export function stepsOf(points: readonly Point[]): Corner[] {
  return frontierSteps(
    points.map(({ cost }) => cost),
    { ns: logRangeAround(timesOf(points)).max, bytes: logRangeAround(sizesOf(points)).max },
  );
}

function logAxis(values: readonly number[], unit: Unit, title: string): object {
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

export function scatterConfig(
  points: readonly Point[],
  singular: string,
  colours: Palette,
): ChartConfig {
  const dots = (
    shown: readonly Point[],
    pointRadius: number,
  ): ChartConfig['data']['datasets'][0] => ({
    data: shown.map(({ cost }) => ({ x: cost.cpuNs.value, y: cost.bytes })),
    showLine: false,
    pointRadius,
    pointStyle: shown.map(({ isBaseline }) => (isBaseline ? 'rectRot' : 'circle')),
    pointBorderWidth: 1.5,
    pointBorderColor: shown.map((point) => colourOf(point, colours)),
    pointBackgroundColor: shown.map((point) =>
      point.cost.cpuEstimated ? colours.card : colourOf(point, colours),
    ),
  });
  const frontier = {
    data: stepsOf(points).map(({ ns, bytes }) => ({ x: ns, y: bytes })),
    borderColor: colours.accent,
    borderWidth: 1.5,
    pointRadius: 0,
  };
  const plain = points.filter((point) => !standsOut(point));
  return {
    type: 'line',
    data: { datasets: [dots(points.filter(standsOut), 4.25), dots(plain, 2.5), frontier] },
    options: {
      layout: { padding: { top: 4, right: 4 }, autoPadding: false },
      scales: {
        x: logAxis(timesOf(points), 'ns', `CPU time per ${singular}`),
        y: logAxis(sizesOf(points), 'bytes', `Size per ${singular}`),
      },
    },
  };
}
