/** The shapes of vertices and arrows. */
import type { Point } from '../../state/graph/names';

export const VERTEX_HEIGHT = 54;
const LONGEST_CAPTION = 24;
const HEAD_LENGTH = 11;
/** An arrow that comes closer to a vertex seems to touch it. */
const CLOSEST = 7;
/** More would pull arrows that pass the same vertex into one line. */
const PULLS = 2;
const BENDS = [0, 45, -45, 80, -80, 120, -120, 170, -170];

/** A vertex, by its centre. */
export interface Box extends Point {
  width: number;
  /** Its name, cut short if long. */
  caption: string;
}

/** Quadratic Bézier pieces, end to end. */
export interface Curve {
  start: Point;
  pieces: { control: Point; end: Point }[];
  /** Where the arrowhead points, a little past the last piece. */
  tip: Point;
}

export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Widths are estimated, not measured, so that a link gives the same picture on every device. */
export function sizeOf(name: string): Pick<Box, 'width' | 'caption'> {
  const letters = Array.from(name);
  const shown = letters.length > LONGEST_CAPTION ? [...letters.slice(0, LONGEST_CAPTION - 1), '…'] : letters;
  const widthOf = (letter: string): number =>
    letter >= '\u2e80' || /[mwMW#@]/.test(letter) ? 16 : /[,.|' ilj]/.test(letter) ? 5.5 : 10;
  const width = shown.reduce((sum, letter) => sum + widthOf(letter), 20);
  return { width: Math.max(VERTEX_HEIGHT, width), caption: shown.join('') };
}

/** How far a point is outside a box with rounded corners. */
export function clearance(point: Point, box: Box, radius = 12): number {
  const across = Math.abs(point.x - box.x) - box.width / 2 + radius;
  const down = Math.abs(point.y - box.y) - VERTEX_HEIGHT / 2 + radius;
  return Math.hypot(Math.max(across, 0), Math.max(down, 0)) - radius;
}

function rim(box: Box, radius: number, towards: Point, gap: number): Point {
  let [inside, outside] = [0, 1];
  for (let i = 0; i < 14; i++) {
    const middle = (inside + outside) / 2;
    if (clearance(between(box, towards, middle), box, radius) < gap) inside = middle;
    else outside = middle;
  }
  return between(box, towards, outside);
}

/** The point that pulls an arrow `bend` to its right. */
export function bent(from: Point, to: Point, bend: number): Point {
  const { x, y } = between(from, to);
  const scale = bend / (distance(from, to) || 1);
  return { x: x - (to.y - from.y) * scale, y: y + (to.x - from.x) * scale };
}

/** How many times an arrow with this bend is seen to run over a vertex other than its ends. */
export const collisions = (from: Box, to: Box, bend: number, boxes: readonly Box[]): number =>
  overlaps(from, bent(from, to, bend), to, boxes);

function overlaps(from: Point, control: Point, to: Point, boxes: readonly Box[]): number {
  const samples = Math.min(40, Math.ceil(distance(from, to) / 20));
  const xs = [from.x, control.x, to.x];
  const ys = [from.y, control.y, to.y];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const points: Point[] = [];
  for (let i = 1; i < samples; i++) {
    const share = i / samples;
    points.push(between(between(from, control, share), between(control, to, share), share));
  }
  let count = 0;
  for (const box of boxes) {
    const [wide, high] = [box.width / 2 + CLOSEST, VERTEX_HEIGHT / 2 + CLOSEST];
    if (box.x + wide < left || box.x - wide > right || box.y + high < top || box.y - high > bottom) continue;
    if (box === from || box === to) continue;
    for (const point of points) {
      const near = Math.abs(box.y - point.y) < high && Math.abs(box.x - point.x) < wide;
      if (near && clearance(point, box) < CLOSEST) count++;
    }
  }
  return count;
}

/** The gentlest bend that misses the other vertices, or else hits them least. */
export function bestBend(from: Box, to: Box, boxes: readonly Box[]): number {
  let [best, fewest] = [0, Infinity];
  for (const bend of BENDS) {
    const count = collisions(from, to, bend, boxes);
    if (count < fewest) [best, fewest] = [bend, count];
    if (count === 0) break;
  }
  return best;
}

/** Pulls a route taut: each guide in turn moves towards its neighbours, unless the curve would then touch a vertex. */
export function tightened(from: Box, to: Box, guides: readonly Point[], boxes: readonly Box[]): Point[] {
  const route: Point[] = [from, ...guides, to];
  const at = (i: number): Point => route[i] ?? to;
  const [xs, ys] = [route.map(({ x }) => x), route.map(({ y }) => y)];
  const within = (all: number[], middle: number, reach: number): boolean =>
    middle + reach > Math.min(...all) && middle - reach < Math.max(...all);
  const others = boxes.filter(
    (box) => box !== from && box !== to && within(xs, box.x, box.width) && within(ys, box.y, VERTEX_HEIGHT),
  );
  const isClear = (i: number): boolean => {
    if (i < 1 || i > guides.length) return true;
    const start = i > 1 ? between(at(i - 1), at(i)) : from;
    return overlaps(start, at(i), i < guides.length ? between(at(i), at(i + 1)) : to, others) === 0;
  };
  for (let pull = 0; pull < PULLS; pull++) {
    for (let i = 1; i <= guides.length; i++) {
      const [slack, straight] = [at(i), between(at(i - 1), at(i + 1))];
      if (distance(slack, straight) < 2) continue;
      route[i] = between(slack, straight);
      if (![i, i - 1, i + 1].every(isClear)) route[i] = slack;
    }
  }
  return route.slice(1, -1);
}

/** A smooth curve from rim to rim, pulled by the guides. The radii are those of the two ends' corners. */
export function curveOf(from: Box, to: Box, guides: readonly Point[], radii: [number, number]): Curve {
  const last = guides.at(-1) ?? from;
  const start = rim(from, radii[0], guides[0] ?? to, 1);
  const tip = rim(to, radii[1], last, 3);
  const end = between(tip, last, Math.min(1, HEAD_LENGTH / (distance(tip, last) || 1)));
  const controls = guides.length > 0 ? guides : [between(start, end)];
  const pieces = controls.map((control, i) => {
    const next = controls[i + 1];
    return { control, end: next ? between(control, next) : end };
  });
  return { start, pieces, tip };
}

const pair = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

export function shaftPath({ start, pieces }: Curve): string {
  return `M${pair(start)}${pieces.map(({ control, end }) => `Q${pair(control)} ${pair(end)}`).join('')}`;
}

export function headPath({ start, pieces, tip }: Curve): string {
  const base = pieces.at(-1)?.end ?? start;
  const [dx, dy] = [(tip.y - base.y) * 0.42, (base.x - tip.x) * 0.42];
  return `M${pair(tip)}L${pair({ x: base.x + dx, y: base.y + dy })}L${pair({ x: base.x - dx, y: base.y - dy })}Z`;
}
