// What a visitor has to spend: bandwidth and cores, or money for a rate.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { EXAMPLE_TARGET } from '../../ranking/objectives.ts';
import { isStored } from '../../ranking/workload.ts';
import { scenarioOf } from '../../state/scenarios.ts';
import { COPIES_RANGE, PRICE_RANGE, TARGET_RANGE } from '../../state/settings.ts';
import { capitalise, formatBandwidth, formatCores, formatPlain } from '../../text/format.ts';
import { parseAmount, parseBandwidth } from '../../text/typed-input.ts';
import {
  BANDWIDTH_UNITS,
  BITS_PER_SECOND_RANGE,
  CORES_RANGE,
  inUnit,
  roundTo,
  tidyBandwidth,
  toBitsPerSecond,
  type Bandwidth,
  type BandwidthUnit,
  type Range,
} from '../../text/units.ts';
import { useStore } from '../use-store.ts';
import { LogSlider, NumberField } from './number-controls.tsx';

/** What a slider covers. Any other price can be typed. */
const SLID_PRICES: Range = { min: 0.001, max: 1 };

const editable = (amount: number): string => String(roundTo(amount, 6));

export function BandwidthControl(): JSX.Element {
  const { settings, choose, adjust, settle } = useStore();
  const { bandwidth } = settings.value;
  const bitsPerSecond = toBitsPerSecond(bandwidth);
  const label = isStored(settings.value) ? 'Disk speed' : 'Bandwidth';
  const [min = BITS_PER_SECOND_RANGE.min, max = BITS_PER_SECOND_RANGE.max] =
    scenarioOf(settings.value)?.slider ?? [];
  // The last thing typed, for as long as the bandwidth is what came of it.
  const typed = useRef<{ text: string; result: Bandwidth } | null>(null);

  /** A bare number that was just typed is meant in this unit. Any other bandwidth is converted. */
  function chooseUnit(unit: BandwidthUnit): void {
    const text = typed.current?.result === bandwidth ? typed.current.text : '';
    const parsed = /[\d.]\s*$/.test(text) ? parseBandwidth(text, unit) : undefined;
    const result = parsed && 'value' in parsed ? parsed.value : inUnit(bitsPerSecond, unit);
    typed.current = { text, result };
    choose({ bandwidth: result });
  }

  return (
    <div class="bandwidth lead-control">
      <NumberField
        label={label}
        value={bandwidth}
        show={({ amount }) => editable(amount)}
        parse={(text) => parseBandwidth(text, bandwidth.unit)}
        onType={(result, text) => {
          typed.current = { text, result };
          adjust({ bandwidth: result });
        }}
        onSettle={settle}
      >
        <select
          class="input"
          aria-label="Unit"
          value={bandwidth.unit}
          onChange={({ currentTarget }) => chooseUnit(currentTarget.value as BandwidthUnit)}
          onBlur={() => (typed.current = null)}
        >
          {Object.entries(BANDWIDTH_UNITS).map(([unit, { label }]) => (
            <option key={unit} value={unit}>
              {label}
            </option>
          ))}
        </select>
      </NumberField>
      <LogSlider
        label={label}
        range={{ min, max }}
        value={bitsPerSecond}
        valueText={formatBandwidth(bandwidth)}
        onSlide={(slid) => adjust({ bandwidth: tidyBandwidth(slid, bandwidth.unit) })}
        onSettle={settle}
      />
    </div>
  );
}

/** As Kubernetes writes them: 500m. */
const MILLICORES = new Map([['m', 0.001]]);

export function CoresControl(): JSX.Element {
  const { settings, adjust, settle } = useStore();
  const { cores } = settings.value;
  return (
    <div>
      <NumberField
        label="CPU"
        value={cores}
        show={editable}
        parse={(text) => parseAmount(text, CORES_RANGE, /^(cores?|v?cpus?)$/i, MILLICORES)}
        onType={(typed) => adjust({ cores: typed })}
        onSettle={settle}
      >
        <span class="hint">cores</span>
      </NumberField>
      <LogSlider
        label="CPU cores"
        range={CORES_RANGE}
        value={cores}
        valueText={formatCores(cores)}
        onSlide={(slid) => adjust({ cores: slid })}
        onSettle={settle}
      />
    </div>
  );
}

export function TargetField({ plural }: { plural: string }): JSX.Element {
  const { settings, adjust, settle } = useStore();
  const { target, objective } = settings.value;
  return (
    <div>
      <NumberField<number | null>
        label={`${capitalise(plural)} a second`}
        placeholder={objective === 'cost' ? formatPlain(EXAMPLE_TARGET) : 'any'}
        value={target}
        show={(value) => (value === null ? '' : formatPlain(value))}
        parse={(text) =>
          text.trim()
            ? parseAmount(text, TARGET_RANGE, /^\w*\s?(\/|per )s(ec(ond)?)?$/i)
            : { value: null }
        }
        onType={(typed) => adjust({ target: typed })}
        onSettle={settle}
      ></NumberField>
    </div>
  );
}

interface AmountFieldProps {
  setting: 'gbPrice' | 'coreHourPrice' | 'copies' | 'worth' | 'latencyMs' | 'coreSpeed';
  label: string;
  unit?: string;
  range: Range;
  /** What may be typed after the number. */
  typedUnit: RegExp;
}

export function AmountField({
  setting,
  label,
  unit,
  range,
  typedUnit,
}: AmountFieldProps): JSX.Element {
  const { settings, adjust, settle } = useStore();
  return (
    <div>
      <NumberField
        label={label}
        value={settings.value[setting]}
        show={editable}
        parse={(text) => parseAmount(text, range, typedUnit)}
        onType={(typed) => adjust({ [setting]: typed })}
        onSettle={settle}
      >
        {unit && <span class="hint">{unit}</span>}
      </NumberField>
    </div>
  );
}

export const CopiesField = (): JSX.Element => (
  <div>
    <AmountField setting="copies" label="Copies sent" range={COPIES_RANGE} typedUnit={/^[x×]$/} />
    <p class="hint">Count the replicas and consumers that you pay for.</p>
  </div>
);

export function PriceControl(): JSX.Element {
  const { settings, adjust, settle } = useStore();
  const { gbPrice } = settings.value;
  return (
    <div class="lead-control">
      <AmountField
        setting="gbPrice"
        label="A GB of traffic"
        unit="$"
        range={PRICE_RANGE}
        typedUnit={/^\$?\s?((\/|per |a )GB)?$/i}
      />
      <LogSlider
        label="Price of a GB"
        range={SLID_PRICES}
        value={gbPrice}
        valueText={`$${formatPlain(gbPrice)}`}
        onSlide={(slid) => adjust({ gbPrice: slid })}
        onSettle={settle}
      />
    </div>
  );
}
