/** A widget whose hidden answers are revealed one by one. An attribute lists them, so that a link opens as it was seen. */
import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { ChangeOptions } from './rescue';
import { Widget, type Changes } from './widget';

const keyOf = (answer: string | number): string =>
  String(answer)
    .trim()
    .replace(/[\s,]+/g, ',');

export abstract class Revealing extends Widget {
  /** The names of the answers, separated by spaces. */
  @property() revealed: string | null = null;

  /** The attributes that set the questions. A change to one hides every answer again. */
  protected abstract readonly subject: readonly string[];

  protected get revealedKeys(): string[] {
    return this.revealed?.split(/\s+/).filter(Boolean) ?? [];
  }

  protected shows(answer: string | number): boolean {
    return this.revealedKeys.includes(keyOf(answer));
  }

  protected reveal(answer: string | number): void {
    if (!this.shows(answer)) this.change({ revealed: [...this.revealedKeys, keyOf(answer)].join(' ') });
  }

  protected override change(changes: Changes, options?: ChangeOptions): void {
    const isOutdated = this.revealed !== null && this.subject.some((name) => name in changes);
    super.change(isOutdated ? { revealed: null, ...changes } : changes, options);
  }

  /** The page around has set another question. A link that sets both means both. */
  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const isOutdated = this.hasUpdated && this.subject.some((name) => changed.has(name));
    if (isOutdated && !changed.has('revealed')) this.removeAttribute('revealed');
  }
}
