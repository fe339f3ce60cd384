/** The moves so far, and after a loss the one that threw the game away. */
import { html, nothing, type TemplateResult } from 'lit';
import { wordsIn } from '../../views/boards/words';
import { other, type Game } from './game';
import type { Review } from './questions';
import { nameOf, type Seats } from './seats';

export function moveList(seats: Seats, game: Game, review?: Review): unknown {
  if (game.plies.length === 0) return nothing;
  const items = game.plies.map(({ player, move, before }, ply) => {
    const thrown = review?.verdict === 'thrown' && review.ply === ply;
    const colour = game.start.impartial ? '' : `for-${player}`;
    return html`<li class=${thrown ? 'thrown' : ''}>
      <b class=${colour}>${nameOf(seats, game, player)}:</b> ${wordsIn(before, move)}
      ${thrown ? html`<b>(the losing move)</b>` : nothing}
    </li>`;
  });
  return html`<div>
    <p class="label">Moves</p>
    <div class="scroll moves" tabindex="0" role="group" aria-label="Moves">
      <ol>
        ${items}
      </ol>
    </div>
  </div>`;
}

function reviewWords(seats: Seats, game: Game, review: Review): string {
  const loser = nameOf(seats, game, other(game.winner ?? 'left'));
  const number = review.ply + 1;
  const ply = game.plies[review.ply];
  if (review.verdict === 'thrown' && ply) {
    const better = review.better ? ` A winning move was: ${wordsIn(ply.before, review.better)}.` : '';
    return `${loser} could have won, until move ${number} threw the game away: ${wordsIn(ply.before, ply.move)}.${better}`;
  }
  if (review.verdict === 'unknown')
    return `${loser} had no winning move after move ${number}. Before that, the game is too large to solve.`;
  return `${loser} never had a winning move in this game.`;
}

export function reviewNote(
  seats: Seats,
  game: Game,
  review: Review,
  goBack?: (ply: number) => void,
): TemplateResult {
  const back =
    goBack && review.verdict === 'thrown'
      ? html`<button class="no-print" @click=${() => goBack(review.ply)}>Try again from there</button>`
      : nothing;
  return html`<div class="note warn row review">
    <p class="grow">${reviewWords(seats, game, review)}</p>
    ${back}
  </div>`;
}
