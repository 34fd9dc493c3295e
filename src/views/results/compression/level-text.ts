// The tab's findings and settings in words.
import { compressionPayoff } from '../../../ranking/payoff.ts';
import { statedSettings } from '../../../ranking/wording.ts';
import type { Mode } from '../../../ranking/workload.ts';
import { NO_CODEC } from '../../../run/codecs.ts';
import { spokenName } from '../../../run/rows.ts';
import { DEFAULT_SETTINGS } from '../../../state/settings.ts';
import { formatBitRate, formatCores, formatList, formatPlain } from '../../../text/format.ts';
import { findingOf, type Level, type Levels } from './levels.ts';

export const CODEC_WORK: Record<Mode, string> = {
  send: 'compress',
  receive: 'decompress',
  roundtrip: 'compress and decompress',
};

const DIRECTIONS: Record<Mode, string> = {
  send: 'Sending',
  receive: 'Receiving',
  roundtrip: 'Sending and receiving',
};

export const labelOf = ({ codec }: Level): string => (codec.id === NO_CODEC ? 'None' : codec.label);

export function sizeTitle(shown: Levels): string {
  const finding = findingOf(shown);
  const name = spokenName(shown.contender);
  if (!finding) return `No compression saves even 1% of ${name}’s bytes`;
  const { smallest, equals, against, saving } = finding;
  const best = formatList([smallest, ...equals].map(({ codec }) => codec.label));
  const saves = `${best} ${equals.length > 0 ? 'make' : 'makes'} ${name} smallest: ${formatPlain(saving * 100, saving > 0.99 ? 4 : 2)}% fewer bytes than`;
  if (against.codec.id === NO_CODEC) return `${saves} uncompressed`;
  if (equals.length > 0) return `${saves} ${against.codec.label}`;
  const about = smallest.charted.estimated || against.charted.estimated ? 'an estimated ' : '';
  const times = formatPlain(smallest.charted.ns / against.charted.ns, 2);
  return `${saves} ${against.codec.label}, in ${about}${times}× the time to ${CODEC_WORK[shown.workload.mode]}`;
}

export function rangesTitle({ contender, workload, cores }: Levels): string {
  const payoff = compressionPayoff(contender, cores);
  const given = `${DIRECTIONS[workload.mode]} on ${formatCores(cores)}`;
  if (payoff.kind !== 'stops') return `${given}, compression never pays`;
  const about = payoff.estimated ? 'an estimated ' : '';
  return `${given}, compression stops paying above ${about}${formatBitRate(payoff.bitsPerSecond)}`;
}

export const settingsText = ({ workload, cores }: Levels): string =>
  statedSettings({ ...DEFAULT_SETTINGS, ...workload, cores, codecs: null }).join(' · ');
