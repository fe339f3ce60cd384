/** What the engine makes of the lines: each in plain words, the moves from one position, and the first values. */
import { html, nothing, type TemplateResult } from 'lit';
import type { GameDescription, GamePreview } from '../../engine/calls/own-games';
import { textOf, type Message } from '../../text/message';
import { say } from '../../text/say';
import { formula } from '../../views/boards/words';
import { outcomeBadge, outcomeWords } from '../../views/outcome';
import { rich } from '../../views/sentences';
import { typeset } from '../../views/typeset';

const LONGEST_VALUE = 24;
const MOST_VALUES = 18;

/** No line ends inside a short pair of brackets. */
const told = (message: Message): string =>
  textOf(message, typeset).replace(/\([^()]{1,16}\)/g, (tuple) => tuple.replaceAll(' ', '\u00a0'));

/** As the scale and the table write it. */
const asNumber = (nimber: string): string => nimber.replace('*', '') || '1';

export function readBack({ lines, recognised }: GameDescription): TemplateResult {
  return html`<ul class="read-back" aria-label=${say('The lines in words')}>
    ${lines.map(({ said }) => html`<li>${told(said.words)}</li>`)}
    ${recognised ? html`<li class="muted">${rich('This is the rule <code>{recognised}</code>.', { recognised })}</li>` : nothing}
  </ul>`;
}

function firstValues({ values }: GamePreview, { shape, hasScale, impartial }: GameDescription): unknown {
  if (values.length === 0) return nothing;
  const label = shape === 'number' || hasScale ? say('The first values') : say('The value after each move');
  const item = ({ of, outcome, value }: GamePreview['values'][number]): TemplateResult =>
    html`<li class="is-${outcome}">
      <small translate="no">${of}</small
      ><b>${value ? (impartial ? asNumber(value) : formula(value, LONGEST_VALUE)) : outcome}</b>
    </li>`;
  return html`<div>
    <p class="label">${label}</p>
    <ul class="first-values" aria-label=${label}>
      ${values.slice(0, MOST_VALUES).map(item)}
    </ul>
  </div>`;
}

/** Without `answers` it shows the moves alone. */
export function previewOf(preview: GamePreview, game: GameDescription, answers: boolean): TemplateResult {
  const { moves, outcome, value } = preview;
  const meaning = outcome && outcomeWords(outcome);
  const words = value
    ? rich('Value <b>{value}</b>: {meaning}.', { value: formula(value, 60), meaning })
    : meaning;
  const verdict = outcome && html`<p class="verdict">${outcomeBadge(outcome)} <span>${words}</span></p>`;
  return html`${moves.map(({ said }) => html`<p class="moves">${told(said.words)}</p>`)}
  ${answers ? html`${verdict}${firstValues(preview, game)}` : nothing}`;
}

/** Enough of the language to start from. Reading the lines back does the rest. */
export function crib(): TemplateResult {
  const rows = [
    ['n -> n - 1 or n - 3', say('Each line is a kind of move.')],
    ['n -> n - k where k <= n/2', say('A new letter is the mover’s choice: 1, 2, 3, …')],
    ['n -> a and b where a + b = n', say('A move may leave separate heaps.')],
    ['(a, b) -> (a - k, b - k)', say('Numbers in brackets are one position.')],
    ['"T." -> ".T"', say('Squares in quotes are rewritten anywhere in a row.')],
    ['Left: ".." -> "##" down', say('A move for one player, along the columns of a grid.')],
    ['k is odd, k divides n, k in 2..9', say('Conditions. A result below 0 is never a move.')],
  ];
  return html`<details class="crib small no-print">
    <summary>${say('How to write rules')}</summary>
    <dl>
      ${rows.map(
        ([code, words]) =>
          html`<dt><code>${code}</code></dt>
            <dd>${words}</dd>`,
      )}
    </dl>
  </details>`;
}
