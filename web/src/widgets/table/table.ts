/** `<grundy-table>`: the values of a game on two numbers, or on one, and a test of a guess about them. */
import { html, nothing, type CSSResultGroup } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { formatLink } from '../../state/link';
import { fault, say } from '../../text/say';
import { choice, examples, textField, tick, type Choices } from '../../views/controls';
import { cycleNote } from '../../views/cycle';
import { dimmed } from '../../views/dimmed';
import { faultNote } from '../../views/fault';
import { revealButton } from '../../views/reveal';
import { told } from '../../views/sentences';
import { cellWords, LARGEST_WITH_TEXT } from '../../views/table/cells';
import { chart, chartKey } from '../../views/table/chart';
import {
  holds,
  LARGEST_NUMBER,
  showing,
  written,
  zoomed,
  type At,
  type Frame,
} from '../../views/table/frame';
import type { TablePicture } from '../../views/table/picture';
import { chartStyles } from '../../views/table/styles';
import { cellWorking, cellWorkingStyles } from '../../views/table/working';
import { Widget, type Changes } from '../base/widget';
import { countPanel, guessPanel } from './guess';
import { Hand } from './hand';
import { TableModel, wholeNumbers } from './model';
import { layoutStyles } from './styles';

const games = (): Choices<string> => [
  ['wythoff', say('Wythoff’s game')],
  ['chomp', say('Chomp, two rows')],
  ['cutcake', say('Cutcake')],
  ['fibonacci_nim', say('Fibonacci Nim')],
];

@customElement('grundy-table')
export class TableWidget extends TableModel {
  static override styles: CSSResultGroup = [Widget.styles, chartStyles, cellWorkingStyles, layoutStyles];

  /** What "Play from here" does, for a widget that holds this one. */
  @property({ attribute: false }) onPlay?: (position: string) => void;

  private readonly hand = new Hand({
    state: () => ({ frame: this.frame, chosen: this.chosen }),
    choose: (at) => this.choose(at),
    move: (frame) => this.look(frame),
    zoom: (way, about) => this.look(zoomed(this.frame, way, about)),
  });

  private readonly apply = (changes: Changes): void => this.change(changes);

  private framing({ side, from }: Frame): Changes {
    const { frame } = this;
    return {
      ...(side !== frame.side && { size: side }),
      ...(from.join() !== frame.from.join() && { from: from.some(Boolean) && from.join() }),
    };
  }

  /** Zooming is about the chosen cell, unless the view has moved away from it. */
  private zoomedBy(way: 'in' | 'out'): Frame | undefined {
    const { frame, chosen } = this;
    return zoomed(frame, way, holds(frame, chosen) ? chosen : frame.from);
  }

  private look(frame?: Frame): void {
    const changes = frame ? this.framing(frame) : {};
    if (Object.keys(changes).length > 0) this.change(changes);
  }

  private readonly choose = (at: At): void => {
    if (at.some((each) => each < 0 || each > LARGEST_NUMBER)) return;
    this.change({ cell: at.join(), ...this.framing(showing(this.frame, at)) });
    // A grid's cells speak for themselves.
    if (this.frame.side > LARGEST_WITH_TEXT) this.announce(cellWords(this.picture, at));
  };

  private game(): unknown {
    const { value, error, stale } = this.described;
    const write = (rule: string): void => this.change({ rule });
    const start = (rule: string): void =>
      this.change({ rule, from: null, cell: null, formula: null, condition: null, count: null });
    const title = value?.said.title ? html`<strong>${told(value.said.title)}.</strong>` : nothing;
    const words =
      value && !this.hides('rules')
        ? html`<p ?inert=${stale}>${title} ${told(value.said.words)}</p>`
        : nothing;
    if (this.readonly || this.hides('rule')) return html`${faultNote(error, this.ruleText)}${words}`;
    return html`<div class="row fields no-print">
        ${textField({ label: say('Game'), value: this.ruleText, fault: error, onInput: write })}
        ${examples(games(), this.ruleText, start)}
      </div>
      ${words}`;
  }

  /** A game with hidden numbers has two tables: of the positions that it starts from, and of them all. */
  private letterChoice(): unknown {
    const { letters = [], startLetters } = this.described.value ?? {};
    if (!startLetters || Math.max(letters.length, startLetters.length) > 2) return nothing;
    const tables = [
      [true, startLetters.join(', ')],
      [false, letters.join(', ')],
    ] as const;
    const choose = (start: boolean): void =>
      this.change({ start, size: null, from: null, cell: null, count: null });
    return choice(say('The numbers in the table'), tables, this.start, choose);
  }

