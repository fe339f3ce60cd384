/** An element that speaks the language of the nearest `lang`, and follows it when it changes. */
import { LitElement } from 'lit';
import { state } from 'lit/decorators.js';
import { fetchLanguage, hasArrived, languageAt } from '../../text/fetching';
import { ENGLISH, inLanguage, speak } from '../../text/language';
import { RETRY } from './summon';

/** What a reader does. The listeners of each then run in the language of the element where it was done. */
const ACTIONS = 'click dblclick pointerdown pointerup keydown focusin input change submit paste drop'.split(
  ' ',
);

const connected = new Set<Localised>();
/** Languages whose catalogue did not come. English stands in until the reader tries again. */
const missing = new Set<string>();

function followAll(): void {
  for (const element of connected) element.followLanguage();
}

function tryAgain(): void {
  missing.clear();
  followAll();
}

let observer: MutationObserver | undefined;

function watch(): void {
  observer ??= new MutationObserver(tryAgain);
  observer.observe(document, { subtree: true, attributeFilter: ['lang'] });
  document.addEventListener(RETRY, tryAgain);
  addEventListener('online', tryAgain);
}

export class Localised extends LitElement {
  /** The language that is on show. */
  @state() language = ENGLISH;

  constructor() {
    super();
    for (const type of ACTIONS) this.addEventListener(type, () => speak(this.language), true);
  }

  protected get wantedLanguage(): string {
    return languageAt(this);
  }

  private get nextLanguage(): string {
    const wanted = this.isConnected ? this.wantedLanguage : this.language;
    return missing.has(wanted) && !hasArrived(wanted) ? ENGLISH : wanted;
  }

  followLanguage(): void {
    if (this.nextLanguage !== this.language) this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (connected.size === 0) watch();
    connected.add(this);
    this.followLanguage();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    connected.delete(this);
  }

  /** Nothing is drawn before its catalogue has come, so English never flashes by. */
  protected override scheduleUpdate(): Promise<unknown> | undefined {
    const next = this.nextLanguage;
    if (!hasArrived(next)) {
      return fetchLanguage(next).then((came) => {
        if (!came) missing.add(next);
        return this.scheduleUpdate();
      });
    }
    const changes = this.hasUpdated && next !== this.language;
    this.language = next;
    inLanguage(next, () => this.performUpdate());
    // The observer does not see into a shadow root.
    if (changes) followAll();
    return undefined;
  }
}
