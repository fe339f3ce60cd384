/** Where the vertices and arrows of a graph go: in layers, or where a hand has put them. */
import type { LabelledGraph } from '../../engine/graph';
import type { Places, Point } from '../../state/graph/names';
import {
  bent,
  bestBend,
  clearance,
  collisions,
  distance,
  sizeOf,
  tightened,
  VERTEX_HEIGHT,
  type Box,
} from './geometry';
import { link, spread, stopOn, type Stop } from './layers';

export const MOST_DRAWN_VERTICES = 120;
export const MOST_DRAWN_ARROWS = 500;
/** An arrow takes room in each layer that it crosses. Past this many, the longest arrows just bend. */
const MOST_CROSSINGS = 300;
const MARGIN = 18;
const GAP = 40;
/** The room that an arrow takes as it crosses a layer. */
const LANE = 14;

export type Direction = 'down' | 'right';

export interface Arrow {
  from: number;
  to: number;
  guides: Point[];
}

export interface Layout {
  boxes: Box[];
  arrows: Arrow[];
}

export interface Bounds extends Point {
  width: number;
  height: number;
}

export function isDrawable({ names, arrowCount }: LabelledGraph): boolean {
  return names.length <= MOST_DRAWN_VERTICES && arrowCount <= MOST_DRAWN_ARROWS;
}

/** The longest way down from each vertex, leaving out the arrows that close a cycle. */
function heightsOf(graph: LabelledGraph): number[] {
  const heights: number[] = [];
  const visit = (vertex: number): number => {
    if (heights[vertex] === undefined) {
      heights[vertex] = -1;
      heights[vertex] = Math.max(-1, ...graph.options(vertex).map(visit)) + 1;
    }
    return heights[vertex];
  };
  for (const vertex of [...graph.starts(), ...graph.names.keys()]) visit(vertex);
  return heights;
}

/** Terminals share the last layer, so that labelling visibly works back from it. The centre is the origin. */
function inLayers(graph: LabelledGraph, across: boolean): Layout {
  const heights = heightsOf(graph);
  const top = Math.max(0, ...heights);
  const layers = Array.from({ length: top + 1 }, (): Stop[] => []);
  const depths = layers.map(() => VERTEX_HEIGHT);
  const vertices = graph.names.map((name, vertex) => {
    const [size, layer] = [sizeOf(name), top - (heights[vertex] ?? 0)];
    if (across) depths[layer] = Math.max(depths[layer] ?? 0, size.width);
    return { size, stop: stopOn(layers, layer, (across ? VERTEX_HEIGHT : size.width) + GAP) };
  });
  const routes = vertices.flatMap(({ stop: tail }, from) =>
    graph.options(from).map((to) => {
      const head = vertices[to]?.stop ?? tail;
      return { from, to, tail, head, fall: head.layer - tail.layer, lanes: new Array<Stop>() };
    }),
  );
  let crossings = 0;
  for (const { tail, head, fall, lanes } of [...routes].sort((a, b) => a.fall - b.fall)) {
    if (fall <= 0 || (crossings += fall - 1) > MOST_CROSSINGS) continue;
    for (let layer = tail.layer + 1; layer < head.layer; layer++) lanes.push(stopOn(layers, layer, LANE));
    link([tail, ...lanes, head]);
  }
  spread(layers);

  let length = -GAP;
  const middles = depths.map((depth) => (length += GAP + depth) - depth / 2);
  const pointOf = ({ layer, place }: Stop, ahead = 0): Point => {
    const along = (middles[layer] ?? 0) + ahead * (depths[layer] ?? 0) - length / 2;
    const [x, y] = across ? [along, place] : [place, along];
    return { x: Math.round(x), y: Math.round(y) };
  };
  return {
    boxes: vertices.map(({ size, stop }) => ({ ...size, ...pointOf(stop) })),
    arrows: routes.map(({ from, to, lanes }) => ({
      from,
      to,
      guides: lanes.flatMap((lane) => [pointOf(lane, -0.5), pointOf(lane, 0.5)]),
    })),
  };
}

