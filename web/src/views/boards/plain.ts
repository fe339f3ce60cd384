/** Any game that has no board, or is too large for its own: its notation, and its moves in words. */
import { html, nothing } from 'lit';
import { say } from '../../text/say';
import type { Board, Scene } from './board';
import { moveChoices, typedMove } from './inputs';
import { shortened } from './words';

const anyNumbers = (scene: Scene): unknown =>
  typedMove(scene, 0, [say('The move, as numbers')], (_, [text = '']) => text.trim().split(/[\s,;]+/));

export const plain = (board?: Board): Board => ({
  draw: (scene) =>
    html`<div class="stack written">
      <code class="math">${shortened(scene.term.text)}</code>
      ${moveChoices(scene, scene.moves)}
      ${scene.unlisted.length > 0 ? (board?.typed?.(scene) ?? anyNumbers(scene)) : nothing}
    </div>`,
  rules: (term) => board?.rules?.(term),
  hint: () => say('Choose a move.'),
});
