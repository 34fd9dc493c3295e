// Size against CPU time. A chunk of its own, since it needs Chart.js.
import type { JSX } from 'preact';
import { useCallback, useRef } from 'preact/hooks';
import { formatList } from '../../../model/format.ts';
import { distancePx } from '../../../model/label-placement.ts';
import { sortBy } from '../../../model/sorting.ts';
import { Chart, type ChartJs, type Pixel } from '../../../ui/chart.tsx';
import type { Palette } from '../../../ui/palette.ts';
import { useStore } from '../../../ui/use-store.ts';
import type { Plot, Point } from './plot.ts';
import { scatterConfig } from './scatter-config.ts';
import { drawLabels, drawReadout, layOutLabels, pixelOf, type Label } from './scatter-labels.ts';
import { captionOf } from './wording.ts';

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
