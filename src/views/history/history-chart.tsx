// The lines over time. A chunk of its own, since it needs Chart.js.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { valueOf } from '../../state/resources.ts';
import { selectRun } from '../../state/selection.ts';
import type { Store } from '../../state/store.ts';
import { formatCount, formatDate, formatList } from '../../text/format.ts';
import { Chart, type ChartConfig, type ChartJs, type Pixel } from '../../ui/chart/chart.tsx';
import type { Palette } from '../../ui/chart/palette.ts';
import { useStore } from '../../ui/use-store.ts';
import { historyChartConfig, isLogarithmic } from './chart-config.ts';
import { drawMarks, pixelOf } from './chart-marks.ts';
import { labelOf, type HistoryLine, type HistoryPoint } from './lines.ts';
import type { Plot } from './subject.ts';
import {
  changeText,
  figureText,
  JOINING_NOTE,
  MARK_KEYS,
  plotNotes,
  versionText,
} from './wording.ts';

/** A credit is in its run's own file, so a long history is not fetched for a caption's sake. */
const MOST_RUNS_NAMED = 12;

export function sourceOf({ steps }: Plot, { index, resources }: Store): string {
  const count = formatCount(steps.length, 'run');
  if (steps.length > MOST_RUNS_NAMED) {
    const [first, last] = [steps[0], steps.at(-1)].map((step) => step?.run.id);
    return `${count}, from ${first} to ${last}. Each run’s page says who measured it.`;
  }
  const credited = steps.map(({ run: { id } }) => {
    const { name = id, source } = valueOf(selectRun(id, index, resources))?.value ?? {};
    return source ? `${name} (measured by ${source.credit})` : name;
  });
  return `${count}: ${formatList(credited)}.`;
}

const POINTING_REACH_PX = 40;

interface Props {
  plot: Plot;
  title: string;
  settings: string;
  unit: string;
}

interface Pointed {
  line: HistoryLine;
  point: HistoryPoint;
}

function nearestTo(at: Pixel, chart: ChartJs, plot: Plot): Pointed | undefined {
  let nearest: Pointed | undefined;
  let leastPx = POINTING_REACH_PX;
  for (const line of plot.lines) {
    for (const point of line.points) {
      const { x, y } = pixelOf(chart, plot, point);
      const distancePx = Math.hypot(x - at.x, y - at.y);
      if (distancePx < leastPx) [nearest, leastPx] = [{ line, point }, distancePx];
    }
  }
  return nearest;
}

function Reading({ line, point, plot, unit }: Pointed & Pick<Props, 'plot' | 'unit'>): JSX.Element {
  const changes = plot.steps.find(({ run }) => run.id === point.run.id)?.changes ?? [];
  const facts = [formatDate(point.run.date), versionText(point), ...changes.map(changeText)];
  return (
    <>
      <b>
        {labelOf(line)}: {figureText(point, line.unit, plot.scale)} {unit}
      </b>
      {` · ${facts.filter(Boolean).join(' · ')}`}
    </>
  );
}

export function HistoryChart({ plot, title, settings, unit }: Props): JSX.Element {
  const store = useStore();
  const { pointedRow } = store;
  const [pointed, setPointed] = useState<Pointed | undefined>(undefined);
  const configure = useMemo(
    () =>
      (colours: Palette): ChartConfig =>
        historyChartConfig(plot, unit, colours),
    [plot, unit],
  );

  function point(chart: ChartJs, at: Pixel | null): void {
    const nearest = at ? nearestTo(at, chart, plot) : undefined;
    if (nearest?.point !== pointed?.point) setPointed(nearest);
    pointedRow.value = nearest?.point.run.id ?? null;
  }

  const picture = {
    title,
    settings: `${settings}${isLogarithmic(plot) ? '; log scale' : ''}. ${MARK_KEYS.join('. ')}.`,
    source: [sourceOf(plot, store), JOINING_NOTE, ...plotNotes(plot, store.resources)].join(' '),
  };
  const pointedRunId = pointedRow.value;
  return (
    <>
      <Chart
        class="history-chart"
        label={`${title}, in ${unit}. The figures follow as a table.`}
        picture={picture}
        configure={configure}
        overlay={(chart, colours) => drawMarks(chart, plot, pointedRunId, colours)}
        onPoint={point}
        onPick={point}
      />
      <p class="hint history-reading">
        {pointed && plot.lines.includes(pointed.line) ? (
          <Reading {...pointed} plot={plot} unit={unit} />
        ) : (
          `${isLogarithmic(plot) ? 'The scale is logarithmic. ' : ''}Point at a figure to read it, and what changed in its run.`
        )}
      </p>
    </>
  );
}
