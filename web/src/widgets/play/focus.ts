/** Keeps the keyboard's place while counters vanish and boards are redrawn under it. */
import type { ReactiveController } from 'lit';
import { setTabStop, spotsIn } from '../../views/boards/roaming';

export class FocusKeeper implements ReactiveController {
  private before: Element | null = null;
  /** The card that had the focus last. */
  private card = 0;

  constructor(private readonly host: HTMLElement) {}

  private get focused(): Element | null {
    return this.host.shadowRoot?.activeElement ?? null;
  }

  private all(selector: string): HTMLElement[] {
    return [...(this.host.shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? [])];
  }

  hostUpdate(): void {
    this.before = this.focused;
    const card = this.all('.arena').findIndex((arena) => arena.contains(this.before));
    if (card >= 0) this.card = card;
  }

  hostUpdated(): void {
    const arenas = this.all('.arena');
    const [table] = this.all('.table');
    // With nothing to press, as on the computer's turn, the focus waits on the table.
    if (this.before && (!this.before.isConnected || this.focused === table)) {
      const inTurn = [...arenas.slice(this.card), ...arenas];
      const usable = inTurn.flatMap((arena) => [
        ...spotsIn(arena).filter((spot) => spot.matches('.can')),
        ...arena.querySelectorAll<HTMLElement>('.typed :is(input, select)'),
      ]);
      // On a phone, the focus in a field would bring up the keyboard.
      const next = usable.find((each) => each.matches('.spot') || !matchMedia('(pointer: coarse)').matches);
      (next ?? table)?.focus({ preventScroll: true });
      if (next?.matches('.spot:focus-visible')) next.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
    for (const arena of arenas) setTabStop(arena, this.focused);
  }
}
