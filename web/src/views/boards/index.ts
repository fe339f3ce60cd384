/** The board for each kind of term. */
import type { CSSResultGroup } from 'lit';
import type { Term } from '../../engine/calls/positions';
import type { Board } from './board';
import { clobber } from './clobber';
import { cutcake } from './cutcake';
import { domineering } from './domineering';
import { gridStyles } from './grid';
import { hackenbush } from './hackenbush';
import { heaps } from './heaps';
import { plain } from './plain';
import { spotStyles } from './spot';
import { toads } from './toads';
import { value } from './value';

const BOARDS: Record<string, Board> = {
  clobber,
  cutcake,
  domineering,
  hackenbush,
  heaps,
  toads,
  value,
};

export function boardFor(term: Term): Board {
  const board = BOARDS[term.kind];
  return board && (board.fits?.(term) ?? true) ? board : plain;
}

export const boardStyles: CSSResultGroup = [
  spotStyles,
  gridStyles,
  [plain, ...Object.values(BOARDS)].flatMap(({ styles }) => (styles ? [styles] : [])),
];
