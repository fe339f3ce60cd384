/** `<grundy-value>`: the value of any game, who wins it, and the working and pictures behind both. */
import { html, nothing, type CSSResultGroup } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Thermograph, ValueSummary, Working } from '../../engine/calls/values';
import { reasonOf } from '../../text/message';
import { say } from '../../text/say';
import { choice, examples, textField, tick } from '../../views/controls';
import { dimmed } from '../../views/dimmed';
import { faultNote } from '../../views/fault';
import { mathStyles } from '../../views/math';
import { revealButton } from '../../views/reveal';
import { comparison, type Comparison } from '../../views/value/comparison';
import { gameTree } from '../../views/value/game-tree';
import { descent, numberLine } from '../../views/value/number-line';
import type { Stepping } from '../../views/value/steps';
import { valueStyles } from '../../views/value/styles';
import { summaryView } from '../../views/value/summary';
import { cooledGame, taxSlider } from '../../views/value/tax';
import { taxStyles } from '../../views/value/theory.styles';
import { isHot, thermograph } from '../../views/value/thermograph';
import { givesAway } from '../../views/value/words';
import { pagedWorking, WorkingLines } from '../../views/value/working';
import { Widget, type Changes } from '../base/widget';
import { exampleGames, HOT_GAME } from './examples';
import { ValueModel, ZOOMED_DAYS } from './model';
import { TOPICS } from './topics/index';

@customElement('grundy-value')
export class ValueWidget extends ValueModel {
  static override styles: CSSResultGroup = [
    Widget.styles,
    mathStyles,
    valueStyles,
    taxStyles,
    TOPICS.map(({ styles }) => styles ?? []),
  ];

  private load(changes: Changes): void {
    this.change({ inside: null, step: null, tax: null, ...changes });
  }

  /** For a button that is about to vanish, and would take the keyboard's place with it. */
  private jump(changes: Changes): void {
    this.change(changes);
    this.renderRoot.querySelector<HTMLElement>('.game')?.focus({ preventScroll: true });
  }

  private readonly open = (position: string): void => {
    if (position !== this.summary.value?.text) this.jump({ inside: position, step: null, tax: null });
  };

  private editor(): unknown {
    const games = exampleGames();
    const chosen = games.find(([{ position }]) => position === this.typed)?.[0];
    const fault = this.inside === null ? this.summary.error : undefined;
    if (this.readonly || this.hides('position')) return faultNote(fault, this.typed);
    return html`<div class="stack no-print">
      ${textField({ label: say('Game'), value: this.typed, fault, onInput: (position) => this.load({ position }) })}
      ${
        this.hides('examples')
          ? nothing
          : examples(games, chosen, (example) =>
              this.load({ mode: null, versus: null, first: null, ...example }),
            )
      }
    </div>`;
  }

  private wayBack(): unknown {
    if (this.inside === null) return nothing;
    return html`${faultNote(this.summary.error, this.inside)}
      <p class="note row">
        <span class="grow">${say('G is now a position inside the game.')}</span>
        <button class="no-print" @click=${() => this.jump({ inside: null, step: null, tax: null })}>
          ${say('Back to the whole game')}
        </button>
      </p>`;
  }

  private revealButton(game: ValueSummary): unknown {
    return revealButton(() => {
      this.reveal('answer');
      this.announceSummary(game);
    });
  }

  private summaryPanel(game: ValueSummary): unknown {
    const pictured = game.hasBoard && !this.hides('picture');
    if (this.hides('summary')) return this.concealed ? this.revealButton(game) : nothing;
    return summaryView(game, {
      question: this.concealed ? this.revealButton(game) : undefined,
      picture: pictured
        ? html`<grundy-play position=${game.text} mode="picture" bare></grundy-play>`
        : undefined,
      hides: (part) => this.hides(part),
      onOpen: this.open,
    });
  }

  private modeBar(): unknown {
    if (this.hides('controls')) return nothing;
    const mask = (masked: boolean): void => {
      this.change({ masked, step: null });
    };
    const several = this.shownMode && this.modes.length > 1;
    return html`<div class="row modes no-print">
      ${several ? choice(say('View'), this.modes, this.shownMode, (mode) => this.change({ mode, step: null })) : nothing}
      ${tick(say('Hide answers'), this.masked, mask)}
    </div>`;
  }

  private differencePanel(found: Comparison | undefined, concealed: boolean): unknown {
    if (!found) return nothing;
    const { text } = found;
    const parts = `position examples rules${concealed ? ' analysis' : ''}`;
    const board = keyed(
      text,
      html`<grundy-play class="no-print" position=${text} hide=${parts}></grundy-play>`,
    );
    return html`${concealed ? nothing : comparison(found)} ${this.hides('play') ? nothing : board}`;
  }

  private comparePanel(game: ValueSummary): unknown {
    const found = this.comparison.kept(([first]) => first === game.text);
    return html`${textField({
      label: say('Compare G with'),
      value: this.versus ?? '0',
      fault: this.comparison.error,
      readonly: this.readonly,
      onInput: (versus) => this.change({ versus }),
    })}
    ${dimmed(this.comparison.stale, this.differencePanel(found, this.concealed))}`;
  }

