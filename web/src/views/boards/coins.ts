/** Coin-turning games: pick a head and any coins to its left, and then turn them together. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { PlayMove } from '../../engine/calls/positions';
import { say } from '../../text/say';
import { cssVars } from '../css-vars';
import { numbers } from '../numbers';
import { byTouch, highlight, touches, type Board, type Scene } from './board';
import { pickedIn } from './changes';
import { editGrid } from './grid';
import { spot, type Spot } from './spot';

const styles = css`
  .coins {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em;
  }
  .coins .spot {
    gap: 0.3em;
    padding: 0.1em;
    border: 0.14em solid transparent;
    border-radius: var(--radius);
  }
  .coins .latest {
    background: var(--mark-soft);
  }
  .coins :is(.held, .lit) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .coins .target {
    border: 0.14em dashed var(--edge);
  }
  .coin {
    display: grid;
    place-items: center;
    width: clamp(1.5em, (100cqi - 3em) / var(--coins, 1) - 0.6em, var(--largest-coin));
    max-width: var(--cell);
    aspect-ratio: 1;
    border: 0.12em solid var(--edge);
    border-radius: 50%;
    background: var(--paper);
    color: var(--muted);
  }
  .coins small::before,
  .coin::before {
    content: attr(data-text);
  }
  .coin::before {
    font-size: calc(1em + var(--spare) / 16);
  }
  .coin.H {
    border: 0.2em double var(--paper);
    background: var(--accent);
    color: var(--paper);
  }
  @media (forced-colors: active) {
    .coins .spot:not(.held, .target) {
      border-color: Canvas;
    }
    .coin.H {
      border-color: Canvas;
      background: CanvasText;
      color: Canvas;
      forced-color-adjust: none;
    }
  }
`;

const face = (cell: string): Spot => ({
  label: cell === 'H' ? say('heads') : say('tails'),
  content: html`<b class="coin ${cell}" data-text=${cell}></b>`,
});

/** What is in hand after a press on this coin. In Ruler, a press sets the left end of the run. */
function afterPress(scene: Scene, coin: number): number[] {
  const picked = pickedIn(scene);
  const head = picked.at(-1) ?? -1;
  if (coin >= head) return coin === head ? [] : [coin];
  if (scene.term.kind === 'ruler') return numbers(coin, head - coin + 1);
  return picked.includes(coin)
    ? picked.filter((each) => each !== coin)
    : [...picked, coin].sort((a, b) => a - b);
}

function draw(scene: Scene): TemplateResult {
  const cells = scene.part.rows.join('');
  const picked = pickedIn(scene);
  const turning = byTouch(scene);
  const coins = Array.from(cells, (cell, coin) => {
    const next = afterPress(scene, coin);
    const head = next.at(-1);
    const held = picked.includes(coin);
    const allowed = held || (scene.unlisted.length > 0 ? cells[head ?? -1] === 'H' : turning(...next));
    const leadsTo = (move: PlayMove): boolean =>
      move.touch.at(-1) === String(head) && next.every((each) => touches(move, each));
    const { label, content } = face(cell);
    const worth = scene.marks[coin];
    return spot(scene, {
      label: say('Coin {number}, {face}', { number: coin + 1, face: label }),
      content: html`${content}<small data-text=${coin + 1}></small>${worth && html`<b>∗${worth}</b>`}`,
      classes: `${highlight(scene, coin)} ${allowed && !held && head !== coin ? 'target' : ''}`,
      held,
      begins: held ? [] : scene.winning.filter(leadsTo),
      press: allowed ? () => scene.note({ picked: next.join() }) : undefined,
    });
  });
  const turn = spot(scene, {
    label: say('Turn over'),
    content: say('Turn over'),
    classes: 'option no-print',
    move: turning(...picked),
    press: picked.length > 0 ? () => scene.play(picked) : undefined,
  });
  return html`<div class="stack written">
    <div class="coins" ${cssVars({ coins: cells.length })}>${coins}</div>
    ${scene.live ? turn : nothing}
  </div>`;
}

export const coins: Board = {
  draw,
  hint: ({ term }) =>
    term.kind === 'ruler'
      ? say('Press a head, then the left end of the run, then “Turn over”.')
      : say('Press a head, then what else to turn on its left, then “Turn over”.'),
  edit: (scene, replace) =>
    editGrid(scene, replace, {
      alphabet: 'TH',
      hint: say('Press a coin to turn it.'),
      square: face,
      strip: (count) => ({
        fewer: say('Fewer coins'),
        more: say('More coins'),
        caption: say('Coins: {count, number}', { count }),
      }),
    }),
  styles,
};
