/** `#/lessons`: the course's table of contents. */
import { html, type CSSResultGroup } from 'lit';
import { customElement } from 'lit/decorators.js';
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
              <span class="label">Lesson ${index + 1}</span>
              <h2><a href=${link}>${title}</a></h2>
              <p>${summary}</p>
            </li>`,
        )}
      </ol>
      <p>
        Teaching? Each lesson has a <strong>Present</strong> button for the projector, and you can
        <a href="#/lesson?edit=">write a lesson of your own</a>.
      </p>`;
  }
}
