// What the page says beside the table of one data set.
import type { ComparedMeasure } from '../../compare/comparison.ts';
import { noiseNote, remarksOn } from '../../compare/report-text.ts';
import { sentAs } from '../../ranking/wording.ts';
import { factsOfDataset } from '../../run/datasets.ts';
import type { Pair } from './select.ts';
import type { Sheet } from './sheet.ts';

export function subjectOf({ scope }: Sheet, measure?: ComparedMeasure): string {
  const { messages } = scope.dataset;
  const { label, noun } = factsOfDataset(scope.dataset);

  const subject = `${label}, ${sentAs(scope.batch)}, per ${messages === undefined ? 'batch' : noun}.`;
  return measure ? `${measure.label}: ${subject}` : subject;
}

export const remarksOf = ({ comparison }: Sheet, measures: ComparedMeasure[]): string[] =>
  remarksOn({ ...comparison, measures });

/** How to read the table. */
export function notesOf(sheet: Sheet, measures: readonly ComparedMeasure[]): string[] {
  const hasTimes = measures.some(({ unit }) => unit === 'ns');
  const hasCodecs = measures.some(({ measurement }) =>
    sheet.run.codecs.some(({ id }) => measurement.startsWith(id)),
  );
  const ofTimes = sheet.isRelative
    ? 'Each time is divided by its own run’s geometric mean of that measurement over the shared entries. A change shows how a crate moved within the field, and is no verdict: machines favour crates unevenly.'
    : sheet.comparison.obstacles.times
      ? 'These changes in time say nothing about the crates, so none is called faster or slower.'
      : noiseNote(sheet);
  return [
    'A change is from the base run: below zero is less time or fewer bytes. Only figures with the same wire form, validation and conversion are compared.',
    ...(hasTimes ? [ofTimes] : []),
    ...(hasCodecs ? ['Compressed sizes and times also move with the compressor’s version.'] : []),
  ];
}

export function baseNotices({ base, run }: Pair): (string | undefined)[] {
  if (base.id === run.id) return ['This run is compared with itself. Choose another base.'];
  const ofCoverage = {
    full: undefined,
    quick: 'The base is a quick run, with few rounds. Do not base a decision on its times.',
    partial: 'The base run is partial: it lacks some crates, data sets or batch sizes.',
  };
  return [ofCoverage[base.coverage]];
}
