/** The picture as something to touch: it keeps the layout, and turns pointers and keys into choices. */
import { html, nothing } from 'lit';
import type { LabelledGraph } from '../../engine/graph';
import { parsePlaces, type Point } from '../../state/graph/names';
import { distance } from '../../views/graph/geometry';
import {
  arranged,
  boundsOf,
  boxAt,
  layered,
  neighbour,
  type Bounds,
  type Layout,
} from '../../views/graph/layout';
import { graphPicture } from '../../views/graph/picture';
import type { Scene } from '../../views/graph/scene';
import { vertexNamed, type Activity, type Host } from './activity';
import { Drawing } from './drawing';

/** What a touch or a key on the picture does. */
export type Pointing = Pick<Activity, 'choose' | 'key'>;

/** Below this many pixels, a long graph runs down the page rather than across it. */
export const NARROW = 640;
/** The room to draw in, on each side of the origin. */
const PAPER = { x: 220, y: 190 };
/** A finger that wanders fewer pixels than this has tapped. */
const SLOP = 6;
const DIRECTIONS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Drag {
  name: string;
  pressed: Point;
  /** From the pointer to the vertex's centre. */
  offset: Point;
  /** The picture must not change its scale under the pointer. */
  bounds: Bounds;
  place?: Point;
}

/** Remembers the last result, for as long as the arguments are the same. */
function lastResult<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!last?.args.every((arg, i) => arg === args[i])) last = { args, result: compute(...args) };
    return last.result;
  };
}

function numberIn(event: Event, field: string): number | undefined {
  const text = (event.target as Element).closest(`[data-${field}]`)?.getAttribute(`data-${field}`);
  return text ? Number(text) : undefined;
}

function spotOf(event: MouseEvent): Point {
  const picture = (event.currentTarget as Element).querySelector('svg');
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    picture?.getScreenCTM()?.inverse(),
  );
  return { x, y };
}

export class Canvas {
  /** The vertex that the Tab key reaches. */
  tabStop?: string;
  private drag?: Drag;
  private dragged = false;
  /** Whether something was chosen as the press began. By its click, leaving the Name field may have ended that. */
  private hadChoice = false;
  private readonly layered = lastResult(layered);
  private readonly arranged = lastResult(
    (graph: LabelledGraph, automatic: Layout, places: string | null, moving?: Point) => {
      const all = new Map(parsePlaces(places));
      if (this.drag && moving) all.set(this.drag.name, moving);
      // The others stay where they were drawn, and do not make room.
      const drawn = moving ? this.placesIn(graph, arranged(graph, automatic, parsePlaces(places))) : [];
      return arranged(graph, automatic, new Map([...drawn, ...all]));
    },
  );

  constructor(
    private readonly host: Pick<Host, 'attribute' | 'update' | 'focus'>,
    private readonly narrow: () => boolean,
  ) {}

  layout(graph: LabelledGraph): Layout {
    const asked = this.host.attribute('direction');
    const direction = asked === 'down' || asked === 'right' ? asked : this.narrow() ? 'down' : 'fit';
    return this.arranged(
      graph,
      this.layered(graph, direction),
      this.host.attribute('places'),
      this.drag?.place,
    );
  }

  placesIn(graph: LabelledGraph, layout = this.layout(graph)): Map<string, Point> {
    return new Map(graph.names.map((name, vertex) => [name, boxAt(layout, vertex)]));
  }

