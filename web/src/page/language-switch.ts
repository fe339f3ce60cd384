/** `<grundy-language-switch>`: the page's language as a short code, which opens the browser's own menu. */
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { notLoaded } from '../engine/faults';
import { LANGUAGES, nameOfLanguage } from '../text/fetching';
import { say } from '../text/say';
import { Localised } from '../widgets/base/localised';
import { chooseLanguage } from './language';

@customElement('grundy-language-switch')
export class LanguageSwitch extends Localised {
  static override styles = css`
    :host {
      position: relative;
      display: grid;
      flex: none;
      width: 2.5em;
      height: 2.5em;
      place-items: center;
    }
    span {
      font-size: 0.875em;
      font-weight: 600;
      text-transform: uppercase;
    }
    span::after {
      content: '';
      display: inline-block;
      margin-left: 0.2em;
      border: 0.3em solid transparent;
      border-top-color: currentColor;
      border-bottom: 0;
      vertical-align: middle;
    }
    select {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      font: inherit;
      opacity: 0;
      cursor: pointer;
    }
    select:focus-visible + span {
      outline: 2px solid var(--accent);
      outline-offset: 0.4em;
    }
    p {
      position: absolute;
      z-index: 10;
      top: 100%;
      right: 0;
      width: min(16em, 70vw);
      margin: 0;
      padding: 0.5em 0.8em;
      border: 1px solid;
      border-radius: 0.5em;
      background: Canvas;
    }
  `;

  @state() private failed = false;

  private async choose({ target }: Event): Promise<void> {
    this.failed = !(await chooseLanguage((target as HTMLSelectElement).value));
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const option = (language: string): TemplateResult =>
      html`<option
        value=${language}
        lang=${language}
        translate="no"
        .selected=${live(language === this.language)}
      >
        ${nameOfLanguage(language)}
      </option>`;
    return html`<select
        aria-label=${say('Language')}
        @change=${this.choose}
        @blur=${() => (this.failed = false)}
      >
        ${LANGUAGES.map(option)}
      </select>
      <span aria-hidden="true" translate="no">${this.language}</span>
      ${this.failed ? html`<p role="alert">${notLoaded().message}</p>` : nothing}`;
  }
}
