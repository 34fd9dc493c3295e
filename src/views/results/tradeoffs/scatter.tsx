// Size against CPU time, drawn. A chunk of its own, since it needs Chart.js.
import type { JSX } from 'preact';
import { useCallback, useRef } from 'preact/hooks';
import { variantOf } from '../../../ranking/contenders.ts';
import { flaggedName } from '../../../run/rows.ts';
import { formatList, formatQuantity } from '../../../text/format.ts';
import { sortBy } from '../../../text/sorting.ts';
import { clamp } from '../../../text/units.ts';
import { Chart, type ChartConfig, type ChartJs, type Pixel } from '../../../ui/chart/chart.tsx';
import { LABEL_HEIGHT_PX, labelFont } from '../../../ui/chart/end-labels.ts';
import { logRangeAround } from '../../../ui/chart/log-axis.ts';
import type { Palette } from '../../../ui/chart/palette.ts';
import { useStore } from '../../../ui/use-store.ts';
import { drawLabel, logAxis, TEXT_MARGIN_PX } from '../scatter-parts.ts';
import { boxAround, distancePx, placeLabels, type Placement } from './label-placement.ts';
import { captionOf } from './notes.tsx';
import { frontierSteps, type Corner, type Plot, type Point } from './plot.ts';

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

const RING_RADIUS_PX = 8;
const READOUT_PADDING_PX = 6;
/** A search that finds more than this is too broad to give each find a leader line. */
const MOST_FINDS_LED = 8;

export interface Label extends Placement {
  point: Point;
}

const pixelAt = ({ scales }: ChartJs, { ns, bytes }: Corner): Pixel => ({
  x: scales.x?.getPixelForValue(ns) ?? 0,
  y: scales.y?.getPixelForValue(bytes) ?? 0,
});

export const pixelOf = (chart: ChartJs, { cost }: Point): Pixel =>
  pixelAt(chart, { ns: cost.cpuNs.value, bytes: cost.bytes });

const textOf = ({ contender, isBaseline }: Point): string =>
  flaggedName(contender) + (variantOf(contender) && '*') + (isBaseline ? ' (baseline)' : '');

const fontOf = (point: Point, colours: Palette): string =>
  standsOut(point) ? labelFont(colours) : `11px ${colours.fontFamily}`;

export function layOutLabels(chart: ChartJs, points: readonly Point[], colours: Palette): Label[] {
  const named = points.filter((point) => standsOut(point) || point.isFound);
  const areFindsFew = points.filter(({ isFound }) => isFound).length <= MOST_FINDS_LED;
  named.sort((a, b) => Number(standsOut(b)) - Number(standsOut(a)));
  const requests = named.map((point) => {
    chart.ctx.font = fontOf(point, colours);
    return {
      ...pixelOf(chart, point),
      width: chart.ctx.measureText(textOf(point)).width + 2 * TEXT_MARGIN_PX,
      height: LABEL_HEIGHT_PX,
      required: standsOut(point) || areFindsFew,
    };
  });
  const steps = stepsOf(points).map((corner) => pixelAt(chart, corner));
  const placements = placeLabels(requests, {
    bounds: chart.chartArea,
    points: points.map((point) => pixelOf(chart, point)),
    obstacles: steps.map((corner, index) => boxAround(steps[index - 1] ?? corner, corner, 1)),
  });
  return named.flatMap((point, index) => {
    const placement = placements[index];
    return placement ? [{ ...placement, point }] : [];
  });
}

export function drawLabels(chart: ChartJs, labels: readonly Label[], colours: Palette): void {
  for (const { point, ...place } of labels) {
    const look = { font: fontOf(point, colours), colour: colourOf(point, colours) };
    drawLabel(
      chart,
      { ...place, ...look, text: textOf(point), from: pixelOf(chart, point) },
      colours,
    );
  }
}

export function drawReadout(chart: ChartJs, point: Point, colours: Palette): void {
  const { ctx } = chart;
  const { x, y } = pixelOf(chart, point);
  ctx.beginPath();
  ctx.arc(x, y, RING_RADIUS_PX, 0, 2 * Math.PI);
  Object.assign(ctx, { strokeStyle: colours.text, lineWidth: 1.5 }).stroke();

  const { bytes, cpuNs, cpuEstimated } = point.cost;
  const time = `${cpuEstimated ? '≈ ' : ''}${formatQuantity(cpuNs.value, 'ns')}`;
  const text = `${textOf(point)}: ${formatQuantity(bytes, 'bytes')}, ${time}`;
  ctx.font = labelFont(colours);
  const width = ctx.measureText(text).width + 2 * READOUT_PADDING_PX;
  const height = LABEL_HEIGHT_PX + READOUT_PADDING_PX;
  const left = clamp(x - width / 2, { min: 0, max: chart.width - width });
  const offset = RING_RADIUS_PX + 3;
  const top = y - offset - height < 0 ? y + offset : y - offset - height;
  ctx.beginPath();
  ctx.roundRect(left, top, width, height, 4);
  Object.assign(ctx, { fillStyle: colours.text }).fill();
  Object.assign(ctx, { fillStyle: colours.card, textAlign: 'left', textBaseline: 'middle' });
  ctx.fillText(text, left + READOUT_PADDING_PX, top + height / 2);
}

const POINTING_REACH_PX = 20;

export function Scatter({ plot }: { plot: Plot }): JSX.Element {
  const { pointedRow, settings } = useStore();
  const { points, singular } = plot;
  const configure = useCallback(
    (colours: Palette) => scatterConfig(points, singular, colours),
    [plot],
  );
  // Kept from one layout to the next, so that pointing only repaints.
  const labels = useRef<Label[] | null>(null);
  const pointed = points.find(({ contender }) => contender.key === pointedRow.value);

  function overlay(chart: ChartJs, colours: Palette): void {
    labels.current ??= layOutLabels(chart, points, colours);
    drawLabels(chart, labels.current, colours);
    if (pointed) drawReadout(chart, pointed, colours);
  }

  function pointAt(chart: ChartJs, at: Pixel | null): void {
    const gapPx = (point: Point): number => (at ? distancePx(pixelOf(chart, point), at) : Infinity);
    const [nearest] = sortBy(
      points.filter((point) => gapPx(point) < POINTING_REACH_PX),
      gapPx,
    );
    pointedRow.value = nearest?.contender.key ?? null;
  }

  const frontier = points.filter(({ place }) => place === 'on').map((p) => p.contender.name);
  return (
    <Chart
      class="tradeoff-chart"
      label={`Size against CPU time per ${singular}. On the frontier: ${formatList(frontier)}. The figures follow as a table.`}
      picture={captionOf(plot, settings.value)}
      configure={configure}
      overlay={overlay}
      onPoint={pointAt}
      onPick={pointAt}
      onLayout={() => (labels.current = null)}
    />
  );
}
