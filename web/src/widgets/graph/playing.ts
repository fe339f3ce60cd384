/** Tokens on the graph. A move slides one along an arrow, so several are a sum of games. */
import { html, nothing } from 'lit';
import type { GraphTurn } from '../../engine/calls/graphs';
import type { LabelledGraph } from '../../engine/graph';
import { formatNames } from '../../state/graph/names';
import { paragraph, say } from '../../text/say';
import { select } from '../../views/controls';
import type { Ends, Marks, Scene } from '../../views/graph/scene';
import { tokenAnalysis } from '../../views/graph/tokens';
import { vertexName } from '../../views/graph/working';
import { tool } from '../../views/tool';
import type { Computation, Task } from '../base/computation';
import type { ChangeOptions } from '../base/rescue';
import { vertexNamed, type Activity, type Host } from './activity';
import { lastMoveOf, MOST_TOKENS, statusOf, tokenGame, type TokenGame } from './token-game';

/** Long enough to see one's own move before the reply. */
const REPLY_MILLISECONDS = 700;

const starts = () =>
  [
    ['first', say('You, then the computer')],
    ['second', say('The computer, then you')],
    ['friend', say('Two people')],
  ] as const;

export class Playing implements Activity {
  private lifted?: string;
  private placing = false;
  private hint = '';
  private readonly turn: Computation<object, GraphTurn | undefined>;

  constructor(
    private readonly host: Host,
    active: () => boolean,
  ) {
    const inputs = (): object | undefined => {
      const loaded = host.loaded();
      return loaded && active()
        ? { id: loaded.id, game: this.game(loaded.graph), placing: this.placing }
        : undefined;
    };
    const ask: Task<object, GraphTurn | undefined> = (_, engine, options) => {
      const loaded = host.loaded();
      if (!loaded) return undefined;
      const { graph, source } = loaded;
      const tokens = this.game(graph).tokens.map((vertex) => graph.name(vertex));
      return engine.call('graphTurn', { ...source, tokens }, options);
    };
    this.turn = host.compute(inputs, ask);
    host.compute(
      () => {
        const graph = host.loaded()?.graph;
        return graph && active() && !this.placing && this.game(graph).computerToMove ? inputs() : undefined;
      },
      async (input, engine, options) => {
        const pause = new Promise((resolve) => setTimeout(resolve, REPLY_MILLISECONDS));
        const [turn] = await Promise.all([ask(input, engine, options), pause]);
        const [graph, best] = [host.loaded()?.graph, turn?.moves[0]];
        if (graph && best && !options.signal?.aborted) this.move(graph, [best.from, best.to]);
      },
    );
  }

  marks(graph: LabelledGraph): Marks {
    const { tokens, moves, movable, computerToMove } = this.game(graph);
    const lifted =
      movable.length === 1 ? movable[0] : movable.find((at) => at === vertexNamed(graph, this.lifted));
    const chosen = this.placing || computerToMove ? undefined : lifted;
    return {
      labelled: () => !this.host.masked(),
      tokens,
      chosen,
      arrow: chosen === undefined ? moves.at(-1) : undefined,
    };
  }

  tools({ graph }: Scene): unknown {
    const { moves } = this.game(graph);
    const place = (): void => {
      this.placing = !this.placing;
      this.replay(graph, []);
    };
    return html`${tool(say('New game'), moves.length > 0, () => this.goBack(graph, [], say('New game.')))}
      ${tool(say('Undo'), this.beforeTurn(graph) !== undefined, () => this.undo(graph))}
      <button aria-pressed=${this.placing} @click=${place}>${say('Place tokens')}</button>`;
  }

  panel(scene: Scene): unknown {
    const { graph } = scene;
    if (this.placing) return this.placingPanel(graph);
    const game = this.game(graph);
    const advice =
      scene.chosen === undefined
        ? say('Touch a token, then where it goes.')
        : say('Touch the end of one of its arrows.');
    const waits = game.movable.length > 0 && !game.computerToMove;
    const setStart = (start: string): void => {
      this.host.change({
        opponent: start === 'friend' && start,
        turn: start === 'second' && start,
        moves: null,
      });
    };
    return html`<p class="headline status ${game.movable.length > 0 ? '' : 'effect'}">
        <strong>${statusOf(game)}</strong>
      </p>
      ${game.moves.length > 0 ? html`<p>${lastMoveOf(graph, game)}</p>` : nothing}
      ${waits ? html`<p class="muted no-print">${this.hint || advice}</p>` : nothing}
      ${this.host.masked() ? nothing : this.analysis(scene, game)}
      <div class="no-print">${select(say('Players'), starts(), game.players, setStart)}</div>`;
  }

