import type { JSX } from 'preact';
import { formatPercent } from '../model/format.ts';

interface Props {
  /** From 0 to 1. */
  share: number;
  /** From hueOf; grey without it. */
  hue?: string;
}

export function ShareBar({ share, hue }: Props): JSX.Element {
  return (
    <span class={`share ${hue ?? ''}`}>
      <svg aria-hidden="true">
        <rect width={`${Math.max(1, share * 100).toFixed(1)}%`} height="100%" rx="2" />
      </svg>
      <span>{formatPercent(share)}</span>
    </span>
  );
}
