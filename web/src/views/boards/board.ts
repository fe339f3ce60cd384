/** What a game supplies to be drawn and played. `<grundy-play>` does turns, undo, links and the keyboard. */
import type { CSSResultGroup } from 'lit';
import type { Decimal, Player } from '../../engine/calls/common';
import type { GameDescription } from '../../engine/calls/own-games';
import type { Part, PlayMove, Term } from '../../engine/calls/positions';

export type Touch = readonly (Decimal | number)[];

/** A move that was made on this board, or on the one that it broke from. */
export interface PastMove {
  move: PlayMove;
  /** As the ruleset sees it: in a negated term the players change places. */
  role: Player;
  before: Part;
}

/** One term of a sum, and all that a board may show or do. */
export interface Scene {
  term: Term;
  /** The term's first part, which is its only one unless it is made of heaps. */
  part: Part;
  /** For a game of one's own: what its lines say. */
  own?: GameDescription;
  /** The term as it was when the game began. */
  start: Term;
  history: readonly PastMove[];
  /** The game's latest move, if it was made here. */
  latest?: PastMove;
  /** False in a picture, where nothing may take the focus. */
  live: boolean;
  /** Whose moves the reader makes here, as the ruleset sees it. */
  role: Player;
  /** What the reader may do here. On the computer's turn a partizan term has none, and `play` does nothing. */
  moves: readonly PlayMove[];
  /** The parts with too many moves to list, where the reader may type one now. */
  unlisted: readonly number[];
  /** The most heaps that a move may leave in place of an unlisted one. */
  mostHeaps: number;
  /** Empty unless the analysis is open. */
  winning: readonly PlayMove[];
  /** Each part's value, while the analysis is open. */
  values: readonly (string | undefined)[];
  /** The marks of the first step of the ruleset's explanation, while the analysis is open. */
  explained: readonly Decimal[];
  /** What a step of the ruleset's explanation points out. */
  marks: readonly Decimal[];
  /** The move under the pointer or the focus, to show before it is made. */
  aimed?: PlayMove;
  aim: (move?: PlayMove) => void;
  /** The board's own notes on a half-made move or edit, such as the piece in hand. A move clears them. */
  draft: Readonly<Record<string, string | undefined>>;
  note: (changes: Record<string, string | undefined>) => void;
  /** Makes a move. The engine checks one that is not listed, and its refusal is shown under the board. */
  play: (touch: Touch, part?: number) => void;
}

export interface Board {
  /** Whatever can be pressed is a `spot`, which gives it the keyboard, a preview and a winning mark. */
  draw(scene: Scene): unknown;
  /** How to make a move, in a sentence. */
  hint(scene: Scene): string;
  /** The rules, where those of this position are simpler than the game's. */
  rules?(term: Term): string | undefined;
  /** Whether the position is small enough to draw. One that is not is played from a list of moves. */
  fits?(term: Term): boolean;
  /** The fields for a move in a position that does not fit, and has too many moves to list. */
  typed?(scene: Scene): unknown;
  /** `replace` takes the new term in the notation. A game without an editor is changed in the text field. */
  edit?(scene: Scene, replace: (text: string) => void): unknown;
  styles?: CSSResultGroup;
}

export const sameMove = (a: PlayMove | undefined, b: PlayMove | undefined): boolean =>
  !!a && a.term === b?.term && a.part === b.part && a.touch.join() === b.touch.join();

export const touches = (move: PlayMove | undefined, cell: number): boolean =>
  move?.touch.includes(String(cell)) ?? false;

/** The class of a cell that the aimed move would touch, or that the latest one did. */
export const highlight = ({ aimed, latest }: Scene, cell: number): string =>
  touches(aimed, cell) ? 'lit' : touches(latest?.move, cell) ? 'latest' : '';

/** Finds a move by its touch. A large board asks once for each square. */
export function byTouch({ moves }: Scene): (...touch: Touch) => PlayMove | undefined {
  const index = new Map(moves.map((move) => [move.touch.join(), move]));
  return (...touch) => index.get(touch.join());
}
