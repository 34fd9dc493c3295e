import type { JSX } from 'preact';
import type { TraitCell } from './trait-lines.ts';

export const TraitText = ({ text, aside, tone }: TraitCell): JSX.Element => (
  <>
    <span class={tone}>{text}</span> {aside && <small class="hint">{aside}</small>}
  </>
);
