/** Fibonacci Nim: one heap, and how much of it may go. The working groups it by its Zeckendorf sum. */
import { css, html, nothing, type TemplateResult } from 'lit';
import { grouped } from '../../text/format';
import { say } from '../../text/say';
import { rich } from '../sentences';
import { byTouch, type Board, type Scene } from './board';
import { emptyPlaces, inFives, LARGEST_DRAWN_HEAP } from './counters';
import { typedMove } from './inputs';
import { spot } from './spot';

const styles = css`
  .fibonacci {
    --heaps: 1;
  }
  .fibonacci .counters {
    max-width: 34em;
  }
  .fibonacci .term {
    --counter: 1.1em;
    flex-wrap: wrap;
    align-items: center;
    padding: 0.4em;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
  }
  .fibonacci .term > b {
    margin-right: 0.3em;
  }
`;

const isDrawn = ({ part }: Scene): boolean => Number(part.numbers[0]) <= LARGEST_DRAWN_HEAP;

function counters(scene: Scene): TemplateResult[] {
  const size = Number(scene.part.numbers[0]);
  const taking = byTouch(scene);
  const row = Array.from({ length: size }, (_, index) => {
    const taken = size - index;
    const classes = `counter ${taken <= Number(scene.aimed?.touch[0]) ? 'going' : ''}`;
    const move = taking(taken);
    if (!move) return html`<span class=${classes}></span>`;
    return spot(scene, { label: `−${taken}`, classes, move, content: html`<b>−${taken}</b>` });
  });
  return inFives([...row, ...emptyPlaces(scene, 0, size)]);
}

function term(scene: Scene, size: string): TemplateResult {
  const length = isDrawn(scene) ? Number(size) : 0;
  const dots = Array.from({ length }, () => html`<span class="counter"></span>`);
  return html`<div class="five term"><b>${grouped(size)}</b>${dots}</div>`;
}

export const fibonacciNim: Board = {
  draw(scene) {
    const { marks, live } = scene;
    const [size = '0', limit = '0'] = scene.part.numbers;
    const groups =
      marks.length > 0 ? marks.map((size) => term(scene, size)) : isDrawn(scene) && counters(scene);
    return html`<div class="stack written fibonacci">
      ${groups ? html`<div class="counters ${live ? '' : 'idle'}">${groups}</div>` : nothing}
      <span
        >${limit === '0' ? rich('<b>{size, number}</b> left', { size: BigInt(size) }) : rich('<b>{size, number}</b> left, take at most <b>{limit, number}</b>', { size: BigInt(size), limit: BigInt(limit) })}</span
      >
      ${live && !groups && limit !== '0' ? typedMove(scene, 0, [say('Take')]) : nothing}
    </div>`;
  },
  hint: (scene) =>
    isDrawn(scene) ? say('Press a number to take that many.') : say('Say how many counters to take.'),
  styles,
};
