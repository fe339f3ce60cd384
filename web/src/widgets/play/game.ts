/** A game so far, replayed by the engine from its start and its list of moves. */
import type { Player } from '../../engine/calls/common';
import type { GameDescription } from '../../engine/calls/own-games';
import type { LegalMoves, Place, PlayMove, PositionDescription, Turn } from '../../engine/calls/positions';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError, isAboutInput, type ErrorCode } from '../../engine/error';
import { reasonOf } from '../../text/message';
import { fault, say } from '../../text/say';
import type { Touch } from '../../views/boards/board';

const MOST_MOVES = 2000;

export interface GameRecord {
  position: string;
  /** The named games that it may use. */
  games: string | null;
  /** Each as `writeMove` spells it. */
  moves: string[];
  first: Player;
  misere: boolean;
  /** Only the position is wanted, to draw or to edit. */
  still: boolean;
}

export interface Ply {
  player: Player;
  move: PlayMove;
  before: PositionDescription;
  after: PositionDescription;
}

export interface Game extends LegalMoves {
  record: GameRecord;
  start: PositionDescription;
  plies: Ply[];
  now: PositionDescription;
  toMove: Player;
  /** For the rule of each unlisted heap, the most heaps that a move may leave. */
  mostHeaps: Map<string, number>;
  /** Each game of one's own, by its term's name. */
  own: Map<string, GameDescription>;
  /** Why the replay stopped short of the record's end. */
  damage?: GrundyError;
}

export const other = (player: Player): Player => (player === 'left' ? 'right' : 'left');

/** `1.0.3.3` is a move in term 1, part 0, that touches 3 and 3. Commas go between moves. */
export const writeMove = ({ term, part, touch }: Place & { touch: Touch }): string =>
  [term, part, ...touch].join('.');

export const readMoves = (text: string | null): string[] => text?.split(/[\s,]+/).filter(Boolean) ?? [];

export const playedMoves = ({ plies }: Game): string[] => plies.map(({ move }) => writeMove(move));

export const turnOf = ({ now, toMove, record }: Game): Required<Turn> => ({
  position: now.text,
  player: toMove,
  misere: record.misere,
});

async function nextPly(
  code: string,
  { before, player }: Pick<Ply, 'before' | 'player'>,
  misere: boolean,
  engine: Engine,
  options: CallOptions,
): Promise<Ply> {
  if (!/^\d{1,6}\.\d{1,6}(?:\.\d{1,19})*$/.test(code))
    throw new GrundyError({
      code: 'syntax',
      ...fault('recorded-move-unreadable', 'It is not written as a move.'),
    });
  const [term, part, ...touch] = code.split('.');
  const args = { position: before.text, player, misere, term: Number(term), part: Number(part), touch };
  const move = await engine.call('makeMove', args, options);
  const after = await engine.call('describePosition', { position: move.to }, options);
  return { player, move, before, after };
}

/** The moves that `previous` has in common with the record are not asked about again. */
export async function replay(
  record: GameRecord,
  previous: Game | undefined,
  engine: Engine,
  options: CallOptions,
): Promise<Game> {
  const { position, moves, first, misere, still } = record;
  const isSame = (['position', 'games', 'first'] as const).every(
    (name) => previous?.record[name] === record[name],
  );
  const known = isSame ? previous : undefined;
  const start = known?.start ?? (await engine.call('describePosition', { position }, options));
  if (misere && !still && !start.impartial) {
    throw new GrundyError({
      code: 'unsupported',
      ...fault(
        'misere-partizan',
        'Misère play is for impartial games, in which both players have the same moves.',
      ),
    });
  }
  const differing = known?.plies.findIndex(({ move }, index) => writeMove(move) !== moves[index]) ?? -1;
  const plies = known?.plies.slice(0, differing < 0 ? undefined : differing) ?? [];
  const state = () => ({
    now: plies.at(-1)?.after ?? start,
    toMove: plies.length % 2 ? other(first) : first,
  });

  let damage: GrundyError | undefined;
  const stop = (code: ErrorCode, why: string): void => {
    damage = new GrundyError({
      code,
      ...fault(
        'recorded-game-stops',
        'The game stops before move {move, number}, which cannot be played. {why}',
        { move: plies.length + 1, why },
      ),
    });
  };
  for (const code of moves.slice(plies.length, MOST_MOVES)) {
    const { now: before, toMove: player } = state();
    try {
      plies.push(await nextPly(code, { before, player }, misere, engine, options));
    } catch (error) {
      if (!isAboutInput(error)) throw error;
      stop(error.code, reasonOf(error));
      break;
    }
    options.onProgress?.({ done: plies.length, total: moves.length, unit: 'moves' });
  }
  if (!damage && moves.length > MOST_MOVES)
    stop('limit', say('A game has at most {most, number} moves.', { most: MOST_MOVES }));

  const { now, toMove } = state();
  const legal: LegalMoves = still
    ? { moves: [], unlisted: [] }
    : await engine.call('legalMoves', { position: now.text, player: toMove, misere }, options);
  const unlistedTerms = legal.unlisted.flatMap(({ term }) => now.terms[term] ?? []);
  const mostHeaps = new Map<string, number>();
  for (const rule of new Set(unlistedTerms.flatMap(({ kind, name }) => (kind === 'heaps' ? name : []))))
    mostHeaps.set(rule, (await engine.call('rule', { rule }, options)).mostParts);
  const own = known?.own ?? new Map<string, GameDescription>();
  for (const { name, lines } of start.terms) {
    if (lines && !own.has(name)) own.set(name, await engine.call('describeGame', { lines }, options));
  }
  return { ...legal, record, start, plies, now, toMove, mostHeaps, own, damage };
}
