/** `#/games`: one shelf of games, each with its picture and its rules, and the names of all the others. */
import { css, html, nothing, type CSSResultGroup } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PositionDescription } from '../engine/calls/positions';
import { formatLink } from '../state/link';
import { say } from '../text/say';
import { rulesOf } from '../views/boards/index';
import { examples } from '../views/controls';
import { faultNote } from '../views/fault';
import { shelves, type Exhibit, type Shelf } from '../views/gallery-games';
import { Widget } from '../widgets/base/widget';
import { cardStyles } from './cards.styles';

const styles = css`
  .cards {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(17em, 30%)), 1fr));
  }
  .chip:not([aria-pressed='true']) {
    border-color: var(--line);
    background: var(--paper);
  }
  /* The pictures of a row share one height, so that the titles line up. */
  .cards .card {
    display: grid;
    grid-template: subgrid / minmax(0, 1fr);
    grid-row: span 4;
    break-inside: avoid;
  }
  .picture {
    --grundy-font-size: 0.8em;
    --grundy-picture-height: 10em;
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
  .index {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5em, 1fr));
    gap: 1em;
  }
  .index h3 {
    color: var(--muted);
    font-size: 1em;
  }
  .index ul {
    padding: 0;
    list-style: none;
  }
  .index a {
    display: block;
    padding-block: 0.3em;
  }
`;

const playLink = ({ position, misere }: Exhibit): string =>
  formatLink({ route: 'play', attributes: { position, ...(misere ? { misere: '' } : {}) } });

function card(game: Exhibit, { terms: [term] }: PositionDescription): unknown {
  const { position, title, note, table } = game;
  return html`<li class="card">
    <div class="picture" inert>
      <grundy-play position=${position} mode="picture" hide="rules" bare></grundy-play>
    </div>
    <h3><a href=${playLink(game)}>${title}</a></h3>
    <p class="small">${note ?? (term && rulesOf(term))}</p>
    <p class="row foot">
      <code>${position}</code>
      ${table ? html`<a class="small" href=${formatLink({ route: 'table', attributes: { rule: table } })}>${say('Table of values')}</a>` : nothing}
    </p>
  </li>`;
}

const names = ({ title, games }: Shelf): unknown =>
  html`<div>
    <h3>${title}</h3>
    <ul>
      ${games.map((game) => html`<li><a href=${playLink(game)}>${game.title}</a></li>`)}
    </ul>
  </div>`;

@customElement('grundy-gallery')
export class GalleryView extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, cardStyles, styles];

  @property() shelf: string | null = null;

  private readonly cards = this.compute(
    () => this.open,
    ({ games }, engine, options) => {
      const draw = async (game: Exhibit): Promise<unknown> =>
        card(game, await engine.call('describePosition', { position: game.position }, options));
      return Promise.all(games.map(draw));
    },
  );

  private get open(): Shelf | undefined {
    return shelves().find(({ id }) => id === this.shelf) ?? shelves()[0];
  }

  protected content(): unknown {
    const open = this.open?.id;
    const titles = shelves().map(({ id, title }) => [id, title] as const);
    const others = shelves().filter(({ id }) => id !== open);
    return html`${examples(titles, open, (shelf) => this.change({ shelf }), say('Kinds of game'))}
      ${faultNote(this.cards.error)}
      <h2 class="spoken">${this.open?.title}</h2>
      <ul class="cards">
        ${this.cards.value}
      </ul>
      <p>${say('Unless its rules say otherwise, whoever cannot move loses the game.')}</p>
      <h2>${say('The other games')}</h2>
      <div class="index small">${others.map(names)}</div>`;
  }
}
