/**
 * Spreads the stops of a layered drawing across their layers, by Sugiyama's method: an order with few crossings,
 * and then places that keep the links short. It runs as a graph is typed, so it takes a few milliseconds at most.
 */

const ORDERING_SWEEPS = 12;
const PLACING_SWEEPS = 40;

/** A vertex, or the point at which an arrow crosses a layer. */
export interface Stop {
  layer: number;
  /** The room that it takes, with half a gap on each side. */
  breadth: number;
  /** Its centre. The drawing's is 0. */
  place: number;
  above: Stop[];
  below: Stop[];
}

export function stopOn(layers: Stop[][], layer: number, breadth: number): Stop {
  const stop = { layer, breadth, place: 0, above: [], below: [] };
  layers[layer]?.push(stop);
  return stop;
}

/** Joins stops in successive layers. */
export function link(path: Stop[]): void {
  path.reduce((upper, lower) => {
    upper.below.push(lower);
    lower.above.push(upper);
    return lower;
  });
}

const meanPlace = (stops: Stop[], otherwise: number): number =>
  stops.length > 0 ? stops.reduce((sum, { place }) => sum + place, 0) / stops.length : otherwise;

/** While the order is sought, a stop's place is its index. */
function number(layer: Stop[]): void {
  for (const [index, stop] of layer.entries()) stop.place = index;
}

/** The crossings between the links on one side of two stops, if the first comes first. */
function crossed(first: Stop[], second: Stop[]): number {
  let count = 0;
  for (const a of first) for (const b of second) if (a.place > b.place) count++;
  return count;
}

function crossingsOf(layers: Stop[][]): number {
  let count = 0;
  for (const layer of layers) {
    const earlier: Stop[] = [];
    for (const { below } of layer) {
      count += crossed(earlier, below);
      earlier.push(...below);
    }
  }
  return count;
}

/** Exchanges neighbours wherever that uncrosses more than it crosses. */
function untwist(layer: Stop[]): void {
  const cost = (a: Stop, b: Stop): number => crossed(a.above, b.above) + crossed(a.below, b.below);
  for (let i = 1; i < layer.length; i++) {
    const [a, b] = [layer[i - 1], layer[i]];
    if (a && b && cost(b, a) < cost(a, b)) layer.splice(i - 1, 2, b, a);
  }
  number(layer);
}

/** Depth first, so that the parts of a graph start apart, and a tree has no crossing. */
function firstOrder(layers: Stop[][]): void {
  const seen = new Map<Stop, number>();
  const visit = (stop: Stop): void => {
    if (seen.has(stop)) return;
    seen.set(stop, seen.size);
    stop.below.forEach(visit);
    stop.above.forEach(visit);
  };
  layers.flat().forEach(visit);
  for (const layer of layers) number(layer.sort((a, b) => (seen.get(a) ?? 0) - (seen.get(b) ?? 0)));
}

function bestOrder(layers: Stop[][]): Stop[][] {
  firstOrder(layers);
  let best = { order: layers.map((layer) => [...layer]), crossings: crossingsOf(layers) };
  for (let sweep = 0; sweep < ORDERING_SWEEPS && best.crossings > 0; sweep++) {
    const side = sweep % 2 === 0 ? 'above' : 'below';
    for (const layer of side === 'above' ? layers : [...layers].reverse()) {
      for (const stop of layer) stop.place = meanPlace(stop[side], stop.place);
      number(layer.sort((a, b) => a.place - b.place));
    }
    layers.forEach(untwist);
    const crossings = crossingsOf(layers);
    if (crossings < best.crossings) best = { order: layers.map((layer) => [...layer]), crossings };
  }
  return best.order;
}

/** Puts each stop as near as it can be to where it is wanted: those that would overlap move as one block. */
function settle(layer: Stop[], wanted: (stop: Stop) => number): void {
  const blocks: { stops: Stop[]; breadth: number; start: number }[] = [];
  for (const stop of layer) {
    let block = { stops: [stop], breadth: stop.breadth, start: wanted(stop) - stop.breadth / 2 };
    for (let last = blocks.at(-1); last && last.start + last.breadth > block.start; last = blocks.at(-1)) {
      const stops = [...last.stops, ...block.stops];
      const pull = last.start * last.stops.length + (block.start - last.breadth) * block.stops.length;
      block = { stops, breadth: last.breadth + block.breadth, start: pull / stops.length };
      blocks.pop();
    }
    blocks.push(block);
  }
  for (const { stops, start } of blocks) {
    let edge = start;
    for (const stop of stops) stop.place = (edge += stop.breadth) - stop.breadth / 2;
  }
}

export function spread(unordered: Stop[][]): void {
  const layers = bestOrder(unordered);
  for (const layer of layers) settle(layer, () => 0);
  for (let sweep = 0; sweep < PLACING_SWEEPS; sweep++) {
    for (const layer of sweep % 2 === 0 ? layers : [...layers].reverse())
      settle(layer, ({ above, below }) => meanPlace([...above, ...below], 0));
  }
  const stops = layers.flat();
  const places = stops.map(({ place }) => place);
  const centre = (Math.min(...places) + Math.max(...places)) / 2;
  for (const stop of stops) stop.place -= centre;
}