  /** Without an activity, the picture is only to look at. */
  render(scene: Scene, activity?: Pointing): unknown {
    const layout = this.layout(scene.graph);
    const drawing = activity instanceof Drawing ? activity : undefined;
    const bounds = this.drag?.bounds ?? boundsOf(layout, drawing && PAPER);
    if (!activity) {
      const scrolls = bounds.width > 500;
      return html`<div class="canvas still scroll" tabindex=${scrolls ? 0 : nothing}>
        ${graphPicture(scene, layout, bounds)}
      </div>`;
    }
    // Browsers differ on `touch-action` inside SVG, so a touch on a vertex refuses to scroll by itself.
    const holdStill = {
      passive: false,
      handleEvent: (event: Event): void => {
        if (this.drag) event.preventDefault();
      },
    };
    return html`<div
      class="canvas scroll ${drawing ? 'drawing' : ''}"
      tabindex="-1"
      @click=${(event: MouseEvent) => this.click(event, scene, activity)}
      @keydown=${(event: KeyboardEvent) => this.key(event, scene, activity)}
      @pointerdown=${(event: PointerEvent) => this.press(event, scene, drawing && bounds)}
      @pointermove=${(event: PointerEvent) => this.pull(event)}
      @pointerup=${() => this.release(drawing)}
      @pointercancel=${() => this.release()}
      @touchmove=${drawing ? holdStill : nothing}
    >
      ${graphPicture(scene, layout, bounds, vertexNamed(scene.graph, this.tabStop) ?? 0)}
    </div>`;
  }

  private click(event: MouseEvent, scene: Scene, activity: Pointing): void {
    if (this.dragged) return;
    const [vertex, from, to] = ['vertex', 'from', 'to'].map((field) => numberIn(event, field));
    if (vertex !== undefined) this.tabStop = scene.graph.name(vertex);
    if (vertex !== undefined || !(activity instanceof Drawing)) activity.choose(scene, vertex);
    else if (from !== undefined && to !== undefined) activity.chooseArrow(scene, [from, to]);
    else if (this.hadChoice) activity.choose(scene, undefined);
    else activity.chooseSpot(scene, spotOf(event));
  }

  private key(event: KeyboardEvent, scene: Scene, activity: Pointing): void {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && this.act(event, scene, activity))
      event.preventDefault();
  }

  private act(event: KeyboardEvent, scene: Scene, activity: Pointing): boolean {
    const { graph } = scene;
    const { key } = event;
    const vertex = numberIn(event, 'vertex');
    const direction = DIRECTIONS[key];
    const drawing = activity instanceof Drawing ? activity : undefined;
    if (key === 'Escape' && (scene.chosen !== undefined || scene.arrow)) activity.choose(scene, undefined);
    else if (vertex === undefined) return drawing?.key(scene, vertex, key) ?? false;
    else if (activity.key?.(scene, vertex, key)) return true;
    else if (key === 'Enter' || key === ' ') activity.choose(scene, vertex);
    else if (key === 'PageDown' || key === 'PageUp') {
      const count = graph.names.length;
      this.host.focus(graph.name((vertex + (key === 'PageDown' ? 1 : count - 1)) % count));
    } else if (!direction) return false;
    else if (drawing && event.shiftKey) drawing.nudge(graph.name(vertex), direction);
    else this.host.focus(graph.name(neighbour(this.layout(graph), vertex, direction)));
    return true;
  }

  private press(event: PointerEvent, { graph, chosen, arrow }: Scene, bounds?: Bounds): void {
    this.hadChoice = chosen !== undefined || arrow !== undefined;
    const vertex = numberIn(event, 'vertex');
    this.dragged = false;
    this.drag = undefined;
    if (!bounds || vertex === undefined || event.button !== 0) return;
    const [centre, spot] = [boxAt(this.layout(graph), vertex), spotOf(event)];
    const offset = { x: centre.x - spot.x, y: centre.y - spot.y };
    this.drag = { name: graph.name(vertex), pressed: { x: event.clientX, y: event.clientY }, offset, bounds };
  }

  private pull(event: PointerEvent): void {
    const { drag } = this;
    if (!drag || event.buttons === 0) return;
    if (!drag.place && distance(drag.pressed, { x: event.clientX, y: event.clientY }) < SLOP) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const { x, y } = spotOf(event);
    drag.place = { x: x + drag.offset.x, y: y + drag.offset.y };
    this.host.update();
  }

  private release(drawing?: Drawing): void {
    const { drag } = this;
    this.drag = undefined;
    if (!drag?.place) return;
    drawing?.moveTo(drag.name, drag.place);
    // The click that ends a drag is no choice.
    this.dragged = true;
    setTimeout(() => (this.dragged = false));
    this.host.update();
  }
}
