import type { JSX } from 'preact';
import { variantOf } from '../../../ranking/contenders.ts';
import type { Cost } from '../../../ranking/costs.ts';
import { overlap } from '../../../ranking/noise.ts';
import { OVER_PACKET } from '../../../ranking/options.ts';
import { recordedLabel } from '../../../ranking/variants.ts';
import { asideOf } from '../../../ranking/wording.ts';
import { framingOf, sizeOf } from '../../../run/batches.ts';
import type { RunHeader } from '../../../run/catalogue.ts';
import { nameWithFlags } from '../../../run/rows.ts';
import type { Slice } from '../../../run/slice.ts';
import type { Settings } from '../../../state/settings.ts';
import { selectSort, type TableSort } from '../../../state/table-sort.ts';
import { formatAdvantage, formatNumber, scaleFor } from '../../../text/format.ts';
import { runCreditMarkdown } from '../../../text/run-credit.ts';
import { sortBy, type Sort } from '../../../text/sorting.ts';
import { escapeMarkdown, toCsv, toParagraphs } from '../../../text/table-text.ts';
import { sortRows } from '../../../text/text-columns.ts';
import { ExportButtons } from '../../../ui/export.tsx';
import { CrateName } from '../../../ui/table/cells.tsx';
import type { Column } from '../../../ui/table/columns.ts';
import { columnsToMarkdown } from '../../../ui/table/markdown.ts';
import { SortableTable } from '../../../ui/table/sortable-table.tsx';
import { useStore } from '../../../ui/use-store.ts';
import { WITHIN_NOISE } from '../figures/table-columns.tsx';
import { settingsSentences } from './notes.tsx';
import type { FrontierPlace, Plot, Point } from './plot.ts';

const PLACE_LABELS: Record<FrontierPlace, string> = { on: 'Yes', near: 'Within noise', off: 'No' };
const FRONTIER_FIRST: Sort = { column: 'frontier', descending: false };

function NameCell({ contender }: Point): JSX.Element {
  const variant = variantOf(contender);
  return (
    <>
      <CrateName row={contender} />
      {variant && <span class="variant">* {variant}</span>}
      {contender.sizeNote && <span class="variant">{contender.sizeNote}</span>}
    </>
  );
}

function baselineColumns(baseline: Point): Column<Point>[] {
  const column = (name: string, valueOf: (cost: Cost) => number): Column<Point> => ({
    id: `${name}-advantage`,
    header: `${name} against ${baseline.contender.name}`,
    numeric: true,
    sortValue: ({ cost }) => valueOf(cost),
    text({ cost, isBaseline }) {
      if (isBaseline) return 'baseline';
      const isEstimate = name === 'CPU' && (cost.cpuEstimated || baseline.cost.cpuEstimated);
      return (isEstimate ? '≈ ' : '') + formatAdvantage(valueOf(baseline.cost) / valueOf(cost));
    },
  });
  const cpu = column('CPU', ({ cpuNs }) => cpuNs.value);
  const isNoise = ({ cost, isBaseline }: Point): boolean =>
    !isBaseline && overlap(cost.cpuNs, baseline.cost.cpuNs);
  const cpuText = (point: Point): string =>
    cpu.text(point) + (isNoise(point) ? ` (${WITHIN_NOISE})` : '');
  const cpuCell = (point: Point): JSX.Element => (
    <>
      {cpu.text(point)}
      {isNoise(point) && <small class="under"> {WITHIN_NOISE}</small>}
    </>
  );
  return [column('Size', ({ bytes }) => bytes), { ...cpu, text: cpuText, cell: cpuCell }];
}

