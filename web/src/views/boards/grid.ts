/** Boards of squares: their layout, moves of two presses, and an editor. */
import { css, html, type TemplateResult } from 'lit';
import type { Part, PlayMove, Term } from '../../engine/calls/positions';
import { say } from '../../text/say';
import { cssVars } from '../css-vars';
import { touches, type Scene } from './board';
import { sizeSteppers, stepper, type StepperWords } from './inputs';
import { spot, type Spot } from './spot';

export const MOST_SQUARES = 1024;
export const LONGEST_EDITED_SIDE = 16;

export const gridStyles = css`
  .grid {
    --cell: clamp(
      max(26px, 1.5em),
      min((100cqi - 2.6em) / var(--columns), var(--tallest) / var(--rows)),
      var(--largest-cell)
    );
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--cell));
    grid-auto-rows: var(--cell);
    width: max-content;
  }
  .square {
    margin: 0 -1px -1px 0;
    border: 1px solid var(--edge);
    background: var(--paper);
  }
  .square.held,
  .square.lit {
    background: var(--own-soft);
  }
  .square.held {
    z-index: 1;
    border: 0.2em solid var(--own);
  }
  .square.target::before {
    content: '';
    position: absolute;
    inset: 5%;
    border: 0.14em dashed var(--own);
    border-radius: 22%;
  }
  .spot.square.wins::after {
    top: 0;
    right: 0;
    font-size: min(0.75em, var(--cell) / 3.4);
  }
  .square.latest {
    background: var(--mark-soft);
  }
  @media (forced-colors: active) {
    .square.latest {
      border: 0.2em dotted;
    }
  }
`;

export const sizeOf = ({ rows }: Part): [number, number] => [rows.length, rows[0]?.length ?? 0];

export const fewSquares = (term: Term): boolean =>
  term.parts.every(({ rows }) => rows.join('').length <= MOST_SQUARES);

export interface Square extends Spot {
  /** It is said before the label, and is the row and column unless the game has its own coordinates. */
  place?: string;
}

/** Squares count from 0, row by row. */
export function grid(
  scene: Scene,
  [rows, columns]: [number, number],
  square: (index: number) => Square,
  classes = '',
): TemplateResult {
  const squares = Array.from({ length: rows * columns }, (_, index) => {
    const spec = square(index);
    const row = Math.floor(index / columns) + 1;
    const place =
      rows > 1
        ? say('Row {row}, column {column}', { row, column: (index % columns) + 1 })
        : say('Square {number}', { number: index + 1 });
    return spot(scene, {
      ...spec,
      label: [spec.place ?? place, spec.label].filter(Boolean).join(', '),
      classes: `square ${spec.classes ?? ''}`,
    });
  });
  return html`<div class="grid ${classes}" ${cssVars({ rows, columns })}>${squares}</div>`;
}

/**
 * Each square's part in moves that touch two squares. The first press holds it, and the second makes the move.
 * A move goes `from` its first square, or starts at `either`; then one that is the square's only move is made
 * at once.
 */
export function twoPresses(scene: Scene, starts: 'from' | 'either'): (index: number) => Partial<Spot> {
  const startingAt: PlayMove[][] = [];
  for (const move of scene.moves) {
    for (const square of starts === 'from' ? move.touch.slice(0, 1) : move.touch)
      (startingAt[Number(square)] ??= []).push(move);
  }
  const held = Number(scene.draft.held ?? -1);
  return (index) => {
    if (held === index) return { held: true, press: () => scene.note({ held: undefined }) };
    const move = startingAt[held]?.find((move) => touches(move, index));
    if (move) return { move, classes: 'target' };
    const begins = startingAt[index];
    if (!begins) return {};
    // While a square is held, a star elsewhere would read as the end of its move.
    const starred = held < 0 ? begins : [];
    if (begins.length === 1 && starts === 'either') return { move: begins[0], begins: starred };
    return { begins: starred, press: () => scene.note({ held: String(index) }) };
  };
}

export const squareWords = (count: number): StepperWords => ({
  fewer: say('Fewer squares'),
  more: say('More squares'),
  caption: say('Squares: {count, number}', { count }),
});

export interface GridEditor {
  /** What a press turns a square into, in turn. New squares get the first. */
  alphabet: string;
  hint: string;
  square: (cell: string) => Spot;
  /** For a game that is played on one row: the words of the stepper for its length. */
  strip?: (length: number) => StepperWords;
}

/** For a game that is written as its rows in quotes. */
export function editGrid(scene: Scene, replace: (text: string) => void, editor: GridEditor): TemplateResult {
  const { alphabet, strip } = editor;
  const [rows, columns] = sizeOf(scene.part);
  const write = (height: number, width: number, turned = -1): void => {
    const lines = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => {
        const cell = scene.part.rows[row]?.[column] ?? alphabet.charAt(0);
        const next = alphabet.charAt((alphabet.indexOf(cell) + 1) % alphabet.length);
        return row * width + column === turned ? next : cell;
      }).join(''),
    );
    replace(`${scene.term.name}("${lines.join('|')}")`);
  };
  const cells = scene.part.rows.join('');
  const square = (index: number): Spot => ({
    ...editor.square(cells.charAt(index)),
    press: () => write(rows, columns, index),
  });
  const size = strip
    ? stepper(strip(columns), columns, [1, 2 * LONGEST_EDITED_SIDE], (width) =>
        write(Math.max(1, rows), width),
      )
    : sizeSteppers([rows, columns], LONGEST_EDITED_SIDE, write);
  return html`<div class="board">${grid(scene, [rows, columns], square)}</div>
    <p class="hint">${editor.hint}</p>
    ${size}`;
}
