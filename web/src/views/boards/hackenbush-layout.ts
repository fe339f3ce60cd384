/** Where to draw a Hackenbush picture. A unit is one edge's length, and y goes up from the ground. */
import type { Part } from '../../engine/calls/positions';

export interface Edge {
  colour: string;
  /** Joints. 0 is the ground. */
  ends: [number, number];
}

export type Point = [x: number, y: number];

export interface Curve {
  from: Point;
  to: Point;
  /** The point half way along, where the edge is pressed. */
  middle: Point;
  /** SVG path data, with y downwards. */
  path: string;
}

export interface Layout {
  joints: Map<number, Point>;
  curves: Curve[];
  left: number;
  width: number;
  height: number;
}

/** Things to press are kept this far apart. */
const ROOM = 0.48;
const MARGIN = 0.45;

export const edgesOf = ({ numbers, rows }: Part): Edge[] =>
  Array.from(rows[0] ?? '', (colour, index) => ({
    colour,
    ends: [Number(numbers[2 * index]), Number(numbers[2 * index + 1])],
  }));

/** Each joint that is joined to the ground, with its neighbour on a shortest way down; nearest first. */
function waysDown(edges: readonly Edge[]): Map<number, number> {
  const below = new Map([[0, 0]]);
  for (const joint of below.keys()) {
    for (const { ends } of edges) {
      const other = ends[0] === joint ? ends[1] : ends[0];
      if (ends.includes(joint) && !below.has(other)) below.set(other, joint);
    }
  }
  return below;
}

/** The edges that are joined to the ground. The others fall. */
export function grounded(edges: readonly Edge[]): Edge[] {
  const below = waysDown(edges);
  return edges.filter(({ ends }) => below.has(ends[0]));
}

const distance = ([ax, ay]: Point, [bx, by]: Point): number => Math.hypot(ax - bx, ay - by);

/** As a tree: each leaf has a column to itself, and each joint stands amid the leaves that it holds up. */
function placeJoints(edges: readonly Edge[]): Map<number, Point> {
  const below = [...waysDown(edges)].slice(1);
  const widths = new Map<number, number>();
  for (const [joint, parent] of below.toReversed())
    widths.set(parent, (widths.get(parent) ?? 0) + (widths.get(joint) ?? 1));
  const joints = new Map<number, Point>();
  const nextFree = new Map([[0, 0]]);
  for (const [joint, parent] of below) {
    const left = nextFree.get(parent) ?? 0;
    const width = widths.get(joint) ?? 1;
    nextFree.set(parent, left + width).set(joint, left);
    joints.set(joint, [left + width / 2, (joints.get(parent)?.[1] ?? 0) + 1]);
  }
  // A joint that stands on several, like the ridge of a roof, goes between them with all that it holds up.
  for (const [joint, [x, y]] of joints) {
    const supports = edges.flatMap(({ ends }) => {
      const other = joints.get(ends[0] === joint ? ends[1] : ends[0]);
      return ends.includes(joint) && other && other[1] < y ? [other[0]] : [];
    });
    if (supports.length < 2) continue;
    const shift = supports.reduce((a, b) => a + b) / supports.length - x;
    const moving = new Set([joint]);
    for (const [each, parent] of below) if (moving.has(parent)) moving.add(each);
    const moved = [...joints].flatMap(([each, [a, b]]) =>
      moving.has(each) ? [[each, [a + shift, b]] as [number, Point]] : [],
    );
    const clashes = ([, point]: [number, Point]): boolean =>
      [...joints].some(([each, other]) => !moving.has(each) && distance(point, other) < 1);
    if (!moved.some(clashes)) for (const [each, point] of moved) joints.set(each, point);
  }
  return joints;
}

const svgPoint = ([x, y]: Point): string => `${x.toFixed(3)} ${(-y).toFixed(3)}`;

/** The shapes that an edge may take, from the straightest on. */
function shape(from: Point, to: Point, attempt: number): Curve {
  const side = attempt % 2 === 0 ? -1 : 1;
  const turn = side * Math.ceil(attempt / 2);
  const length = distance(from, to);
  if (length === 0) {
    const reach = 0.62 + 0.5 * Math.floor(attempt / 5);
    const angle = Math.PI / 2 + (([0, -1, 1, -2, 2][attempt % 5] ?? 0) * Math.PI) / 3.4;
    const out = (along: number, aside: number): Point => [
      from[0] + along * Math.cos(angle) - aside * Math.sin(angle),
      from[1] + along * Math.sin(angle) + aside * Math.cos(angle),
    ];
    const controls = [out(reach / 0.75, 0.7), out(reach / 0.75, -0.7), from].map(svgPoint).join(' ');
    return { from, to, middle: out(reach, 0), path: `M${svgPoint(from)}C${controls}` };
  }
  const aside = (bend: number): Point => [
    (from[0] + to[0]) / 2 - (bend * (to[1] - from[1])) / length,
    (from[1] + to[1]) / 2 + (bend * (to[0] - from[0])) / length,
  ];
  const path = `M${svgPoint(from)}Q${svgPoint(aside(turn / 2))} ${svgPoint(to)}`;
  return { from, to, middle: aside(turn / 4), path };
}

export function layOut(edges: readonly Edge[]): Layout {
  const joints = placeJoints(edges);
  const taken = [...joints.values()];
  let freeGround = Math.max(-0.5, ...taken.map(([x]) => x));
  const curves = edges.map(({ ends }) => {
    const [a, b] = ends.map((end) => joints.get(end));
    const foot: Point = [(a ?? b)?.[0] ?? ++freeGround, 0];
    for (let attempt = 0; ; attempt++) {
      const curve = shape(a ?? foot, b ?? foot, attempt);
      if (curve.middle[1] < 0.4 || taken.some((point) => distance(point, curve.middle) < ROOM)) continue;
      taken.push(curve.middle);
      return curve;
    }
  });
  const xs = taken.length > 0 ? taken.map(([x]) => x) : [0];
  const left = Math.min(...xs) - MARGIN;
  const height = Math.max(0.5, ...taken.map(([, y]) => y)) + MARGIN;
  return { joints, curves, left, width: Math.max(...xs) + MARGIN - left, height };
}
