// The one wrapper around Chart.js. It is large, so import this only from a lazily loaded chunk.
import {
  CategoryScale,
  Chart as ChartJs,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  type ChartConfiguration,
  type Plugin,
} from 'chart.js';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { valueOf } from '../../state/resources.ts';
import { runCreditText } from '../../text/run-credit.ts';
import { useStore } from '../use-store.ts';
import { palette, type Palette } from './palette.ts';
import { savePicture, type Caption } from './picture.ts';

ChartJs.register(LineController, LineElement, PointElement);
ChartJs.register(CategoryScale, LinearScale, LogarithmicScale);

export type { ChartJs };
export type ChartConfig = ChartConfiguration<'line'>;

export interface Pixel {
  x: number;
  y: number;
}

interface Props {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  class: string;
  /** What a saved picture says above the chart. With `source`, it replaces the run's credit. */
  picture?: Caption & { source?: string };
  /** Memoise it: a new function lays the chart out again. Its type must stay the same. */
  configure: (colours: Palette) => ChartConfig;
  /** Draws labels and marks over the data. A new function only repaints. */
  overlay?: (chart: ChartJs, colours: Palette) => void;
  /** Null when the pointer leaves. */
  onPoint?: (chart: ChartJs, at: Pixel | null) => void;
  onPick?: (chart: ChartJs, at: Pixel) => void;
}

export function Chart(props: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<ChartJs | null>(null);
  const latest = useRef(props);
  latest.current = props;
  const drawnOverlay = useRef(props.overlay);
  const colours = palette();
  const { run } = useStore();

  // After the frame: a canvas makes the browser restyle the page first, which then is already done.
  useEffect(() => {
    if (!canvas.current) return;
    ChartJs.defaults.font.family = colours.fontFamily;
    ChartJs.defaults.color = colours.muted;
    ChartJs.defaults.borderColor = colours.grid;
    const { type, data, options } = props.configure(colours);
    // Only a chart with tooltips asks for events, since Chart.js repaints on each.
    const fixed = { animation: false as const, maintainAspectRatio: false, events: [] };
    const hooks: Plugin = {
      id: 'wirerate',
      afterDatasetsDraw(drawn) {
        drawnOverlay.current = latest.current.overlay;
        drawn.ctx.save();
        drawnOverlay.current?.(drawn, palette());
        drawn.ctx.restore();
      },
    };
    if (chart.current) {
      Object.assign(chart.current, { data, options: { ...fixed, ...options } });
      chart.current.update('none');
    } else {
      const config = { type, data, options: { ...fixed, ...options }, plugins: [hooks] };
      chart.current = new ChartJs(canvas.current, config as ChartConfiguration);
    }
  }, [props.configure, colours]);

  useEffect(() => {
    if (drawnOverlay.current !== props.overlay) chart.current?.draw();
  }, [props.overlay]);

  useLayoutEffect(() => () => chart.current?.destroy(), []);

  function save(): void {
    const shown = valueOf(run.peek())?.value;
    if (!canvas.current || !props.picture || !shown) return;
    const source = `Wirerate. ${props.picture.source ?? runCreditText(shown)}`;
    savePicture(canvas.current, props.picture, source, colours);
  }

  const pixelOf = ({ offsetX, offsetY }: MouseEvent): Pixel => ({ x: offsetX, y: offsetY });
  return (
    <div class={`chart ${props.class}`}>
      <canvas
        ref={canvas}
        role="img"
        aria-label={props.label}
        onPointerMove={(event) => chart.current && props.onPoint?.(chart.current, pixelOf(event))}
        onPointerLeave={() => chart.current && props.onPoint?.(chart.current, null)}
        onClick={(event) => chart.current && props.onPick?.(chart.current, pixelOf(event))}
      />
      {props.picture && (
        <button type="button" class="button save-picture" title="Save as a picture" onClick={save}>
          PNG
        </button>
      )}
    </div>
  );
}
