/** The state of `<grundy-play>`, and all that changes it: moves, the computer's replies, undo and redo. */
import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { PlayMove } from '../../engine/calls/positions';
import type { GrundyError } from '../../engine/error';
import { flag, Widget } from '../base/widget';
import type { Computation } from '../base/computation';
import type { Work } from '../base/rescue';
import { Forethought } from './forethought';
import { other, playedMoves, readMoves, replay, turnOf, writeMove, type Game, type GameRecord } from './game';
import { Hand, wholeNumbers } from './hand';
import { askReply, PAUSE_MILLISECONDS } from './questions';
import { showLatest } from './scrolling';
import { isComputer, newsOf, OPPONENTS, writeHandovers, type Seats } from './seats';
import { OPENING } from './setup';

export abstract class Match extends Widget {
  @property() position: string | null = null;
  @property() moves: string | null = null;
  @property() opponent: string | null = null;
  @property() side: string | null = null;
  @property() turn: string | null = null;
  @property() handovers: string | null = null;
  @property() mode: string | null = null;
  @property(flag) misere = false;

  protected readonly hand = new Hand(this);
  /** The longest line that the present game is the beginning of, for Redo. */
  private line: string[] = [];
  /** What to tell the page and a screen reader, once the game has caught up with `moves`. */
  private news?: 'move' | 'jump';
  private shown?: Game;
  /** The position in which a perfect opponent had to guess. */
  protected guessedAt?: string;
  private readonly forethought = new Forethought(PAUSE_MILLISECONDS);

  protected readonly game: Computation<GameRecord, Game> = this.compute(
    () => ({
      position: this.position ?? OPENING,
      games: this.games,
      moves: this.editing ? [] : readMoves(this.moves),
      first: this.seats.first,
      misere: this.misere,
      still: this.editing || this.mode === 'picture',
    }),
    (record, engine, options) => replay(record, this.game.value, engine, options),
  );

  protected readonly reply = this.compute(
    () => {
      const game = this.running;
      const due = game && isComputer(this.seats, game.toMove);
      return due ? { ...turnOf(game), fallible: this.seats.opponent === 'fallible' } : undefined;
    },
    async (input, engine, options) => {
      const { move, guessed } = await askReply(input, this.forethought, engine, options);
      this.guessedAt = guessed ? move?.to : undefined;
      if (move) this.commit(move);
    },
  );

  protected readonly check = this.compute(
    () => this.running && this.hand.attempt && { ...turnOf(this.running), ...this.hand.attempt },
    async ({ touch, ...turn }, engine, options) => {
      this.commit(await engine.call('makeMove', { ...turn, touch: wholeNumbers(touch) }, options));
    },
  );

  protected get seats(): Seats {
    const side = this.side?.toLowerCase() === 'right' ? 'right' : 'left';
    const opponent = OPPONENTS.find((name) => name === this.opponent?.toLowerCase()) ?? OPPONENTS[0];
    const first = this.turn?.toLowerCase() === 'second' ? other(side) : side;
    return { opponent, side, first, handovers: this.handovers?.match(/\d{1,6}/g)?.map(Number) };
  }

  protected override get work(): Work {
    return { typed: ['position'], built: ['moves'] };
  }

  protected get editing(): boolean {
    return this.mode === 'edit' && !this.readonly;
  }

  /** The game, if it is up to date and someone is to move in it. */
  protected get running(): Game | undefined {
    const game = this.game.fresh;
    return game && !game.winner && !game.record.still ? game : undefined;
  }

  protected override get fault(): GrundyError | undefined {
    return super.fault ?? this.game.fresh?.damage;
  }

  /** The nearest earlier or later point of the line at which the reader is to move, or the line's end. */
  protected stop(step: 1 | -1): number | undefined {
    const { seats, line } = this;
    const played = this.game.value?.plies.length ?? 0;
    const readers = (ply: number): boolean => !isComputer(seats, ply % 2 ? other(seats.first) : seats.first);
    for (let ply = played + step; ply >= 0 && ply <= line.length; ply += step)
      if (readers(ply) || ply === line.length) return ply;
    return undefined;
  }

  protected goTo(ply: number): void {
    this.news = 'jump';
    this.change({ moves: this.line.slice(0, ply).join() || null }, { offer: false });
  }

  protected restart(): void {
    this.line = [];
    this.news = 'jump';
    this.change({ moves: null });
    this.requestUpdate();
  }

  private commit(move: PlayMove): void {
    const { running: game, seats } = this;
    if (!game) return;
    this.line = [...playedMoves(game), writeMove(move)];
    this.news = 'move';
    this.hand.attempt = undefined;
    const handovers = seats.handovers && { handovers: writeHandovers(seats.handovers, game.plies.length) };
    this.change({ moves: this.line.join(), ...handovers }, { automatic: isComputer(seats, game.toMove) });
  }

  /** On the computer's own turn, its reply takes over what has been thought. */
  private thinkAhead(game: Game): void {
    if (!game.winner && !game.record.still && isComputer(this.seats, game.toMove)) return;
    const moves = this.seats.opponent === 'perfect' ? game.moves : [];
    const turns = moves.map(({ to }) => ({ ...turnOf(game), position: to, player: other(game.toMove) }));
    void this.forethought.ponder(game.now.text, turns);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.forethought.stop();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (['position', 'games', 'side', 'turn', 'misere'].some((name) => changed.has(name))) this.line = [];
    if (changed.has('mode')) this.hand.drafts = {};
    const game = this.game.value;
    if (!game || game === this.shown) return;
    this.shown = game;
    this.thinkAhead(game);
    void this.updateComplete.then(() => showLatest(this.renderRoot));
    this.hand.aimed = this.hand.attempt = undefined;
    if (!this.editing) this.hand.drafts = {};
    const played = playedMoves(game);
    if (!this.editing && played.some((move, ply) => move !== this.line[ply])) this.line = played;
  }

  protected override updated(changed: PropertyValues): void {
    const { news, seats } = this;
    const game = this.game.fresh;
    if (news && game) {
      this.news = undefined;
      this.announce(
        newsOf(seats, game, { jumped: news === 'jump', guessed: this.guessedAt === game.now.text }),
      );
      if (news === 'move') this.tellPage(game);
    }
    super.updated(changed);
  }

  private tellPage({ start, plies, now, toMove, winner }: Game): void {
    const positions = [start.text, ...plies.map(({ after }) => after.text)];
    const player = other(toMove);
    this.emit('move', { player, computer: isComputer(this.seats, player), to: now.text, positions });
    if (winner) this.emit('end', { winner, won: winner === this.seats.side, positions });
  }
}
