import type { JSX } from 'preact';
import { HEADER_BYTES } from '../../model/packets.ts';
import { parseAmount } from '../../model/typed-input.ts';
import { OVERHEAD_BYTES_RANGE } from '../../state/settings.ts';
import { Preset } from '../choices.tsx';
import { NumberField } from '../number-field.tsx';
import { useStore } from '../use-store.ts';

export function OverheadControl(): JSX.Element {
  const { settings, choose, adjust, settle } = useStore();
  const { overheadBytes } = settings.value;
  return (
    <div class="overhead">
      <NumberField
        label="Overhead each"
        value={overheadBytes}
        show={String}
        parse={(text) => parseAmount(text, OVERHEAD_BYTES_RANGE, /^(B|bytes?)$/)}
        onType={(typed) => adjust({ overheadBytes: typed })}
        onSettle={settle}
      >
        <span class="hint">bytes</span>
      </NumberField>
      <div class="chips">
        {Object.entries({ 'No headers': 0, ...HEADER_BYTES }).map(([label, bytes]) => (
          <Preset
            key={label}
            label={label}
            isCurrent={bytes === overheadBytes}
            onChoose={() => choose({ overheadBytes: bytes })}
          />
        ))}
      </div>
      {overheadBytes > 0 && (
        <p class="hint">
          The presets are one IPv4 packet’s headers. System calls are not counted, and often cost
          more than serializing.
        </p>
      )}
    </div>
  );
}
