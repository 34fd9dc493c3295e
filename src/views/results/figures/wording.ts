// The words around the figures, shared by the page and its Markdown.
import { ASSUMED_TIME_NOISE } from '../../../ranking/noise.ts';
import { sentAs } from '../../../ranking/wording.ts';
import { batchLength, isApart, sizeOf } from '../../../run/batches.ts';
import { hasOwnIntervals, OWN_GENERATOR } from '../../../run/catalogue.ts';
import { formatCount, formatList, formatPlain } from '../../../text/format.ts';
import { figureLabel, figuresIn, gapReason, type GridRow } from '../figure-grid.ts';
import type { Sheet, SheetTable } from './sheet.ts';

const NOT_MEASURED = 'not measured';
const IN_PLACE = 'read in place';

/** A visitor looks for these, so the page says when a run has none. */
const USUAL_MEASUREMENTS = ['serialize', 'deserialize', 'borrow', 'size', 'zlib', 'zstd'];

/** What one figure covers: "per batch of 10,000 logs". */
function basisOf({ facts, batch, messages, perMessage }: Sheet): string {
  const all = formatCount(messages, facts.noun, facts.plural);
  if (messages === 1) return `per ${facts.noun}`;
  if (batch === '1') return `${perMessage ? `per ${facts.noun}` : `for ${all}`}, sent singly`;
  const size = formatCount(batchLength(batch, messages), facts.noun, facts.plural);
  const basis = perMessage ? `per ${facts.noun}, in a batch of ${size}` : `per batch of ${size}`;
  return isApart(batch) ? `${basis} serialized apart` : basis;
}

export const readingOf = (sheet: Sheet): string =>
  sheet.percentOfBest
    ? `percent of the best, ${sheet.batch === '1' ? 'sent singly' : sentAs(sheet.batch)}; higher is better`
    : `${basisOf(sheet)}; lower is better`;

export const tableReadingOf = (sheet: Sheet): string =>
  sheet.baseline
    ? `times better or worse than ${sheet.baseline.name}, ${basisOf(sheet)}`
    : readingOf(sheet);

/** The run's reasons for the table's empty cells, each once. Cells refer to them by number. */
export function gapReasons({ rows, columns }: SheetTable): string[] {
  const reasons = rows.flatMap((row) =>
    columns.flatMap(({ measurement }) => gapReason(row, measurement) ?? []),
  );
  return [...new Set(reasons)];
}

export function missingText(row: GridRow, measurement: string, reasons: readonly string[]): string {
  const reason = gapReason(row, measurement);
  if (reason !== undefined) return `see note ${reasons.indexOf(reason) + 1}`;
  const isReadInstead = measurement === 'deserialize' && figuresIn(row, 'read').length > 0;
  return isReadInstead ? IN_PLACE : NOT_MEASURED;
}

function absenceNote({ columns, tables }: Sheet): string | false {
  const measurements = columns.map(({ measurement }) => measurement);
  const absent = USUAL_MEASUREMENTS.filter((usual) => !measurements.includes(usual));
  if (!tables.some(({ id }) => id === 'zero-copy')) absent.push('zero-copy');
  return absent.length > 0 && `This run lacks ${formatList(absent)} figures for this data set.`;
}

function zeroCopyNotes({ facts, batch, messages, perMessage, percentOfBest }: Sheet): string[] {
  const isSpread = perMessage && !percentOfBest && batch === 'all' && messages > 1;
  return [
    `Access reaches the data in its buffer; read also loads ${facts.reads}; update changes the data in place.`,
    ...(isSpread
      ? ['Access happens once for a batch, and is divided among its messages here.']
      : []),
  ];
}

function batchNote({ batch, messages, facts, dataset }: Sheet): string | false {
  const which = dataset.generator === OWN_GENERATOR ? '' : 'the first ';
  const sampled = `Batches of ${sizeOf(batch)} are cut from ${which}${formatCount(messages, facts.noun, facts.plural)}.`;
  const sentences = [
    !['1', 'all'].includes(sizeOf(batch)) && sampled,
    isApart(batch) &&
      'Serialized apart, the times to serialize and decode are those of single messages.',
  ];
  return sentences.filter(Boolean).join(' ') || false;
}

function noiseNote({ run }: Sheet): string {
  const range = hasOwnIntervals(run.harness)
    ? 'its measured interval'
    : `±${formatPlain(ASSUMED_TIME_NOISE * 100)}%`;
  return `Within noise: the two times overlap when each is allowed ${range}, so another run could reverse them.`;
}

function baselineNotes(
  { name }: GridRow,
  { columns }: SheetTable,
  sheet: Sheet,
): (string | false)[] {
  const variants = columns.flatMap(({ label, reference }) =>
    reference && figureLabel(reference) ? `“${figureLabel(reference)}” for ${label}` : [],
  );
  const lacking = columns.filter(({ reference }) => !reference).map(({ label }) => label);
  return [
    lacking.length < columns.length &&
      `2× better is half the time or size of ${name}; 2× worse is twice as much.`,
    columns.some(({ reference }) => reference?.unit === 'ns') && noiseNote(sheet),
    variants.length > 0 &&
      `The reference is the best variant of ${name}, and one that validates input where it has one: ${formatList(variants)}.`,
    lacking.length > 0 &&
      `${name} has no figure to compare with for ${formatList(lacking)}, so those stand as measured.`,
  ];
}

/** Everything that a reader needs to take the table's cells rightly. */
export function notesOf(table: SheetTable, sheet: Sheet): string[] {
  const { rows, columns } = table;
  const reasons = gapReasons(table);
  const cells = rows.flatMap((row) =>
    columns.map(({ measurement }) => {
      const count = figuresIn(row, measurement).length;
      return { count, missing: count === 0 && missingText(row, measurement, reasons) };
    }),
  );
  const says = (text: string): boolean => cells.some(({ missing }) => missing === text);
  return [
    ...(table.id === 'zero-copy' ? zeroCopyNotes(sheet) : [absenceNote(sheet)]),
    batchNote(sheet),
    ...(sheet.baseline ? baselineNotes(sheet.baseline, table, sheet) : []),
    sheet.percentOfBest &&
      'A percentage is the column’s smallest figure, over every crate and variant in the run, divided by this one.',
    sheet.showsIntervals && (sheet.run.harness.intervals?.method ?? false),
    columns.some(({ group }) => group === 'memory') &&
      `Memory leaves out the output buffer and reused scratch space.${sheet.batch === '1' ? ' Peaks are added up over the messages, so per message they are a mean.' : ''}`,
    cells.some(({ count }) => count > 1) && 'A cell with several variants sorts by its best.',
    says(NOT_MEASURED) &&
      'Not measured: the run has no such figure and gives no reason. The crate may still be able to do it.',
    says(IN_PLACE) && 'Read in place: the run timed zero-copy reads instead of deserializing.',
    ...reasons.map((reason, index) => `Note ${index + 1}: ${reason}`),
  ].filter((note) => note !== false);
}

export function entryNotesOf({ rows }: SheetTable): string[] {
  const entries = [...new Set(rows.map(({ entry }) => entry))];
  // A run repeats a note that holds for several wire forms.
  return entries.flatMap(({ name, notes = [] }) =>
    notes.length > 0 ? `${name}: ${[...new Set(notes)].join(' ')}` : [],
  );
}
