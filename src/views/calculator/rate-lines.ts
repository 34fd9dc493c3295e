// The rate chart's data, axes and marks, as Chart.js wants them.
import { decadesIn } from '../../model/bandwidth-span.ts';
import type { Contender } from '../../model/contenders.ts';
import type { CurvePoint } from '../../model/crossovers.ts';
import { formatBitRate, formatCompact, formatPlain } from '../../model/format.ts';
import type { Range } from '../../model/units.ts';
import { drawEndLabels, LABEL_HEIGHT_PX, labelFont } from '../../ui/chart-labels.ts';
import type { ChartConfig, ChartJs, Pixel } from '../../ui/chart.tsx';
import type { Palette } from '../../ui/palette.ts';

const LABEL_ROOM_PX = 92;
const MARKER_RADIUS_PX = 4.5;

export interface Line {
  contender: Contender;
  points: CurvePoint[];
  isHighlighted: boolean;
}

const toXy = (point: CurvePoint): Pixel => ({ x: point.bitsPerSecond, y: point.perSecond });

function logAxis(range: Range, label: (value: number) => string): object {
  return {
    type: 'logarithmic',
    ...range,
    border: { display: false },
    afterBuildTicks(axis: { ticks: { value: number }[] }): void {
      axis.ticks = decadesIn(range).map((value) => ({ value }));
    },
    ticks: { callback: label, maxRotation: 0, autoSkipPadding: 8, font: { size: 11 } },
  };
}

export function rateChartConfig(
  lines: readonly Line[],
  span: Range,
  target: number | null,
  colours: Palette,
): ChartConfig {
  const rates = lines.flatMap(({ points }) => points.map(({ perSecond }) => perSecond));
  if (target !== null) rates.push(target);
  const rateRange = { min: Math.min(...rates) / 1.2, max: Math.max(...rates) * 1.5 };
  // A range inside one decade would have no tick.
  rateRange.min = Math.min(rateRange.min, rateRange.max / 10);
  const coloured = lines
    .filter(({ isHighlighted }) => isHighlighted)
    .map(({ contender, points }) => ({
      data: points.map(toXy),
      borderColor: colours.ofRow(contender.name),
      borderWidth: 2,
    }));
  // One data set with gaps: Chart.js spends more on each data set than on each point.
  const grey = lines
    .filter(({ isHighlighted }) => !isHighlighted)
    .flatMap(({ points }) => [...points.map(toXy), { x: span.max, y: NaN }]);
  return {
    type: 'line',
    data: {
      datasets: [...coloured, { data: grey, borderColor: colours.faint, borderWidth: 0.75 }],
    },
    options: {
      elements: { point: { radius: 0 }, line: { borderJoinStyle: 'round' } },
      layout: { padding: { right: LABEL_ROOM_PX, top: 4 }, autoPadding: false },
      scales: {
        x: { ...logAxis(span, formatBitRate), grid: { drawOnChartArea: false, tickLength: 4 } },
        y: logAxis(rateRange, (value) => formatCompact(value, formatPlain)),
      },
    },
  };
}

export const pixelOf = ({ scales }: ChartJs, point: CurvePoint): Pixel => ({
  x: scales.x?.getPixelForValue(point.bitsPerSecond) ?? 0,
  y: scales.y?.getPixelForValue(point.perSecond) ?? 0,
});

function stroke({ ctx }: ChartJs, path: readonly Pixel[], colour: string, widthPx: number): void {
  ctx.beginPath();
  for (const { x, y } of path) ctx.lineTo(x, y);
  Object.assign(ctx, { strokeStyle: colour, lineWidth: widthPx, lineJoin: 'round' });
  ctx.stroke();
}

interface Marks {
  lines: readonly Line[];
  pointedKey: string | null;
  /** The leader's rate at the present bandwidth. */
  setting: CurvePoint;
  target: number | null;
}

function drawTarget(chart: ChartJs, target: number, colours: Palette): void {
  const { ctx, chartArea, scales } = chart;
  const y = scales.y?.getPixelForValue(target) ?? 0;
  stroke(
    chart,
    [chartArea.left, chartArea.right].map((x) => ({ x, y })),
    colours.text,
    1.25,
  );
  const isNearTop = y - chartArea.top < LABEL_HEIGHT_PX;
  Object.assign(ctx, {
    font: labelFont(colours),
    fillStyle: colours.text,
    textAlign: 'left',
    textBaseline: 'middle',
  });
  ctx.fillText(
    `target ${formatCompact(target, formatPlain)}`,
    chartArea.left + 4,
    y + (isNearTop ? 9 : -8),
  );
}

/** What changes during a drag or under the pointer, drawn without laying the chart out again. */
export function drawMarks(chart: ChartJs, marks: Marks, colours: Palette): void {
  const { ctx, chartArea } = chart;
  const pointed = marks.lines.find(({ contender }) => contender.key === marks.pointedKey);
  if (pointed) {
    const path = pointed.points.map((point) => pixelOf(chart, point));
    stroke(chart, path, colours.card, 6);
    stroke(chart, path, colours.ofRow(pointed.contender.name), 3.5);
  }

  const { x, y } = pixelOf(chart, marks.setting);
  ctx.setLineDash([4, 3]);
  const rule = [chartArea.top, chartArea.bottom].map((end) => ({ x, y: end }));
  stroke(chart, rule, colours.accent, 1.5);
  if (marks.target !== null) drawTarget(chart, marks.target, colours);
  ctx.setLineDash([]);
  ctx.beginPath();
  ctx.arc(x, y, MARKER_RADIUS_PX, 0, 2 * Math.PI);
  ctx.fillStyle = colours.accent;
  ctx.fill();

  const others = marks.lines.filter((line) => line.isHighlighted && line !== pointed);
  const labels = (pointed ? [pointed, ...others] : others).map(({ contender, points }) => ({
    text: contender.name,
    colour: colours.ofRow(contender.name),
    y: pixelOf(chart, points.at(-1) ?? marks.setting).y,
  }));
  drawEndLabels(chart, labels, colours);
}
