/** `#/games`: every game, with its picture, its rules and a position worth playing. */
import { css, html, nothing, type CSSResultGroup } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { PositionDescription } from '../engine/calls/positions';
import { formatLink } from '../state/link';
import { say } from '../text/say';
import { faultNote } from '../views/fault';
import { told } from '../views/sentences';
import { Widget } from '../widgets/base/widget';
import { cardStyles } from './cards.styles';
import { shelves, type Exhibit } from './gallery-games';

const styles = css`
  /* The pictures of a row share one height, so that the titles line up. */
  .cards .card {
    display: grid;
    grid-template: subgrid / minmax(0, 1fr);
    grid-row: span 4;
    break-inside: avoid;
  }
  .picture {
    --grundy-font-size: 0.7em;
    display: grid;
    min-height: 8.5em;
    margin-bottom: 0.3em;
    padding: 0.5em;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--panel);
    align-items: center;
    /* It is inert, but no old answer. */
    opacity: 1;
    filter: none;
  }
  .foot {
    align-self: end;
    justify-content: space-between;
    row-gap: 0;
  }
  /* Above the card's own link. */
  .foot a {
    position: relative;
    z-index: 2;
    padding-block: 0.2em;
  }
  .card code {
    min-width: 0;
    color: var(--muted);
    font-size: 0.8em;
  }
`;

function card(
  { position, title, rules, misere, table }: Exhibit,
  { terms: [term] }: PositionDescription,
): unknown {
  const link = formatLink({ route: 'play', attributes: { position, ...(misere ? { misere: '' } : {}) } });
  return html`<li class="card">
    <div class="picture" inert>
      <grundy-play position=${position} mode="picture" hide="rules" bare></grundy-play>
    </div>
    <h3><a href=${link}>${title ?? (term && told(term.said.title))}</a></h3>
    <p class="small">${rules ?? (term && told(term.said.rules))}</p>
    <p class="row foot">
      <code>${position}</code>
      ${table ? html`<a class="small" href=${formatLink({ route: 'table', attributes: { rule: table } })}>${say('Table of values')}</a>` : nothing}
    </p>
  </li>`;
}

@customElement('grundy-gallery')
export class GalleryView extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, cardStyles, styles];

  private readonly cards = this.compute(shelves, (all, engine, options) => {
    const draw = async (game: Exhibit): Promise<unknown> =>
      card(game, await engine.call('describePosition', { position: game.position }, options));
    return Promise.all(all.map(({ games }) => Promise.all(games.map(draw))));
  });

  protected content(): unknown {
    return html`<p>${say('Unless its rules say otherwise, whoever cannot move loses the game.')}</p>
      ${faultNote(this.cards.error)}
      ${this.cards.value?.map(
        (cards, shelf) =>
          html`<h2>${this.cards.input?.[shelf]?.title}</h2>
            <ul class="cards">
              ${cards}
            </ul>`,
      )}`;
  }
}
