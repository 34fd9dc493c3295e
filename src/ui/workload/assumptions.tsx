import type { JSX } from 'preact';
import { RECEIVE_STYLES, type ReceiveStyle } from '../../model/workload.ts';
import { Checkbox, Segmented } from '../choices.tsx';
import { Fold } from '../fold.tsx';
import { useStore } from '../use-store.ts';
import { ASSUMPTION_LABELS, RECEIVE_LABELS } from './labels.ts';

const FLAG_HINTS: Record<keyof typeof ASSUMPTION_LABELS, string> = {
  trusted: 'Allows decoding that skips validation.',
  convert: 'Counts copying between your structs and generated ones.',
  duplex: 'A round trip has the full bandwidth in each direction.',
};
const FLAGS = Object.keys(FLAG_HINTS) as (keyof typeof FLAG_HINTS)[];

/** `reads` names the fields that reading in place loads from this data set. */
export function Assumptions({ reads }: { reads: string }): JSX.Element {
  const { settings, choose } = useStore();
  const { receive } = settings.value;
  const changed = FLAGS.filter((flag) => settings.value[flag]).length + Number(receive !== 'owned');
  const receiveHints: Record<ReceiveStyle, string> = {
    owned: 'Decodes into ordinary structs.',
    borrowed: 'Also allows strings that point into the received bytes.',
    inplace: `Also allows reading only ${reads} straight from the bytes.`,
  };
  return (
    <Fold title="Assumptions" state={changed > 0 && `${changed} changed`}>
      {FLAGS.map((flag) => (
        <Checkbox
          key={flag}
          label={ASSUMPTION_LABELS[flag]}
          hint={FLAG_HINTS[flag]}
          checked={settings.value[flag]}
          onToggle={(isOn) => choose({ [flag]: isOn })}
        />
      ))}
      <Segmented
        legend="Received values are"
        options={RECEIVE_STYLES.map((value) => ({ value, label: RECEIVE_LABELS[value] }))}
        value={receive}
        hint={receiveHints[receive]}
        onChoose={(style) => choose({ receive: style })}
      />
    </Fold>
  );
}
