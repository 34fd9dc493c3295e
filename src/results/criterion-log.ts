// Reads what `cargo bench` prints for upstream's benchmarks: Criterion's times, and lines of sizes.
import { isKnown } from './criterion-line.ts';
import { readingsIn, type Reading } from './criterion-readings.ts';
import { signOfCut } from './cut-short.ts';
import { checkEntryCount } from './limits.ts';
import { KNOWN_CODECS, unitOf } from './measurements.ts';
import type { Notices } from './notices.ts';
import { BadFileError, shortened } from './problems.ts';
import type { Figure, Run } from './run.ts';
import { dateInName, isUsable, nameOf, unusableNotice, upstreamRun } from './upstream-run.ts';
import type { UpstreamFigure } from './upstream-run.ts';

const INTERVALS: Run['harness']['intervals'] = {
  sampling: 'consecutive',
  method: 'Criterion’s confidence interval',
};

function figureOf(
  { id, amount, lineNumber, text }: Reading,
  notices: Notices,
): UpstreamFigure | undefined {
  const unit = (id && unitOf(id.measurement, KNOWN_CODECS)) ?? amount?.unit ?? 'ns';
  const isRead = id && amount?.unit === unit;
  if (!isRead) {
    notices.add(
      'unreadable',
      () => `Line ${lineNumber} looks like a measurement but cannot be read: ${shortened(text)}`,
    );
  }
  if (!id || (!isRead && !isKnown(id))) return undefined;

  const { dataset, entry, measurement, variant } = id;
  const figure: Figure = { measurement, variant, value: isRead ? amount.value : NaN, unit };
  const found = { dataset, entry, figure };
  if (!isRead) return found;
  if (!isUsable(figure)) {
    notices.add('unusable', () => `Line ${lineNumber}: ${unusableNotice(found)}`);
  } else if (amount.low !== undefined && amount.low <= 0) {
    notices.add(
      'interval',
      () =>
        `Line ${lineNumber}: the interval of ${nameOf(found)} reaches down to 0, and is left out.`,
    );
  } else if (amount.low !== undefined) {
    figure.low = amount.low;
    figure.high = amount.high;
  }
  return found;
}

/** Undefined if no line looks like a measurement. */
export function readCriterionLog(log: string, fileName: string, notices: Notices): Run | undefined {
  const byName = new Map<string, UpstreamFigure>();
  const entriesByDataset = new Map<string, Set<string>>();
  let last: { reading: Reading; kept?: UpstreamFigure } | undefined;

  for (const reading of readingsIn(log)) {
    const found = figureOf(reading, notices);
    if (reading.amount || (reading.id && isKnown(reading.id))) last = { reading };
    if (!found) continue;
    let entries = entriesByDataset.get(found.dataset);
    if (!entries) entriesByDataset.set(found.dataset, (entries = new Set()));
    checkEntryCount(found.dataset, entries.add(found.entry).size);

    const name = nameOf(found);
    const first = byName.get(name);
    if (!first || !isUsable(first.figure)) {
      byName.set(name, found);
      last = { reading, kept: found };
    } else if (isUsable(found.figure)) {
      notices.add(
        'repeat',
        () => `Line ${reading.lineNumber} repeats ${name}. The first figure is kept.`,
      );
    }
  }
  if (!last) return undefined;

  const figures = [...byName.values()];
  if (!figures.some(({ figure }) => isUsable(figure))) {
    const expected = 'Names must have the form <data set>/<entry>/<measurement>.';
    const causes = notices.sentences().slice(0, 3);
    throw new BadFileError([`It holds no usable measurements. ${expected}`, ...causes].join('\n'));
  }

  const { reading, kept } = last;
  const cut = reading.amount
    ? signOfCut(figures)
    : `it ends inside the measurement of line ${reading.lineNumber}`;
  if (cut) notices.add('cut', () => `The log seems cut short: ${cut}.`);
  // A time shows by its unit that it is whole. A size does not.
  if (reading.isUnterminated && kept?.figure.unit === 'bytes') {
    const doubt = `The file stops at the last digit of ${nameOf(kept)}, so digits may be missing`;
    notices.add('cut', () => (cut ? `${doubt}. It is left out.` : `${doubt}.`));
    if (cut) kept.figure.value = NaN;
  }

  return upstreamRun({
    figures,
    crates: new Map(),
    machine: {},
    date: dateInName(fileName),
    intervals: figures.some(({ figure }) => figure.low !== undefined) ? INTERVALS : undefined,
    isCutShort: cut !== undefined,
  });
}
