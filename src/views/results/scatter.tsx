// Size against time, with names beside the points. A chunk of its own, since it needs Chart.js.
import { Chart as ChartJs, Legend, type ChartDataset } from 'chart.js';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { formatQuantity } from '../../text/format.ts';
import { Chart, type ChartConfig, type Pixel } from '../../ui/chart/chart.tsx';
import { LABEL_HEIGHT_PX, labelFont } from '../../ui/chart/end-labels.ts';
import type { Palette } from '../../ui/chart/palette.ts';
import type { Caption } from '../../ui/chart/picture.ts';
import { valueAxis, WITH_TOOLTIPS } from '../../ui/chart/point-options.ts';
import { placeLabels } from './label-placement.ts';

ChartJs.register(Legend);
ChartJs.defaults.plugins.legend.display = false;

export interface Dot {
  ns: number;
  bytes: number;
  name: string;
  /** The others say their names when pointed at. */
  isNamed: boolean;
  isEstimate: boolean;
}

export interface Drawing {
  /** With labels they get a legend, and without them each is a line. */
  series: { label?: string; hue: string; dots: Dot[] }[];
  /** From the fastest on. It is drawn as steps, since a slope would promise crates in between. */
  frontier?: Pick<Dot, 'ns' | 'bytes'>[];
  timeTitle: string;
  sizeTitle: string;
  caption: Caption;
}

function configOf(
  { series, frontier = [], timeTitle, sizeTitle }: Drawing,
  colours: Palette,
): ChartConfig {
  const datasets = series.map(({ label, hue, dots }): ChartDataset<'line'> => ({
    label,
    data: dots.map(({ ns, bytes, name, isEstimate }) => ({
      x: ns,
      y: bytes,
      reading: [
        `${name}: ${formatQuantity(bytes, 'bytes')}, ${isEstimate ? '≈ ' : ''}${formatQuantity(ns, 'ns')}`,
      ],
    })),
    showLine: !label,
    borderColor: colours.ofHue(hue),
    borderWidth: 1.5,
    pointRadius: dots.map(({ isNamed }) => (isNamed ? 4.5 : 3)),
    pointBackgroundColor: dots.map((dot) => (dot.isEstimate ? colours.card : colours.ofHue(hue))),
  }));
  const steps = {
    data: frontier.map(({ ns, bytes }) => ({ x: ns, y: bytes })),
    stepped: true,
    borderColor: colours.accent,
    borderWidth: 1.5,
    pointStyle: false as const,
  };
  const dots = series.flatMap((it) => it.dots);
  return {
    type: 'line',
    data: { datasets: [...datasets, steps] },
    options: {
      ...WITH_TOOLTIPS,
      plugins: {
        ...WITH_TOOLTIPS.plugins,
        legend: {
          display: series.some(({ label }) => label),
          position: 'bottom',
          onClick: () => {},
          labels: {
            usePointStyle: true,
            boxHeight: 7,
            font: { size: 11 },
            filter: ({ text }) => Boolean(text),
          },
        },
      },
      scales: {
        x: valueAxis(
          dots.map(({ ns }) => ns),
          'ns',
          timeTitle,
        ),
        y: valueAxis(
          dots.map(({ bytes }) => bytes),
          'bytes',
          sizeTitle,
        ),
      },
    },
  };
}

const along = (from: Pixel, to: Pixel): Pixel[] =>
  [0.15, 0.3, 0.45, 0.6, 0.75, 0.9].map((share) => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  }));

function drawNames(chart: ChartJs, { series }: Drawing, colours: Palette): void {
  const { ctx } = chart;
  Object.assign(ctx, {
    font: labelFont(colours),
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
  });
  const points = series.flatMap(({ hue, dots }, index) =>
    dots.map((dot, at) => {
      const { x = 0, y = 0 } = chart.getDatasetMeta(index).data[at] ?? {};
      const size = { width: ctx.measureText(dot.name).width + 4, height: LABEL_HEIGHT_PX };
      return { ...dot, ...size, x, y, colour: colours.ofHue(hue) };
    }),
  );
  const named = points.filter(({ isNamed }) => isNamed);
  // Names keep off the lines too. The last is the frontier's, in steps.
  const onLines = chart.data.datasets.flatMap((_, index) =>
    (series[index]?.label ? [] : chart.getDatasetMeta(index).data).flatMap((to, at, all) => {
      const from = all[at - 1] ?? to;
      const corner = series[index] ? from : { x: to.x, y: from.y };
      return [...along(from, corner), ...along(corner, to)];
    }),
  );
  const places = placeLabels(named, [...points, ...onLines], chart.chartArea);
  named.forEach(({ name, colour, x, y }, index) => {
    const { box, leaderEnd = { x, y } } = places[index] ?? {};
    if (!box) return;
    Object.assign(ctx, { strokeStyle: colour, fillStyle: colour, lineWidth: 0.75 });
    ctx.stroke(new Path2D(`M${x} ${y}L${leaderEnd.x} ${leaderEnd.y}`));
    const text = [name, (box.left + box.right) / 2, (box.top + box.bottom) / 2] as const;
    // The outline keeps lines out of the letters.
    Object.assign(ctx, { strokeStyle: colours.card, lineWidth: 3 }).strokeText(...text);
    ctx.fillText(...text);
  });
}

export function Scatter({ drawing }: { drawing: Drawing }): JSX.Element {
  return (
    <Chart
      class="scatter"
      label={`${drawing.caption.title}. The figures follow as a table.`}
      picture={drawing.caption}
      configure={useCallback((colours: Palette) => configOf(drawing, colours), [drawing])}
      overlay={(chart, colours) => drawNames(chart, drawing, colours)}
    />
  );
}