  choose({ graph, chosen }: Scene, vertex: number | undefined): void {
    const { tokens, movable, computerToMove } = this.game(graph);
    this.hint = '';
    if (vertex === undefined) {
      this.lifted = undefined;
    } else if (this.placing) {
      if (tokens.length < MOST_TOKENS) this.place(graph, [...tokens, vertex]);
    } else if (!computerToMove && movable.length > 0) {
      const reaching = movable.filter((from) => graph.options(from).includes(vertex));
      const unambiguous = chosen === undefined && reaching.length === 1 && !movable.includes(vertex);
      const from = unambiguous ? reaching[0] : reaching.find((each) => each === chosen);
      if (from !== undefined) this.move(graph, [from, vertex]);
      else this.lift(graph, vertex, chosen, movable.includes(vertex));
    }
    this.host.update();
  }

  /** Takes back the reader's last move, with any reply to it. */
  undo(graph: LabelledGraph): void {
    const kept = this.beforeTurn(graph);
    if (kept) this.goBack(graph, kept, say('Taken back.'), { offer: false });
  }

  private beforeTurn(graph: LabelledGraph): Ends[] | undefined {
    const { moves, ours, players } = this.game(graph);
    const undone = players === 'friend' || !ours ? 1 : 2;
    return moves.length >= undone ? moves.slice(0, -undone) : undefined;
  }

  private goBack(graph: LabelledGraph, kept: Ends[], words: string, options?: ChangeOptions): void {
    this.replay(graph, kept, options);
    this.host.announce(paragraph(words, statusOf(this.game(graph))));
  }

  private game(graph: LabelledGraph): TokenGame {
    return tokenGame(graph, this.host);
  }

  private analysis(scene: Scene, { tokens, movable }: TokenGame): unknown {
    const turn = this.turn.fresh;
    return turn && movable.length > 0 ? tokenAnalysis(scene, tokens, turn) : nothing;
  }

  private placingPanel(graph: LabelledGraph): unknown {
    const { tokens } = this.game(graph);
    const removeButton = (vertex: number, index: number): unknown => {
      const remove = (): void => {
        this.place(
          graph,
          tokens.filter((_, other) => other !== index),
        );
        this.host.focus(graph.name(vertex));
      };
      return html`<button
        aria-label=${say('Take a token off {name}', { name: graph.name(vertex) })}
        @click=${remove}
      >
        ${vertexName(graph, vertex)} ×
      </button>`;
    };
    const play = (): void => {
      this.placing = false;
      this.host.focus(graph.name(tokens[0] ?? 0));
    };
    return html`<p>
        ${say('Touch a vertex to put a token on it. There can be up to {most}.', { most: MOST_TOKENS })}
      </p>
      <div class="row tools">${tokens.map(removeButton)}</div>
      <p>${tool(say('Start playing'), tokens.length > 0, play, 'primary')}</p>`;
  }

  private place(graph: LabelledGraph, tokens: number[]): void {
    const names = tokens.map((vertex) => graph.name(vertex));
    this.host.change({ tokens: formatNames(names), moves: null });
    this.host.announce(
      names.length > 0 ? say('Tokens on {names}.', { names: names.join(', ') }) : say('No tokens.'),
    );
  }

  private lift(graph: LabelledGraph, vertex: number, chosen: number | undefined, movable: boolean): void {
    const name = graph.name(vertex);
    if (movable) this.lifted = vertex === chosen ? undefined : name;
    else if (chosen === undefined) this.hint = say('First touch a token that can move.');
    else this.hint = say('No arrow leads from {from} to {to}.', { from: graph.name(chosen), to: name });
    if (this.hint || this.lifted)
      this.host.announce(this.hint || say('Now choose where the token on {name} goes.', { name }));
  }

  private replay(graph: LabelledGraph, moves: Ends[], options?: ChangeOptions): void {
    this.lifted = undefined;
    this.hint = '';
    this.host.change(
      { moves: formatNames(moves.flat().map((vertex) => graph.name(vertex))) || null },
      options,
    );
    this.host.update();
  }

  private move(graph: LabelledGraph, move: Ends): void {
    const { moves, ours, computerToMove: computer } = this.game(graph);
    this.replay(graph, [...moves, move], { automatic: computer });
    const game = this.game(graph);
    this.host.announce(paragraph(lastMoveOf(graph, game), statusOf(game)));
    this.host.emit('move', { from: graph.name(move[0]), to: graph.name(move[1]), computer });
    if (game.movable.length === 0) this.host.emit('end', { won: ours });
  }
}
