/** Writes the view's state into the address, so that Back undoes one action and not one keystroke. */

/** Changes to the same attributes that follow each other sooner than this share a history entry. */
const SAME_ACTION_MILLISECONDS = 1200;
/** Safari throws after 100 writes in 30 seconds. */
const WRITE_MILLISECONDS = 330;

export class AddressWriter {
  private waiting?: { hash: string; push: boolean };
  private pause?: ReturnType<typeof setTimeout>;
  private last?: { action: string; at: number };

  /** `action` names what changed. */
  record(hash: string, action: string): void {
    const at = performance.now();
    const push = action !== this.last?.action || at - this.last.at > SAME_ACTION_MILLISECONDS;
    if (push) this.flush();
    this.last = { action, at };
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
      history[push ? 'pushState' : 'replaceState'](null, '', hash);
    } catch {
      this.waiting = { hash, push: false };
    }
    this.pause = setTimeout(() => {
      this.flush();
    }, WRITE_MILLISECONDS);
  }

  /** The reader went somewhere else, so nothing that is still waiting may be written. */
  reset(): void {
    this.waiting = this.last = undefined;
  }
}
