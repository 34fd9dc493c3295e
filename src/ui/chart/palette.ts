// A canvas cannot use CSS variables, so charts read the theme's colours here.
import { signal } from '@preact/signals';
import { HUES } from '../hues.ts';

export interface Palette {
  fontFamily: string;
  text: string;
  muted: string;
  grid: string;
  card: string;
  accent: string;
  ofHue: (hue: string) => string;
}

function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`);
  // Read now: asking while a drag changes the page would make the browser restyle it each time.
  const hues = new Map([...HUES, 'hue-chosen', 'hue-plain'].map((hue) => [hue, colour(hue)]));
  return {
    fontFamily: style.fontFamily,
    text: colour('text'),
    muted: colour('muted'),
    grid: colour('rule'),
    card: colour('card'),
    accent: colour('accent'),
    ofHue: (hue) => hues.get(hue) ?? '',
  };
}

const current = signal(readPalette());
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => {
  current.value = readPalette();
});

/** A component that calls this is rendered again when the system's theme changes. */
export const palette = (): Palette => current.value;
