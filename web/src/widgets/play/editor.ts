/** Changes a position on its boards: each term's own editor, and terms added, negated and removed. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Term } from '../../engine/calls/positions';
import { say } from '../../text/say';
import { boardFor } from '../../views/boards/index';
import { titleOf } from '../../views/boards/words';
import { select, tick, type Choices } from '../../views/controls';
import type { Game } from './game';
import type { Hand } from './hand';
import { arena, heading, stillScene } from './table';

type Written = Pick<Term, 'text' | 'negated'>;

const spell = (terms: Written[]): string =>
  terms.map(({ text, negated }, index) => (negated ? `- ${text}` : index > 0 ? `+ ${text}` : text)).join(' ');

export function editTable(
  { start: { terms, text }, own }: Game,
  games: Choices<string>,
  hand: Hand,
  onEdit: (position: string) => void,
): TemplateResult {
  const card = (term: Term, index: number): TemplateResult => {
    const change = (changes: Partial<Written>): void =>
      onEdit(spell(terms.with(index, { ...term, ...changes })));
    const board = boardFor(term);
    const editor = board.edit?.(
      stillScene(term, {
        live: true,
        own: own.get(term.name),
        draft: hand.drafts[index] ?? {},
        note: (notes) => hand.note(index, notes),
      }),
      (text) => change({ text }),
    );
    const fallback = (): TemplateResult =>
      html`<div class="board">${board.draw(stillScene(term, { own: own.get(term.name) }))}</div>
        <p class="hint">${say('Change this one by typing.')}</p>`;
    return html`<div class="card editing">
      <p class="title">${heading(term)}</p>
      ${arena(term, editor ?? fallback())}
      <div class="row">
        ${term.impartial && !term.negated ? nothing : tick(say('Negate'), term.negated, (negated) => change({ negated }))}
        ${
          terms.length > 1
            ? html`<button
                aria-label=${say('Remove {game}', { game: titleOf(term) })}
                @click=${() => onEdit(spell(terms.toSpliced(index, 1)))}
              >
                ${say('Remove')}
              </button>`
            : nothing
        }
      </div>
    </div>`;
  };
  const add = (position: string): void => {
    if (position) onEdit(`${text} + ${position}`);
  };
  return html`<div
      class="table ${terms.length > 1 ? 'sum' : ''}"
      tabindex="-1"
      role="group"
      aria-label=${say('Boards')}
    >
      ${terms.map(card)}
    </div>
    <div class="row">
      ${select(say('Add to the sum'), [['', say('Choose a game…')], ...games], '', add)}
    </div>`;
}
