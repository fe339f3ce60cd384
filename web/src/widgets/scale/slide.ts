/** The motion of the scale, in cells: where the view and the strip are, and how a hand moves them. */
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Measure } from '../base/measure';

export const LAST_HEAP = 1_000_000;
/** The time in which a motion covers all but 1/e of what remains. */
const EASE_MILLISECONDS = 70;
const FLING_MILLISECONDS = 280;
const TAP_PIXELS = 5;
const [NARROWEST_CELL_EMS, USUAL_CELL_EMS] = [1.8, 2.3];

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

interface Drag {
  what: 'view' | 'strip';
  id: number;
  startX: number;
  x: number;
  at: number;
  /** Cells a millisecond. */
  speed: number;
  moved: boolean;
}

export class Slide implements ReactiveController {
  /** The heap at the left edge. */
  view = 0;
  /** The heap under the strip's pointer. */
  strip = 0;
  /** The least width of a cell that its numbers fit in, in ems. */
  textEms = 1;
  /** The element that clips the rows. */
  readonly window = new Measure((isFirst) => {
    if (isFirst) this.viewGoal = 0;
    this.follow();
    this.arrive();
    this.host.requestUpdate();
  });
  private viewGoal = 0;
  private stripGoal?: number;
  /** The most that a move can take. */
  private reach = Infinity;
  private drag?: Drag;
  private frame?: number;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly choose: (heap: number) => void,
  ) {
    host.addController(this);
  }

  /** Cells narrow a little, if that brings all the moves from a heap into view. */
  get cellEms(): number {
    const fitting = Math.floor((100 * this.window.ems) / (this.reach + 1.1)) / 100;
    return Math.max(
      this.textEms,
      fitting < NARROWEST_CELL_EMS ? USUAL_CELL_EMS : Math.min(fitting, USUAL_CELL_EMS),
    );
  }

  /** How many cells fit in the view. */
  get columns(): number {
    return this.window.ems / this.cellEms;
  }

  private get cellPixels(): number {
    return this.window.em * this.cellEms;
  }

  hostDisconnected(): void {
    cancelAnimationFrame(this.frame ?? 0);
    this.frame = this.drag = undefined;
    this.arrive();
  }

  /** Slides the strip to a heap, and keeps it in view with room for the cells that it marks. */
  pointAt(heap: number, reach: number): void {
    if (heap === this.stripGoal && reach === this.reach) return;
    this.reach = reach;
    const jump = this.stripGoal === undefined || Math.abs(heap - this.stripGoal) > this.columns;
    this.stripGoal = heap;
    if (this.drag?.moved) return;
    this.follow();
    if (jump) this.arrive();
    else this.animate();
  }

  readonly onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const what = (event.target as Element).closest('.slides') ? 'strip' : 'view';
    const { pointerId: id, clientX: x, timeStamp: at } = event;
    this.drag = { what, id, startX: x, x, at, speed: 0, moved: false };
    this.viewGoal = this.view;
    this.window.element?.setPointerCapture(id);
  };

  readonly onPointerMove = (event: PointerEvent): void => {
    const { drag } = this;
    if (drag?.id !== event.pointerId) return;
    drag.moved ||= Math.abs(event.clientX - drag.startX) > TAP_PIXELS;
    if (!drag.moved) return;
    const cells = (event.clientX - drag.x) / this.cellPixels;
    drag.speed = (drag.speed + cells / Math.max(8, event.timeStamp - drag.at)) / 2;
    [drag.x, drag.at] = [event.clientX, event.timeStamp];
    if (drag.what === 'view') {
      this.view = this.viewGoal = this.clampView(this.view - cells);
    } else {
      this.strip = clamp(this.strip + cells, 0, LAST_HEAP);
      if (Math.round(this.strip) !== this.stripGoal) this.choose(Math.round(this.strip));
    }
    this.host.requestUpdate();
  };

  /** Also for `pointercancel`, which comes when the browser takes the touch to scroll the page. */
  readonly onPointerUp = (event: PointerEvent): void => {
    const { drag } = this;
    if (drag?.id !== event.pointerId) return;
    this.drag = undefined;
    if (!drag.moved && event.type === 'pointerup') {
      const left = this.window.element?.getBoundingClientRect().left ?? 0;
      this.choose(clamp(Math.floor(this.view + (drag.x - left) / this.cellPixels), 0, LAST_HEAP));
    } else if (drag.what === 'strip') {
      this.follow();
    } else {
      const fling = event.timeStamp - drag.at < 100 ? drag.speed * FLING_MILLISECONDS : 0;
      this.viewGoal = this.clampView(Math.round(this.view - fling));
    }
    this.animate();
  };

  /** Only a sideways turn is taken, so that the page still scrolls. */
  readonly onWheel = (event: WheelEvent): void => {
    const { deltaX, deltaY, deltaMode, shiftKey } = event;
    const delta = Math.abs(deltaX) > Math.abs(deltaY) ? deltaX : shiftKey ? deltaY : 0;
    if (delta === 0) return;
    event.preventDefault();
    this.viewGoal = this.clampView(this.viewGoal + (deltaMode === 0 ? delta / this.cellPixels : delta));
    this.animate();
  };

  private clampView(view: number): number {
    return clamp(view, 0, Math.ceil(LAST_HEAP + 1 - this.columns));
  }

  private follow(): void {
    const heap = this.stripGoal ?? 0;
    const whole = Math.floor(this.columns);
    const leftmost = heap + 1 + Math.floor(whole / 8) - whole;
    const view = clamp(this.viewGoal, leftmost, heap - Math.floor(whole / 2));
    const farthest = Math.max(0, heap - this.reach);
    this.viewGoal = this.clampView(heap - farthest < whole ? Math.min(view, farthest) : view);
  }

  private arrive(): void {
    this.view = this.viewGoal;
    this.strip = this.stripGoal ?? 0;
  }

  private animate(last = performance.now()): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      if (this.drag?.moved) return;
      const now = performance.now();
      const share = 1 - Math.exp((last - now) / EASE_MILLISECONDS);
      const [view, strip] = [this.viewGoal - this.view, (this.stripGoal ?? 0) - this.strip];
      this.view += view * share;
      this.strip += strip * share;
      const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
      if (still || Math.abs(view) + Math.abs(strip) < 0.01) this.arrive();
      else this.animate(now);
      this.host.requestUpdate();
    });
  }
}
