/** Any game that has no board, or is too large for its own: its notation, and its moves in words. */
import { css, html, nothing } from 'lit';
import type { Board } from './board';
import { moveChoices, typedMove } from './inputs';

const LONGEST_SHOWN = 600;

export const shortened = (text: string, longest = LONGEST_SHOWN): string =>
  text.length > longest ? `${text.slice(0, longest)}…` : text;

export const plain: Board = {
  draw: (scene) =>
    html`<div class="stack written">
      <code class="math">${shortened(scene.term.text)}</code>
      ${moveChoices(scene, scene.moves)}
      ${
        scene.unlisted.length > 0
          ? typedMove(scene, 0, ['The move, as numbers'], ([text = '']) => text.split(/[,;]/))
          : nothing
      }
    </div>`,
  hint: () => 'Choose a move.',
  styles: css`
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
  `,
};