  private readonly offerDifference = (a: string, b: string): unknown => {
    const open = this.asked?.[0] === a && this.asked[1] === b;
    return html`<p class="no-print">
        <button class="small" aria-expanded=${open} @click=${() => (this.asked = open ? undefined : [a, b])}>
          ${say('Why? Play the difference')}
        </button>
      </p>
      ${open ? html`${faultNote(this.difference.error)} ${this.differencePanel(this.difference.fresh, false)}` : nothing}`;
  };

  private workingPanel(game: string, working: Working): unknown {
    const toLine = html`<p class="no-print">
      <button class="small" @click=${() => this.jump({ mode: 'number' })}>
        ${say('See it on the number line')}
      </button>
    </p>`;
    const reachable = !this.hides('number') && !this.hides('controls') && !this.concealed;
    const actions = {
      open: this.open,
      difference: this.offerDifference,
      numberLine: reachable ? toLine : nothing,
    };
    return pagedWorking(new WorkingLines(game, working, actions), this.stepping);
  }

  private get stepping(): Stepping {
    return {
      step: this.step,
      first: this.concealed ? 0 : 1,
      onStep: (step, words) => {
        this.change({ step });
        this.announce(words);
      },
    };
  }

  private readonly replaceGame = (position: string): void =>
    this.jump({ position, inside: null, step: null, tax: null });

  private topicPanel(): unknown {
    const found = this.topic.input?.mode === this.shownMode ? this.topic.kept(() => false) : undefined;
    if (!found) return faultNote(this.topic.error);
    if (typeof found !== 'function')
      return this.concealed ? givesAway() : html`<p class="note">${reasonOf(found)}</p>`;
    return found({
      concealed: this.concealed,
      stepping: this.stepping,
      first: this.first === 'right' ? 'right' : 'left',
      change: (changes) => this.change(changes),
      open: this.open,
      load: this.readonly ? undefined : this.replaceGame,
    });
  }

  private thermographPanel(graph: Thermograph): unknown {
    const isOfGraph = this.cooled.input?.position === this.view.input?.position;
    const cooled = isOfGraph ? this.cooled.kept(() => false) : undefined;
    const onTax = (tax: string): void => this.change({ tax: tax === '0' ? null : tax });
    const panel = html`${taxSlider(graph.taxes, this.tax ?? '0', cooled, onTax)}
    ${cooled ? cooledGame(cooled) : faultNote(this.cooled.error, this.tax ?? '')}`;
    return thermograph(graph, this.walls, { cooled, onTax, panel });
  }

  private viewPanel(game: ValueSummary): unknown {
    const { mode, position = game.text } = this.view.input ?? {};
    const shown = mode === this.shownMode ? this.view.kept(() => false) : undefined;
    const { working, line, tree, graph, refusal } = shown ?? {};
    const option = (text: string, name: 'canonical' | 'zoom' | 'walls'): unknown =>
      html`<p class="no-print">${tick(text, this[name], (on) => this.change({ [name]: on }))}</p>`;
    if (this.shownMode === 'compare') return this.comparePanel(game);
    if (TOPICS.some((topic) => topic.mode === this.shownMode)) return this.topicPanel();
    // Each of these views needs the value, and would search for a long time before it too gave up.
    if (game.value === undefined)
      return game.pending ? nothing : html`<p class="note">${say('Its value is too large to work out.')}</p>`;
    if (refusal) return html`<p class="note">${refusal}</p>`;
    if (working) return this.workingPanel(position, working);
    if (this.shownMode === 'tree') {
      return html`${game.value && !this.concealed ? option(say('Canonical form'), 'canonical') : nothing}
      ${tree ? gameTree(tree, this.concealed, this.open) : faultNote(this.view.error)}`;
    }
    if ((line ?? graph) && this.concealed) return givesAway();
    if (this.shownMode === 'number') {
      const deep = descent(this.view.value?.line?.births).length > ZOOMED_DAYS + 1 || this.zoom;
      return html`${deep ? option(say('Zoom in on the last days'), 'zoom') : nothing}
      ${line ? numberLine(line) : faultNote(this.view.error)}`;
    }
    if (!graph) return faultNote(this.view.error);
    const offer = html`<p class="no-print">
      <button @click=${() => this.replaceGame(HOT_GAME)}>${say('Try a hot game')}</button>
    </p>`;
    return html`${this.thermographPanel(graph)}
    ${isHot(graph) ? option(say('Show the options’ walls'), 'walls') : this.readonly ? nothing : offer}`;
  }

  private stage(game: ValueSummary): unknown {
    const { shownMode } = this;
    if (!shownMode && this.hides('controls')) return nothing;
    return html`<div class="stack" data-stage=${shownMode ?? nothing}>
      ${this.modeBar()} ${shownMode ? html`<div class="stack view">${this.viewPanel(game)}</div>` : nothing}
    </div>`;
  }

  protected content(): unknown {
    const game = this.summary.value;
    return html`${this.editor()} ${this.wayBack()}
    ${
      game
        ? html`<div class="stack game holds-focus" tabindex="-1" ?inert=${this.summary.stale}>
            ${this.summaryPanel(game)} ${this.stage(game)}
          </div>`
        : nothing
    }`;
  }
}
