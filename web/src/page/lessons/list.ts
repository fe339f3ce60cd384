/** `#/lessons`: the course's table of contents. */
import { html, type CSSResultGroup } from 'lit';
import { customElement } from 'lit/decorators.js';
import { say } from '../../text/say';
import { rich } from '../../views/sentences';
import { Widget } from '../../widgets/base/widget';
import { cardStyles } from '../cards.styles';
import { COURSE } from './course';

@customElement('grundy-lessons')
export class LessonList extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, cardStyles];

  protected content(): unknown {
    return html`<ol class="cards">
        ${COURSE.map(
          ({ link, title, summary }, index) =>
            html`<li class="card">
              <span class="label">${say('Lesson {number}', { number: index + 1 })}</span>
              <h2 data-content><a href=${link}>${title}</a></h2>
              <p data-content>${summary}</p>
            </li>`,
        )}
      </ol>
      <p>
        ${rich('Teaching? Each lesson has a <b>Present</b> button for the projector, and you can <link>write a lesson of your own</link>.', { link: (words: unknown) => html`<a href="#/lesson?edit=">${words}</a>` })}
      </p>`;
  }
}
