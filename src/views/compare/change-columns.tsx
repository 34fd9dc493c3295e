import type { JSX } from 'preact';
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
    <>
      <CrateName row={row} />
      {formerVersion(row) && <small class="was">was {formerVersion(row)}</small>}
    </>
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
  return lone.length > 0 || changesIn(row, measurement).length > 0 ? lone : ['in neither run'];
}

/** Where drift is taken out, the change as measured stays beside it. */
const rawText = ({ drift, rawRatio }: FigureChange): string =>
  drift === 1 ? '' : `raw ${formatChange(rawRatio)}`;

function Change({ change, inFull }: { change: FigureChange; inFull: boolean }): JSX.Element {
  const direction = directionOf(change);
  const step = `${formatSide(change, 'before')} → ${formatSide(change, 'after')}${change.drift === 1 ? '' : `, with a drift of ${formatChange(change.drift)}`}`;
  return (
    <span class="figure" title={change.verdict ? `${step}, ${change.verdict}` : step}>
      {change.variant && <small>{change.variant}</small>}
      {rawText(change) && <small class="raw">{rawText(change)}</small>}
      {direction ? (
        <b class={direction < 0 ? 'worse' : undefined}>
          {inFull ? (
            changeText(change)
          ) : (
            <>
              {formatChange(change.ratio)} <span class="judged">{change.verdict}</span>
            </>
          )}
        </b>
      ) : (
        <span>{inFull ? fullText(change) : formatChange(change.ratio)}</span>
      )}
    </span>
  );
}

const fullText = ({ ratio, verdict }: FigureChange): string =>
  formatChange(ratio) + (verdict ? `, ${verdict}` : '');

function changeColumn(
  measure: ComparedMeasure,
  isAlone: boolean,
  hasDrift: boolean,
): Column<ComparedRow> {
  const changesOf = (row: ComparedRow): FigureChange[] => changesIn(row, measure.measurement);
  const textOf = (change: FigureChange): string =>
    labelled(
      isAlone ? fullText(change) : changeText(change),
      [rawText(change), change.variant].filter(Boolean).join(', '),
    );
  return {
    id: changeColumnId(measure),
    header: isAlone
      ? `Change${hasDrift && measure.unit === 'ns' ? ', less drift' : ''}`
      : measure.label,
    numeric: true,
    sortValue: (row) => largestChange(changesOf(row))?.ratio,
    text: (row) => [...changesOf(row).map(textOf), ...unpairedIn(row, measure)].join('; '),
    cell: (row) => (
      <>
        {changesOf(row).map((change, index) => (
          <Change key={index} change={change} inFull={isAlone} />
        ))}
        {unpairedIn(row, measure).map((text) => (
          <span key={text} class="figure">
            <small>{text}</small>
          </span>
        ))}
      </>
    ),
  };
}

function sideColumn(measure: ComparedMeasure, side: 'before' | 'after'): Column<ComparedRow> {
  const changesOf = (row: ComparedRow): FigureChange[] => changesIn(row, measure.measurement);
  return {
    id: side,
    header: side === 'before' ? 'Base' : 'Compared run',
    numeric: true,
    sortValue: (row) => largestChange(changesOf(row))?.[side],
    text: (row) =>
      changesOf(row)
        .map((change) => formatSide(change, side))
        .join('; '),
    cell: (row) =>
      changesOf(row).map((change, index) => (
        <span key={index} class="figure">
          {change.variant && <small>{change.variant}</small>}
          <span>{formatSide(change, side)}</span>
        </span>
      )),
  };
}

/** A chosen measurement has room for the two figures behind each change. */
export function columnsOf(
  measures: readonly ComparedMeasure[],
  isChosen: boolean,
  hasDrift: boolean,
): Column<ComparedRow>[] {
  const columnsFor = (measure: ComparedMeasure): Column<ComparedRow>[] => [
    ...(isChosen ? [sideColumn(measure, 'before'), sideColumn(measure, 'after')] : []),
    changeColumn(measure, isChosen, hasDrift),
  ];
  return [crateWithFormerVersion, ...measures.flatMap(columnsFor)];
}
