/** Follows the width of one element, for a drawing that is laid out in script. */

export class Measure {
  element?: Element;
  /** 0 until the element has been seen. A hidden element keeps its last width. */
  pixels = 0;
  /** The size of its type, in pixels. */
  em = 16;

  private readonly resizes = new ResizeObserver(() => {
    if (!this.element?.clientWidth) return;
    const isFirst = this.pixels === 0;
    this.pixels = this.element.clientWidth;
    this.em = parseFloat(getComputedStyle(this.element).fontSize);
    this.onResize(isFirst);
  });

  constructor(private readonly onResize: (isFirst: boolean) => void) {}

  /** The width, or a likely one until it is known. */
  get ems(): number {
    return this.pixels ? this.pixels / this.em : 40;
  }

  /** For lit's `ref`. */
  readonly attach = (element?: Element): void => {
    this.resizes.disconnect();
    this.element = element;
    if (element) this.resizes.observe(element);
  };
}
