// What each crate adds to a program, as bars. A cell with a reason opens to it.
import type { JSX } from 'preact';
import type { RunHeader } from '../../run/catalogue.ts';
import type { Footprint } from '../../run/schema.ts';
import { footprintOf, type Trials } from '../../run/trials.ts';
import type { Store } from '../../state/store.ts';
import { formatDate } from '../../text/format.ts';
import { toCsv } from '../../text/table-text.ts';
import { ShareBar } from '../../ui/table/cells.tsx';
import { crateColumn } from '../../ui/table/crate-column.tsx';
import type { Column } from '../../ui/table/columns.ts';
import {
  BUILD_LABELS,
  footprintKeys,
  footprintLabel,
  footprintNote,
  footprintText,
  type FootprintKey,
} from '../../ui/trials/footprint-text.ts';
import { borrowedNote } from '../../ui/trials/probe-result.tsx';
import { entryRowsOf, type CrateRow, type Sheet } from './trial-sheet.ts';

/** By the keys of a footprint: their names in links and in CSV, in the CSV's order. */
const COLUMN_IDS: Record<FootprintKey, string> = {
  wasmGzipBytes: 'wasm_gzip_bytes',
  nativeBytes: 'native_bytes',
  buildCpuSeconds: 'build_cpu_seconds',
  dependencies: 'dependencies',
  buildsWithoutStd: 'builds_without_std',
  buildsWithoutAllocator: 'builds_without_allocator',
  buildCpuSecondsAfterSerde: 'build_cpu_seconds_after_serde',
};

export function footprintSheet(run: RunHeader, trials: Trials, store: Store): Sheet | undefined {
  const { footprints } = trials;
  if (!footprints) return undefined;
  const { openRow, openTest } = store.settings.value;
  const keys = footprintKeys(footprints.results);
  const of = ({ entry }: CrateRow): Footprint | undefined => footprintOf(trials, entry);

  function column(key: FootprintKey): Column<CrateRow> {
    const id = COLUMN_IDS[key];
    const largest = Math.max(...(footprints?.results.map((it) => Number(it[key] ?? 0)) ?? []));
    const text = (row: CrateRow): string => footprintText(of(row), key);
    function cell(row: CrateRow): JSX.Element {
      const value = of(row)?.[key];
      if (typeof value === 'number') return <ShareBar share={value / largest} text={text(row)} />;
      const words = <span class={value ? 'yes' : 'hint'}>{text(row)}</span>;
      if (!footprintNote(of(row), key)) return words;
      const isOpen = row.key === openRow && id === openTest;
      const toggle = (): void =>
        store.choose(
          isOpen ? { openRow: null, openTest: null } : { openRow: row.key, openTest: id },
        );
      return (
        <button type="button" class="reasoned" aria-expanded={isOpen} onClick={toggle}>
          {words}
        </button>
      );
    }
    return {
      id,
      header: footprintLabel(key),
      numeric: true,
      descendingFirst: key in BUILD_LABELS,
      class: key in BUILD_LABELS ? undefined : 'footprint-bar',
      sortValue: (row) => (of(row)?.[key] === undefined ? undefined : Number(of(row)?.[key])),
      text,
      cell,
    };
  }

  return {
    heading: 'What each crate adds to a program',
    title: 'Footprint',
    fileStem: 'footprint',
    lead: `Measured on a small program that encodes and decodes one message. Open an underlined answer for its reason. ${borrowedNote(trials, run)}`,
    rows: entryRowsOf(run),
    columns: [crateColumn(), ...keys.map(column)],
    firstSort: { column: COLUMN_IDS.wasmGzipBytes, descending: false },
    csv: (rows) =>
      toCsv(rows, {
        run: () => trials.runId,
        entry: ({ entry }) => entry.name,
        version: ({ entry }) => entry.version,
        ...Object.fromEntries(
          Object.entries(COLUMN_IDS).map(([key, id]) => [
            id,
            (row: CrateRow) => of(row)?.[key as FootprintKey],
          ]),
        ),
      }),
    notes: [['Method', `${footprints.method} Measured on ${formatDate(footprints.date)}.`]],
    detailOf(row) {
      const key = row.key === openRow && keys.find((each) => COLUMN_IDS[each] === openTest);
      const note = key && footprintNote(of(row), key);
      return note && <p class="row-detail">{note}</p>;
    },
  };
}
