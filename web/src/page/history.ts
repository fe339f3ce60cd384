/** Writes the view's state into the address, so that Back undoes one act of the reader's. */
import { currentAct, watchActs, type Act } from '../widgets/base/acts';

/** Safari throws after 100 writes in 30 seconds. */
const WRITE_MILLISECONDS = 330;

const newEntry = (): number => Math.random();

/** A name for the history's present entry. One that a link has made gets its name here. */
export function presentEntry(): number {
  try {
    if (typeof history.state !== 'number') history.replaceState(newEntry(), '');
  } catch {
    // Past Safari's limit the page must still open the view.
  }
  return Number(history.state);
}

export class AddressWriter {
  private waiting?: { hash: string; push: boolean };
  private pause?: ReturnType<typeof setTimeout>;
  /** The act that made the present entry. */
  private act?: Act;
  /** The hash that was last written or followed. */
  private known = location.hash;

  constructor() {
    watchActs();
  }

  /** A link to where the reader already is makes no move. */
  get hasMoved(): boolean {
    return location.hash !== this.known;
  }

  /** What the computer does makes no entry, or Back would lead to where it does it again. */
  record(hash: string, automatic: boolean): void {
    if (hash === (this.waiting?.hash ?? location.hash)) return;
    const act = currentAct();
    const push = !automatic && act !== undefined && act !== this.act;
    if (push) {
      this.flush();
      this.act = act;
    }
    this.waiting = { hash, push: push || (this.waiting?.push ?? false) };
    if (push || this.pause === undefined) this.flush();
  }

  flush(): void {
    clearTimeout(this.pause);
    this.pause = undefined;
    if (!this.waiting) return;
    const { hash, push } = this.waiting;
    this.waiting = undefined;
    if (hash === location.hash) return;
    try {
      if (push) history.pushState(newEntry(), '', hash);
      else history.replaceState(history.state, '', hash);
      this.known = location.hash;
    } catch {
      this.waiting = { hash, push: false };
    }
    this.pause = setTimeout(() => {
      this.flush();
    }, WRITE_MILLISECONDS);
  }

  /** The reader went somewhere else, so nothing that is still waiting may be written. */
  reset(): void {
    this.waiting = undefined;
    this.known = location.hash;
  }
}
