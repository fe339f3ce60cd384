/** Any game that has no board, or is too large for its own: its notation, and its moves in words. */
import { html, nothing } from 'lit';
import type { Board } from './board';
import { moveChoices, typedMove } from './inputs';
import { shortened } from './words';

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
};
