// Bytes per message against batch size. A chunk of its own, since it needs Chart.js.
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { NO_CODEC, type Codec } from '../../run/codecs.ts';
import { formatPlain } from '../../text/format.ts';
import { Chart, type ChartConfig, type ChartJs } from '../../ui/chart/chart.tsx';
import { drawEndLabels, labelFont } from '../../ui/chart/end-labels.ts';
import type { Palette } from '../../ui/chart/palette.ts';
import { familyHue } from '../../ui/codec-hues.ts';
import { curveName, type SizeCurves } from './batch-sizes.ts';

const LABEL_ROOM_PX = 92;

const colourOf = ({ id, family }: Codec, colours: Palette): string =>
  id === NO_CODEC ? colours.muted : colours.ofHue(familyHue(family));

function configOf({ lengths, curves }: SizeCurves, colours: Palette): ChartConfig {
  const datasets = curves.map(({ codec, bytes }) => ({
    data: lengths.flatMap((x, index) => (bytes[index] ? { x, y: bytes[index] } : [])),
    borderColor: colourOf(codec, colours),
    backgroundColor: colourOf(codec, colours),
    borderWidth: 1.75,
    pointRadius: 3,
    clip: false as const,
  }));
  const ticks = {
    callback: (value: string | number) => formatPlain(Number(value)),
    maxRotation: 0,
  };
  return {
    type: 'line',
    data: { datasets },
    options: {
      layout: { padding: { right: LABEL_ROOM_PX, top: 8 }, autoPadding: false },
      scales: {
        x: {
          type: 'logarithmic',
          min: lengths[0],
          max: lengths.at(-1),
          afterBuildTicks: (axis) => (axis.ticks = lengths.map((value) => ({ value }))),
          ticks,
          title: { display: true, text: 'Messages in a batch' },
        },
        y: {
          type: 'linear',
          min: 0,
          ticks: { ...ticks, maxTicksLimit: 6 },
          title: { display: true, text: 'Bytes each' },
        },
      },
    },
  };
}

function drawNames(chart: ChartJs, { lengths, curves }: SizeCurves, colours: Palette): void {
  const { ctx, scales } = chart;
  const labels = curves.flatMap(({ codec, bytes }) => {
    const last = bytes.findLastIndex(Boolean);
    const text = curveName(codec);
    const label = {
      text,
      colour: colourOf(codec, colours),
      y: scales.y?.getPixelForValue(bytes[last] ?? 0) ?? 0,
    };
    if (last === lengths.length - 1) return label;
    // A dictionary is measured only for single messages, so its name stands by that point.
    Object.assign(ctx, {
      font: labelFont(colours),
      fillStyle: label.colour,
      textBaseline: 'middle',
      textAlign: 'left',
    });
    ctx.fillText(text, (scales.x?.getPixelForValue(lengths[last] ?? 1) ?? 0) + 8, label.y);
    return [];
  });
  drawEndLabels(chart, labels, colours);
}

export function BatchChart({
  sizes,
  settings,
}: {
  sizes: SizeCurves;
  settings: string;
}): JSX.Element {
  const title = `${sizes.name}: bytes per message by batch size`;
  const configure = useCallback(
    (colours: Palette) => configOf(sizes, colours),
    [JSON.stringify(sizes)],
  );
  return (
    <Chart
      class="batch-chart"
      label={`${title}. The figures follow as a table.`}
      picture={{ title, settings }}
      configure={configure}
      overlay={(chart, colours) => drawNames(chart, sizes, colours)}
    />
  );
}
