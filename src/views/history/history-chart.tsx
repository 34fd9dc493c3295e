// The lines from run to run. A chunk of its own, since it needs Chart.js.
import type { ChartDataset } from 'chart.js';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { formatDate, formatQuantity } from '../../text/format.ts';
import { Chart, type ChartConfig, type ChartJs } from '../../ui/chart/chart.tsx';
import { drawEndLabels } from '../../ui/chart/end-labels.ts';
import type { Palette } from '../../ui/chart/palette.ts';
import type { Caption } from '../../ui/chart/picture.ts';
import { valueAxis, WITH_TOOLTIPS } from '../../ui/chart/point-options.ts';
import { distinctHues } from '../../ui/hues.ts';
import { useStore } from '../../ui/use-store.ts';
import { sourceOf, versionText } from './history-text.ts';
import { labelOf, type HistoryLine } from './lines.ts';
import type { Plot } from './subject.ts';

const MOST_LABEL_ROOM_PX = 190;
const LABEL_ROOM_SHARE = 0.3;
const DASHES = [[], [6, 3], [2, 3], [8, 3, 2, 3]];
/** With more runs than this, full-sized points would hide the lines. */
const MOST_RUNS_WITH_LARGE_POINTS = 20;

/** A crate's variants share its colour. */
function colourOf({ name }: HistoryLine, { lines }: Plot, colours: Palette): string {
  const names = [...new Set(lines.map((line) => line.name))];
  return colours.ofHue(distinctHues(names.map((key) => ({ key, name: key }))).get(name) ?? '');
}

function datasetsOf(line: HistoryLine, plot: Plot, colours: Palette): ChartDataset<'line'>[] {
  const colour = colourOf(line, plot, colours);
  const variantNumber = plot.lines.filter(({ name }) => name === line.name).indexOf(line);
  const radiusPx = plot.steps.length > MOST_RUNS_WITH_LARGE_POINTS ? 2 : 3.5;
  return line.stretches.map((points) => ({
    data: points.map((point) => ({
      x: plot.steps.findIndex(({ run }) => run.id === point.run.id),
      y: point.perMessage,
      reading: [
        `${labelOf(line)}: ${formatQuantity(point.perMessage, line.unit)}`,
        [formatDate(point.run.date), versionText(point)].filter(Boolean).join(' · '),
      ],
    })),
    borderColor: colour,
    borderWidth: 1.75,
    borderDash: DASHES[variantNumber % DASHES.length],
    pointBackgroundColor: points.map((point) => (point.formerVersion ? colours.card : colour)),
    pointStyle: points.map(({ formerVersion }) => (formerVersion ? 'rectRot' : 'circle')),
    pointRadius: points.map(({ formerVersion }) => (formerVersion ? 5 : radiusPx)),
  }));
}

function configOf(plot: Plot, per: string, colours: Palette): ChartConfig {
  const values = plot.lines.flatMap(({ points }) => points.map(({ perMessage }) => perMessage));
  return {
    type: 'line',
    data: {
      // Runs stand evenly apart, since some are hours from the next and some are years.
      labels: plot.steps.map(({ run }) => formatDate(run.date)),
      datasets: plot.lines.flatMap((line) => datasetsOf(line, plot, colours)),
    },
    options: {
      ...WITH_TOOLTIPS,
      parsing: false,
      layout: {
        padding: ({ chart }) => ({
          right: Math.min(MOST_LABEL_ROOM_PX, chart.width * LABEL_ROOM_SHARE),
        }),
      },
      scales: {
        x: { offset: true, grid: { display: false }, ticks: { font: { size: 11 } } },
        y: valueAxis(values, plot.lines[0]?.unit ?? 'count', per),
      },
    },
  };
}

function drawNames(chart: ChartJs, plot: Plot, colours: Palette): void {
  const ends = plot.lines.map((line) => ({
    text: labelOf(line),
    colour: colourOf(line, plot, colours),
    y: chart.scales.y?.getPixelForValue(line.points.at(-1)?.perMessage ?? 0) ?? 0,
  }));
  drawEndLabels(chart, ends, colours);
}

interface Props {
  plot: Plot;
  caption: Caption;
  /** "per log". */
  per: string;
}

export function HistoryChart({ plot, caption, per }: Props): JSX.Element {
  return (
    <Chart
      class="history-chart"
      label={`${caption.title}, ${per}. The figures follow as a table.`}
      picture={{ ...caption, source: sourceOf(plot, useStore()) }}
      configure={useCallback((colours: Palette) => configOf(plot, per, colours), [plot, per])}
      overlay={(chart, colours) => drawNames(chart, plot, colours)}
    />
  );
}
