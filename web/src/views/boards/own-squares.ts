/**
 * Strips and grids in a game of one's own. The player presses the squares that a move changes, in any order,
 * until one move is left, or picks one of the moves that change just those.
 */
import { css, html, nothing, type TemplateResult } from 'lit';
import { say } from '../../text/say';
import type { Board, Scene } from './board';
import { changesOf, lighting, pickedIn } from './changes';
import { editGrid, fewSquares, grid, sizeOf, squareWords } from './grid';
import { moveChoices } from './inputs';
import { colourOf, type Spot } from './spot';

const styles = css`
  .token {
    display: grid;
    place-items: center;
    width: 76%;
    height: 76%;
    border: 0.12em solid var(--own);
    border-radius: 50%;
    background: var(--own);
    color: var(--paper);
    font-size: calc(var(--cell) * 0.42);
    font-weight: 700;
    forced-color-adjust: none;
  }
  .token::before {
    content: attr(data-text);
  }
  .token.hollow {
    background: var(--paper);
    color: var(--own);
  }
  .token.filled {
    width: 88%;
    height: 88%;
    border: none;
    border-radius: 14%;
    background: var(--edge);
  }
  .token.coming {
    opacity: 0.5;
  }
  .latest .token {
    animation: arrive 0.25s;
  }
  .squares .square.can:not(.target, .held, .lit)::before {
    content: '';
    position: absolute;
    right: 6%;
    bottom: 6%;
    border: calc(var(--cell) / 16) solid var(--own);
    border-radius: 50%;
  }
`;

/** Left's pieces are blue and Right's red. Those of neither are in turn solid and hollow. */
function token({ own }: Scene, cell: string, look = ''): Spot {
  if (cell === '.') return { label: say('empty') };
  if (cell === '#') return { label: say('filled'), content: html`<b class="token filled ${look}"></b>` };
  const owner = (['left', 'right'] as const).find((player) => own?.pieces[player].includes(cell));
  const rank = own?.characters.replace(/[.#]/g, '').indexOf(cell) ?? 0;
  const hollow = !owner && rank % 2 !== 0 ? 'hollow' : '';
  const content = html`<b class="token for-${owner ?? 'both'} ${hollow} ${look}" data-text=${cell}></b>`;
  return { label: cell, content };
}

function draw(scene: Scene): TemplateResult {
  const { part, aimed, live } = scene;
  const cells = part.rows.join('');
  const picked = pickedIn(scene);
  const moves = scene.moves.map((move) => ({ move, changes: changesOf(move, cells.length) }));
  const through: (typeof moves)[] = [];
  for (const each of moves) for (const square of each.changes.keys()) (through[square] ??= []).push(each);
  const fits = ({ changes }: (typeof moves)[number]): boolean => picked.every((each) => changes.has(each));
  const pick = (squares: number[]) => (): void => scene.note({ picked: squares.join() });

  const action = (square: number): Partial<Spot> => {
    if (picked.includes(square)) return { held: true, press: pick(picked.filter((each) => each !== square)) };
    const all = through[square] ?? [];
    const open = all.filter(fits).map(({ move }) => move);
    // A square that cannot go with those in hand begins another move.
    if (open.length === 0) return all.length > 0 ? { press: pick([square]) } : {};
    const classes = picked.length > 0 ? 'target' : '';
    return open.length === 1
      ? { move: open[0], classes }
      : { begins: open, press: pick([...picked, square]), classes };
  };
  const coming = aimed && changesOf(aimed, cells.length);
  const light = lighting(scene);
  const square = (index: number): Spot => {
    const { classes = '', ...press } = action(index);
    const { label, content } = token(scene, cells.charAt(index));
    const next = coming?.get(index);
    const shown = next === undefined ? content : token(scene, next, 'coming').content;
    return { ...press, label, content: shown, classes: `${classes} ${light(index)}` };
  };
  const offered = moves.filter((each) => fits(each) && each.changes.size === picked.length);
  const buttons = moveChoices(
    scene,
    offered.map(({ move }) => move),
  );
  const board = cells
    ? grid(scene, sizeOf(part), square, `squares ${colourOf(scene)}`)
    : html`<p class="muted">${say('No square is left.')}</p>`;
  return html`<div class="stack own">${board}${live ? buttons : nothing}</div>`;
}

export const ownSquares: Board = {
  draw,
  hint: (scene) =>
    pickedIn(scene).length > 0
      ? say('Press another square that changes, or choose a move below.')
      : say('Press the squares that your move changes. Each has a dot.'),
  fits: fewSquares,
  edit: (scene, replace) =>
    editGrid(scene, replace, {
      alphabet: [...new Set(`.${scene.own?.characters ?? ''}${scene.part.rows.join('')}`)].join(''),
      hint: say('Press a square to change what is on it.'),
      square: (cell) => token(scene, cell),
      strip: scene.own?.shape === 'strip' && scene.part.rows.length < 2 ? squareWords : undefined,
    }),
  styles,
};
