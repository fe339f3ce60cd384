/** Toppling Dominoes: a row of dominoes, with an arrow under each for each way that it may fall. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { PlayMove } from '../../engine/calls/positions';
import { say } from '../../text/say';
import { cssVars } from '../css-vars';
import type { Board, Scene } from './board';
import { editGrid } from './grid';
import { spot, type Spot } from './spot';

const MOST_DOMINOES = 64;

const styles = css`
  .toppling {
    --cell: clamp(var(--least, 32px), (100cqi - 2.6em) / var(--dominoes), var(--largest-cell));
    display: flex;
    justify-content: center;
    width: calc(var(--dominoes) * var(--cell));
  }
  .toppling.idle {
    --least: 1.2em;
  }
  .standing {
    display: grid;
    grid-template-rows: calc(var(--cell) * 1.7);
    grid-auto-rows: clamp(2.5em, var(--cell) * 0.6, 3em);
    row-gap: 0.3em;
    justify-items: center;
    width: var(--cell);
  }
  .standing .floor {
    display: grid;
    justify-items: center;
    width: 100%;
    border-bottom: 0.16em solid var(--ink);
  }
  .upright {
    display: grid;
    place-items: center;
    width: 56%;
    height: 100%;
    border-radius: calc(var(--cell) / 10);
    background: var(--own);
    color: var(--paper);
    font-size: calc(var(--cell) * 0.36);
    transform-origin: bottom;
    transition: rotate 0.15s;
    forced-color-adjust: none;
  }
  .square .upright {
    height: 88%;
  }
  .upright::before {
    content: attr(data-text);
  }
  :is(.standing, .upright).B {
    --own: var(--left);
  }
  :is(.standing, .upright).R {
    --own: var(--right);
  }
  :is(.standing, .upright).G {
    --own: var(--green);
  }
  .spot.fall {
    width: 90%;
    border: 0.1em solid var(--own);
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--own);
  }
  .fall svg {
    width: 1.3em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .fall.right svg {
    scale: -1 1;
  }
  .upright.left {
    rotate: -14deg;
    opacity: 0.55;
  }
  .upright.right {
    rotate: 14deg;
    opacity: 0.55;
  }
`;

type Way = 'left' | 'right';

const colourName = (cell: string): string =>
  cell === 'B' ? say('blue') : cell === 'R' ? say('red') : say('green');

const domino = (cell: string, falling = ''): Spot => ({
  label: colourName(cell),
  content: html`<b class="upright ${cell} ${falling}" data-text=${cell}></b>`,
});

/** A touch gives the first domino that goes, and how many do. */
const rowAfter = (row: string, { touch: [, first, count] }: PlayMove): string =>
  row.slice(0, Number(first)) + row.slice(Number(first) + Number(count));

function draw(scene: Scene): TemplateResult {
  const { part, start, role, live, aimed, draft } = scene;
  const row = part.rows.join('');
  if (!row) return html`<p class="muted">${say('No domino is left.')}</p>`;
  // The engine lists two ways to leave the same row as one move.
  const leaving = new Map(scene.moves.map((move) => [rowAfter(row, move), move]));
  const toppling = (index: number, way: Way): PlayMove | undefined =>
    row[index] === (role === 'left' ? 'R' : 'B')
      ? undefined
      : leaving.get(way === 'left' ? row.slice(index + 1) : row.slice(0, index));
  const pushes = Array.from(row).flatMap((_, index) =>
    (['left', 'right'] as const).map((way) => ({ index, way, name: `${index} ${way}` })),
  );
  const aimedAt = aimed
    ? pushes.filter(({ index, way }) => toppling(index, way)?.touch.join() === aimed.touch.join())
    : [];
  const push = aimedAt.find(({ name }) => name === draft.pointed) ?? aimedAt[0];
  const arrow = (index: number, way: Way): unknown => {
    const move = toppling(index, way);
    if (!move) return html`<span></span>`;
    const aim = (at?: PlayMove): void => {
      if (at && draft.pointed !== `${index} ${way}`) scene.note({ pointed: `${index} ${way}` });
      scene.aim(at);
    };
    const args = { number: index + 1, colour: colourName(row.charAt(index)) };
    const label =
      way === 'left'
        ? say('Domino {number}, {colour}, to the left', args)
        : say('Domino {number}, {colour}, to the right', args);
    const content = html`<svg viewBox="0 0 10 10" aria-hidden="true"><path d="M9 5H1M4 2L1 5L4 8" /></svg>`;
    return spot({ ...scene, aim }, { label, classes: `fall ${way} no-print`, move, content });
  };
  const standing = (cell: string, index: number): TemplateResult => {
    const falls = push && (push.way === 'left' ? index <= push.index : index >= push.index);
    return html`<div class="standing ${cell}">
      <span class="floor">${domino(cell, falls ? push.way : '').content}</span>
      ${live ? [arrow(index, 'left'), arrow(index, 'right')] : nothing}
    </div>`;
  };
  const dominoes = start.parts[0]?.rows.join('').length ?? row.length;
  return html`<div class="toppling ${live ? '' : 'idle'}" ${cssVars({ dominoes })}>
    <span class="spoken" translate="no">${row}</span>${Array.from(row, standing)}
  </div>`;
}

export const toppling: Board = {
  draw,
  hint: () => say('Press an arrow to topple the domino above it that way.'),
  fits: ({ parts }) => parts.every(({ rows }) => rows.length < 2 && rows.join('').length <= MOST_DOMINOES),
  edit: (scene, replace) =>
    editGrid(scene, replace, {
      alphabet: 'BRG',
      hint: say('Press a domino to change it: red, then green, then blue.'),
      square: domino,
      strip: (count) => ({
        fewer: say('Fewer dominoes'),
        more: say('More dominoes'),
        caption: say('Dominoes: {count, number}', { count }),
      }),
    }),
  styles,
};
