/** The board for each kind of term. */
import type { CSSResultGroup } from 'lit';
import type { Term } from '../../engine/calls/positions';
import { told } from '../sentences';
import { amazons } from './amazons';
import type { Board } from './board';
import { chomp } from './chomp';
import { clobber } from './clobber';
import { coins } from './coins';
import { colouring } from './colouring';
import { cutcake, maundyCake } from './cutcake';
import { domineering } from './domineering';
import { fibonacciNim } from './fibonacci-nim';
import { gridStyles } from './grid';
import { hackenbush } from './hackenbush';
import { heaps } from './heaps';
import { inputStyles } from './inputs';
import { konane } from './konane';
import { northcott } from './northcott';
import { ownNumber } from './own-number';
import { ownSquares } from './own-squares';
import { ownTuple } from './own-tuple';
import { pieceStyles } from './pieces';
import { plain } from './plain';
import { silverDollar } from './silver-dollar';
import { spotStyles } from './spot';
import { staircase } from './staircase';
import { toads } from './toads';
import { toppling } from './toppling';
import { value } from './value';
import { wythoff } from './wythoff';

/** By a game's name, or by its kind. */
const BOARDS: Record<string, Board> = {
  amazons,
  chomp,
  clobber,
  col: colouring,
  cram: domineering,
  cutcake,
  domineering,
  fibonacci_nim: fibonacciNim,
  hackenbush,
  heaps,
  konane,
  maundy: maundyCake,
  mock_turtles: coins,
  northcott,
  own_list: ownTuple,
  own_number: ownNumber,
  own_squares: ownSquares,
  own_tuple: ownTuple,
  ruler: coins,
  silver_dollar: silverDollar,
  snort: colouring,
  staircase,
  toads,
  toppling,
  turtles: coins,
  value,
  wythoff,
};

/** Whether a term has a part for each heap. */
export const isOfHeaps = ({ kind }: Pick<Term, 'kind'>): boolean => kind === 'heaps' || kind === 'own_number';

export function boardFor(term: Term): Board {
  const boards = [BOARDS[term.name], BOARDS[term.kind]];
  return boards.find((board) => board && (board.fits?.(term) ?? true)) ?? plain(boards[1]);
}

export const rulesOf = (term: Term): unknown => boardFor(term).rules?.(term) ?? told(term.said.rules);

export const boardStyles: CSSResultGroup = [
  spotStyles,
  gridStyles,
  pieceStyles,
  inputStyles,
  [...new Set(Object.values(BOARDS).flatMap(({ styles }) => (styles ? [styles] : [])))],
];
