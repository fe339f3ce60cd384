/** `#/lessons`: the course's table of contents, and how far the reader has come. */
import { css, html, nothing, type CSSResultGroup } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { forgetLessons, isSaving, rememberedLessons, type LessonNotes } from '../../state/lessons/memory';
import { currentLanguage } from '../../text/language';
import { say } from '../../text/say';
import { faultNote } from '../../views/fault';
import { rich } from '../../views/sentences';
import { Widget } from '../../widgets/base/widget';
import { cardStyles } from '../cards.styles';
import { continueButton } from './continue';
import { course, type CourseLesson } from './course';
import { placeIn, placeToContinue } from './places';

const styles = css`
  .card .row {
    justify-content: space-between;
  }
  .begun {
    color: var(--accent);
  }
  .finished {
    color: var(--green);
  }
`;

function card(lesson: CourseLesson, index: number, remembered: LessonNotes[]): unknown {
  const notes = remembered.find(({ id }) => id === lesson.name);
  const { link, step } = placeIn(lesson, remembered);
  const standing = notes?.finished
    ? html`<span class="label finished">✓ ${say('Finished')}</span>`
    : html`<span class="label begun"
        >${say('At step {step} of {count}', { step: step + 1, count: lesson.steps.length })}</span
      >`;
  return html`<li class="card">
    <div class="row">
      <span class="label">${say('Lesson {number}', { number: index + 1 })}</span>${notes ? standing : nothing}
    </div>
    <h2 data-content><a href=${link}>${lesson.title}</a></h2>
    <p data-content>${lesson.summary}</p>
  </li>`;
}

@customElement('grundy-lessons')
export class LessonList extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, cardStyles, styles];

  @state() private confirming = false;
  private readonly lessons = this.compute(currentLanguage, course);

  private ask(confirming: boolean): void {
    this.confirming = confirming;
    void this.updateComplete.then(() => this.renderRoot.querySelector<HTMLElement>('.harmless')?.focus());
  }

  private readonly forget = (): void => {
    forgetLessons();
    this.confirming = false;
    this.announce(say('Your progress is cleared.'));
    this.renderRoot.querySelector<HTMLElement>('.holds-focus')?.focus({ preventScroll: true });
  };

  private progress(lessons: CourseLesson[], remembered: LessonNotes[]): unknown {
    if (this.confirming) {
      return html`<div class="row note warn">
        <span>${say('Clear your place and your answers in every lesson?')}</span>
        <button @click=${this.forget}>${say('Clear them')}</button>
        <button class="harmless" @click=${() => this.ask(false)}>${say('Keep them')}</button>
      </div>`;
    }
    const finished = remembered.filter((notes) => notes.finished && !notes.own).length;
    return html`<div class="row">
      ${continueButton(placeToContinue(lessons, remembered))}
      <span class="muted grow">
        ${say('{finished} of {count} finished.', { finished, count: lessons.length })}
        ${isSaving() ? say('This browser remembers your answers.') : say('This browser is not saving your answers, so they last only until you close or reload the page.')}
      </span>
      <button class="harmless" @click=${() => this.ask(true)}>${say('Clear my progress')}</button>
    </div>`;
  }

  protected content(): unknown {
    const [lessons, remembered] = [this.lessons.value, rememberedLessons()];
    if (!lessons) return faultNote(this.lessons.error);
    return html`<div class="stack holds-focus" tabindex="-1">
        ${remembered.length > 0 ? this.progress(lessons, remembered) : nothing}
        <ol class="cards">
          ${lessons.map((lesson, index) => card(lesson, index, remembered))}
        </ol>
      </div>
      <p>
        ${rich('Teaching? Each lesson has a <b>Present</b> button for the projector, and you can <link>write a lesson of your own</link>.', { link: (words: unknown) => html`<a href="#/lesson?edit=">${words}</a>` })}
      </p>`;
  }
}
