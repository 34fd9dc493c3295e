import type { JSX } from 'preact';
import { clamp, roundTo, type Range } from '../model/units.ts';
import { useStore } from './use-store.ts';

/** Twenty steps land on 1, 2, 2.5, 4 and 5, and stay distinct when rounded to two digits. */
const STEPS_PER_DECADE = 20;

interface Props {
  label: string;
  range: Range;
  value: number;
  /** The value with its unit, for screen readers. */
  valueText: string;
  onSlide: (value: number) => void;
  onSettle: () => void;
}

export function LogSlider(props: Props): JSX.Element {
  const { range } = props;
  const { isSliderHeld } = useStore();
  function settle({ type }: Event): void {
    isSliderHeld.value = type === 'pointerdown';
    props.onSettle();
  }
  const stepOf = (value: number): number =>
    Math.round(Math.log10(clamp(value, range) / range.min) * STEPS_PER_DECADE);
  const [step, lastStep] = [stepOf(props.value), stepOf(range.max)];
  const valueAt = (to: number): number =>
    to >= lastStep ? range.max : roundTo(range.min * 10 ** (to / STEPS_PER_DECADE), 2);

  return (
    <div class="slider">
      {/* The track is SVG because the page's security policy forbids style attributes. */}
      <svg aria-hidden="true">
        <line x2="100%" y1="50%" y2="50%" />
        <line x2={`${((100 * step) / lastStep).toFixed(1)}%`} y1="50%" y2="50%" class="filled" />
      </svg>
      <input
        type="range"
        min={0}
        max={lastStep}
        value={step}
        aria-label={props.label}
        aria-valuetext={props.valueText}
        onInput={(event) => props.onSlide(valueAt(event.currentTarget.valueAsNumber))}
        onPointerDown={settle}
        onPointerUp={settle}
        onPointerCancel={settle}
        onBlur={settle}
      />
    </div>
  );
}
