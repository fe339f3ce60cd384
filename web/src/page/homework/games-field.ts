/** The games of a teacher's own that a sheet names once, for its questions to use. */
import { html, noChange, type TemplateResult } from 'lit';
import { GrundyError } from '../../engine/error';
import { say } from '../../text/say';
import { textField } from '../../views/controls';
import { rich } from '../../views/sentences';

const EXAMPLE =
  'game{\n  name "Divisors"\n  about "Take a divisor of the heap."\n  n -> n - d where d divides n\n}';

/** `outcomes` are those of the sheet's checks. One may be a fault in the games. */
export function gamesField(
  games: string | undefined,
  outcomes: unknown[],
  onChange: (changes: { games: string }) => void,
): TemplateResult {
  const field = textField({
    label: say('Games, one after another'),
    value: games ?? '',
    placeholder: EXAMPLE,
    rows: Math.max(games ? 3 : 5, games?.split('\n').length ?? 0),
    fault: outcomes
      .filter((each) => each instanceof GrundyError)
      .find(({ argument }) => argument === 'games'),
    onInput: (text) => onChange({ games: text }),
  });
  // It stays open while its last character is deleted.
  return html`<details class="games" .open=${games ? true : noChange}>
    <summary>${say('Games of your own')}</summary>
    <div class="stack">
      ${field}
      <p class="muted small">
        ${rich('A question can then use a game by its name, as in <code>{example}</code>. <link>Your game</link> helps you to write one.', { example: 'divisors([8..20])', link: (words: unknown) => html`<a href="#/your-game">${words}</a>` })}
      </p>
    </div>
  </details>`;
}
