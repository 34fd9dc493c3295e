// The visitor's words for a workload's settings, the same in every view.
import type { Mode, ReceiveStyle } from '../../model/workload.ts';

export const MODE_LABELS: Record<Mode, string> = {
  send: 'Send',
  receive: 'Receive',
  roundtrip: 'Round trip',
};

export const RECEIVE_LABELS: Record<ReceiveStyle, string> = {
  owned: 'Owned',
  borrowed: 'Borrowed',
  inplace: 'In place',
};

export const ASSUMPTION_LABELS = {
  trusted: 'I trust the sender',
  convert: 'I convert to my own types',
  duplex: 'Full duplex link',
};

export const OVER_PACKET = 'over one packet';

export const NO_SINGLES = 'This run has no figures for messages sent one at a time';

export const framingLabel = (single: boolean): string => (single ? 'One at a time' : 'In batches');
