/** One line of progress on standard error, if that is a terminal and the work is slow enough to need it. */
import type { Progress } from '../engine/protocol';
import { grouped } from '../text/format';

const REDRAW_MILLISECONDS = 200;
const ERASE_LINE = '\r\x1b[K';

export class ProgressLine {
  private drawnAt = performance.now();
  private showing = false;

  show({ done, total, unit }: Progress): void {
    const terminal = process.stderr.isTTY && process.env.TERM !== 'dumb';
    if (!terminal || performance.now() - this.drawnAt < REDRAW_MILLISECONDS) return;
    this.drawnAt = performance.now();
    this.showing = true;
    process.stderr.write(`${ERASE_LINE}${grouped(done)}${total ? ` of ${grouped(total)}` : ''} ${unit}`);
  }

  erase(): void {
    if (this.showing) process.stderr.write(ERASE_LINE);
    this.showing = false;
  }
}
