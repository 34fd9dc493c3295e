import type { ComponentChildren, JSX } from 'preact';
import { changeText, directionOf, formatChange, formatSide } from '../../compare/changes.ts';
import {
  changesIn,
  largestChange,
  type ComparedMeasure,
  type ComparedRow,
  type FigureChange,
} from '../../compare/comparison.ts';
import { hasNewVersion } from '../../compare/pairing.ts';
import { variantLabel } from '../../ranking/variants.ts';
import { nameWithFlags } from '../../run/rows.ts';
import type { Figure } from '../../run/schema.ts';
import { CrateName } from '../../ui/table/cells.tsx';
import type { Column } from '../../ui/table/columns.ts';
import { crateColumn } from '../../ui/table/crate-column.tsx';

/** The prefix keeps a file's own measurements clear of the other columns' ids. */
export const changeColumnId = ({ measurement }: ComparedMeasure): string => `of-${measurement}`;

const formerVersion = ({ baseEntry, entry }: ComparedRow): string | undefined =>
  hasNewVersion({ before: baseEntry, after: entry }) ? baseEntry.version : undefined;

const crateWithFormerVersion: Column<ComparedRow> = {
  ...crateColumn(),
  text: (row) => nameWithFlags(row) + (formerVersion(row) ? ` (was ${formerVersion(row)})` : ''),
  cell: (row) => (
    <CrateName
      row={row}
      note={formerVersion(row) && `${formerVersion(row)} → ${row.entry.version}`}
    />
  ),
};

const labelled = (text: string, variant: string): string =>
  variant ? `${text} (${variant})` : text;

/** Says why a figure has no change. */
function unpairedIn(row: ComparedRow, { measurement }: ComparedMeasure): string[] {
  const texts = (figures: Figure[], word: string): string[] =>
    figures
      .filter((figure) => figure.measurement === measurement)
      .map((figure) => labelled(word, variantLabel(figure)));
  const lone = [...texts(row.onlyBefore, 'only in base'), ...texts(row.onlyAfter, 'not in base')];
  return lone.length > 0 || changesIn(row, measurement).length > 0 ? lone : ['–'];
}

const fullText = ({ ratio, verdict }: FigureChange): string =>
  formatChange(ratio) + (verdict ? `, ${verdict}` : '');

const figureLine = (variant: string, figure: ComponentChildren): JSX.Element => (
  <span class="figure">
    {variant && <small>{variant} </small>}
    <span>{figure}</span>
  </span>
);

/** Where drift is taken out, the change as measured stays beside it. */
const rawText = ({ drift, rawRatio }: FigureChange): string =>
  drift === 1 ? '' : `raw ${formatChange(rawRatio)}`;

const asideOf = (change: FigureChange): string =>
  [rawText(change), change.variant].filter(Boolean).join(', ');

function changeColumn(
  measure: ComparedMeasure,
  isAlone: boolean,
  header: string,
): Column<ComparedRow> {
  const changesOf = (row: ComparedRow): FigureChange[] => changesIn(row, measure.measurement);
  const textOf = isAlone ? fullText : changeText;
  const marked = (change: FigureChange): ComponentChildren => (
    <>
      {directionOf(change) ? (
        <b class={directionOf(change) < 0 ? 'worse' : undefined}>{textOf(change)}</b>
      ) : (
        <span class="unjudged">{textOf(change)}</span>
      )}
      {!isAlone && rawText(change) && <small class="under"> {rawText(change)}</small>}
    </>
  );
  return {
    id: changeColumnId(measure),
    header,
    numeric: true,
    class: isAlone ? 'wordy' : undefined,
    sortValue: (row) => largestChange(changesOf(row))?.ratio,
    text: (row) =>
      [
        ...changesOf(row).map((it) => labelled(textOf(it), asideOf(it))),
        ...unpairedIn(row, measure),
      ].join('; '),
    cell(row) {
      const changes = changesOf(row);
      const judged = changes.filter(directionOf);
      const largest = largestChange(changes);
      // Among other measurements, variants are named only where there is news.
      if (!isAlone && largest && judged.length === 0) return marked(largest);
      return [
        ...(isAlone ? changes : judged).map((change) => figureLine(change.variant, marked(change))),
        ...unpairedIn(row, measure).map((text) => figureLine(text, '')),
      ];
    },
  };
}

/** A chosen measurement has room for the figures behind each change. */
export function columnsOf(
  measures: readonly ComparedMeasure[],
  chosen: ComparedMeasure | undefined,
  hasDrift: boolean,
): Column<ComparedRow>[] {
  if (!chosen)
    return [crateWithFormerVersion, ...measures.map((it) => changeColumn(it, false, it.label))];
  const changesOf = (row: ComparedRow): FigureChange[] => changesIn(row, chosen.measurement);
  const part = (id: 'before' | 'after' | 'rawRatio', header: string): Column<ComparedRow> => {
    const textOf = (change: FigureChange): string =>
      id === 'rawRatio' ? formatChange(change.rawRatio) : formatSide(change, id);
    return {
      id,
      header,
      numeric: true,
      sortValue: (row) => largestChange(changesOf(row))?.[id],
      text: (row) => changesOf(row).map(textOf).join('; '),
      cell: (row) => changesOf(row).map((change) => figureLine('', textOf(change))),
    };
  };
  const drifts = hasDrift && chosen.unit === 'ns';
  return [
    crateWithFormerVersion,
    part('before', 'Base'),
    part('after', 'Compared'),
    ...(drifts ? [part('rawRatio', 'As measured')] : []),
    changeColumn(chosen, true, drifts ? 'Change, less drift' : 'Change'),
  ];
}
