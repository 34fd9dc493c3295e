// Choices among a few options. Each is a native input, so keyboards and screen readers know it.
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

export interface Option<T> {
  value: T;
  label: string;
}

interface GroupProps<T> {
  legend: string;
  /** Keeps the legend for screen readers alone, where the options explain themselves. */
  hideLegend?: boolean;
  options: readonly Option<T>[];
  hint?: ComponentChildren;
  class?: string;
}

interface SegmentedProps<T> extends GroupProps<T> {
  value: T;
  onChoose: (value: T) => void;
}

function Group<T>(props: GroupProps<T> & { children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class={`control ${props.class ?? ''}`}>
      <legend class={props.hideLegend ? 'unseen' : 'control-name'}>{props.legend}</legend>
      {props.children}
      {props.hint && <div class="hint">{props.hint}</div>}
    </fieldset>
  );
}

/** One of several. The legend names the group: Chromium keeps every name that a page has used. */
export function Segmented<T>(props: SegmentedProps<T>): JSX.Element {
  return (
    <Group {...props}>
      <div class="segmented">
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={props.legend}
              checked={value === props.value}
              onChange={() => props.onChoose(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </Group>
  );
}

interface SelectProps<T> {
  label: string;
  /** Puts the label above the list, and not beside it. */
  isStacked?: boolean;
  options: readonly Option<T>[];
  value: T;
  onChoose: (value: T) => void;
}

/** One of many. */
export function Select<T extends string>(props: SelectProps<T>): JSX.Element {
  return (
    <label class={props.isStacked ? 'select stacked' : 'select'}>
      <span class="control-name">{props.label}</span>
      <select
        class="input"
        value={props.value}
        onChange={({ currentTarget }) => props.onChoose(currentTarget.value as T)}
      >
        {props.options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ChipsProps<T> extends GroupProps<T> {
  values: readonly T[];
  /** The last ticked chip cannot be unticked. */
  keepOne?: boolean;
  onToggle: (value: T) => void;
}

/** Any of several. */
export function Chips<T>(props: ChipsProps<T>): JSX.Element {
  const isLast = props.keepOne && props.values.length === 1;
  return (
    <Group {...props}>
      <div class="chips">
        {props.options.map(({ value, label }) => (
          <label key={value} class="chip">
            <input
              type="checkbox"
              checked={props.values.includes(value)}
              disabled={isLast && props.values.includes(value)}
              onChange={() => props.onToggle(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </Group>
  );
}

interface CheckboxProps {
  label: string;
  hint?: string;
  checked: boolean;
  onToggle: (checked: boolean) => void;
}

export function Checkbox({ label, hint, checked, onToggle }: CheckboxProps): JSX.Element {
  const hintId = useId();
  return (
    <div class="checkbox">
      <label>
        <input
          type="checkbox"
          checked={checked}
          aria-describedby={hint && hintId}
          onChange={() => onToggle(!checked)}
        />
        {label}
      </label>
      {hint && (
        <p id={hintId} class="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

interface PresetProps {
  label: string;
  isCurrent: boolean;
  onChoose: () => void;
}

export function Preset({ label, isCurrent, onChoose }: PresetProps): JSX.Element {
  return (
    <button type="button" class="preset" aria-pressed={isCurrent} onClick={onChoose}>
      {label}
    </button>
  );
}