/** To fit is to run across a wide screen where that makes a tall picture clearly larger. */
export function layered(graph: LabelledGraph, direction: Direction | 'fit'): Layout {
  const first = inLayers(graph, direction === 'right');
  const extent = (drawn: Layout): number => Math.max(boundsOf(drawn).width / 1.5, boundsOf(drawn).height);
  if (direction !== 'fit' || boundsOf(first).height < 500) return first;
  const across = inLayers(graph, true);
  return extent(across) * 1.15 < extent(first) ? across : first;
}

export function boxAt({ boxes }: Layout, vertex: number): Box {
  return boxes[vertex] ?? { x: 0, y: 0, width: 0, caption: '' };
}

/** The layered layout with some vertices moved, and each arrow led round whatever is in its way. */
export function arranged(graph: LabelledGraph, automatic: Layout, places: Places): Layout {
  const taken = graph.names.flatMap((name) => places.get(name) ?? []);
  const boxes = automatic.boxes.map((box, vertex) => {
    const place = places.get(graph.name(vertex));
    const moved = { ...box, ...place };
    if (place || taken.length === 0) return moved;
    while (taken.some((other) => clearance(other, moved) < VERTEX_HEIGHT * 0.7)) moved.x += VERTEX_HEIGHT / 2;
    taken.push(moved);
    return moved;
  });
  const result = { boxes, arrows: [] };
  const stays = (vertex: number): boolean => distance(boxAt(result, vertex), boxAt(automatic, vertex)) < 1;
  const guidesOf = ({ from, to, guides }: Arrow): Point[] => {
    const [tail, head] = [boxAt(result, from), boxAt(result, to)];
    if (from === to) return [-30, 30].map((dy) => ({ x: tail.x + tail.width / 2 + 34, y: tail.y + dy }));
    const twoWay = graph.options(to).includes(from);
    if (collisions(tail, head, twoWay ? 30 : 0, boxes) === 0) return twoWay ? [bent(tail, head, 30)] : [];
    const bend = bestBend(tail, head, boxes);
    const routed = guides.length > 0 && stays(from) && stays(to);
    return routed && collisions(tail, head, bend, boxes) > 0
      ? tightened(tail, head, guides, boxes)
      : [bent(tail, head, bend)];
  };
  return { boxes, arrows: automatic.arrows.map((arrow) => ({ ...arrow, guides: guidesOf(arrow) })) };
}

/** Everything drawn, and at least `reach` on each side of the origin if that is given. */
export function boundsOf(drawn: Layout, reach?: Point): Bounds {
  const points = drawn.boxes.flatMap(({ x, y, width }) =>
    [-1, 1].map((side) => ({ x: x + (side * width) / 2, y: y + (side * VERTEX_HEIGHT) / 2 })),
  );
  for (const { from, to, guides } of drawn.arrows) {
    const [tail, head] = [boxAt(drawn, from), boxAt(drawn, to)];
    // A curve goes only half way to a single guide.
    const half = ({ x, y }: Point): Point => ({
      x: (2 * x + tail.x + head.x) / 4,
      y: (2 * y + tail.y + head.y) / 4,
    });
    points.push(...(guides.length === 1 ? guides.map(half) : guides));
  }
  if (reach) points.push(reach, { x: -reach.x, y: -reach.y });
  if (points.length === 0) points.push({ x: 0, y: 0 });
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { x, y, width: Math.max(...xs) + MARGIN - x, height: Math.max(...ys) + MARGIN - y };
}

/** The nearest vertex that lies roughly in a direction, for the arrow keys. */
export function neighbour(drawn: Layout, vertex: number, { x, y }: Point): number {
  const here = boxAt(drawn, vertex);
  let [best, least] = [vertex, Infinity];
  for (const [other, box] of drawn.boxes.entries()) {
    const ahead = (box.x - here.x) * x + (box.y - here.y) * y;
    const aside = Math.abs((box.x - here.x) * y - (box.y - here.y) * x);
    // The vertices of one layer come first, so that left and right reach all of them.
    const cost = ahead + 2 * aside + (aside < 1 && x !== 0 ? 0 : 1e5);
    if (ahead > 0 && cost < least) [best, least] = [other, cost];
  }
  return best;
}
