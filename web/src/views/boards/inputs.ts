/** Controls beside a board: moves written out, a move typed as numbers, and a number to step. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { PlayMove } from '../../engine/calls/positions';
import { say } from '../../text/say';
import { select, textField } from '../controls';
import { sameMove, type Scene, type Touch } from './board';
import { spot } from './spot';
import { asCaption, wordsOf } from './words';

/** More moves than this go in a menu. */
export const MOST_BUTTONS = 12;

export const inputStyles = css`
  .written {
    align-items: center;
    text-align: center;
  }
  /* Room for the options, which come and go with the turn. */
  .card:not(.editing) .written {
    min-height: 5.6em;
  }
  .written > *,
  .typed .field {
    max-width: 100%;
  }
  .written .row {
    justify-content: center;
  }
  .row.options,
  .row.typed {
    gap: 0.5em;
  }
  .row.typed {
    align-items: flex-end;
  }
  .typed .field:has(input) {
    flex: 1 1 5em;
    max-width: 13em;
  }
  .typed .field input {
    width: 5.5em;
    min-width: 100%;
  }
  .stepper {
    display: flex;
    align-items: center;
    gap: 0.5em;
    white-space: nowrap;
  }
  .stepper button {
    width: 2.4em;
    padding: 0;
  }
`;

const inWords = (move: PlayMove): string => asCaption(wordsOf(move));

/** Moves of one part, as buttons or as a menu. */
export function moveChoices(
  scene: Scene,
  moves: readonly PlayMove[],
  { caption = inWords, mostButtons = MOST_BUTTONS, menu = say('Moves') } = {},
): unknown {
  if (moves.length === 0) return nothing;
  if (moves.length <= mostButtons) {
    const option = (move: PlayMove): TemplateResult => {
      const content = caption(move);
      const label = content === inWords(move) ? '' : content;
      return spot(scene, { label, classes: 'option math', content, move });
    };
    return html`<div class="row options">${moves.map(option)}</div>`;
  }
  const key = `choice${moves[0]?.part ?? 0}`;
  const chosen = scene.draft[key] ?? '0';
  const play = (): void => {
    const move = moves[Number(chosen)];
    if (move) scene.play(move.touch, move.part);
  };
  const star = (move: PlayMove): string => (scene.winning.some((each) => sameMove(each, move)) ? '★ ' : '');
  const choices = moves.map((move, index) => [String(index), star(move) + caption(move)] as const);
  return html`<div class="row typed no-print">
    ${select(menu, choices, chosen, (index) => scene.note({ [key]: index }))}
    <button class="primary" @click=${play}>${say('Move')}</button>
  </div>`;
}

/**
 * A field for each label. `toTouch` gets their texts without spaces or the commas of thousands, and then as
 * they were typed. By default the texts are the touch.
 */
export function typedMove(
  scene: Scene,
  part: number,
  labels: string[],
  toTouch: (texts: string[], typed: string[]) => Touch = (texts) => texts,
): TemplateResult {
  const key = (index: number): string => `typed${part}.${index}`;
  const texts = labels.map((_, index) => scene.draft[key(index)] ?? '');
  const play = (): void => {
    scene.play(
      toTouch(
        texts.map((text) => text.replace(/\s|,(?=\d{3}(?!\d))/g, '')),
        texts,
      ),
      part,
    );
  };
  const fields = labels.map((label, index) =>
    textField({
      label,
      value: texts[index] ?? '',
      inputMode: 'numeric',
      onInput: (text) => scene.note({ [key(index)]: text }),
      onEnter: play,
    }),
  );
  return html`<div class="row typed no-print">
    ${fields}<button class="primary" @click=${play}>${say('Move')}</button>
  </div>`;
}

/** The names of a stepper's two buttons, and what stands between them. */
export type StepperWords = Record<'fewer' | 'more' | 'caption', string>;

export function stepper(
  { fewer, more, caption }: StepperWords,
  value: number,
  [least, most]: [number, number],
  onStep: (value: number) => void,
): TemplateResult {
  const button = (sign: string, label: string, to: number, allowed: boolean): TemplateResult =>
    html`<button aria-label=${label} aria-disabled=${!allowed} @click=${() => allowed && onStep(to)}>
      ${sign}
    </button>`;
  return html`<div class="stepper no-print">
    ${button('−', fewer, value - 1, value > least)}<span aria-live="polite">${caption}</span>
    ${button('+', more, value + 1, value < most)}
  </div>`;
}

export function sizeSteppers(
  [rows, columns]: [number, number],
  longestSide: number,
  resize: (rows: number, columns: number) => void,
): TemplateResult {
  const down = {
    fewer: say('Fewer rows'),
    more: say('More rows'),
    caption: say('Rows: {count, number}', { count: rows }),
  };
  const across = {
    fewer: say('Fewer columns'),
    more: say('More columns'),
    caption: say('Columns: {count, number}', { count: columns }),
  };
  return html`<div class="row">
    ${stepper(down, rows, [1, longestSide], (to) => resize(to, columns))}
    ${stepper(across, columns, [1, longestSide], (to) => resize(rows, to))}
  </div>`;
}