  private controls(): unknown {
    const { frame } = this;
    const zoom = (way: 'in' | 'out', sign: string, label: string): unknown => {
      const next = this.zoomedBy(way);
      return html`<button aria-label=${label} aria-disabled=${!next} @click=${() => this.look(next)}>
        ${sign}
      </button>`;
    };
    const outcomesOnly = (on: boolean): void => this.change({ show: on && 'outcomes' });
    const settled = this.hides('settings');
    const canMisere = !settled && !this.readonly && (this.described.value?.impartial === true || this.misere);
    return html`<div class="row controls no-print">
      <div class="zoom">
        ${zoom('out', '−', say('Zoom out'))}<span class="effect" aria-live="polite"
          >${frame.side} × ${frame.side}</span
        >
        ${zoom('in', '+', say('Zoom in'))}
      </div>
      ${this.letterChoice()}
      ${this.hasValues ? tick(say('Outcomes only'), !this.byValue, outcomesOnly) : nothing}
      ${canMisere ? tick(say('Misère'), this.misere, (misere) => this.change({ misere })) : nothing}
      ${settled ? nothing : tick(say('Hide answers'), this.masked, (masked) => this.change({ masked }))}
    </div>`;
  }

  private playButton(position: string): unknown {
    const { onPlay } = this;
    const words = say('Play from here');
    if (onPlay) return html`<button @click=${() => onPlay(position)}>${words}</button>`;
    const attributes = { position, ...(this.misere && { misere: '' }) };
    return this.isView
      ? html`<a class="button" href=${formatLink({ route: 'play', attributes })}>${words}</a>`
      : nothing;
  }

  private workingPanel({ chosen, byValue }: TablePicture): unknown {
    const { input, error } = this.working;
    const cell = error ? undefined : this.current(this.working);
    const at = input?.at ?? chosen;
    const concealed = this.masked && !this.shows(at.join());
    const reveal = (): void => {
      this.reveal(at.join());
      this.announce(cellWords(this.picture, at));
    };
    const goTo = (text: string): void => {
      const typed = wholeNumbers(text, chosen.length);
      this.change({ cell: text, ...(typed && this.framing(showing(this.frame, typed))) });
    };
    const headline = html`<p class="headline math">${written(chosen)}</p>`;
    const unread = this.cell !== null && !wholeNumbers(this.cell, chosen.length);
    const refusal = fault('table-cell-unreadable', 'Give a position in whole numbers, such as {example}.', {
      example: chosen.join(),
    });
    const answer = html`${cell ? cellWorking({ at, cell, byValue, concealed }) : headline} ${faultNote(error)}
    ${cell && concealed ? revealButton(reveal) : nothing}`;
    return html`<div class="panel stack working holds-focus" tabindex="-1">
      ${dimmed(unread, answer)}
      <div class="row spread foot no-print">
        ${textField({ label: say('Go to'), value: this.cell ?? chosen.join(), onInput: goTo })}
        ${dimmed(unread, cell && this.playButton(cell.position))}
      </div>
      ${faultNote(unread ? { code: 'syntax', ...refusal } : undefined)}
    </div>`;
  }

  private questions({ frame, letters }: TablePicture): Record<'guess' | 'count', unknown> {
    const { guessed, counted, apply: change } = this;
    const wider = this.zoomedBy('out');
    const guess = guessPanel({
      ...this.guess,
      letters,
      hasValues: this.hasValues,
      result: guessed.fresh,
      fault: guessed.error,
      change,
      choose: this.choose,
      skipZero: () => this.look({ ...frame, from: frame.from.map((least) => Math.max(1, least)) }),
      widen: wider && (() => this.look(wider)),
    });
    const count = { letters, frame, ranges: this.count, result: counted.fresh, fault: counted.error, change };
    return {
      guess: this.hides('guess') ? nothing : guess,
      count: this.hides('count') || this.masked ? nothing : countPanel(count),
    };
  }

  protected content(): unknown {
    // The field for the game stays the same element, and so keeps the focus, when the first table comes.
    return html`<div class="layout">
      <div class="stack game">${this.game()}</div>
      ${this.described.value && this.body()}
    </div>`;
  }

  private body(): unknown {
    const { picture } = this;
    const table = picture.table?.data;
    const { stale } = this.described;
    const { guess, count } = this.questions(picture);
    return html`<div class="stack drawing" ?inert=${stale}>
        ${this.hides('controls') ? nothing : this.controls()} ${faultNote(this.table.error)}
        ${chart(picture, this.hand.attach)} ${chartKey(picture)}
      </div>
      <div class="stack aside" ?inert=${stale}>
        ${cycleNote(table?.cycle)}
        ${table?.problem ? html`<p class="note warn">${told(table.problem.said.message)}</p>` : nothing}
        ${guess} ${this.hides('working') ? nothing : this.workingPanel(picture)} ${count}
      </div>`;
  }
}
