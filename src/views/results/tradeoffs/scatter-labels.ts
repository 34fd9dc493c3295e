// The names beside the trade-off chart's points, and the read-out of the one under the pointer.
import { variantOf } from '../../../model/contenders.ts';
import { formatQuantity } from '../../../model/format.ts';
import type { Corner } from '../../../model/frontier.ts';
import { boxAround, placeLabels } from '../../../model/label-placement.ts';
import type { Placement } from '../../../model/label-placement.ts';
import { clamp } from '../../../model/units.ts';
import { LABEL_HEIGHT_PX, labelFont } from '../../../ui/chart-labels.ts';
import type { ChartJs, Pixel } from '../../../ui/chart.tsx';
import type { Palette } from '../../../ui/palette.ts';
import type { Point } from './plot.ts';
import { colourOf, standsOut, stepsOf } from './scatter-config.ts';

const TEXT_MARGIN_PX = 2;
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
  contender.name + (variantOf(contender) && '*') + (isBaseline ? ' (baseline)' : '');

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
  const { ctx } = chart;
  Object.assign(ctx, { textAlign: 'left', textBaseline: 'middle', lineJoin: 'round' });
  for (const { point, box, leaderEnd } of labels) {
    const colour = colourOf(point, colours);
    if (leaderEnd) {
      const { x, y } = pixelOf(chart, point);
      ctx.beginPath();
      ctx.moveTo(x, y);
      ctx.lineTo(leaderEnd.x, leaderEnd.y);
      Object.assign(ctx, { strokeStyle: colour, lineWidth: 0.75 }).stroke();
    }
    const text = [textOf(point), box.left + TEXT_MARGIN_PX, (box.top + box.bottom) / 2] as const;
    Object.assign(ctx, { font: fontOf(point, colours), fillStyle: colour });
    // The outline keeps grid lines out of the letters.
    Object.assign(ctx, { strokeStyle: colours.card, lineWidth: 3 }).strokeText(...text);
    ctx.fillText(...text);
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
