/** The two questions that a reader can put to a table: does a guess agree with it, and how many cells are P? */
import { html, nothing, type TemplateResult } from 'lit';
import type { ResultOf } from '../../engine/calls/index';
import type { GuessResult } from '../../engine/calls/own-games';
import type { Fault } from '../../engine/error';
import { say } from '../../text/say';
import { choice, textField } from '../../views/controls';
import { faultNote } from '../../views/fault';
import { rich, told } from '../../views/sentences';
import { regionOf, written, type At, type Frame } from '../../views/table/frame';
import type { Changes } from '../base/widget';

const LISTED = 20;

export interface Guessing {
  letters: string[];
  kind: 'formula' | 'condition';
  text: string;
  hasValues: boolean;
  result?: GuessResult;
  fault?: Fault;
  change: (changes: Changes) => void;
  choose: (at: At) => void;
  /** Starts the table at 1, for a guess that is about positive numbers. */
  skipZero: () => void;
  /** Zooms out, if the table can grow. */
  widen?: () => void;
}

function verdict({ choose, skipZero, widen }: Guessing, result: GuessResult): TemplateResult {
  const { counterexample, wrongCount: wrong, checked } = result;
  if (!counterexample) {
    return html`<div class="note good stack">
      <p class="effect">${told(result.said.verdict)}</p>
      ${widen && html`<p class="no-print"><button @click=${widen}>${say('Check further')}</button></p>`}
    </div>`;
  }
  const { at, cell } = counterexample;
  return html`<div class="note bad stack">
    <p class="effect">
      <strong>
        ${say('{wrong, plural, one {# cell of {checked, number} disagrees.} other {# cells of {checked, number} disagree.}}', { wrong, checked })}
      </strong>
      ${told(result.said.verdict)} ${told(cell.said.reason)}
    </p>
    <p class="row no-print">
      <button @click=${() => choose(at)}>${say('Show {position}', { position: written(at) })}</button>
      ${at.includes(0) ? html`<button @click=${skipZero}>${say('Leave out 0')}</button>` : nothing}
    </p>
  </div>`;
}

export function guessPanel(guessing: Guessing): TemplateResult {
  const { letters, kind, text, result, fault, change } = guessing;
  const [x = '', y] = letters;
  const kinds = [
    ['condition', say('P-positions')],
    ['formula', say('Value')],
  ] as const;
  const write = (as: Guessing['kind'], guess: string): void =>
    change({ condition: null, formula: null, [as]: as === 'condition' ? guess || null : guess });
  const example = {
    condition: y ? `${x} = ${y}` : `${x} mod 3 = 0`,
    formula: y ? `${x} xor ${y}` : `${x} mod 3`,
  };
  const label =
    kind === 'formula'
      ? say('The value of {position} is', { position: y ? `(${x}, ${y})` : x })
      : say('{position} is a P-position when', { position: y ? `(${x}, ${y})` : x });
  const other = (as: Guessing['kind']): void => {
    if (as !== kind) write(as, '');
  };
  return html`<section class="stack guess" aria-label=${say('Test a guess')}>
    <div class="row spread">
      <strong>${say('Test a guess')}</strong>
      ${guessing.hasValues ? choice(say('What to guess'), kinds, kind, other) : nothing}
    </div>
    ${textField({
      label,
      value: text,
      fault,
      placeholder: say('such as {example}', { example: example[kind] }),
      onInput: (guess) => write(kind, guess),
    })}
    <div class="judged" role="status">${result && verdict(guessing, result)}</div>
  </section>`;
}

export interface Counting {
  letters: string[];
  frame: Frame;
  /** The ranges, as `1..100,1..50`. Nothing is counted until there are some. */
  ranges: string | null;
  result?: ResultOf<'countP'>;
  fault?: Fault;
  change: (changes: Changes) => void;
}

function countFields({ letters, ranges, change }: Counting): unknown {
  const ends = letters.map((_, index) => (ranges?.split(',')[index] ?? '').split('..'));
  const field = (index: number, end: number, label: string): TemplateResult =>
    textField({
      label,
      value: ends[index]?.[end] ?? '',
      inputMode: 'numeric',
      onInput: (text) => {
        const [first = '', last = ''] = ends[index] ?? [];
        const range = [first, last].with(end, text.replace(/,|\.{2,}/g, ''));
        change({
          count: ends
            .with(index, range)
            .map((each) => each.join('..'))
            .join(),
        });
      },
    });
  return letters.map(
    (letter, index) =>
      html`${field(index, 0, say('{letter} from', { letter }))}${field(index, 1, say('{letter} to', { letter }))}`,
  );
}

export function countPanel(counting: Counting): TemplateResult {
  const { frame, ranges, result, fault, change } = counting;
  const toggle = (event: Event): void => {
    event.preventDefault();
    const { from, size } = regionOf(frame);
    const shown = from.map((first, index) => `${first}..${first + (size[index] ?? 1) - 1}`);
    change({ count: ranges === null && shown.join() });
  };
  const found = ({ count, of, first }: ResultOf<'countP'>): TemplateResult =>
    html`<p class="effect">
        ${rich('{count, plural, one {<b>#</b> of these {of, number} is a P-position.} other {<b>#</b> of these {of, number} are P-positions.}}', { count, of })}
      </p>
      <p class="small muted">
        ${[...first.slice(0, LISTED).map(written), ...(count > LISTED ? ['…'] : [])].join(', ')}
      </p>`;
  return html`<details class="count" .open=${ranges !== null}>
    <summary @click=${toggle}>${say('Count the P-positions in a range')}</summary>
    <div class="stack">
      <div class="row ranges">${countFields(counting)}</div>
      ${faultNote(fault)}
      <div role="status">${result && found(result)}</div>
    </div>
  </details>`;
}
