/** A move, or several, pointed out on the board. The board stays as it is, so that a slip costs nothing. */
import { css, html, nothing, type CSSResultGroup } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Control } from '../../../engine/calls/controls';
import type { PlayMove } from '../../../engine/calls/positions';
import { byName } from '../../../text/game-names';
import { say } from '../../../text/say';
import { NONE } from '../../../views/answers/field';
import { asCaption, wordsIn } from '../../../views/boards/words';
import { faultNote } from '../../../views/fault';
import { spoken } from '../../../views/typeset';
import { replay, type Game } from '../../play/game';
import { wholeNumbers } from '../../play/hand';
import { pictureOf, playTable } from '../../play/table';
import { BoardAnswer } from './board-answer';

@customElement('grundy-move-answer')
export class MoveAnswer extends BoardAnswer {
  static override styles: CSSResultGroup = [
    BoardAnswer.styles,
    css`
      .chosen {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 0.5em;
        min-height: 2.6em;
        padding: 0.2em 0.3em 0.2em 0.8em;
        border-left: 0.25em solid var(--accent);
        border-radius: var(--radius);
        background: var(--accent-soft);
        overflow-wrap: anywhere;
      }
      .chosen button {
        flex: none;
      }
    `,
  ];

  @property({ attribute: false }) control!: Extract<Control, { kind: 'move' }>;
  /** By where they lead. Two moves may lead to one position, and a large heap's are not listed. */
  private readonly made = new Map<string, PlayMove>();

  private readonly game = this.compute(
    () => this.control,
    ({ position, player, misere }, engine, options) =>
      replay(
        { position, games: null, moves: [], first: player, misere, still: false },
        undefined,
        engine,
        options,
      ),
  );

  private readonly check = this.compute(
    () => this.hand.attempt,
    async ({ touch, ...place }, engine, options) => {
      const { position, player, misere } = this.control;
      const args = { position, player, misere, ...place, touch: wholeNumbers(touch) };
      this.choose(await engine.call('makeMove', args, options));
    },
  );

  private get lines(): string[] {
    return this.field.value.split('\n').filter((line) => line && line !== NONE);
  }

  private choose(move: PlayMove): void {
    const others = this.control.several ? this.lines.filter((line) => line !== move.to) : [];
    this.made.set(move.to, move);
    this.hand.attempt = undefined;
    this.hand.drafts = { [move.term]: { way: this.hand.drafts[move.term]?.way } };
    this.field.onInput([...others, move.to].join('\n'));
    const words = this.game.value ? wordsIn(this.game.value.start, move, spoken) : '';
    this.announce(say('Chosen: {move}.', { move: words }));
  }

  private moveTo({ moves }: Game, line = ''): PlayMove | undefined {
    return this.made.get(line) ?? moves.find(({ to }) => to === line);
  }

  private item(game: Game, line: string): unknown {
    const move = this.moveTo(game, line);
    const words = move ? asCaption(wordsIn(game.start, move)) : byName(line);
    const remove = (): void => this.field.onInput(this.lines.filter((each) => each !== line).join('\n'));
    const button = html`<button
      class="chip no-print"
      aria-label=${say('Remove: {move}', { move: words })}
      @click=${remove}
    >
      ${say('Remove')}
    </button>`;
    return html`<p class="chosen">
      <span translate=${move ? nothing : 'no'}>${words}</span>${this.field.readonly ? nothing : button}
    </p>`;
  }

  private board(game: Game): unknown {
    const { player } = this.control;
    const { hand } = this;
    const { attempt } = hand;
    return playTable({
      game,
      seats: { opponent: 'friend', side: player, first: player },
      hand,
      chosen: this.moveTo(game, this.lines.at(-1)),
      open: true,
      waiting: false,
      rules: false,
      refusal: attempt && this.check.error && { term: attempt.term, fault: this.check.error },
    });
  }

  protected content(): unknown {
    const { field, lines } = this;
    const game = this.game.fresh;
    if (!game) return faultNote(this.game.error);
    const none = field.value === NONE;
    // One press must not wipe a list.
    const noMove = html`<p>
      <button
        aria-pressed=${none}
        ?disabled=${field.readonly || lines.length > 1}
        @click=${() => field.onInput(none ? '' : NONE)}
      >
        ${say('There is no winning move')}
      </button>
    </p>`;
    return html`${field.readonly ? pictureOf(game.start, { own: game.own }) : this.board(game)}
    ${lines.map((line) => this.item(game, line))} ${field.readonly && !none ? nothing : noMove}`;
  }
}
