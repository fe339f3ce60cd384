/** A game with tokens on a graph, as the widget's attributes record it, and its course in words. */
import type { LabelledGraph } from '../../engine/graph';
import { say } from '../../text/say';
import type { Ends } from '../../views/graph/scene';
import { verticesIn, type Host } from './activity';

export const MOST_TOKENS = 20;

export interface TokenGame {
  tokens: number[];
  moves: Ends[];
  /** The vertices from which some token can move. */
  movable: number[];
  /** Who moves first against the computer, or that two people play. */
  players: 'first' | 'second' | 'friend';
  /** Whether the side that `turn` speaks of is to move. */
  ours: boolean;
  computerToMove: boolean;
}

/** The game so far, up to the first move that is not legal. */
export function tokenGame(graph: LabelledGraph, host: Host): TokenGame {
  const listed = host.attribute('tokens');
  const named = verticesIn(graph, listed).slice(0, MOST_TOKENS);
  const start = graph.starts().find((vertex) => graph.options(vertex).length > 0) ?? 0;
  const tokens = named.length > 0 || listed === '' || graph.names.length === 0 ? named : [start];
  const played = verticesIn(graph, host.attribute('moves'));
  const moves: Ends[] = [];
  for (let i = 0; i + 1 < played.length; i += 2) {
    const [from = 0, to = 0] = played.slice(i, i + 2);
    if (!tokens.includes(from) || !graph.options(from).includes(to)) break;
    tokens[tokens.indexOf(from)] = to;
    moves.push([from, to]);
  }
  const movable = [...new Set(tokens)].filter((vertex) => graph.options(vertex).length > 0);
  const turn = host.attribute('turn') === 'second' ? 'second' : 'first';
  const players = host.attribute('opponent') === 'friend' ? 'friend' : turn;
  const ours = (moves.length % 2 === 1) === (turn === 'second');
  const computerToMove = !ours && players !== 'friend' && movable.length > 0;
  return { tokens, moves, movable, players, ours, computerToMove };
}

/** Whoever has the turn after this many moves. */
function playerAfter({ players }: TokenGame, moves: number): 'first' | 'second' | 'you' | 'computer' {
  const turn = moves % 2 === 0 ? 'first' : 'second';
  if (players === 'friend') return turn;
  return players === turn ? 'you' : 'computer';
}

export function statusOf(game: TokenGame): string {
  if (game.tokens.length === 0) return say('Place a token to play.');
  if (game.movable.length > 0) {
    return {
      first: say('The first player is to move.'),
      second: say('The second player is to move.'),
      you: say('Your move.'),
      computer: say('The computer is to move.'),
    }[playerAfter(game, game.moves.length)];
  }
  return {
    first: say('No move is left. The first player wins.'),
    second: say('No move is left. The second player wins.'),
    you: say('No move is left. You win.'),
    computer: say('No move is left. The computer wins.'),
  }[playerAfter(game, game.moves.length + 1)];
}

export function lastMoveOf(graph: LabelledGraph, game: TokenGame): string {
  const last = game.moves.at(-1);
  if (!last) return '';
  const [from, to] = [graph.name(last[0]), graph.name(last[1])];
  return {
    first: say('The first player moved from {from} to {to}.', { from, to }),
    second: say('The second player moved from {from} to {to}.', { from, to }),
    you: say('You moved from {from} to {to}.', { from, to }),
    computer: say('The computer moved from {from} to {to}.', { from, to }),
  }[playerAfter(game, game.moves.length - 1)];
}
