// Every crate of a run in one sortable table.
import type { JSX } from 'preact';
import type { Sample } from '../../ranking/head-to-head.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import { nameWithFlags, spokenName } from '../../run/rows.ts';
import { FORMAT_LABELS } from '../../run/traits.ts';
import { SURVEY } from '../../run/who-uses.ts';
import { selectSort } from '../../state/table-sort.ts';
import { formatNumber, formatPercent } from '../../text/format.ts';
import { runCreditMarkdown } from '../../text/run-credit.ts';
import { escapeMarkdown, toParagraphs } from '../../text/table-text.ts';
import { sortRows } from '../../text/text-columns.ts';
import { loadSamples, samplesText } from '../../ui/crate/samples.ts';
import { CopyMarkdown } from '../../ui/export.tsx';
import { formatHueOf } from '../../ui/hues.ts';
import { Notices, WhenLoaded } from '../../ui/notices.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { CrateName, ShareBar } from '../../ui/table/cells.tsx';
import type { Column } from '../../ui/table/columns.ts';
import { columnsToMarkdown } from '../../ui/table/markdown.ts';
import { SortableTable } from '../../ui/table/sortable-table.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { glancesOf, type Glance } from './glance.ts';

const rowOf = ({ entry }: Glance): Parameters<typeof nameWithFlags>[0] => ({
  key: entry.name,
  name: entry.name,
  entry,
});
const formatOf = ({ entry }: Glance): string | undefined =>
  entry.traits?.format && FORMAT_LABELS[entry.traits.format];

function columnsOf(glances: readonly Glance[]): Column<Glance>[] {
  function barColumn(
    id: string,
    header: string,
    valueOf: (row: Glance) => number | undefined,
    format: (value: number) => string,
  ): Column<Glance> {
    const most = Math.max(...glances.map((row) => valueOf(row) ?? 0));
    const text = (row: Glance): string => {
      const value = valueOf(row);
      return value === undefined ? 'no figure' : format(value);
    };
    const cell = (row: Glance): JSX.Element =>
      valueOf(row) === undefined ? (
        <small class="hint">{text(row)}</small>
      ) : (
        <ShareBar
          share={(valueOf(row) ?? 0) / most}
          hue={formatHueOf(row.entry)}
          text={text(row)}
        />
      );
    return { id, header, numeric: true, class: 'share-cell', sortValue: valueOf, text, cell };
  }
  return [
    {
      id: 'crate',
      header: 'Crate',
      namesRow: true,
      sortValue: ({ entry }) => entry.name,
      text: (row) => nameWithFlags(rowOf(row)),
      cell: (row) => <CrateName row={rowOf(row)} note="" />,
    },
    {
      id: 'format',
      header: 'Format',
      class: 'format-cell',
      sortValue: formatOf,
      text: (row) => formatOf(row) ?? '',
    },
    {
      id: 'used',
      header: 'Used by',
      numeric: true,
      descendingFirst: true,
      sortValue: ({ entry }) => entry.traits?.usedBy,
      text: ({ entry }) => String(entry.traits?.usedBy ?? ''),
    },
    barColumn('size', 'Size', ({ size }) => size?.ratio, formatPercent),
    {
      ...barColumn(
        'speed',
        'Speed',
        ({ time }) => time && 1 / time.ratio,
        (speed) => `${formatNumber(speed)}×`,
      ),
      descendingFirst: true,
    },
  ];
}

function CrateTable({ run, samples }: { run: RunHeader; samples: readonly Sample[] }): JSX.Element {
  const { settings, choose, isStatic, hrefWith } = useStore();
  const { reference, glances } = glancesOf(run.entries, samples);
  const columns = columnsOf(glances);
  const sort = selectSort(settings.value, 'crateSort', columns, {
    column: 'used',
    descending: true,
  });
  const rows = sortRows(glances, columns, sort.value);
  const note = [
    `“Used by” counts the direct users among ${SURVEY.programs.length} well-known programs.`,
    reference &&
      `Size is uncompressed, and speed is of serializing and deserializing; both are geometric means against ${spokenName(reference)}, over the data sets that have both crates.`,
    `${samplesText(samples, settings.value)}.`,
  ]
    .filter(Boolean)
    .join(' ');
  const markdown = (): string =>
    toParagraphs([columnsToMarkdown(rows, columns), escapeMarkdown(note), runCreditMarkdown(run)]);
  return (
    <section class="card crate-index" aria-label="Every crate">
      <Notices texts={[sort.notice]} />
      <div class="verdict-head">
        <p class="hint">{note}</p>
        <CopyMarkdown label="Markdown" markdown={markdown} />
      </div>
      <SortableTable
        label="Crates"
        columns={columns}
        rows={rows}
        keyOf={({ entry }) => entry.name}
        sort={sort.value}
        onSort={(next) => choose(sort.changeTo(next))}
        sortHref={isStatic && ((next) => hrefWith(sort.changeTo(next)))}
      />
    </section>
  );
}

export function CrateIndex({ run }: { run: RunHeader }): JSX.Element {
  const store = useStore();
  const pinned = store.pins.value.length;
  return (
    <div class="stack reading">
      <div class="page-head">
        <h1>Rust serialization crates</h1>
        <span class="hint">{run.entries.length} entries</span>
        <ViewLink to={{ view: 'versus' }}>
          {pinned > 1 ? `Your ${pinned} pins head to head` : 'Head to head'}
        </ViewLink>
      </div>
      <WhenLoaded loaded={loadSamples(run, store)} what="the figures">
        {(samples) => <CrateTable run={run} samples={samples} />}
      </WhenLoaded>
      <RunDetails run={run} />
    </div>
  );
}
