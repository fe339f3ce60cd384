/** Play in the hottest part of a sum, beside perfect play. */
import { html, nothing } from 'lit';
import { playerName, say } from '../../../text/say';
import { choice } from '../../../views/controls';
import { hotParts, hottestFails, linesOfPlay } from '../../../views/value/hottest';
import { hottestStyles } from '../../../views/value/theory.styles';
import { givesAway, PLAYERS } from '../../../views/value/words';
import { HOTTEST_FAILS } from '../examples';
import type { Topic } from './topic';

export const hottest: Topic = {
  mode: 'hottest',
  label: () => say('Hottest first'),
  styles: hottestStyles,
  applies: (game) => game.hotParts > 1,
  async fetch({ text }, engine, options) {
    const play = await engine.call('hottestPlay', { position: text }, options);
    return ({ concealed, first, change, open, load }) => {
      if (concealed) return givesAway();
      const starters = PLAYERS.map(
        (side) => [side, say('{player} starts', { player: playerName(side) })] as const,
      );
      const offer = (): void => {
        change({ first: null });
        load?.(HOTTEST_FAILS);
      };
      return html`${hotParts(play, open)}
        <div class="no-print">
          ${choice(say('Who starts'), starters, first, (side) => change({ first: side }))}
        </div>
        ${linesOfPlay(play, first)}
        ${
          load && !PLAYERS.some((side) => hottestFails(play, side))
            ? html`<p class="no-print">
                <button @click=${offer}>${say('Try a sum where it fails')}</button>
              </p>`
            : nothing
        }`;
    };
  },
};
