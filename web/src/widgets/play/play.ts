/** `<grundy-play>`: any sum of games, played against the computer or a friend. */
import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { say } from '../../text/say';
import { binarySumStyles } from '../../views/binary-sum';
import { boardStyles } from '../../views/boards/index';
import { textField } from '../../views/controls';
import { dimmed } from '../../views/dimmed';
import { faultNote } from '../../views/fault';
import { tool } from '../../views/tool';
import { flag, Widget, type Changes } from '../base/widget';
import { analysisOf } from './analysis';
import { editTable } from './editor';
import { FocusKeeper } from './focus';
import { other, turnOf, type Game } from './game';
import { moveList, reviewNote } from './history';
import { Match } from './match';
import { playStyles } from './play.styles';
import { askInsight, askReview, type LosingMoves, type Review } from './questions';
import { showLosingMove } from './scrolling';
import { endingOf, guessNote, isComputer, lastMoveOf, seatsAt, statusOf } from './seats';
import { exampleGames, examplePicker, misereTick, OPENING, setupPanel } from './setup';
import { pictureOf, playTable, type Table } from './table';
import { tableStyles } from './table.styles';
import { valueTables } from './value-tables';

@customElement('grundy-play')
export class PlayWidget extends Match {
  static override styles: CSSResultGroup = [
    Widget.styles,
    binarySumStyles,
    boardStyles,
    tableStyles,
    playStyles,
  ];

  @property(flag) analysis = false;
  @property(flag) table = false;

  private readonly insight = this.compute(() => {
    const game = this.game.fresh;
    return game && !game.record.still && this.analysing ? turnOf(game) : undefined;
  }, askInsight);

  private readonly review = this.compute(() => this.losingMoves(), askReview);

  private readonly unfolded = new Set<number>();
  private reviewed?: Review;
  /** The position that the editor wrote last. */
  private edited?: string;

  constructor() {
    super();
    this.addController(new FocusKeeper(this));
  }

  private get analysing(): boolean {
    return this.analysis && !this.hides('analysis');
  }

  private readonly apply = (changes: Changes): void => this.change(changes);

  protected override updated(changed: PropertyValues): void {
    const review = this.review.fresh;
    if (review !== this.reviewed) showLosingMove(this.renderRoot);
    this.reviewed = review;
    super.updated(changed);
  }

  private losingMoves(): LosingMoves | undefined {
    const game = this.game.fresh;
    if (!game?.winner || isComputer(seatsAt(this.seats, game.plies.length - 1), other(game.winner)))
      return undefined;
    const moves = game.plies.flatMap(({ player, before, after }, ply) =>
      player === game.winner
        ? []
        : [{ position: before.text, to: after.text, player, misere: this.misere, ply }],
    );
    return moves.length > 0 && !this.hides('review') ? moves.reverse() : undefined;
  }

  private positionControls(): unknown {
    const position = this.position ?? OPENING;
    const typed = !this.readonly && !this.hides('position');
    const picked = !this.readonly && !this.hides('examples');
    const fault = this.game.error;
    const field = textField({
      label: say('Position'),
      value: position,
      fault,
      onInput: (text) => this.change({ position: text, moves: null }),
    });
    const edit = html`<button
      class=${this.editing ? 'primary' : ''}
      @click=${() => this.change({ mode: !this.editing && 'edit' })}
    >
      ${this.editing ? say('Play') : say('Edit')}
    </button>`;
    const row = html`<div class="row top no-print ${picked && !this.editing && !fault ? 'brief' : ''}">
      <div class="picker">
        ${picked ? examplePicker(position, this.misere, this.apply) : nothing} ${typed ? edit : nothing}
      </div>
      ${typed ? html`<div class="grow">${field}</div>` : nothing}
    </div>`;
    return html`${typed || picked ? row : nothing} ${typed ? nothing : faultNote(fault, position)}`;
  }

  private status(game: Game): unknown {
    const { seats } = this;
    const colour = game.start.impartial ? 'both' : (game.winner ?? game.toMove);
    const phase = game.winner ? 'over' : isComputer(seats, game.toMove) ? 'waiting' : '';
    const ending = game.winner || game.plies.length === 0 ? endingOf(seats, game) : '';
    const guess = this.guessedAt === game.now.text ? guessNote() : '';
    const misere =
      game.record.misere && !ending ? html`<span class="muted small">${say('misère')}</span>` : nothing;
    return html`<div class="status for-${colour} ${phase}">
      <p><strong>${statusOf(seats, game)}</strong> ${misere}</p>
      <p class="small said">${lastMoveOf(seats, game)} ${guess} ${ending}</p>
    </div>`;
  }

