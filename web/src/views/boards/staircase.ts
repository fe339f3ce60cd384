/** Staircase Nim: a pile of coins on each step. A press moves that coin and all above it one step down. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Part, PlayMove } from '../../engine/calls/positions';
import { say } from '../../text/say';
import { cssVars } from '../css-vars';
import { numbers } from '../numbers';
import type { Board, Scene } from './board';
import { tupleEditor } from './own-tuple';
import { isMarked } from './pieces';
import { spot } from './spot';

const MOST_STEPS = 10;
const MOST_COINS = 24;

const styles = css`
  .stairs {
    --tread: clamp(2em, (100cqi - 2.6em) / var(--steps), var(--largest-cell) * 1.3);
    --rise: clamp(var(--least, 26px), var(--tallest) / var(--levels), var(--tread) * 0.4);
    display: flex;
    align-items: flex-end;
    height: calc(var(--levels) * var(--rise));
  }
  .stairs.idle {
    --least: 0.6em;
  }
  .stair {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: var(--tread);
  }
  .stair .tread {
    display: grid;
    align-items: end;
    width: 100%;
    height: calc(var(--step) * var(--rise));
    border-top: 0.16em solid var(--ink);
    background: var(--line);
    font-size: 1em;
    line-height: min(1.4em, var(--rise) - 0.16em);
    text-align: center;
  }
  .stair .tread::before {
    content: attr(data-text);
    font-size: min(1em, var(--rise) * 0.7);
  }
  .stair.marked .tread {
    border-color: var(--mark);
    background: var(--mark-soft);
    font-weight: 700;
  }
  .disc {
    flex: none;
    width: 80%;
    height: var(--rise);
    border: 0.1em solid var(--paper);
    border-radius: calc(var(--rise) / 2);
    background: var(--accent);
    color: var(--paper);
    font-weight: 650;
    forced-color-adjust: none;
  }
  .disc.going {
    border: 0.1em dashed var(--accent);
    background: var(--paper);
    color: var(--accent);
  }
  .disc.added:not(.going) {
    border: 0.16em solid var(--mark);
    animation: arrive 0.25s;
  }
`;

const pilesOf = (part: Part | undefined): number[] => part?.numbers.map(Number) ?? [];

const total = (piles: number[]): number => piles.reduce((a, b) => a + b, 0);

/** A touch is the count of steps, and then what the move leaves on each. */
const leftOn = (step: number, { touch }: PlayMove): number => Number(touch[step + 1]);

function draw(scene: Scene): TemplateResult {
  const { aimed, latest, moves } = scene;
  const piles = pilesOf(scene.part);
  const first = pilesOf(scene.start.parts[0]);
  // In play there is room for the highest that any pile can grow, so that the stairs keep still.
  const highest = (pile: number, step: number): number => (scene.live ? total(first.slice(step)) : pile);
  const levels = Math.max(...piles.map((pile, step) => step + 1 + highest(pile, step)));
  const stair = (pile: number, step: number): TemplateResult => {
    const disc = (below: number): TemplateResult => {
      const move = moves.find((each) => leftOn(step, each) === below);
      const going = aimed && below >= leftOn(step, aimed) ? 'going' : '';
      const added = latest && below >= Number(latest.before.numbers[step]) ? 'added' : '';
      const classes = `disc ${going} ${added}`;
      if (!move) return html`<span class=${classes}></span>`;
      return spot(scene, {
        label: '',
        classes,
        move,
        content: html`<span aria-hidden="true">−${pile - below}</span>`,
      });
    };
    return html`<div
      class="stair ${isMarked(scene, step) ? 'marked' : ''}"
      role=${scene.live ? 'group' : nothing}
      aria-label=${scene.live ? say('Step {step}: {pile, plural, one {# coin} other {# coins}}', { step: step + 1, pile }) : nothing}
      ${cssVars({ step: step + 1 })}
    >
      ${numbers(0, pile).reverse().map(disc)}<span class="tread" data-text=${step + 1}></span>
    </div>`;
  };
  return html`<div class="stairs ${scene.live ? '' : 'idle'}" ${cssVars({ steps: piles.length, levels })}>
    ${piles.map(stair)}
  </div>`;
}

export const staircase: Board = {
  draw,
  hint: () => say('Press a coin to move it, and those on top of it, one step down.'),
  fits: ({ parts }) =>
    parts
      .map(pilesOf)
      .every((piles) => piles.length > 0 && piles.length <= MOST_STEPS && total(piles) <= MOST_COINS),
  edit: tupleEditor(draw),
  styles,
};