function columnsOf({ points }: Plot): Column<Point>[] {
  const size = scaleFor('bytes', [Math.min(...points.map(({ cost }) => cost.bytes)) / 10]);
  const time = scaleFor(
    'ns',
    points.map(({ cost }) => cost.cpuNs.value),
  );
  const sizeText = ({ cost }: Point): string => formatNumber(cost.bytes / size.factor);
  const baseline = points.find(({ isBaseline }) => isBaseline);
  return [
    {
      id: 'crate',
      header: 'Crate',
      namesRow: true,
      sortValue: ({ contender }) => contender.name,
      text: ({ contender }) =>
        nameWithFlags(contender) + (asideOf(contender) && ` (${asideOf(contender)})`),
      cell: NameCell,
    },
    {
      id: 'bytes',
      header: `Size (${size.label})`,
      numeric: true,
      sortValue: ({ cost }) => cost.bytes,
      text: sizeText,
      cell: (point) => (
        <>
          {sizeText(point)}
          {point.cost.exceedsPacket && <small class="under caution"> {OVER_PACKET}</small>}
        </>
      ),
    },
    {
      id: 'cpu',
      header: `CPU (${time.label})`,
      numeric: true,
      sortValue: ({ cost }) => cost.cpuNs.value,
      text: ({ cost }) =>
        (cost.cpuEstimated ? '≈ ' : '') + formatNumber(cost.cpuNs.value / time.factor),
    },
    {
      id: 'frontier',
      header: 'On the frontier',
      class: 'frontier',
      numeric: true,
      sortValue: ({ place }) => Object.keys(PLACE_LABELS).indexOf(place),
      text: ({ place }) => PLACE_LABELS[place],
      cell: ({ place }) => <span class={`frontier-${place}`}>{PLACE_LABELS[place]}</span>,
    },
    ...(baseline ? baselineColumns(baseline) : []),
  ];
}

interface Table {
  columns: Column<Point>[];
  sort: TableSort;
  rows: Point[];
}

function tableOf(plot: Plot, settings: Settings): Table {
  const columns = columnsOf(plot);
  // The columns change with other settings, so a sort that no longer applies needs no notice.
  const sort = selectSort(settings, 'tradeoffSort', columns, FRONTIER_FIRST);
  const found = plot.points.filter(({ isFound }) => isFound);
  const fastestFirst = sortBy(found, ({ cost }) => cost.cpuNs.value);
  return { columns, sort, rows: sortRows(fastestFirst, columns, sort.value) };
}

export function PointTable({ plot }: { plot: Plot }): JSX.Element {
  const { settings, choose } = useStore();
  const { columns, sort, rows } = tableOf(plot, settings.value);
  return (
    <SortableTable
      label="Trade-offs"
      columns={columns}
      rows={rows}
      keyOf={({ contender }) => contender.key}
      sort={sort.value}
      onSort={(next) => choose(sort.changeTo(next))}
    />
  );
}

export function PointExports({
  plot,
  run,
  dataset,
}: {
  plot: Plot;
  run: RunHeader;
  dataset: Slice;
}): JSX.Element {
  const { settings } = useStore();
  const { mode, batch } = plot.workload;
  const csv = (): string =>
    toCsv(tableOf(plot, settings.value).rows, {
      run: () => run.id,
      dataset: () => dataset.id,
      framing: () => framingOf(batch),
      batch: () => sizeOf(batch),
      mode: () => mode,
      compression: () => plot.codec,
      entry: ({ contender }) => contender.entry.name,
      wire: ({ contender }) => contender.wire,
      version: ({ contender }) => contender.entry.version,
      variant: ({ contender }) => variantOf(contender, recordedLabel),
      bytes_per_message: ({ cost }) => cost.bytes,
      cpu_ns_per_message: ({ cost }) => cost.cpuNs.value,
      cpu_is_estimate: ({ cost }) => cost.cpuEstimated,
      frontier: ({ place }) => place,
    });
  function markdown(): string {
    const { columns, rows } = tableOf(plot, settings.value);
    const stated = `${plot.datasetLabel}, per ${plot.singular}. ${settingsSentences(plot, settings.value).join(' ')}`;
    return toParagraphs([
      escapeMarkdown(stated),
      columnsToMarkdown(rows, columns),
      runCreditMarkdown(run),
    ]);
  }
  const fileStem = `wirerate-tradeoffs-${run.id}-${dataset.id}-${mode}-${plot.codec}-${batch}`;
  return <ExportButtons fileStem={fileStem} csv={csv} markdown={markdown} />;
}
