/** `#/practice`: the skills, how far this learner has come in each, and the way to their mistakes. */
import { css, html, nothing, type CSSResultGroup } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keptNotebook, type Notebook } from '../../state/practice/notebook';
import type { Skill } from '../../state/practice/skill';
import { SKILL_GROUPS, skillLink } from '../../state/practice/skills';
import { say } from '../../text/say';
import { Widget } from '../../widgets/base/widget';
import { cardStyles } from '../cards.styles';
import { unsavedNote } from './notes';

const styles = css`
  .cards {
    grid-template-columns: repeat(auto-fill, minmax(clamp(9em, 40vw, 14em), 1fr));
    gap: 0.5em;
  }
  .card {
    gap: 0.15em;
    padding: 0.6em 0.75em;
  }
  .card h3 {
    font-size: 1em;
    line-height: 1.25;
  }
  .standing {
    margin-top: auto;
  }
  .done {
    color: var(--green);
  }
  .mistakes p {
    flex: 1 1 9em;
  }
`;

function standing({ skills }: Notebook, { name, levels }: Skill): unknown {
  const { level, passed } = skills[name] ?? {};
  if (level === undefined) return nothing;
  return passed === levels.length
    ? html`<p class="label standing done">✓ ${say('All levels done')}</p>`
    : html`<p class="label standing">
        ${say('Level {level} of {levels}', { level, levels: levels.length })}
      </p>`;
}

@customElement('grundy-practice')
export class PracticeList extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, cardStyles, styles];

  /** Whether the learner is being asked if they mean to clear it all. */
  @state() private asking = false;

  private async ask(asking: boolean): Promise<void> {
    this.asking = asking;
    await this.updateComplete;
    const find = (selector: string): HTMLElement | null => this.renderRoot.querySelector(selector);
    (find('.keep, .clear') ?? find('.card a'))?.focus();
  }

  private clearing({ dealt }: Notebook): unknown {
    const clear = ({ detail }: MouseEvent): void => {
      if (detail > 1) return;
      keptNotebook.clear();
      this.announce(say('Your practice is cleared.'));
      void this.ask(false);
    };
    if (this.asking) {
      return html`<div class="note warn row">
        <p>${say('Clear your levels and your mistakes from this browser?')}</p>
        <button class="keep" @click=${() => this.ask(false)}>${say('Keep them')}</button>
        <button @click=${clear}>${say('Yes, clear')}</button>
      </div>`;
    }
    // What cannot be read can still be cleared.
    if (dealt === 0 && keptNotebook.saving) return nothing;
    return html`<div class="row no-print">
      ${keptNotebook.saving ? html`<p class="muted small">${say('Your practice is kept in this browser alone.')}</p>` : unsavedNote()}
      <button class="clear small" @click=${() => this.ask(true)}>${say('Clear my practice')}</button>
    </div>`;
  }

  protected content(): unknown {
    const notebook = keptNotebook.value;
    const count = notebook.slips.length;
    const mistakes = html`<div class="note warn row mistakes">
      <p>${say('You have {count, plural, one {# mistake} other {# mistakes}} to go back to.', { count })}</p>
      <a class="button primary" href="#/review">${say('Review')}</a>
    </div>`;
    const card = (skill: Skill): unknown =>
      html`<li class="card">
        <h3><a href=${skillLink(skill)}>${skill.title()}</a></h3>
        <p class="muted small" translate="no" aria-hidden="true">${skill.glimpse}</p>
        ${standing(notebook, skill)}
      </li>`;
    return html`${count > 0 ? mistakes : nothing}
    ${SKILL_GROUPS.map(
      ([title, skills]) =>
        html`<section class="stack">
          <h2>${title()}</h2>
          <ul class="cards">
            ${skills.map(card)}
          </ul>
        </section>`,
    )}
    ${this.clearing(notebook)}`;
  }
}
