// The objective along one setting, with the strip of winners. A chunk of its own, since it needs Chart.js.
import type { JSX } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import type { Contender } from '../../ranking/contenders.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import { settingsLine } from '../../ranking/wording.ts';
import { sortBy } from '../../text/sorting.ts';
import { clamp, roundTo, tidyBandwidth } from '../../text/units.ts';
import { Chart, type ChartJs, type Pixel } from '../../ui/chart/chart.tsx';
import { distinctHues } from '../../ui/hues.ts';
import { useStore } from '../../ui/use-store.ts';
import { axesOf, drawMarks, figureRangeOf, pixelOf, type Line } from './rate-lines.ts';
import { highlightedRows } from '../../ranking/shown-rows.ts';
import { lineOf, sweepOf, valueAt, winnersOf, type LinePoint } from './sweep.ts';
import { ChartTables, WinnerStrip } from './winners.tsx';

const POINTING_REACH_PX = 8;
/** More lines than this could not be told apart. Pins may pass it; winners may not. */
const MOST_LINES = 6;

export function RateChart({ ranking, title }: { ranking: Ranking; title: string }): JSX.Element {
  const { settings, pointedRow, choose } = useStore();
  const { contenders, budget, goal } = ranking;
  const { pins, bandwidth, absoluteChart } = settings.value;
  const [plot, setPlot] = useState({ leftPx: 0, widthPx: 0 });

  // All that the lines depend on but the setting that they vary.
  const basis = [contenders, budget.cores, JSON.stringify({ ...goal, gbPrice: 0 })];
  const winners = useMemo(() => winnersOf(ranking), basis);
  const sweep = sweepOf(ranking, winners);
  const { span } = sweep;
  const highlighted = highlightedRows(ranking, pins);
  const rows = [...new Set([...highlighted, ...sweep.ranges.map(({ contender }) => contender)])];
  const pointedContender = contenders.find(({ key }) => key === pointedRow.value);
  const hues = distinctHues([
    ...new Set([...rows, ...(pointedContender ? [pointedContender] : [])]),
  ]);
  const kept = useMemo(
    () => new Map<Contender, LinePoint[]>(),
    [...basis, span.min, span.max, absoluteChart],
  );

  function lineFor(contender: Contender): Line {
    const points = kept.get(contender) ?? lineOf(contender, sweep, absoluteChart);
    kept.set(contender, points);
    return { contender, points, hue: hues.get(contender.key) ?? '' };
  }

  const lines = rows.slice(0, Math.max(MOST_LINES, highlighted.length)).map(lineFor);
  const pointed = pointedContender && lineFor(pointedContender);
  const target = absoluteChart && goal.objective === 'rate' ? ranking.target : null;
  const figures = absoluteChart
    ? figureRangeOf(pointed ? [...lines, pointed] : lines, target)
    : undefined;
  const configure = useCallback(
    () => axesOf(sweep, figures),
    [span.min, span.max, figures?.min, figures?.max, goal.objective],
  );

  const settingAt = (chart: ChartJs, { x }: Pixel): number =>
    clamp(chart.scales.x?.getValueForPixel(x) ?? sweep.setting, span);
  const moveTo = (to: number): void =>
    choose(
      goal.objective === 'cost'
        ? { gbPrice: roundTo(to, 2) }
        : { bandwidth: tidyBandwidth(to, bandwidth.unit) },
    );

  function point(chart: ChartJs, pixel: Pixel | null): void {
    const at = pixel ? settingAt(chart, pixel) : 0;
    const gapPx = ({ contender }: Line): number =>
      Math.abs(
        pixelOf(chart, { at, value: valueAt(contender, at, sweep, absoluteChart) }).y -
          (pixel?.y ?? 0),
      );
    const [nearest] = pixel ? sortBy(lines, gapPx) : [];
    pointedRow.value = nearest && gapPx(nearest) < POINTING_REACH_PX ? nearest.contender.key : null;
  }

  function notePlot({ chartArea: { left, width } }: ChartJs): void {
    if (left !== plot.leftPx || width !== plot.widthPx) setPlot({ leftPx: left, widthPx: width });
  }

  const marks = { lines, pointed, setting: sweep.setting, target };
  return (
    <>
      <Chart
        class="rate-chart"
        label={`${title}. The figures follow as a table.`}
        picture={{
          title,
          settings: settingsLine(ranking, settings.value),
          fileSuffix: `${ranking.dataset.id} ${ranking.workload.mode} batch ${ranking.workload.batch}`,
        }}
        configure={configure}
        overlay={(chart, colours) => drawMarks(chart, marks, colours)}
        onPoint={point}
        onPick={(chart, at) => moveTo(settingAt(chart, at))}
        onLayout={notePlot}
      />
      <WinnerStrip sweep={sweep} hues={hues} onMove={moveTo} {...plot} />
      <ChartTables sweep={sweep} lines={lines} ranking={ranking} onMove={moveTo} />
    </>
  );
}
