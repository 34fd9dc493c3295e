// Where the names of a scatter chart's points go. All lengths are in pixels.
import type { Pixel } from '../../ui/chart/chart.tsx';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface LabelRequest extends Pixel {
  width: number;
  height: number;
}

interface Placement {
  box: Box;
  /** Where a line from the point meets the box, if nearness does not say whose label it is. */
  leaderEnd?: Pixel;
}

const POINT_CLEARANCE_PX = 6;
const BESIDE_PX = 8;
const LEADER_STEP_PX = 9;
const LONG_LEADER_PX = 70;
/** How near another point may be to a label without a leader. */
const OTHERS_CLEARANCE_PX = 11;
/** In turns, clockwise from the right. The sides read best, so they come first. */
const DIRECTIONS = [0, 8, 12, 4, 14, 2, 10, 6, 15, 1, 9, 7, 13, 3, 11, 5].map((n) => n / 16);

const overlaps = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const contains = (outer: Box, { left, top, right, bottom }: Box): boolean =>
  left >= outer.left && right <= outer.right && top >= outer.top && bottom <= outer.bottom;

const distancePx = (a: Pixel, b: Pixel): number => Math.hypot(a.x - b.x, a.y - b.y);

const nearestIn = (box: Box, { x, y }: Pixel): Pixel => ({
  x: Math.max(box.left, Math.min(box.right, x)),
  y: Math.max(box.top, Math.min(box.bottom, y)),
});

const spanOf = (a: Pixel, b: Pixel): Box => ({
  left: Math.min(a.x, b.x),
  top: Math.min(a.y, b.y),
  right: Math.max(a.x, b.x),
  bottom: Math.max(a.y, b.y),
});

function boxesAt({ x, y, width, height }: LabelRequest, reach: number): Box[] {
  const side = (share: number): number => (Math.abs(share) < 0.01 ? 0 : Math.sign(share));
  return DIRECTIONS.map((turns) => {
    const [dx, dy] = [Math.cos(turns * 2 * Math.PI), Math.sin(turns * 2 * Math.PI)];
    const left = x + dx * reach + ((side(dx) - 1) * width) / 2;
    const top = y + dy * reach + ((side(dy) - 1) * height) / 2;
    return { left, top, right: left + width, bottom: top + height };
  });
}

/** The nearest place for each request that covers no point and no earlier label, if there is one. */
export function placeLabels(
  requests: readonly LabelRequest[],
  points: readonly Pixel[],
  bounds: Box,
): (Placement | undefined)[] {
  const labels: Box[] = [];
  const isClearOf = (box: Box, some: readonly Pixel[], gapPx: number): boolean =>
    some.every((point) => distancePx(point, nearestIn(box, point)) >= gapPx);
  const missesLabels = (box: Box): boolean => !labels.some((label) => overlaps(box, label));
  const isFree = (box: Box): boolean =>
    contains(bounds, box) && missesLabels(box) && isClearOf(box, points, POINT_CLEARANCE_PX);

  function place(request: LabelRequest): Placement | undefined {
    const others = points.filter((point) => distancePx(point, request) > 1);
    const beside = boxesAt(request, BESIDE_PX).find(
      (box) => isFree(box) && isClearOf(box, others, OTHERS_CLEARANCE_PX),
    );
    if (beside) return { box: beside };
    const led: Required<Placement>[] = [];
    for (let reach = BESIDE_PX + LEADER_STEP_PX; reach < bounds.bottom; reach += LEADER_STEP_PX) {
      for (const box of boxesAt(request, reach).filter(isFree)) {
        const leaderEnd = nearestIn(box, request);
        if (missesLabels(spanOf(request, leaderEnd))) return { box, leaderEnd };
        led.push({ box, leaderEnd });
      }
      if (led.length > 0 && reach > LONG_LEADER_PX) break;
    }
    // In a crowd, a leader may cross another label.
    return led[0];
  }

  return requests.map((request) => {
    const placement = place(request);
    if (placement) labels.push(placement.box);
    return placement;
  });
}
