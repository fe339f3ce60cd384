/** A bare value or form, played by choosing one of the mover's options. */
import { css, html, nothing } from 'lit';
import type { PlayMove } from '../../engine/calls/positions';
import { playerName, say } from '../../text/say';
import { typeset } from '../typeset';
import type { Board } from './board';
import { moveChoices, typedMove } from './inputs';
import { formula, shortened } from './words';

const MOST_OPTION_BUTTONS = 40;

const caption = ({ result }: PlayMove): string =>
  say('to {value}', { value: shortened(typeset(result), 80) });

export const value: Board = {
  draw: (scene) =>
    html`<div class="stack written">
      <p class="form">${formula(scene.term.negated ? `-(${scene.term.text})` : scene.term.text)}</p>
      ${moveChoices(scene, scene.moves, { caption, mostButtons: MOST_OPTION_BUTTONS })}
      ${scene.unlisted.length > 0 ? typedMove(scene, 0, [say('Move to ∗')]) : nothing}
    </div>`,
  hint: ({ term, role }) =>
    term.impartial
      ? say('Choose an option.')
      : say('Choose one of {player}’s options.', { player: playerName(role) }),
  styles: css`
    .form {
      font-size: 1.9em;
      line-height: 1.25;
    }
  `,
};
