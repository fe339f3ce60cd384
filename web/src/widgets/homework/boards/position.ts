/** An example, set up on the boards of the game that the question asks for. */
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { CallOptions } from '../../../engine/client';
import type { Engine } from '../../../engine/engine';
import { GrundyError } from '../../../engine/error';
import { orFault } from '../../../state/homework/variants';
import { hasOwnGame } from '../../../text/game-names';
import { textOf } from '../../../text/message';
import { say } from '../../../text/say';
import { select, type Choices } from '../../../views/controls';
import { faultNote } from '../../../views/fault';
import { editTable } from '../../play/editor';
import { replay } from '../../play/game';
import { pictureOf } from '../../play/table';
import { BoardAnswer } from './board-answer';

/** A position to begin with in the game, or with no game, one in each. None depends on the answer. */
async function starters(game: string, engine: Engine, options: CallOptions): Promise<Choices<string>> {
  const rulesets = await engine.call('rulesets', {}, options);
  const listed = rulesets.map(({ example, said }) => [example, textOf(said.title)] as const);
  if (!game) return [['nim(1)', say('Nim')], ...listed];
  const own = hasOwnGame(game) && (await engine.call('describeGame', { lines: game }, options));
  const named = rulesets.find(({ name }) => name === game.trim().toLowerCase());
  const position = own ? `${own.rule}(${own.sample})` : (named?.example ?? `${game}(1)`);
  const described = await orFault(engine.call('describePosition', { position }, options));
  if (described instanceof GrundyError) return [];
  return described.terms.map(({ text, said }) => [text, textOf(said.title)]);
}

@customElement('grundy-position-answer')
export class PositionAnswer extends BoardAnswer {
  @property() game = '';

  private readonly starters = this.compute(() => this.game, starters);

  /** What is typed need not be a whole position, and then there is no board. */
  private readonly described = this.compute(
    () => this.field.value.trim() || undefined,
    (position, engine, options) => {
      const record = { position, games: null, moves: [], first: 'left' as const, misere: false, still: true };
      return orFault(replay(record, undefined, engine, options));
    },
  );

  private opener(games: Choices<string>): unknown {
    const { onInput } = this.field;
    const [first] = games;
    if (!first) return nothing;
    const label = say('Set it up on a board');
    return html`<div class="row no-print">
      ${games.length > 1 ? select(label, [['', say('Choose a game…')], ...games], '', onInput) : html`<button @click=${() => onInput(first[0])}>${label}</button>`}
    </div>`;
  }

  protected content(): unknown {
    const { value, readonly, onInput } = this.field;
    const games = this.starters.value ?? [];
    if (!value.trim())
      return readonly ? nothing : html`${this.opener(games)}${faultNote(this.starters.error)}`;
    const game = this.described.value;
    if (!game || game instanceof GrundyError) return faultNote(this.described.error);
    if (game.start.terms.every(({ kind }) => kind === 'value')) return nothing;
    return readonly ? pictureOf(game.start, { own: game.own }) : editTable(game, games, this.hand, onInput);
  }
}
