// Bars to either side of "no change". A chunk of its own, since it needs Chart.js.
import { color } from 'chart.js/helpers';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { flaggedName } from '../../run/rows.ts';
import { Chart, type ChartConfig, type ChartJs, type Pixel } from '../../ui/chart/chart.tsx';
import type { Palette } from '../../ui/chart/palette.ts';
import { useStore } from '../../ui/use-store.ts';
import { changeText, directionOf } from '../../compare/changes.ts';
import type { Picture } from './sheet-export.ts';
import { chartHeightPx, type Bar } from './sheet.ts';

const NAMES_WIDTH_PX = 112;
const FIGURES_WIDTH_PX = 88;
const TEXT_GAP_PX = 4;
/** The axis reaches at least this ratio, so that noise alone never fills the chart. */
const LEAST_REACH = Math.log(1.25);

function configOf(bars: readonly Bar[], colours: Palette): ChartConfig {
  const style = getComputedStyle(document.documentElement);
  const fillOf = ({ change }: Bar): string | undefined => {
    const direction = directionOf(change);
    if (direction === 0) return color(colours.muted).alpha(0.45).rgbString();
    return style.getPropertyValue(direction > 0 ? '--good' : '--bad');
  };
  // By logarithm, so that halving and doubling are equally long.
  const lengths = bars.map(({ change }) => Math.log(change.ratio));
  const reach = Math.max(LEAST_REACH, ...lengths.filter(Number.isFinite).map(Math.abs));
  return {
    type: 'bar',
    data: {
      labels: bars.map((_, index) => String(index)),
      datasets: [
        {
          data: lengths.map((length) => Math.max(-reach, Math.min(reach, length))),
          backgroundColor: bars.map(fillOf),
          categoryPercentage: 1,
          barPercentage: 0.7,
        },
      ],
    },
    options: {
      indexAxis: 'y',
      layout: { padding: { left: NAMES_WIDTH_PX, right: FIGURES_WIDTH_PX }, autoPadding: false },
      scales: { x: { display: false, min: -reach, max: reach }, y: { display: false } },
    },
  };
}

/** Cuts the middle, since both the crate and the end of its variant tell bars apart. */
function fitted(context: CanvasRenderingContext2D, text: string, widthPx: number): string {
  let shown = text;
  for (let kept = 30; kept > 4 && context.measureText(shown).width > widthPx; kept--) {
    const tail = Math.floor(kept * 0.45);
    if (kept < text.length) shown = `${text.slice(0, kept - tail)}…${text.slice(-tail)}`;
  }
  return shown;
}

function drawLabels(
  { ctx, scales, width, height }: ChartJs,
  bars: readonly Bar[],
  pointedKey: string | null,
  colours: Palette,
): void {
  ctx.fillStyle = colours.muted;
  ctx.fillRect((scales.x?.getPixelForValue(0) ?? 0) - 0.5, 0, 1, height);
  ctx.textBaseline = 'middle';
  bars.forEach(({ row, change }, index) => {
    const y = scales.y?.getPixelForValue(index) ?? 0;
    const name = [flaggedName(row), change.variant].filter(Boolean).join(', ');
    ctx.font = `${directionOf(change) ? 600 : 400} 11px ${colours.fontFamily}`;
    ctx.fillStyle = row.key === pointedKey ? colours.accent : colours.text;
    ctx.textAlign = 'left';
    ctx.fillText(fitted(ctx, name, NAMES_WIDTH_PX - TEXT_GAP_PX), 0, y);
    ctx.textAlign = 'right';
    ctx.fillText(changeText(change), width, y, FIGURES_WIDTH_PX - TEXT_GAP_PX);
  });
}

export function ChangeChart({
  bars,
  picture,
}: {
  bars: readonly Bar[];
  picture: Picture;
}): JSX.Element {
  const { pointedRow } = useStore();
  const pointedKey = pointedRow.value;
  const configure = useMemo(
    () =>
      (colours: Palette): ChartConfig =>
        configOf(bars, colours),
    [bars],
  );

  function point({ scales }: ChartJs, at: Pixel | null): void {
    const index = at ? scales.y?.getValueForPixel(at.y) : undefined;
    pointedRow.value = bars[index ?? -1]?.row.key ?? null;
  }

  return (
    <Chart
      class="change-chart"
      label={`${picture.title} of each crate, as in the table.`}
      picture={picture}
      heightPx={chartHeightPx(bars)}
      configure={configure}
      overlay={(chart, colours) => drawLabels(chart, bars, pointedKey, colours)}
      onPoint={point}
    />
  );
}
