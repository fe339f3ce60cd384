/** What a mouse, fingers and keys do to a table of values: choose a cell, move the view, and zoom. */
import { plainKey } from '../../views/keys';
import { holds, moved, placeOf, positionAt, type At, type Frame, type Place } from '../../views/table/frame';

const TAP_PIXELS = 5;
/** Two fingers, or a wheel, zoom by one step for each change of this much. */
const PINCH_RATIO = 1.35;
const WHEEL_PIXELS = 40;

const STEPS: Record<string, Place | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};
const ZOOMS: Record<string, 'in' | 'out' | undefined> = { '+': 'in', '=': 'in', '-': 'out' };

export interface Handled {
  state: () => { frame: Frame; chosen: At };
  choose: (at: At) => void;
  move: (frame: Frame) => void;
  zoom: (way: 'in' | 'out', about: At) => void;
}

interface Point {
  clientX: number;
  clientY: number;
}

/** One finger is left to scroll the page. */
export class Hand {
  private element?: Element;
  private listening?: AbortController;
  private grip?: { frame: Frame; point: Point; spread?: number };
  private dragged = false;
  private turned = 0;

  constructor(private readonly table: Handled) {}

  /** For lit's `ref`. */
  readonly attach = (element?: Element): void => {
    this.listening?.abort();
    this.element = element;
    const { signal } = (this.listening = new AbortController());
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void =>
      (element as HTMLElement | undefined)?.addEventListener(type, listener, { signal, passive: false });
    on('click', (event) => this.click(event));
    on('keydown', (event) => this.key(event));
    on('wheel', (event) => this.wheel(event));
    on('pointerdown', (event) => {
      this.dragged = false;
      if (event.pointerType === 'mouse' && event.button === 0) this.hold(event);
    });
    on('pointermove', (event) => {
      if (event.pointerType !== 'mouse') return;
      if (event.buttons !== 1) this.grip = undefined;
      this.drag(event);
      if (this.grip && this.dragged) element?.setPointerCapture(event.pointerId);
    });
    on('touchstart', () => (this.grip = undefined));
    on('touchmove', (event) => this.pinch(event));
  };

  private get box(): DOMRect {
    return this.element?.getBoundingClientRect() ?? new DOMRect();
  }

  private under({ clientX, clientY }: Point): At {
    const { frame } = this.table.state();
    const { left, top, width } = this.box;
    const cell = (pixels: number): number =>
      Math.max(0, Math.min(frame.side - 1, Math.floor((pixels / width) * frame.side)));
    return positionAt(frame, [cell(clientY - top), cell(clientX - left)]);
  }

  private click(event: MouseEvent): void {
    // A screen reader's press names its cell, and may have no place.
    const named = (event.target as Element).closest<HTMLElement>('[data-at]')?.dataset.at;
    if (!this.dragged) this.table.choose(named?.split(',').map(Number) ?? this.under(event));
  }

  private key(event: KeyboardEvent): void {
    const key = plainKey(event);
    const { frame, chosen } = this.table.state();
    const [row, column] = placeOf(frame, chosen);
    const ends: typeof STEPS = { Home: [0, -column], End: [0, frame.side - 1 - column] };
    const [step, way] = [STEPS[key] ?? ends[key], ZOOMS[key]];
    if (step) this.table.choose(positionAt(frame, [row + step[0], column + step[1]]));
    else if (way) this.table.zoom(way, holds(frame, chosen) ? chosen : frame.from);
    else return;
    event.preventDefault();
  }

  /** With Ctrl, which is also how a touchpad reports a pinch. */
  private wheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.turned += event.deltaY;
    if (Math.abs(this.turned) < WHEEL_PIXELS) return;
    this.table.zoom(this.turned < 0 ? 'in' : 'out', this.under(event));
    this.turned = 0;
  }

  private hold({ clientX, clientY }: Point, spread?: number): void {
    this.grip = { frame: this.table.state().frame, point: { clientX, clientY }, spread };
  }

  private drag({ clientX, clientY }: Point): void {
    if (!this.grip) return;
    const { frame, point } = this.grip;
    const [down, right] = [point.clientY - clientY, point.clientX - clientX];
    this.dragged ||= Math.hypot(down, right) > TAP_PIXELS;
    const cells = (pixels: number): number => Math.round((pixels / this.box.width) * frame.side);
    if (this.dragged) this.table.move(moved(frame, [cells(down), cells(right)]));
  }

  private pinch(event: TouchEvent): void {
    const [a, b] = event.touches;
    if (!a || !b) return;
    if (event.cancelable) event.preventDefault();
    const middle = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
    const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const ratio = spread / (this.grip?.spread ?? spread);
    if (this.grip && Math.max(ratio, 1 / ratio) < PINCH_RATIO) {
      this.drag(middle);
      return;
    }
    if (this.grip) this.table.zoom(ratio > 1 ? 'in' : 'out', this.under(middle));
    this.hold(middle, spread);
  }
}
