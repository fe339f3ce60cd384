/** Clobber: stones that move onto their neighbours. */
import { say } from '../../text/say';
import { highlight, type Board } from './board';
import { editGrid, fewSquares, twoPresses } from './grid';
import { pieceBoard, stone } from './pieces';

export const clobber: Board = {
  draw: (scene) =>
    pieceBoard(scene, {
      classes: '',
      look: (cell) => stone(cell),
      action: twoPresses(scene, 'from'),
      light: (square) => highlight(scene, square),
    }),
  hint: ({ role }) =>
    role === 'left'
      ? say('Press a blue x stone, then a red o stone next to it.')
      : say('Press a red o stone, then a blue x stone next to it.'),
  fits: fewSquares,
  edit: (scene, replace) =>
    editGrid(scene, replace, {
      alphabet: '.xo',
      hint: say('Press a square to change it: x, then o, then empty.'),
      square: stone,
    }),
};
