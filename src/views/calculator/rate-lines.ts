// The chart's axes, and what is drawn on them.
import type { Objective } from '../../ranking/objectives.ts';
import { amountText } from '../../ranking/wording.ts';
import { formatCompact, formatPlain } from '../../text/format.ts';
import type { Range } from '../../text/units.ts';
import type { ChartConfig, ChartJs, Pixel } from '../../ui/chart/chart.tsx';
import { drawEndLabels, LABEL_HEIGHT_PX, labelFont } from '../../ui/chart/end-labels.ts';
import { decadesIn, steppedRange } from '../../ui/chart/log-axis.ts';
import type { Palette } from '../../ui/chart/palette.ts';

const AXIS_STEP = 1.2;
const LABEL_ROOM_PX = 128;

interface LinePoint {
  at: number;
  value: number;
}

export interface Line {
  name: string;
  points: LinePoint[];
  /** Its value at the visitor's own setting. */
  here: number;
  hue: string;
  isChosen?: boolean;
}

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

/** Rates level off at their CPU limits, which a logarithmic axis would crowd together. */
const linearAxis = (range: Range, label: (value: number) => string): object => ({
  ...range,
  border: { display: false },
  ticks: { callback: label, maxTicksLimit: 4, includeBounds: false, font: { size: 11 } },
});

const SHARE_AXIS = {
  min: 0,
  max: 1,
  border: { display: false },
  ticks: {
    stepSize: 0.5,
    callback: (share: unknown) => `${Number(share) * 100}%`,
    font: { size: 11 },
  },
};

/** The figures that the chart must show. */
export function figureRangeOf(
  lines: readonly Line[],
  target: number | null,
  objective: Objective,
): Range {
  // No figure turns back as the setting grows, so a line's ends are its extremes.
  const ends = lines.flatMap(({ points }) => [points[0]?.value ?? 0, points.at(-1)?.value ?? 0]);
  const figures = [...ends, target ?? 0].filter((value) => value > 0);
  const highest = Math.max(...figures);
  if (objective !== 'rate') return steppedRange(Math.min(...figures), highest);
  // In steps, so that most of a drag leaves the axes alone.
  return { min: 0, max: AXIS_STEP ** Math.ceil(Math.log(highest * 1.03) / Math.log(AXIS_STEP)) };
}

/** Only the axes. Chart.js spends too long on each point for lines that change during a drag. */
export function axesOf(
  span: Range,
  label: (at: number) => string,
  objective: Objective,
  figures: Range | undefined,
): ChartConfig {
  return {
    type: 'line',
    data: { datasets: [] },
    options: {
      layout: { padding: { right: LABEL_ROOM_PX, top: 7 }, autoPadding: false },
      scales: {
        x: { ...logAxis(span, label), grid: { drawOnChartArea: false, tickLength: 4 } },
        y: !figures
          ? SHARE_AXIS
          : (objective === 'rate' ? linearAxis : logAxis)(figures, (value) =>
              amountText(value, objective, formatPlain),
            ),
      },
    },
  };
}

const pixelOf = ({ scales }: ChartJs, { at, value }: LinePoint): Pixel => ({
  x: scales.x?.getPixelForValue(at) ?? 0,
  y: scales.y?.getPixelForValue(value) ?? 0,
});

function stroke({ ctx }: ChartJs, path: readonly Pixel[], colour: string, widthPx: number): void {
  ctx.beginPath();
  for (const { x, y } of path) ctx.lineTo(x, y);
  Object.assign(ctx, { strokeStyle: colour, lineWidth: widthPx, lineJoin: 'round' });
  ctx.stroke();
}

interface Marks {
  lines: readonly Line[];
  setting: number;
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

/** The lines, the setting and the labels, drawn without laying the chart out again. */
export function drawMarks(
  chart: ChartJs,
  { lines, setting, target }: Marks,
  colours: Palette,
): void {
  const { ctx, chartArea } = chart;
  const pathOf = ({ points }: Line): Pixel[] => points.map((point) => pixelOf(chart, point));
  for (const line of [...lines.toReversed(), ...lines.filter(({ isChosen }) => isChosen)]) {
    stroke(chart, pathOf(line), colours.ofHue(line.hue), line.isChosen ? 3 : 1.5);
  }

  const x = chart.scales.x?.getPixelForValue(setting) ?? 0;
  ctx.setLineDash([4, 3]);
  stroke(
    chart,
    [chartArea.top, chartArea.bottom].map((y) => ({ x, y })),
    colours.muted,
    1,
  );
  if (target !== null) drawTarget(chart, target, colours);
  ctx.setLineDash([]);

  for (const { here, hue } of lines.filter(({ isChosen }) => isChosen)) {
    ctx.beginPath();
    ctx.arc(x, pixelOf(chart, { at: setting, value: here }).y, 4.5, 0, 2 * Math.PI);
    ctx.fillStyle = colours.ofHue(hue);
    ctx.fill();
  }

  const labels = lines.map(({ name, points, hue }) => ({
    text: name,
    colour: colours.ofHue(hue),
    y: chart.scales.y?.getPixelForValue(points.at(-1)?.value ?? 0) ?? 0,
  }));
  drawEndLabels(chart, labels, colours);
}
