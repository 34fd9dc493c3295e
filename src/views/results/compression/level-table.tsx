import type { JSX } from 'preact';
import { linkedBandwidth, rangeText } from '../../../ranking/bandwidth-ranges.ts';
import { OVER_PACKET } from '../../../ranking/options.ts';
import { framingOf, sizeOf } from '../../../run/batches.ts';
import type { RunHeader } from '../../../run/catalogue.ts';
import { NO_CODEC } from '../../../run/codecs.ts';
import { factsOfDataset } from '../../../run/datasets.ts';
import type { Slice } from '../../../run/slice.ts';
import { selectSort } from '../../../state/table-sort.ts';
import { formatNumber, scaleFor } from '../../../text/format.ts';
import { runCreditMarkdown } from '../../../text/run-credit.ts';
import { escapeMarkdown, toCsv, toParagraphs } from '../../../text/table-text.ts';
import { sortRows } from '../../../text/text-columns.ts';
import { ExportButtons } from '../../../ui/export.tsx';
import { Notices } from '../../../ui/notices.tsx';
import type { Column } from '../../../ui/table/columns.ts';
import { columnsToMarkdown } from '../../../ui/table/markdown.ts';
import { SortableTable } from '../../../ui/table/sortable-table.tsx';
import { UNFILTERED } from '../../../ui/use-ranking.ts';
import { useStore } from '../../../ui/use-store.ts';
import { ViewLink } from '../../../ui/view-link.tsx';
import { labelOf, rangesTitle, settingsText, WINNING_NOTE } from './level-text.ts';
import type { Level, Levels } from './levels.ts';

const TIMES = { compress: 'Compress', decompress: 'Decompress' } as const;
/** The time that a direction does not spend, for which a phone has no room. */
const UNCOUNTED = { send: 'decompress', receive: 'compress', roundtrip: undefined };
const NEVER = 'Never';

function WinsCell({ level: { wins }, shown }: { level: Level; shown: Levels }): JSX.Element {
  if (!wins) return <span class="hint">{NEVER}</span>;
  const bandwidth = linkedBandwidth(wins);
  if (!bandwidth) return <>{rangeText(wins)}</>;
  const { contender, workload } = shown;
  const same = { codecs: null, batch: workload.batch, search: '', openRow: contender.key };
  return (
    <ViewLink to={{ ...UNFILTERED, ...same, bandwidth, view: 'calculator' }}>
      {rangeText(wins)}
    </ViewLink>
  );
}

function columnsOf(shown: Levels): Column<Level>[] {
  const { levels } = shown;
  const size = scaleFor('bytes', [Math.min(...levels.map(({ cost }) => cost.bytes)) / 10]);
  const time = scaleFor(
    'ns',
    levels.flatMap(({ compress, decompress }) => [compress?.ns ?? 0, decompress?.ns ?? 0]),
  );
  const timeColumn = (id: keyof typeof TIMES): Column<Level> => ({
    id,
    header: `${TIMES[id]} (${time.label})`,
    class: id === UNCOUNTED[shown.workload.mode] ? 'uncounted' : undefined,
    numeric: true,
    sortValue: (level) => (level.codec.id === NO_CODEC ? 0 : level[id]?.ns),
    text: ({ [id]: own }) =>
      own ? (own.estimated ? '≈ ' : '') + formatNumber(own.ns / time.factor) : '–',
  });
  const sizeText = ({ cost }: Level): string => formatNumber(cost.bytes / size.factor);
  return [
    { id: 'codec', header: 'Codec', namesRow: true, sortValue: labelOf, text: labelOf },
    {
      id: 'wins',
      header: 'Wins at',
      class: 'wins',
      sortValue: ({ wins }) => wins?.from,
      text: ({ wins }) => (wins ? rangeText(wins) : NEVER),
      cell: (level) => <WinsCell level={level} shown={shown} />,
    },
    {
      id: 'bytes',
      header: `Size (${size.label})`,
      numeric: true,
      sortValue: ({ cost }) => cost.bytes,
      text: sizeText,
      cell: (level) => (
        <>
          {sizeText(level)}
          {level.cost.exceedsPacket && <small class="under caution"> {OVER_PACKET}</small>}
        </>
      ),
    },
    timeColumn('compress'),
    timeColumn('decompress'),
  ];
}

interface Props {
  run: RunHeader;
  dataset: Slice;
  shown: Levels;
}

export function LevelTable({ run, dataset, shown }: Props): JSX.Element {
  const { settings, choose } = useStore();
  const { contender, workload, cores } = shown;
  const columns = columnsOf(shown);
  const sort = selectSort(settings.value, 'levelSort', columns, {
    column: 'bytes',
    descending: false,
  });
  const rows = sortRows(shown.levels, columns, sort.value);
  const { label, noun } = factsOfDataset(dataset);
  const stated = `${contender.name} · ${label} · per ${noun} · ${settingsText(shown)}`;
  const isEstimate = rows.some(({ cost }) => cost.cpuEstimated);
  const note =
    WINNING_NOTE + (isEstimate ? ' ≈ rests on a speed that this run did not measure.' : '');

  const csv = (): string =>
    toCsv(rows, {
      run: () => run.id,
      dataset: () => dataset.id,
      framing: () => framingOf(workload.batch),
      batch: () => sizeOf(workload.batch),
      mode: () => workload.mode,
      cores: () => cores,
      entry: () => contender.entry.name,
      wire: () => contender.wire,
      version: () => contender.entry.version,
      compression: ({ codec }) => codec.id,
      family: ({ codec }) => codec.family,
      level: ({ codec }) => codec.level,
      bytes_per_message: ({ cost }) => cost.bytes,
      compress_ns_per_message: ({ compress }) => compress?.ns,
      decompress_ns_per_message: ({ decompress }) => decompress?.ns,
      cpu_is_estimate: ({ cost }) => cost.cpuEstimated,
      wins_from_bits_per_second: ({ wins }) => wins?.from,
      wins_to_bits_per_second: ({ wins }) => (wins?.to === Infinity ? undefined : wins?.to),
    });
  const markdown = (): string =>
    toParagraphs([
      escapeMarkdown(`${rangesTitle(shown)}. ${stated}.`),
      columnsToMarkdown(rows, columns),
      note,
      runCreditMarkdown(run),
    ]);

  return (
    <section class="card level-table" aria-label="Where each compression wins">
      <div class="card-title">
        <h2>{rangesTitle(shown)}</h2>
        <span class="hint">{stated}</span>
      </div>
      <Notices texts={[sort.notice]} />
      <SortableTable
        label="Compressions"
        columns={columns}
        rows={rows}
        keyOf={({ codec }) => codec.id}
        sort={sort.value}
        onSort={(next) => choose(sort.changeTo(next))}
      />
      <p class="hint footnote">{note}</p>
      <div class="level-exports">
        <ExportButtons
          fileStem={`wirerate-compression-${run.id}-${dataset.id}-${contender.name}-${workload.batch}`}
          csv={csv}
          markdown={markdown}
        />
      </div>
    </section>
  );
}
