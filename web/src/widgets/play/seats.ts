/** Who plays which side, and what to call them. */
import type { Player } from '../../engine/calls/common';
import { paragraph, playerName, say } from '../../text/say';
import { wordsIn, wordsOf } from '../../views/boards/words';
import { spoken } from '../../views/typeset';
import type { Game } from './game';

export const OPPONENTS = ['perfect', 'fallible', 'friend'] as const;

export interface Seats {
  opponent: (typeof OPPONENTS)[number];
  /** The reader's side. */
  side: Player;
  first: Player;
  /** For each time that the other seat passed between a friend and the computer, the moves made by then. */
  handovers?: number[];
}

/** The seats as they were when a move was made. Moves count from 0. */
export function seatsAt(seats: Seats, ply: number): Seats {
  const later = seats.handovers?.filter((played) => played > ply).length ?? 0;
  return later % 2 ? { ...seats, opponent: seats.opponent === 'friend' ? 'perfect' : 'friend' } : seats;
}

/** The attribute, once the game goes on from this many moves. Two handovers at one point undo each other. */
export function writeHandovers(handovers: number[], played: number): string | null {
  const points = new Set<number>();
  for (const point of handovers.map((each) => Math.min(each, played)))
    if (point > 0 && !points.delete(point)) points.add(point);
  return [...points].join() || null;
}

export const isComputer = ({ opponent, side }: Seats, player: Player): boolean =>
  opponent !== 'friend' && player !== side;

/** In an impartial game nobody is Left or Right. */
export function nameOf(seats: Seats, { start }: Game, player: Player): string {
  if (seats.opponent !== 'friend') return player === seats.side ? say('You') : say('The computer');
  if (start.impartial) return say('Player {number}', { number: player === seats.first ? 1 : 2 });
  return playerName(player);
}

/** One sentence for each kind of player. Without one of its own, the computer goes by its name. */
export interface SeatWords {
  you: string;
  computer?: string;
  named: string;
}

/** A game that is over belongs to those who finished it. */
export function bySeat(now: Seats, game: Game, player: Player, words: (name: string) => SeatWords): string {
  const seats = game.winner ? seatsAt(now, game.plies.length - 1) : now;
  const { you, named, computer = named } = words(nameOf(seats, game, player));
  if (seats.opponent === 'friend') return named;
  return player === seats.side ? you : computer;
}

export function statusOf(seats: Seats, game: Game): string {
  if (game.winner) {
    return bySeat(seats, game, game.winner, (player) => ({
      you: say('You win!'),
      computer: say('The computer wins.'),
      named: say('{player} wins!', { player }),
    }));
  }
  const side = playerName(game.toMove);
  const { impartial } = game.start;
  return bySeat(seats, game, game.toMove, (player) => ({
    you: impartial ? say('Your move') : say('Your move, as {side}', { side }),
    computer: impartial ? say('The computer’s move') : say('The computer’s move, as {side}', { side }),
    named: say('{player}’s move', { player }),
  }));
}

const lastMover = (seats: Seats, game: Game, player: Player): string =>
  nameOf(seatsAt(seats, game.plies.length - 1), game, player);

export function lastMoveOf(seats: Seats, game: Game): string {
  const last = game.plies.at(-1);
  return last
    ? say('{player}: {move}.', { player: lastMover(seats, game, last.player), move: wordsOf(last.move) })
    : '';
}

/** How the game will be decided, or how it was. */
export function endingOf(seats: Seats, game: Game): string {
  const { misere } = game.record;
  if (!game.winner)
    return misere ? say('Misère play: whoever moves last loses.') : say('Whoever cannot move loses.');
  return bySeat(seats, game, game.toMove, (player) =>
    misere
      ? {
          you: say('You cannot move, and in misère play that wins.'),
          named: say('{player} cannot move, and in misère play that wins.', { player }),
        }
      : { you: say('You cannot move.'), named: say('{player} cannot move.', { player }) },
  );
}

export const guessNote = (): string => say('That was a guess: the position is too large to solve.');

/** For a screen reader, after a move or after a jump to another point of the game. */
export function newsOf(
  seats: Seats,
  game: Game,
  { jumped, guessed }: { jumped: boolean; guessed: boolean },
): string {
  const last = game.plies.at(-1);
  return paragraph(
    jumped &&
      (last ? say('Now after move {number}.', { number: game.plies.length }) : say('Now at the start.')),
    last &&
      say('{player}: {move}.', {
        player: lastMover(seats, game, last.player),
        move: wordsIn(last.before, last.move, spoken),
      }),
    guessed && guessNote(),
    game.winner && endingOf(seats, game),
    statusOf(seats, game),
  );
}
