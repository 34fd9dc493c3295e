// A step's colour, the same for its bar and its line.
import { isChosen, type Step, type Verdict } from '../../ranking/verdict.ts';

const HUES: Record<Step['kinds'][number], string> = {
  keep: 'hue-plain',
  scale: 'hue-plain',
  compress: 'hue-3',
  overall: 'hue-3',
  crate: 'hue-1',
  serde: 'hue-1',
  format: 'hue-0',
  portable: 'hue-0',
};

export const hueOfStep = (step: Step, verdict: Verdict): string =>
  isChosen(step, verdict) ? 'hue-chosen' : HUES[step.kinds[0] ?? 'keep'];