  private actions(game: Game): unknown {
    const travel = (label: string, ply: number | undefined): unknown =>
      tool(label, ply !== undefined, () => this.goTo(ply ?? 0));
    const undo = html`${travel(say('Undo'), this.stop(-1))}${travel(say('Redo'), this.stop(1))}`;
    const restart = tool(say('New game'), true, () => this.restart(), game.winner ? 'primary' : '');
    const analyse = html`<button
      class="last"
      aria-pressed=${this.analysis}
      @click=${() => this.change({ analysis: !this.analysis })}
    >
      ${say('Analysis')}
    </button>`;
    const parts = Object.entries({ undo, restart, analysis: analyse }).filter(([part]) => !this.hides(part));
    return parts.length > 0
      ? html`<div class="row actions no-print">${parts.map(([, part]) => part)}</div>`
      : nothing;
  }

  private analysisPanel(table: Table): unknown {
    const { error } = this.insight;
    const body = table.insight
      ? analysisOf(table, table.insight, this.unfolded)
      : html`<p class="muted">${say('Working it out…')}</p>`;
    return html`<div class="panel stack analysis effect opens" role="group" aria-label=${say('Analysis')}>
      ${error ? faultNote(error) : body}
    </div>`;
  }

  private playing(game: Game): unknown {
    const { seats } = this;
    const { attempt } = this.hand;
    // Values are only ever shown beside the position that they belong to.
    const current = JSON.stringify(this.insight.input) === JSON.stringify(turnOf(game));
    const going = !this.game.error && !game.winner;
    const table: Table = {
      game,
      seats,
      hand: this.hand,
      open: going && !isComputer(seats, game.toMove),
      waiting: going && isComputer(seats, game.toMove),
      insight: this.analysing && current ? this.insight.value : undefined,
      rules: !this.hides('rules'),
      refusal: attempt && this.check.error && { term: attempt.term, fault: this.check.error },
    };
    const review = this.review.fresh;
    const goBack = this.hides('undo') ? undefined : (ply: number): void => this.goTo(ply);
    const rules = { impartial: game.start.impartial, misere: this.misere, switchable: !this.hides('misere') };
    const side = [
      this.analysing ? this.analysisPanel(table) : nothing,
      this.readonly || this.hides('setup')
        ? nothing
        : setupPanel(seats, game.plies.length, rules, this.apply),
      this.hides('moves') ? nothing : moveList(seats, game, review),
    ];
    const alone = side.slice(0, 2).every((part) => part === nothing);
    return html`<div class="beside">
      <div class="main stack">
        <div class=${game.winner ? 'effect' : ''}>
          ${this.status(game)}
          <div role="status">${review ? reviewNote(seats, game, review, goBack) : nothing}</div>
        </div>
        ${faultNote(game.damage ?? this.reply.error ?? this.review.error)} ${playTable(table)}
        ${this.actions(game)} ${alone ? side : nothing}
      </div>
      ${alone ? nothing : html`<div class="side stack">${side}</div>`}
    </div>`;
  }

  protected content(): unknown {
    const game = this.game.value;
    // The editor is the way back from a position of its own making.
    const stale = this.game.error !== undefined && !(this.editing && this.position === this.edited);
    if (this.mode === 'picture')
      return html`${dimmed(stale, game && pictureOf(game.now, { rules: !this.hides('rules'), own: game.own }))}${faultNote(this.fault, this.position ?? '')}`;
    const edit = (position: string): void => {
      this.edited = position;
      this.change({ position, moves: null }, { offer: this.moves !== null });
    };
    const body =
      game && (game.record.still ? editTable(game, exampleGames(), this.hand, edit) : this.playing(game));
    // Misère play of a partizan game is refused, and the way out must be in reach.
    const stranded = this.game.error?.id === 'misere-partizan' && !this.readonly;
    const tabled = game && !game.record.still && !this.hides('analysis') && !this.hides('table');
    const tables = tabled ? valueTables(game, this.table, (table) => this.change({ table })) : nothing;
    return html`${this.positionControls()}
    ${stranded ? misereTick(true, this.apply) : dimmed(stale, [body, tables])}`;
  }
}
