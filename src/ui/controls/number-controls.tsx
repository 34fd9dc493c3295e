// The two ways to set a number: typing it, and dragging it.
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Parsed } from '../../text/typed-input.ts';
import { clamp, roundTo, type Range } from '../../text/units.ts';

interface NumberFieldProps<T> {
  label: string;
  value: T;
  show: (value: T) => string;
  parse: (text: string) => Parsed<T>;
  onType: (value: T, text: string) => void;
  onSettle: () => void;
  placeholder?: string;
  /** The unit, beside the field. */
  children?: ComponentChildren;
}

interface Draft<T> {
  text: string;
  /** The value before the typing began. */
  before: T;
  error?: string;
  /** The setting while this text stood. A change from elsewhere ends the draft. */
  setting: string;
}

/** A field that never rewrites what is being typed. A refused entry undoes its half-typed start. */
export function NumberField<T>(props: NumberFieldProps<T>): JSX.Element {
  const id = useId();
  const [lastDraft, setDraft] = useState<Draft<T> | null>(null);
  const setting = JSON.stringify(props.value);
  const draft = lastDraft?.setting === setting ? lastDraft : null;
  if (lastDraft && !draft) setDraft(null);

  function type(text: string): void {
    const parsed = props.parse(text);
    const before = draft ? draft.before : props.value;
    const [value, error] = 'error' in parsed ? [before, parsed.error] : [parsed.value, undefined];
    setDraft({ text, before, error, setting: JSON.stringify(value) });
    props.onType(value, text);
  }

  function finish(): void {
    if (!draft?.error) setDraft(null);
    props.onSettle();
  }

  return (
    <>
      <div class="field">
        <label for={id} class="control-name">
          {props.label}
        </label>
        <input
          id={id}
          type="text"
          class="input"
          autocomplete="off"
          spellcheck={false}
          placeholder={props.placeholder}
          value={draft?.text ?? props.show(props.value)}
          aria-invalid={Boolean(draft?.error)}
          aria-describedby={draft?.error && `${id}-error`}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={finish}
          onKeyDown={({ key }) => {
            if (key === 'Enter') finish();
            if (key !== 'Escape' || !draft) return;
            setDraft(null);
            props.onType(draft.before, '');
          }}
        />
        {props.children}
      </div>
      {draft?.error && (
        <p id={`${id}-error`} class="field-error" role="alert">
          {draft.error}
        </p>
      )}
    </>
  );
}

/** Twenty steps land on 1, 2, 2.5, 4 and 5, and stay distinct when rounded to two digits. */
const STEPS_PER_DECADE = 20;

interface LogSliderProps {
  label: string;
  range: Range;
  value: number;
  /** The value with its unit, for screen readers. */
  valueText: string;
  onSlide: (value: number) => void;
  onSettle: () => void;
}

export function LogSlider(props: LogSliderProps): JSX.Element {
  const { range } = props;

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
        onPointerDown={props.onSettle}
        onPointerUp={props.onSettle}
        onPointerCancel={props.onSettle}
        onBlur={props.onSettle}
      />
    </div>
  );
}
