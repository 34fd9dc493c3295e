// The trade-off chart's figures as a table.
import type { JSX } from 'preact';
import { variantOf } from '../../../ranking/contenders.ts';
import { filtersSentence, matchesSearch } from '../../../ranking/filters.ts';
import { tiesWith } from '../../../ranking/noise.ts';
import { OVER_PACKET } from '../../../ranking/options.ts';
import { recordedLabel } from '../../../ranking/variants.ts';
import { framingOf, sizeOf } from '../../../run/batches.ts';
import type { RunHeader } from '../../../run/catalogue.ts';
import { groupBy } from '../../../run/group-by.ts';
import { spokenName } from '../../../run/rows.ts';
import { selectSort } from '../../../state/table-sort.ts';
import { formatAdvantage, formatList, formatNumber, scaleFor } from '../../../text/format.ts';
import { runCreditMarkdown } from '../../../text/run-credit.ts';
import { toCsv, toParagraphs } from '../../../text/table-text.ts';
import { sortRows } from '../../../text/text-columns.ts';
import { NoRows } from '../../../ui/controls/no-rows.tsx';
import type { Column } from '../../../ui/table/columns.ts';
import { crateColumn } from '../../../ui/table/crate-column.tsx';
import { TableCard, tableMarkdown } from '../../../ui/table/table-card.tsx';
import { useStore } from '../../../ui/use-store.ts';
import { cautionOf } from '../figure-grid.ts';
import { countedText, type FrontierPlace, type Plot, type Point } from './plot.ts';

const PLACE_LABELS: Record<FrontierPlace, string> = { on: 'Yes', near: 'Within noise', off: 'No' };

const bytesOf = ({ cost }: Point): number => cost.bytes;
const nsOf = ({ cost }: Point): number => cost.cpuNs.value;

function columnsOf(points: readonly Point[], baseline: Point | undefined): Column<Point>[] {
  const size = scaleFor('bytes', [Math.min(...points.map(bytesOf)) / 10]);
  const time = scaleFor('ns', points.map(nsOf));
  const about = (...some: Point[]): string =>
    some.some(({ cost }) => cost.cpuEstimated) ? '≈ ' : '';
  const cautioned = (caution: string | false | undefined): string =>
    caution ? `(${caution}) ` : '';
  const column = (
    id: string,
    header: string,
    sortValue: typeof nsOf,
    text: (point: Point) => string,
  ): Column<Point> => ({ id, header, numeric: true, sortValue, text });
  const against = (other: Point): Column<Point>[] => [
    column('Size-advantage', `Size against ${other.name}`, bytesOf, (point) =>
      formatAdvantage(bytesOf(other) / bytesOf(point)),
    ),
    column('CPU-advantage', `CPU against ${other.name}`, nsOf, (point) =>
      point !== other && tiesWith(point.cost.cpuNs, other.cost.cpuNs)
        ? 'tie'
        : about(point, other) + formatAdvantage(nsOf(other) / nsOf(point)),
    ),
  ];
  return [
    crateColumn(baseline?.key),
    column(
      'bytes',
      `Size (${size.label})`,
      bytesOf,
      ({ cost }) =>
        cautioned(cost.exceedsPacket && OVER_PACKET) + formatNumber(cost.bytes / size.factor),
    ),
    column(
      'cpu',
      `CPU (${time.label})`,
      nsOf,
      (point) =>
        cautioned(point.receive && cautionOf(point.receive)) +
        about(point) +
        formatNumber(nsOf(point) / time.factor),
    ),
    column(
      'frontier',
      'Unbeaten',
      ({ place }) => Object.keys(PLACE_LABELS).indexOf(place),
      ({ place }) => PLACE_LABELS[place],
    ),
    ...(baseline ? against(baseline) : []),
  ];
}

export function PointTable({ plot, run }: { plot: Plot; run: RunHeader }): JSX.Element {
  const settings = useStore().settings.value;
  const { points, dataset, codec } = plot;
  const { mode, batch } = plot.workload;
  const baseline = points.find(({ key }) => key === settings.baseline);
  const columns = columnsOf(points, baseline);
  // The columns change with other settings, so a sort that no longer applies needs no notice.
  const { value, changeTo } = selectSort(settings, 'tradeoffSort', columns, {
    column: 'frontier',
    descending: false,
  });
  const found = points.filter((row) => row === baseline || matchesSearch(row, settings.search));
  const varied = [...groupBy(found, (point) => variantOf(point))].filter(([variant]) => variant);
  const table = {
    title: 'Size and CPU time',
    hint: countedText(plot),
    columns,
    rows: sortRows(found, columns, value),
    sort: { value, changeTo },
    notes: [
      'Unbeaten: no other is as good in both and better in one. Within noise: another run could make it so.',
      ...varied.map(([variant, rows]) => `Timed ${variant}: ${formatList(rows.map(spokenName))}.`),
      ...found.map((row) => row.sizeNote && `${spokenName(row)}: ${row.sizeNote}`),
      ...[...groupBy(plot.leftOut, ({ reason }) => reason)].map(
        ([reason, rows]) => `Not shown: ${formatList(rows.map(spokenName))}. ${reason}`,
      ),
    ],
  };
  const csv = (): string =>
    toCsv(table.rows, {
      run: () => run.id,
      dataset: () => dataset.id,
      framing: () => framingOf(batch),
      batch: () => sizeOf(batch),
      mode: () => mode,
      compression: () => codec.id,
      entry: ({ entry }) => entry.name,
      wire: ({ wire }) => wire,
      version: ({ entry }) => entry.version,
      variant: (point) => variantOf(point, recordedLabel),
      bytes_per_message: bytesOf,
      cpu_ns_per_message: nsOf,
      cpu_is_estimate: ({ cost }) => cost.cpuEstimated,
      frontier: ({ place }) => place,
      baseline: () => baseline?.name,
      size_times_baseline: (point) => baseline && bytesOf(baseline) / bytesOf(point),
      cpu_times_baseline: (point) => baseline && nsOf(baseline) / nsOf(point),
    });
  return (
    <TableCard
      label="Trade-offs"
      class="tradeoffs"
      table={table}
      keyOf={({ key }) => key}
      hasSearch
      exports={{
        fileStem: `wirerate-tradeoffs-${run.id}-${dataset.id}-${mode}-${codec.id}-${batch}`,
        csv,
        markdown: () =>
          toParagraphs([tableMarkdown(table, filtersSentence(settings)), runCreditMarkdown(run)]),
      }}
      emptiness={found.length === 0 && <NoRows rows={plot.contenders} />}
    />
  );
}
