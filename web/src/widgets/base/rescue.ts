/** Keeps the reader's work when a change would lose it, because a widget in a blog has no Back. */
import { html, nothing } from 'lit';
import { say } from '../../text/say';
import { currentAct, type Act } from './acts';

/** The attributes that hold the reader's work. */
export interface Work {
  /** Text, which is lost if the reader typed it and a press overwrites it. */
  typed?: readonly string[];
  /** What grows press by press, such as a game's moves. It is lost when it is cleared. */
  built?: readonly string[];
}

export interface ChangeOptions {
  /** The computer made it, as with its move in a game. */
  automatic?: boolean;
  /** False where the widget's own Undo or Redo leads back. */
  offer?: boolean;
}

type Attributes = Record<string, string | null>;

export class Rescue {
  private lost?: { attributes: Attributes; act?: Act; recent: boolean; focus?: Element | null };
  /** By attribute: what the reader last typed, and what the computer built with no help. */
  private readonly typed = new Map<string, string | null>();
  private readonly unaided = new Map<string, string | null>();

  constructor(private readonly host: HTMLElement) {}

  /** To be told of each change before it is made. */
  watch(next: Attributes, { typed = [], built = [] }: Work, options: ChangeOptions): void {
    const { automatic = false, offer = true } = options;
    const act = currentAct();
    const now = (name: string): string | null => this.host.getAttribute(name);
    const changes = (name: string): boolean => name in next && next[name] !== now(name);
    const [retyped, rebuilt] = [typed.filter(changes), built.filter(changes)];
    if (automatic) {
      for (const name of rebuilt) if (!now(name)) this.unaided.set(name, next[name] ?? null);
      return;
    }
    const isTyping = act?.kind === 'typing';
    const cleared = rebuilt.some((name) => !next[name] && now(name) && now(name) !== this.unaided.get(name));
    const overwritten = !isTyping && retyped.some((name) => now(name) && now(name) === this.typed.get(name));
    if (isTyping) for (const name of retyped) this.typed.set(name, next[name] ?? null);
    if (offer && (cleared || overwritten)) {
      const { observedAttributes } = this.host.constructor as unknown as { observedAttributes: string[] };
      const attributes = Object.fromEntries(observedAttributes.map((name) => [name, now(name)]));
      this.lost = { attributes, act, recent: true, focus: this.host.shadowRoot?.activeElement };
    } else if (rebuilt.some((name) => next[name])) this.forget();
    else if (this.lost && this.lost.act !== act) this.lost.recent = false;
  }

  forget(): void {
    this.lost = undefined;
  }

  /** It keeps to the screen's edge until the reader does something else, and goes when they start new work. */
  note(restore: (attributes: Attributes) => void): unknown {
    const { lost } = this;
    if (!lost) return nothing;
    const bringBack = (): void => {
      this.forget();
      const differing = Object.entries(lost.attributes).filter(
        ([name, value]) => value !== this.host.getAttribute(name),
      );
      restore(Object.fromEntries(differing));
      if (lost.focus instanceof HTMLElement) lost.focus.focus({ preventScroll: true });
    };
    return html`<div class="row note rescue no-print ${lost.recent ? 'recent' : ''}">
      <span role="status">${say('Your work was set aside.')}</span>
      <button @click=${bringBack}>${say('Bring it back')}</button>
    </div>`;
  }
}
