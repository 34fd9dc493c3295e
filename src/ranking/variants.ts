// Which of a row's times count, given the visitor's settings.
import type { Figure } from '../run/schema.ts';
import type { ReceiveStyle, Workload } from './workload.ts';

const RECEIVE_MEASUREMENTS: Record<ReceiveStyle, readonly string[]> = {
  owned: ['deserialize'],
  borrowed: ['deserialize', 'borrow'],
  inplace: ['deserialize', 'borrow', 'read'],
};

function candidates(figures: readonly Figure[], measurement: string, convert: boolean): Figure[] {
  const all: Figure[] = [];
  // A plain loop: this runs a thousand times before a link's first paint, while the code is cold.
  for (const figure of figures) {
    if (figure.measurement === measurement && !figure.differentWork) all.push(figure);
  }
  const converting = convert ? all.filter(({ conversion }) => conversion === 'included') : [];
  return converting.length > 0 ? converting : all;
}

function least(figures: readonly Figure[]): Figure | undefined {
  return figures.length < 2 ? figures[0] : figures.reduce((a, b) => (a.value <= b.value ? a : b));
}

/** The fastest (or smallest) figure of a measurement that may feed a ranking. */
export function bestFigure(
  figures: readonly Figure[],
  measurement: string,
  convert = false,
): Figure | undefined {
  return least(candidates(figures, measurement, convert));
}

export function receiveFigure(
  figures: readonly Figure[],
  settings: Pick<Workload, 'receive' | 'trusted' | 'convert' | 'survivesAddedField'>,
): Figure | undefined {
  const { receive, trusted, convert, survivesAddedField } = settings;
  const surviving = survivesAddedField ? figures.filter(({ survives }) => survives) : [];
  const usable = surviving.length > 0 ? surviving : figures;
  return least(
    RECEIVE_MEASUREMENTS[receive]
      .flatMap((measurement) => candidates(usable, measurement, convert))
      .filter(({ validation }) => trusted || validation === 'validated'),
  );
}

/** A figure's label as its run has it, with what its flags add. CSV keeps these words. */
export function recordedLabel({ variant, validation }: Figure): string {
  const words = variant ? [variant] : [];
  if (validation === 'unknown') words.push('validation unknown');
  if (validation === 'unvalidated' && !/unvalidated|unverified/i.test(variant ?? '')) {
    words.push('unvalidated');
  }
  return words.join(', ');
}

const VISITORS_WORDS = new Map([
  ['encode', 'from generated types'],
  ['populate + encode', 'from your types'],
  ['decode', 'to generated types'],
  ['decode + convert', 'to your types'],
  ['view', 'from borrowed views'],
  ['prepend', 'written back to front'],
  ['validated upfront with error', 'input checked first'],
  ['validated on-demand with error', 'input checked as read'],
  ['validated on-demand with panic', 'panics on bad input'],
]);

/** The same in the visitor's words. */
export function variantLabel(figure: Figure): string {
  const { variant, conversion } = figure;
  // Where nothing is converted, these two name a crate's ordinary way.
  const isOrdinary = !conversion && (variant === 'encode' || variant === 'decode');
  const words = isOrdinary ? 'usual way' : VISITORS_WORDS.get(variant ?? '');
  return recordedLabel(words ? { ...figure, variant: words } : figure);
}

/** With the way of receiving, unless that is to owned values. */
export function receiveLabel(figure: Figure, labelOf = variantLabel): string {
  const style = figure.measurement === 'deserialize' ? '' : figure.measurement;
  return [style, labelOf(figure)].filter(Boolean).join(', ');
}
