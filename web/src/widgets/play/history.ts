/** The moves so far, and after a loss the one that threw the game away. */
import { html, nothing, type TemplateResult } from 'lit';
import { paragraph, say } from '../../text/say';
import { wordsIn } from '../../views/boards/words';
import { other, type Game } from './game';
import type { Review } from './questions';
import { bySeat, nameOf, seatsAt, type Seats, type SeatWords } from './seats';

export function moveList(seats: Seats, game: Game, review?: Review): unknown {
  if (game.plies.length === 0) return nothing;
  const items = game.plies.map(({ player, move, before }, ply) => {
    const thrown = review?.verdict === 'thrown' && review.ply === ply;
    const colour = game.start.impartial ? '' : `for-${player}`;
    return html`<li class=${thrown ? 'thrown' : ''}>
      <b class=${colour}>${nameOf(seatsAt(seats, ply), game, player)}:</b> ${wordsIn(before, move)}
      ${thrown ? html`<b>${say('(the losing move)')}</b>` : nothing}
    </li>`;
  });
  return html`<div>
    <p class="label">${say('Moves')}</p>
    <div class="scroll moves" tabindex="0" role="group" aria-label=${say('Moves')}>
      <ol>
        ${items}
      </ol>
    </div>
  </div>`;
}

function reviewWords(seats: Seats, game: Game, review: Review): string {
  const ofLoser = (words: (player: string) => SeatWords): string =>
    bySeat(seats, game, other(game.winner ?? 'left'), words);
  const number = review.ply + 1;
  const ply = game.plies[review.ply];
  if (review.verdict === 'thrown' && ply) {
    const move = wordsIn(ply.before, ply.move);
    return paragraph(
      ofLoser((player) => ({
        you: say('You could have won, until move {number} threw the game away: {move}.', { number, move }),
        named: say('{player} could have won, until move {number} threw the game away: {move}.', {
          player,
          number,
          move,
        }),
      })),
      review.better && say('A winning move was: {move}.', { move: wordsIn(ply.before, review.better) }),
    );
  }
  if (review.verdict === 'unknown') {
    return paragraph(
      ofLoser((player) => ({
        you: say('You had no winning move after move {number}.', { number }),
        named: say('{player} had no winning move after move {number}.', { player, number }),
      })),
      say('Before that, the game is too large to solve.'),
    );
  }
  return ofLoser((player) => ({
    you: say('You never had a winning move in this game.'),
    named: say('{player} never had a winning move in this game.', { player }),
  }));
}

export function reviewNote(
  seats: Seats,
  game: Game,
  review: Review,
  goBack?: (ply: number) => void,
): TemplateResult {
  const back =
    goBack && review.verdict === 'thrown'
      ? html`<button class="no-print" @click=${() => goBack(review.ply)}>
          ${say('Try again from there')}
        </button>`
      : nothing;
  return html`<div class="note warn row review">
    <p class="grow">${reviewWords(seats, game, review)}</p>
    ${back}
  </div>`;
}
