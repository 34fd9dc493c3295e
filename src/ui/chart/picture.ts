// A chart as a picture that stands on its own: with its title, settings and source.
import { download } from '../export.tsx';
import type { Palette } from './palette.ts';

const MARGIN_PX = 16;
const LINE_HEIGHT = 1.45;

export interface Caption {
  title: string;
  settings: string;
  /** Tells the files of pictures with one title apart. */
  fileSuffix?: string;
}

interface TextLine {
  text: string;
  font: string;
  colour: string;
  heightPx: number;
}

function wrapped(context: CanvasRenderingContext2D, text: string, widthPx: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= widthPx)
      lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines;
}

export function savePicture(
  chart: HTMLCanvasElement,
  caption: Caption,
  source: string,
  colours: Palette,
): void {
  const picture = document.createElement('canvas');
  const context = picture.getContext('2d');
  if (!context) throw new Error('The browser cannot draw a picture.');
  const { clientWidth: widthPx, clientHeight: chartPx } = chart;

  const set = (text: string, weight: number, sizePx: number, colour: string): TextLine[] => {
    const font = (context.font = `${weight} ${sizePx}px ${colours.fontFamily}`);
    return wrapped(context, text, widthPx).map((line) => ({
      text: line,
      font,
      colour,
      heightPx: sizePx * LINE_HEIGHT,
    }));
  };
  const above = [
    ...set(caption.title, 600, 15, colours.text),
    ...set(caption.settings, 400, 12, colours.muted),
  ];
  const below = set(source, 400, 11, colours.muted);
  const textPx = [...above, ...below].reduce((sum, { heightPx }) => sum + heightPx, 0);

  const scale = chart.width / widthPx;
  picture.width = (widthPx + 2 * MARGIN_PX) * scale;
  picture.height = (chartPx + textPx + 3 * MARGIN_PX) * scale;
  context.fillStyle = colours.card;
  context.fillRect(0, 0, picture.width, picture.height);
  context.scale(scale, scale);
  context.textBaseline = 'top';

  let y = MARGIN_PX;
  const write = ({ text, font, colour, heightPx }: TextLine): void => {
    Object.assign(context, { font, fillStyle: colour }).fillText(text, MARGIN_PX, y);
    y += heightPx;
  };
  above.forEach(write);
  context.drawImage(chart, MARGIN_PX, y + MARGIN_PX / 2, widthPx, chartPx);
  y += chartPx + MARGIN_PX;
  below.forEach(write);

  const stem = [caption.title, caption.fileSuffix]
    .filter(Boolean)
    .join(' ')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, '-')
    .replace(/-$/, '');
  picture.toBlob((blob) => blob && download(`wirerate-${stem}.png`, blob));
}
