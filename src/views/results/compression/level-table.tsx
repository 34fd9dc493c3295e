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
import { toCsv, toParagraphs } from '../../../text/table-text.ts';
import { sortRows } from '../../../text/text-columns.ts';
import type { Column } from '../../../ui/table/columns.ts';
import { TableCard, tableMarkdown } from '../../../ui/table/table-card.tsx';
import { UNFILTERED } from '../../../ui/use-ranking.ts';
import { useStore } from '../../../ui/use-store.ts';
import { ViewLink } from '../../../ui/view-link.tsx';
import { labelOf, rangesTitle, settingsText } from './level-text.ts';
import type { Level, Levels } from './levels.ts';

const TIMES = { compress: 'Compress', decompress: 'Decompress' } as const;
const NEVER = 'Never';

function winsCell({ wins }: Level, shown: Levels, dataset: string): JSX.Element {
  if (!wins) return <span class="hint">{NEVER}</span>;
  const bandwidth = linkedBandwidth(wins);
  if (!bandwidth) return <>{rangeText(wins)}</>;
  const { contender, workload } = shown;
  const same = { codecs: null, batch: workload.batch, search: '', openRow: contender.key };
  return (
    <ViewLink to={{ ...UNFILTERED, ...same, dataset, bandwidth, view: 'calculator' }}>
      {rangeText(wins)}
    </ViewLink>
  );
}

function columnsOf(shown: Levels, datasetId: string): Column<Level>[] {
  const { levels } = shown;
  const size = scaleFor('bytes', [Math.min(...levels.map(({ cost }) => cost.bytes)) / 10]);
  const time = scaleFor(
    'ns',
    levels.flatMap(({ compress, decompress }) => [compress?.ns ?? 0, decompress?.ns ?? 0]),
  );
  const timeColumn = (id: keyof typeof TIMES): Column<Level> => ({
    id,
    header: `${TIMES[id]} (${time.label})`,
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
      class: 'wordy',
      sortValue: ({ wins }) => wins?.from,
      text: ({ wins }) => (wins ? rangeText(wins) : NEVER),
      cell: (level) => winsCell(level, shown, datasetId),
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
  const { settings } = useStore();
  const { contender, workload, cores } = shown;
  const columns = columnsOf(shown, dataset.id);
  const sort = selectSort(settings.value, 'levelSort', columns, {
    column: 'bytes',
    descending: false,
  });
  const rows = sortRows(shown.levels, columns, sort.value);
  const { label, noun } = factsOfDataset(dataset);
  const hint = `${contender.name} · ${label} · per ${noun} · ${settingsText(shown)}`;
  const notes = [
    'A compression wins where it moves the most messages a second, with the crate’s own time counted. Twice the cores doubles every limit. Close times may swap places in another run.',
    rows.some(({ cost }) => cost.cpuEstimated) && '≈ rests on a time that was not measured.',
  ];
  const table = { title: rangesTitle(shown), hint, columns, rows, sort, notes };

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
  return (
    <TableCard
      label="Compressions"
      class="level-table"
      table={table}
      keyOf={({ codec }) => codec.id}
      exports={{
        fileStem: `wirerate-compression-${run.id}-${dataset.id}-${contender.name}-${workload.batch}`,
        csv,
        markdown: () => toParagraphs([tableMarkdown(table), runCreditMarkdown(run)]),
      }}
    />
  );
}
