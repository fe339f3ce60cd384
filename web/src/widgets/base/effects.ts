/**
 * Brings what the reader's act has caused into view: the nearest `.effect` or alert that is new or has changed.
 * A stage holds some controls and the picture that they choose, which it names in `data-stage`. When one of its own
 * controls changes that name, as much of the stage is shown as fits.
 */
import type { ReactiveController } from 'lit';
import { currentAct, type Act } from './acts';

const EFFECTS = '.effect, [role=alert]';
/** By then the reader may be looking at something else. */
const PATIENCE_MILLISECONDS = 10_000;

/** In pixels from the top of the widget, which scrolling does not change. */
interface Extent {
  top: number;
  bottom: number;
}

/** A panel of the class `opens` is an effect when it appears, and not each time that it changes. */
const wordsOf = (effect: Element): string | null => (effect.matches('.opens') ? '' : effect.textContent);

/** The height of the least stretch that holds both. */
const heightOf = (a: Extent, b: Extent): number => Math.max(a.bottom, b.bottom) - Math.min(a.top, b.top);

/** Scrolls a wide picture sideways to a mark that is out of sight. The page stays where it is. */
export function showAcross(picture: Element, mark: Element): void {
  const [{ left, right }, view] = [mark.getBoundingClientRect(), picture.getBoundingClientRect()];
  if (left < view.left || right > view.right) picture.scrollLeft += left - view.left - view.width / 2;
}

export class EffectScroller implements ReactiveController {
  private act?: Act;
  /** For an act in this widget: where it was, the words of each effect before it, and the place last shown. */
  private before?: {
    control: Extent;
    words: Map<Element, string | null>;
    stage?: { element: Element; name: string | null };
    shown?: string;
  };

  constructor(private readonly host: HTMLElement) {}

  hostUpdate(): void {
    const act = currentAct();
    if (act === this.act) return;
    this.act = act;
    const target = act?.kind !== 'scrolling' && act?.path.includes(this.host) ? act.path[0] : undefined;
    const stage = target instanceof Element ? target.closest('[data-stage]') : null;
    this.before =
      target instanceof Element
        ? {
            control: this.extentOf(target),
            words: new Map(this.effects().map((effect) => [effect, wordsOf(effect)])),
            stage: stage ? { element: stage, name: stage.getAttribute('data-stage') } : undefined,
          }
        : undefined;
  }

  hostUpdated(): void {
    const { act, before } = this;
    if (!act || !before || act.held || performance.now() - act.at > PATIENCE_MILLISECONDS) return;
    const [nearest] = this.effects()
      .filter((effect) => before.words.get(effect) !== wordsOf(effect))
      .map((effect) => ({ effect, ...this.extentOf(effect) }))
      .sort((a, b) => heightOf(before.control, a) - heightOf(before.control, b));
    const room = visualViewport?.height ?? 0;
    const { element, name } = before.stage ?? {};
    const isSet = act.kind === 'press' && element?.isConnected && element.getAttribute('data-stage') !== name;
    const stage = isSet ? { effect: element, ...this.extentOf(element) } : undefined;
    // On a phone the controls may come under the picture, and what they cause is then under them.
    const chosen = stage && before.control.top - stage.top < room / 2 ? stage : nearest;
    if (!chosen) return;
    // Whoever is typing, or walking by arrow keys, must still see their place.
    const fits = heightOf(before.control, chosen) < 0.9 * room;
    const place = [chosen.top, chosen.bottom].map(Math.round).join();
    if ((act.kind !== 'press' && !fits) || place === before.shown) return;
    before.shown = place;
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    chosen.effect.scrollIntoView({
      block: 'nearest',
      inline: 'nearest',
      behavior: still ? 'auto' : 'smooth',
    });
  }

  private effects(): Element[] {
    return [...(this.host.shadowRoot?.querySelectorAll(EFFECTS) ?? [])].filter(
      (effect) => !effect.closest('[inert]') && effect.getClientRects().length > 0,
    );
  }

  private extentOf(element: Element): Extent {
    const [{ top, bottom }, frame] = [element.getBoundingClientRect(), this.host.getBoundingClientRect()];
    return { top: top - frame.top, bottom: bottom - frame.top };
  }
}
