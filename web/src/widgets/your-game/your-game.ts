/** `<grundy-your-game>`: type the rules of a game, and get its scale or table of values, and its board. */
import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { GameDescription } from '../../engine/calls/own-games';
import { bracketed } from '../../text/game-names';
import { textOf } from '../../text/message';
import { say } from '../../text/say';
import { choice, examples, textField, tick } from '../../views/controls';
import { cycleNote } from '../../views/cycle';
import { faultNote } from '../../views/fault';
import { Widget, type Changes } from '../base/widget';
import { HELD, YourGameModel, type View } from './model';
import { onwardLinks } from './onward';
import { crib, previewOf, readBack } from './reading';
import { yourGameStyles } from './styles';

/** The attributes that make sense for one game alone. */
const OF_A_GAME = ['lines', 'name', 'about', 'at', 'moves', 'heap', ...HELD.table];

@customElement('grundy-your-game')
export class YourGameWidget extends YourGameModel {
  static override styles: CSSResultGroup = [Widget.styles, yourGameStyles];

  /** The reader's own game, which a starting point has replaced. */
  @state() private own?: Changes;
  /** The starting points are wrapped, and not in one row that scrolls. */
  @state() private allStarts = false;
  /** The rules wait behind a button. They do at first if a link opens on the board, since it is for playing. */
  @state() private folded = false;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!this.hasUpdated) this.folded = this.view === 'play';
  }

  private begin(lines: string): void {
    const now = Object.fromEntries(OF_A_GAME.map((name) => [name, this.getAttribute(name)]));
    if (this.lines !== null && !this.start) this.own = now;
    const blank = Object.fromEntries(OF_A_GAME.map((name) => [name, null]));
    this.change({
      ...blank,
      ...(lines === this.own?.lines ? this.own : { lines }),
      misere: false,
      view: null,
    });
  }

  private startingPoints(): unknown {
    const own = typeof this.own?.lines === 'string' ? [[this.own.lines, say('Your own')] as const] : [];
    const starts = (this.starts.value ?? []).map(({ lines, said }) => [lines, textOf(said.title)] as const);
    return html`<div class="starts no-print ${this.allStarts ? 'all' : ''}">
      ${examples([...own, ...starts], this.linesText, (lines) => this.begin(lines))}
      <button class="chip" aria-expanded=${this.allStarts} @click=${() => (this.allStarts = !this.allStarts)}>
        ${this.allStarts ? say('Fewer') : say('All')}
      </button>
    </div>`;
  }

  private editor(): unknown {
    const { described, linesText: value } = this;
    const problem = this.preview.fresh?.problem;
    const fault = described.error ?? (problem && { ...problem, code: 'limit' as const });
    if (this.readonly)
      return html`<pre><code>${value}</code></pre>
        ${faultNote(fault, value)}`;
    const rows = Math.max(2, value.split('\n').length);
    return textField({
      label: say('Rules, one kind of move to a line'),
      value,
      rows,
      fault,
      onInput: (lines) => this.change({ lines, moves: null }),
    });
  }

  private trial(game: GameDescription): unknown {
    const { value, error } = this.preview;
    const field = textField({
      label: say('Position'),
      value: this.atText,
      fault: error?.argument === 'at' ? error : undefined,
      readonly: this.readonly,
      onInput: (at) => this.change({ at, heap: null, moves: null }),
    });
    // The preview's outcomes are those of normal play, and would give away a scale that is being filled in.
    const filling = this.shownView === 'scale' && this.hasAttribute('mode');
    const answers = !this.masked && !this.misere && !filling;
    return html`<div class="panel stack trial">
      ${field} ${error?.argument === 'at' ? nothing : faultNote(error)}
      <div class="stack" ?inert=${this.preview.stale}>${value && previewOf(value, game, answers)}</div>
    </div>`;
  }

  private nameFields({ title, about }: GameDescription): unknown {
    if (this.readonly || (title ?? about)) return nothing;
    const { naming } = this;
    const fault = this.described.fresh?.nameFault;
    const field = (name: 'name' | 'about', label: string, rows: number): unknown =>
      textField({
        label,
        rows,
        prose: true,
        value: naming[name],
        onInput: (text) => this.change({ [name]: text.replaceAll('\n', ' ') }),
      });
    return html`<details class="small no-print">
        <summary>${say('Name it')}</summary>
        <div class="stack">
          ${field('name', say('Name'), 1)}${field('about', say('The rules in a sentence'), 2)}
        </div>
      </details>
      ${faultNote(fault)}`;
  }

  private rules(): unknown {
    const { value, stale } = this.described;
    const reading =
      value &&
      html`<div class="stack" ?inert=${stale}>
        ${readBack(value.typed)} ${cycleNote(this.preview.value?.cycle)}
        ${this.hides('preview') ? nothing : this.trial(value.game)}
      </div>`;
    return html`<div class="stack rules">
      ${this.editor()} ${reading}
      ${this.readonly ? nothing : html`<div>${value && this.nameFields(value.typed)}${crib()}</div>`}
    </div>`;
  }

  /** The widget for a view. What the reader changes in it is kept here, so that a link carries it. */
  private inner(view: View, game: GameDescription): unknown {
    const { rule } = game;
    const { misere, masked } = this;
    const held = (name: string): unknown => live(this.getAttribute(name) ?? nothing);
    const keep = ({ detail }: CustomEvent<{ attributes: Changes; automatic?: boolean }>): void => {
      const names: readonly string[] = [...HELD[view], 'misere'];
      const changes = Object.entries(detail.attributes).filter(([name]) => names.includes(name));
      // That widget makes its own offer to bring work back.
      const options = { automatic: detail.automatic, offer: false };
      if (changes.length > 0) this.change(Object.fromEntries(changes), options);
    };
    const play = (position: string): void =>
      this.change({ at: bracketed(position), moves: null, view: 'play' });
    if (view === 'scale') {
      const explored = !masked && !this.hasAttribute('mode');
      return html`<grundy-scale
        bare
        readonly
        hide=${masked ? 'rule modes' : 'rule'}
        rule=${rule}
        heap=${live(this.getAttribute('heap') ?? (explored && /^\d{1,6}$/.test(this.atText) ? this.atText : nothing))}
        mode=${masked ? 'build' : held('mode')}
        show=${held('show')}
        revealed=${held('revealed')}
        ?misere=${misere}
        @grundy-change=${keep}
      ></grundy-scale>`;
    }
    if (view === 'table') {
      return html`<grundy-table
        bare
        hide="rule rules settings"
        rule=${rule}
        start=${held('start')}
        size=${held('size')}
        from=${held('from')}
        cell=${held('cell')}
        show=${held('show')}
        formula=${held('formula')}
        condition=${held('condition')}
        count=${held('count')}
        revealed=${held('revealed')}
        ?misere=${misere}
        ?masked=${masked}
        .onPlay=${this.hides('play') ? undefined : play}
        @grundy-change=${keep}
      ></grundy-table>`;
    }
    return html`<grundy-play
      bare
      hide="position examples table misere ${masked ? 'analysis' : ''}"
      position="${rule}(${this.atText})"
      moves=${held('moves')}
      opponent=${held('opponent')}
      side=${held('side')}
      turn=${held('turn')}
      handovers=${held('handovers')}
      analysis=${held('analysis')}
      ?misere=${misere}
      @grundy-change=${keep}
    ></grundy-play>`;
  }

  private picture(game: GameDescription): unknown {
    const { shownView: shown, views, misere, masked } = this;
    if (!shown) return nothing;
    const names = {
      scale: say('Scale'),
      table: game.hasScale ? say('Table and guess') : say('Table'),
      play: say('Play it'),
    };
    const tabs = views.map((view) => [view, names[view]] as const);
    const fold = html`<button
      class="chip fold"
      aria-expanded=${!this.folded}
      @click=${() => (this.folded = !this.folded)}
    >
      ${this.folded ? say('Show the rules') : say('Hide the rules')}
    </button>`;
    const switches = html`${(game.impartial || misere) && !this.readonly ? tick(say('Misère'), misere, (on) => this.change({ misere: on, moves: null })) : nothing}
    ${tick(say('Hide answers'), masked, (on) => this.change({ masked: on }))}`;
    return html`<div class="stack picture" ?inert=${this.described.stale}>
      <div class="row switches small no-print">
        ${tabs.length > 1 ? choice(say('View'), tabs, shown, (view) => this.change({ view })) : nothing}
        <div class="row">
          ${this.folded && shown === 'play' ? nothing : switches} ${this.hides('rules') ? nothing : fold}
        </div>
      </div>
      ${keyed(game.letters.length, this.inner(shown, game))}
      ${this.isView && !this.folded ? onwardLinks(game, this.atText, misere) : nothing}
    </div>`;
  }

  protected content(): unknown {
    const { value, error } = this.described;
    const folded = (this.folded && !error) || this.hides('rules');
    const offered = !folded && !this.readonly && !this.hides('examples');
    const alone = html`${faultNote(error, this.linesText)}${cycleNote(this.preview.value?.cycle)}`;
    return html`${offered ? this.startingPoints() : nothing} ${folded ? alone : nothing}
      <div class="beside">${folded ? nothing : this.rules()} ${value && this.picture(value.game)}</div>`;
  }
}
