/** The board for each kind of term. */
import type { CSSResultGroup } from 'lit';
import type { Term } from '../../engine/calls/positions';
import type { Board } from './board';
import { chomp } from './chomp';
import { clobber } from './clobber';
import { coins } from './coins';
import { cutcake } from './cutcake';
import { domineering } from './domineering';
import { fibonacciNim } from './fibonacci-nim';
import { gridStyles } from './grid';
import { hackenbush } from './hackenbush';
import { heaps } from './heaps';
import { inputStyles } from './inputs';
import { ownNumber } from './own-number';
import { ownSquares } from './own-squares';
import { ownTuple } from './own-tuple';
import { plain } from './plain';
import { spotStyles } from './spot';
import { toads } from './toads';
import { value } from './value';
import { wythoff } from './wythoff';

const BOARDS: Record<string, Board> = {
  chomp,
  clobber,
  cram: domineering,
  cutcake,
  domineering,
  fibonacci_nim: fibonacciNim,
  hackenbush,
  heaps,
  mock_turtles: coins,
  own_list: ownTuple,
  own_number: ownNumber,
  own_squares: ownSquares,
  own_tuple: ownTuple,
  ruler: coins,
  toads,
  turtles: coins,
  value,
  wythoff,
};

/** Whether a term has a part for each heap. */
export const isOfHeaps = ({ kind }: Pick<Term, 'kind'>): boolean => kind === 'heaps' || kind === 'own_number';

export function boardFor(term: Term): Board {
  const board = BOARDS[term.kind];
  return board && (board.fits?.(term) ?? true) ? board : plain(board);
}

export const boardStyles: CSSResultGroup = [
  spotStyles,
  gridStyles,
  inputStyles,
  [...new Set(Object.values(BOARDS))].flatMap(({ styles }) => (styles ? [styles] : [])),
];
