// Where the names of a scatter chart's points go. All lengths are in pixels.

export interface Spot {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface LabelRequest extends Spot {
  width: number;
  height: number;
  /** It may go far from its point, on a leader line. Others are dropped when there is no room. */
  required: boolean;
}

export interface Placement {
  box: Box;
  /** Where a line from the point meets the box, if nearness does not say whose label it is. */
  leaderEnd?: Spot;
}

export interface Scene {
  bounds: Box;
  /** Every point, labelled or not. */
  points: readonly Spot[];
  /** Anything else that labels keep off. */
  obstacles: readonly Box[];
}

const POINT_CLEARANCE_PX = 5;
const BESIDE_PX = 8;
const LEADER_STEP_PX = 9;
/** How much nearer its own point must be than any other, for a label without a leader. */
const CLEARLY_NEARER_PX = 3;
/** In turns, clockwise from the right. The sides read best, so they come first. */
const DIRECTIONS = [0, 8, 12, 4, 14, 2, 10, 6, 15, 1, 9, 7, 13, 3, 11, 5].map((n) => n / 16);

const overlaps = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const contains = (outer: Box, { left, top, right, bottom }: Box): boolean =>
  left >= outer.left && right <= outer.right && top >= outer.top && bottom <= outer.bottom;

export const distancePx = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.y - b.y);

export function boxAround(a: Spot, b: Spot, margin: number): Box {
  return {
    left: Math.min(a.x, b.x) - margin,
    top: Math.min(a.y, b.y) - margin,
    right: Math.max(a.x, b.x) + margin,
    bottom: Math.max(a.y, b.y) + margin,
  };
}

const nearestIn = (box: Box, { x, y }: Spot): Spot => ({
  x: Math.max(box.left, Math.min(box.right, x)),
  y: Math.max(box.top, Math.min(box.bottom, y)),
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

/** Small boxes along a line, which stand for it as an obstacle. */
export function boxesAlong(from: Spot, to: Spot): Box[] {
  const count = Math.ceil(distancePx(from, to) / 3);
  return Array.from({ length: count }, (_, index) => {
    const share = index / count;
    const spot = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    return boxAround(spot, spot, 1);
  });
}

function place(request: LabelRequest, scene: Scene, labels: readonly Box[]): Placement | null {
  const { bounds, points, obstacles } = scene;
  const gapTo = (box: Box, spot: Spot): number => distancePx(spot, nearestIn(box, spot));
  const isFree = (box: Box): boolean =>
    contains(bounds, box) &&
    ![labels, obstacles].some((boxes) => boxes.some((other) => overlaps(box, other))) &&
    points.every((point) => gapTo(box, point) >= POINT_CLEARANCE_PX);

  const others = points.filter((point) => distancePx(point, request) > 1);
  const isClear = (box: Box): boolean =>
    others.every((point) => gapTo(box, point) >= BESIDE_PX + CLEARLY_NEARER_PX);
  const beside = boxesAt(request, BESIDE_PX).find((box) => isFree(box) && isClear(box));
  if (beside) return { box: beside };
  if (!request.required) return null;

  const furthest = Math.hypot(bounds.right - bounds.left, bounds.bottom - bounds.top);
  let crossing: Placement | null = null;
  for (let reach = BESIDE_PX + LEADER_STEP_PX; reach < furthest; reach += LEADER_STEP_PX) {
    for (const box of boxesAt(request, reach).filter(isFree)) {
      const leaderEnd = nearestIn(box, request);
      const line = boxesAlong(request, leaderEnd);
      if (!line.some((part) => labels.some((label) => overlaps(part, label)))) {
        return { box, leaderEnd };
      }
      crossing ??= { box, leaderEnd };
    }
  }
  return crossing;
}

/**
 * A place for each request, or null where there is none. No label covers another, nor a
 * point or an obstacle if there is any other room. Required labels choose first, then the others, each in the given order.
 */
export function placeLabels(requests: readonly LabelRequest[], scene: Scene): (Placement | null)[] {
  const placements = new Map<LabelRequest, Placement>();
  const labels: Box[] = [];
  const obstacles = [...scene.obstacles];
  for (const request of [...requests].sort((a, b) => Number(b.required) - Number(a.required))) {
    const placement =
      place(request, { ...scene, obstacles }, labels) ??
      // In a crowd, a label that must be there may cross a line or a point.
      (request.required && place(request, { ...scene, points: [], obstacles: [] }, labels));
    if (!placement) continue;
    placements.set(request, placement);
    labels.push(placement.box);
    if (placement.leaderEnd) obstacles.push(...boxesAlong(request, placement.leaderEnd));
  }
  return requests.map((request) => placements.get(request) ?? null);
}
