/** `#/`: a door for each kind of visitor, and a scale that already works. */
import { css, html, type CSSResultGroup } from 'lit';
import { customElement } from 'lit/decorators.js';
import { say } from '../text/say';
import { rich } from '../views/sentences';
import { Widget } from '../widgets/base/widget';
import { cardStyles } from './cards.styles';
import { continueLink } from './lessons/continue';

const doors = () => [
  ['#/games', say('Explore'), say('Play a game, slide a Grundy scale, or prove a period.')],
  ['#/your-game', say('Your game'), say('Type its rules, and get its values and board.')],
  ['#/lessons', say('Learn'), say('Short lessons, from Nim to hot games.')],
  ['#/practice', say('Practice'), say('Endless questions, with help on each mistake.')],
  ['#/set-homework', say('Set homework'), say('One link for the class. It marks itself.')],
];

const styles = css`
  h1 {
    padding-top: 0.3em;
    font-size: clamp(1.5em, 4vw, 2.1em);
    letter-spacing: -0.02em;
    line-height: 1.15;
  }
  .cards {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 11.5em), 1fr));
  }
  /* One list, so that a phone shows every door at once. */
  @media (max-width: 52em) {
    .cards {
      grid-template-columns: none;
      gap: 0.4em;
    }
    .card {
      gap: 0;
      padding: 0.4em 0.8em;
    }
    .card h2 {
      font-size: 1.05em;
    }
    .card p {
      font-size: 0.875em;
      line-height: 1.3;
    }
  }
`;

@customElement('grundy-home')
export class HomeView extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, cardStyles, styles];

  protected content(): unknown {
    return html`<h1>${say('Who wins, and why?')}</h1>
      <p class="muted">
        ${say('Combinatorial game theory to play with, for classes, course blogs and homework.')}
      </p>
      ${continueLink()}
      <ul class="cards">
        ${doors().map(
          ([link, title, words]) =>
            html`<li class="card">
              <h2>
                <a href=${link}>${title} <span aria-hidden="true">→</span></a>
              </h2>
              <p>${words}</p>
            </li>`,
        )}
      </ul>
      <p>
        ${rich('<b>Try it.</b> Two players take 2 or 3 counters in turn, and whoever cannot move loses. Drag the strip to see why the round heaps lose, or <link>change the rule</link>.', { link: (words: unknown) => html`<a href="#/scale">${words}</a>` })}
      </p>
      <grundy-scale hide="rule modes"></grundy-scale>`;
  }
}
