// Where one crate stands among the rest. Plain SVG, so that it shows without a script.
import type { JSX } from 'preact';
import { usersOf, WIDE_USE } from '../../ranking/options.ts';
import { spokenName } from '../../run/rows.ts';
import type { ListedEntry } from '../../run/traits.ts';
import { formatNumber, formatPercent, formatPlain } from '../../text/format.ts';
import { sortBy } from '../../text/sorting.ts';
import { formatHueOf } from '../../ui/hues.ts';
import type { Field } from './glance.ts';

const HEIGHT_PX = 250;
/** Labels are kept apart at a phone's width, and so at any. */
const NARROWEST_PX = 290;
const LETTER_PX = 6.4;
const LINE_PX = 13;
const MARGIN_FACTOR = 1.2;

/** From 0 to 1, with the round values that lie in between. */
function logScale(values: readonly number[]): { at: (value: number) => number; ticks: number[] } {
  const [min, max] = [Math.min(...values) / MARGIN_FACTOR, Math.max(...values) * MARGIN_FACTOR];
  const steps = max / min > 100 ? [1, 3] : max / min > 10 ? [1, 2, 5] : [1, 2, 3, 5, 7];
  const round = [-3, -2, -1, 0, 1, 2, 3].flatMap((power) =>
    steps.map((step) => step * 10 ** power),
  );
  return {
    at: (value) => Math.log(value / min) / Math.log(max / min),
    ticks: round.filter((value) => min <= value && value <= max),
  };
}

export function FieldMap({
  entry: own,
  field,
}: {
  entry: ListedEntry;
  field: Field;
}): JSX.Element | null {
  const placed = field.glances.flatMap(({ entry, size, time }) =>
    size && time ? { entry, size: size.ratio, speed: 1 / time.ratio } : [],
  );
  if (!field.reference || placed.length < 2) return null;
  const reference = spokenName(field.reference);
  const [across, up] = [
    logScale(placed.map(({ size }) => size)),
    logScale(placed.map(({ speed }) => speed)),
  ];
  const xOf = (size: number): string => `${(100 * across.at(size)).toFixed(1)}%`;
  const yOf = (speed: number): number => Math.round(HEIGHT_PX * (1 - up.at(speed)));
  const points = sortBy(
    placed,
    ({ entry }) => (entry === own ? Infinity : usersOf({ entry })),
    true,
  );

  const taken: { from: number; to: number; y: number }[] = [];
  const labels = points.flatMap((point) => {
    if (point.entry !== own && usersOf(point) < WIDE_USE) return [];
    const [x, y] = [NARROWEST_PX * across.at(point.size), yOf(point.speed)];
    const width = spokenName(point.entry).length * LETTER_PX + 12;
    const box = [
      { from: x - 6, to: x + width, y, side: 1 },
      { from: x - width, to: x + 6, y, side: -1 },
    ].find(
      ({ from, to }) =>
        from >= -LINE_PX &&
        to <= NARROWEST_PX + LINE_PX &&
        taken.every((it) => Math.abs(it.y - y) >= LINE_PX || it.to <= from || to <= it.from),
    );
    if (!box) return [];
    taken.push(box);
    return { ...point, side: box.side };
  });

  return (
    <figure class="field-map">
      <figcaption class="hint">↑ Speed to write and read, against {reference}</figcaption>
      <svg
        height={HEIGHT_PX}
        role="img"
        aria-label={`Size and speed of ${spokenName(own)} among ${placed.length} entries. The list of crates has the figures.`}
      >
        {across.ticks.map((size) => (
          <g key={size} class="tick">
            <line x1={xOf(size)} x2={xOf(size)} y2="100%" />
            <text x={xOf(size)} y={HEIGHT_PX + 14} text-anchor="middle">
              {formatPlain(size * 100)}%
            </text>
          </g>
        ))}
        {up.ticks.map((speed) => (
          <g key={speed} class="tick">
            <line x2="100%" y1={yOf(speed)} y2={yOf(speed)} />
            <text x="-5" y={yOf(speed) + 4} text-anchor="end">
              {formatPlain(speed)}×
            </text>
          </g>
        ))}
        {points.toReversed().map(({ entry, size, speed }) => (
          <circle
            key={entry.name}
            class={
              entry === own
                ? 'own'
                : `${formatHueOf(entry)} ${labels.some((it) => it.entry === entry) ? 'named' : ''}`
            }
            cx={xOf(size)}
            cy={yOf(speed)}
            r={entry === own ? 7 : 4}
          >
            <title>{`${spokenName(entry)}: ${formatPercent(size)} of the size, ${formatNumber(speed)}× the speed`}</title>
          </circle>
        ))}
        {labels.map(({ entry, size, speed, side }) => (
          <text
            key={entry.name}
            class={entry === own ? 'own' : formatHueOf(entry)}
            x={xOf(size)}
            dx={side * (entry === own ? 10 : 7)}
            y={yOf(speed) + 4}
            text-anchor={side > 0 ? 'start' : 'end'}
          >
            {spokenName(entry)}
          </text>
        ))}
      </svg>
      <p class="hint">Uncompressed size, against {reference}. Colours are formats.</p>
    </figure>
  );
}
