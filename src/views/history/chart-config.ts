import type { ChartDataset } from 'chart.js';
import { formatPlain } from '../../model/format.ts';
import { dateRangeAround, dateTicks } from '../../model/history-axis.ts';
import { timeOf, type HistoryLine } from '../../model/history.ts';
import { logRangeAround, logTicks } from '../../model/log-axis.ts';
import type { ChartConfig } from '../../ui/chart.tsx';
import type { Palette } from '../../ui/palette.ts';
import type { Plot } from './plot.ts';

const DATE_TICK_ROOM_PX = 90;
const LEAST_DATE_TICKS = 4;
const TOP_LABEL_ROOM_PX = 20;
const MOST_LABEL_ROOM_PX = 200;
const LABEL_ROOM_SHARE = 0.27;
const DASHES = [[], [6, 3], [2, 3], [8, 3, 2, 3]];
/** With more runs than this, full-sized points would hide the lines. */
const MOST_RUNS_WITH_LARGE_POINTS = 20;

/** A count can be zero, which a logarithmic axis has no place for. */
export const isLogarithmic = ({ lines }: Plot): boolean =>
  lines.every(({ points }) => points.every(({ perMessage }) => perMessage > 0));

function datasetsOf(line: HistoryLine, plot: Plot, colours: Palette): ChartDataset<'line'>[] {
  const colour = colours.ofRow(line.name);
  const variantNumber = plot.lines.filter(({ name }) => name === line.name).indexOf(line);
  const radiusPx = plot.steps.length > MOST_RUNS_WITH_LARGE_POINTS ? 2 : 3.5;
  return line.stretches.map((points) => ({
    data: points.map(({ timeMs, perMessage }) => ({
      x: timeMs,
      y: perMessage / plot.scale.factor,
    })),
    borderColor: colour,
    borderWidth: 1.75,
    borderDash: DASHES[variantNumber % DASHES.length],
    pointBorderColor: colour,
    pointBorderWidth: points.map(({ formerVersion }) => (formerVersion ? 1.75 : 0)),
    pointBackgroundColor: points.map(({ formerVersion }) =>
      formerVersion ? colours.card : colour,
    ),
    pointStyle: points.map(({ formerVersion }) => (formerVersion ? 'rectRot' : 'circle')),
    pointRadius: points.map(({ formerVersion }) => (formerVersion ? 5 : radiusPx)),
  }));
}

export function historyChartConfig(plot: Plot, unit: string, colours: Palette): ChartConfig {
  const dates = dateRangeAround(plot.steps.map(({ run }) => timeOf(run)));
  const values = plot.lines.flatMap(({ points }) =>
    points.map(({ perMessage }) => perMessage / plot.scale.factor),
  );
  const valueAxis = {
    title: { display: true, text: unit },
    ticks: { callback: (value: string | number) => formatPlain(Number(value)) },
  };
  const logRange = logRangeAround(values);
  let dateLabels = new Map<number, string>();
  return {
    type: 'line',
    data: { datasets: plot.lines.flatMap((line) => datasetsOf(line, plot, colours)) },
    options: {
      layout: {
        padding: ({ chart }) => ({
          top: TOP_LABEL_ROOM_PX,
          right: Math.min(MOST_LABEL_ROOM_PX, chart.width * LABEL_ROOM_SHARE),
        }),
      },
      scales: {
        x: {
          type: 'linear',
          ...dates,
          afterBuildTicks(axis) {
            const ticks = dateTicks(
              dates,
              Math.max(LEAST_DATE_TICKS, axis.maxWidth / DATE_TICK_ROOM_PX),
            );
            dateLabels = new Map(ticks.map(({ value, label }) => [value, label]));
            axis.ticks = ticks.map(({ value }) => ({ value }));
          },
          ticks: { maxRotation: 0, callback: (value) => dateLabels.get(Number(value)) },
        },
        y: isLogarithmic(plot)
          ? {
              type: 'logarithmic',
              ...valueAxis,
              ...logRange,
              afterBuildTicks: (axis) =>
                (axis.ticks = logTicks(logRange).map((value) => ({ value }))),
            }
          : { type: 'linear', ...valueAxis, min: 0, grace: '8%' },
      },
    },
  };
}
