// Size against a codec's time, with each family's levels joined. A chunk of its own, for Chart.js.
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { groupBy } from '../../../run/group-by.ts';
import { sortBy } from '../../../text/sorting.ts';
import { Chart, type ChartConfig, type ChartJs, type Pixel } from '../../../ui/chart/chart.tsx';
import { LABEL_HEIGHT_PX, labelFont } from '../../../ui/chart/end-labels.ts';
import type { Palette } from '../../../ui/chart/palette.ts';
import { familyHue } from '../../../ui/codec-hues.ts';
import { boxesAlong, placeLabels } from '../tradeoffs/label-placement.ts';
import { drawLabel, logAxis, TEXT_MARGIN_PX } from '../scatter-parts.ts';
import { CODEC_WORK, settingsText, sizeTitle } from './level-text.ts';
import { compressing, type Level, type Levels } from './levels.ts';

const colourOf = ({ codec }: Level, colours: Palette): string =>
  colours.ofHue(familyHue(codec.family));

const familiesOf = (levels: readonly Level[]): Map<string, Level[]> =>
  groupBy(
    sortBy(levels, ({ codec }) => codec.level),
    ({ codec }) => codec.family,
  );

function configOf(shown: Levels, noun: string, colours: Palette): ChartConfig {
  const levels = compressing(shown);
  const datasets = [...familiesOf(levels)].map(([family, own]) => {
    const colour = colours.ofHue(familyHue(family));
    return {
      data: own.map(({ charted, cost }) => ({ x: charted.ns, y: cost.bytes })),
      borderColor: colour,
      borderWidth: 1.75,
      pointRadius: 4,
      pointBackgroundColor: own.map(({ charted }) => (charted.estimated ? colours.card : colour)),
    };
  });
  const times = levels.map(({ charted }) => charted.ns);
  const sizes = levels.map(({ cost }) => cost.bytes);
  return {
    type: 'line',
    data: { datasets },
    options: {
      layout: { padding: { top: 4, right: 4 }, autoPadding: false },
      scales: {
        x: logAxis(times, 'ns', `Time to ${CODEC_WORK[shown.workload.mode]}, per ${noun}`),
        y: logAxis(sizes, 'bytes', `Size per ${noun}`),
      },
    },
  };
}

function drawNames(chart: ChartJs, levels: readonly Level[], colours: Palette): void {
  const { ctx, scales } = chart;
  const pixelOf = ({ charted, cost }: Level): Pixel => ({
    x: scales.x?.getPixelForValue(charted.ns) ?? 0,
    y: scales.y?.getPixelForValue(cost.bytes) ?? 0,
  });
  const font = (ctx.font = labelFont(colours));
  const requests = levels.map((level) => ({
    ...pixelOf(level),
    width: ctx.measureText(level.codec.label).width + 2 * TEXT_MARGIN_PX,
    height: LABEL_HEIGHT_PX,
    required: true,
  }));
  const places = placeLabels(requests, {
    bounds: chart.chartArea,
    points: requests,
    obstacles: [...familiesOf(levels).values()].flatMap((own) =>
      own.flatMap((level, index) => boxesAlong(pixelOf(own[index - 1] ?? level), pixelOf(level))),
    ),
  });
  levels.forEach((level, index) => {
    const place = places[index];
    const label = { text: level.codec.label, font, colour: colourOf(level, colours) };
    if (place) drawLabel(chart, { ...label, ...place, from: pixelOf(level) }, colours);
  });
}

interface Props {
  shown: Levels;
  datasetLabel: string;
  noun: string;
}

export function LevelChart({ shown, datasetLabel, noun }: Props): JSX.Element {
  const configure = useCallback((colours: Palette) => configOf(shown, noun, colours), [shown]);
  const title = sizeTitle(shown);
  return (
    <Chart
      class="level-chart"
      label={`${title}. The figures follow as a table.`}
      picture={{ title, settings: `${datasetLabel} · ${settingsText(shown)}` }}
      configure={configure}
      overlay={(chart, colours) => drawNames(chart, compressing(shown), colours)}
    />
  );
}
