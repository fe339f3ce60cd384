/** Who plays which side, and what to call them. */
import type { Player } from '../../engine/calls/common';
import { sentence, wordsIn, wordsOf } from '../../views/boards/words';
import { spoken } from '../../views/typeset';
import type { Game } from './game';

export const OPPONENTS = [
  ['perfect', 'Perfect'],
  ['fallible', 'Fallible'],
  ['friend', 'A friend'],
] as const;

export interface Seats {
  opponent: (typeof OPPONENTS)[number][0];
  /** The reader's side. */
  side: Player;
  first: Player;
}

export const isComputer = ({ opponent, side }: Seats, player: Player): boolean =>
  opponent !== 'friend' && player !== side;

/** In an impartial game nobody is Left or Right. */
export function nameOf(seats: Seats, { start }: Game, player: Player): string {
  if (seats.opponent !== 'friend') return player === seats.side ? 'You' : 'The computer';
  if (start.impartial) return player === seats.first ? 'Player 1' : 'Player 2';
  return sentence(player);
}

/** "You win", "Left wins". */
const does = (name: string, verb: string): string => `${name} ${verb}${name === 'You' ? '' : 's'}`;

const whose = (name: string): string => (name === 'You' ? 'Your' : `${name}’s`);

export function statusOf(seats: Seats, game: Game): string {
  const name = nameOf(seats, game, game.toMove);
  if (game.winner)
    return `${does(nameOf(seats, game, game.winner), 'win')}${isComputer(seats, game.winner) ? '.' : '!'}`;
  const side = seats.opponent === 'friend' || game.start.impartial ? '' : `, as ${sentence(game.toMove)}`;
  return `${whose(name)} move${side}`;
}

export function lastMoveOf(seats: Seats, game: Game): string {
  const last = game.plies.at(-1);
  return last ? `${nameOf(seats, game, last.player)}: ${wordsOf(last.move)}.` : '';
}

/** How the game will be decided, or how it was. */
export function endingOf(seats: Seats, game: Game): string {
  const { misere } = game.record;
  if (!game.winner) return misere ? 'Misère play: whoever moves last loses.' : 'Whoever cannot move loses.';
  const stuck = `${nameOf(seats, game, game.toMove)} cannot move`;
  return misere ? `${stuck}, and in misère play that wins.` : `${stuck}.`;
}

export const GUESS = 'That was a guess: the position is too large to solve.';

/** For a screen reader, after a move or after a jump to another point of the game. */
export function newsOf(
  seats: Seats,
  game: Game,
  { jumped, guessed }: { jumped: boolean; guessed: boolean },
): string {
  const last = game.plies.at(-1);
  return [
    jumped && (last ? `Now after move ${game.plies.length}.` : 'Now at the start.'),
    last && `${nameOf(seats, game, last.player)}: ${wordsIn(last.before, last.move, spoken)}.`,
    guessed && GUESS,
    game.winner && endingOf(seats, game),
    statusOf(seats, game),
  ]
    .filter(Boolean)
    .join(' ');
}
