/** `<grundy-scale>`: the row of Grundy values, and the strip that slides along it. */
import { css, html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { GrundyError } from '../../engine/error';
import { sharedEngine } from '../../engine/global';
import { reasonOf } from '../../text/message';
import { say } from '../../text/say';
import { choice, textField, tick } from '../../views/controls';
import { dimmed } from '../../views/dimmed';
import { faultNote } from '../../views/fault';
import { heapWorkingStyles, outcomeOf, outcomeWorking, valueWorking } from '../../views/heap-working';
import { periodSentence, type ScalePicture } from '../../views/scale-rows';
import { scaleRowStyles } from '../../views/scale-rows.styles';
import '../base/rule-editor';
import { Widget, type Changes } from '../base/widget';
import { judgeOutcome, judgeValue, type Attempt } from './attempt';
import { instrument, stepByKey } from './instrument';
import { ScaleModel } from './model';
import { LAST_HEAP } from './slide';

const exampleRules = () =>
  [
    ['sub{1,2}', say('Take 1 or 2')],
    ['sub{2,3}', say('Take 2 or 3')],
    ['sub{2,4,7}', say('Take 2, 4 or 7')],
    ['sub{squares}', say('Squares')],
    ['nim', say('Nim')],
    ['kayles', say('Kayles')],
  ] as const;
const modes = () =>
  [
    ['explore', say('Explore')],
    ['build', say('Step by step')],
    ['try', say('You try')],
  ] as const;
const PLAY_MILLISECONDS = 900;

const styles = css`
  .toolbar,
  .transport {
    align-items: flex-end;
  }
  .toolbar {
    justify-content: space-between;
    gap: 0.75em 1.5em;
    container-type: inline-size;
  }
  /* On a phone a reply comes straight after the control that it is about. */
  .toolbar > .note {
    flex: 1 0 100%;
  }
  @container (min-width: 44em) {
    .toolbar > .note {
      order: 1;
    }
  }
  .transport {
    flex: 1 1 24em;
    column-gap: 0.3em;
  }
  .transport .field {
    width: 6.2em;
  }
  .far {
    flex: 1 1 5em;
    min-width: 0;
    height: 2.4em;
    margin: 0;
  }
`;

@customElement('grundy-scale')
export class ScaleWidget extends ScaleModel {
  static override styles: CSSResultGroup = [Widget.styles, scaleRowStyles, heapWorkingStyles, styles];

  protected readonly subject = ['rule', 'mode', 'show', 'misere', 'heap'];

  @state() private player?: ReturnType<typeof setInterval>;
  @state() private answer = '';
  @state() private attempt?: Attempt;
  /** Why a press in "You try" did nothing. */
  @state() private reminder?: 'in-order' | 'no-answer';

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (['rule', 'mode', 'show', 'misere'].some((name) => changed.has(name))) {
      this.attempt = this.reminder = undefined;
      this.answer = '';
      this.pause();
    }
  }

  /** In "You try" only a right answer fills a cell, and nothing empties one. */
  protected moveTo(heap: number): void {
    if (this.activity !== 'try') {
      this.setHeap(heap);
      return;
    }
    this.earlier = Math.max(0, heap) < this.frontier ? Math.max(0, heap) : undefined;
    this.reminder = heap > this.frontier ? 'in-order' : undefined;
  }

  private setHeap(heap: number): void {
    this.change({ heap: Math.max(0, Math.min(LAST_HEAP, heap)) });
  }

  private isRevealed(heap: number): boolean {
    return (
      this.activity === 'explore' || this.shows(heap) || (this.activity === 'try' && heap < this.frontier)
    );
  }

  /** Step by step, a cell takes two steps: mark the moves, then write the mex. */
  private step(by: number): void {
    if (this.activity === 'build' && by === 1 && !this.isRevealed(this.pointer)) this.reveal(this.pointer);
    else this.moveTo(this.pointer + by);
  }

  private play(): void {
    this.step(1);
    this.player = setInterval(() => {
      if (this.fault || this.pointer === LAST_HEAP) this.pause();
      else if (this.options.fresh && this.working) this.step(1);
    }, PLAY_MILLISECONDS);
  }

  private pause(): void {
    clearInterval(this.player);
    this.player = undefined;
  }

  /** A new game is filled in from its first cell. */
  private restart(changes: Changes): void {
    this.change(this.activity === 'explore' ? changes : { ...changes, heap: null });
  }

  private async check(answer: string): Promise<void> {
    this.reminder = answer.trim() ? undefined : 'no-answer';
    if (this.reminder) return;
    const { working } = this;
    const { fresh: asked, input } = this.options;
    if (!asked || !input || !working || !outcomeOf(working)) return;
    const judge = this.outcomesOnly ? judgeOutcome : judgeValue;
    const attempt = await judge(sharedEngine(), input.rule, working, answer).catch((error: unknown) => {
      if (!(error instanceof GrundyError)) throw error;
      return { heap: working.heap, correct: false, words: reasonOf(error) };
    });
    if (asked !== this.options.fresh) return;
    this.attempt = attempt;
    this.announce(attempt.words);
    this.emit('answer', { heap: attempt.heap, answer, correct: attempt.correct });
    if (!attempt.correct) return;
    this.answer = '';
    this.setHeap(this.pointer + 1);
  }

  private transport(): unknown {
    const toggle = (): void => (this.player === undefined ? this.play() : this.pause());
    // The slider is logarithmic, so that both heap 20 and heap 1,000,000 can be found on it.
    const slideFar = (event: Event): void => {
      this.moveTo(Math.round((LAST_HEAP + 1) ** (event.target as HTMLInputElement).valueAsNumber) - 1);
    };
    return html`<div class="row transport">
      <button aria-disabled=${this.pointer === 0} @click=${() => this.step(-1)}>${say('Back')}</button>
      <button class="primary" @click=${() => this.step(1)}>${say('Step')}</button>
      <button @click=${toggle}>${this.player === undefined ? say('animation::Play') : say('Pause')}</button>
      ${textField({ label: say('Go to heap'), value: this.heapText, inputMode: 'numeric', onInput: (heap) => this.change({ heap }) })}
      <input
        class="far"
        type="range"
        max="1"
        step="any"
        aria-label=${say('Slide up to heap {last, number}', { last: LAST_HEAP })}
        aria-valuetext=${say('heap {heap}', { heap: this.pointer })}
        .valueAsNumber=${live(Math.log1p(this.pointer) / Math.log1p(LAST_HEAP))}
        @input=${slideFar}
        @keydown=${(event: KeyboardEvent) => stepByKey(event, (by) => this.moveTo(this.pointer + by))}
      />
    </div>`;
  }

  private wayOn(): unknown {
    const goOn = async (): Promise<void> => {
      this.moveTo(this.frontier);
      await this.updateComplete;
      this.renderRoot.querySelector<HTMLElement>('.toolbar :is(input, button)')?.focus();
    };
    return html`<div class="row transport">
      <button class="primary" @click=${goOn}>
        ${say('Go on with heap {heap}', { heap: this.frontier })}
      </button>
    </div>`;
  }

  private question(): unknown {
    if (this.earlier !== undefined) return this.wayOn();
    const { pointer, answer } = this;
    const check = (): void => void this.check(answer);
    const entry = this.outcomesOnly
      ? html`<span>${say('Is heap {heap} P or N?', { heap: pointer })}</span>
          ${['P', 'N'].map((letter) => html`<button @click=${() => this.check(letter)}>${letter}</button>`)}`
      : html`${textField({
            label: `G(${pointer})`,
            value: answer,
            inputMode: 'numeric',
            onInput: (text) => ([this.answer, this.reminder] = [text, undefined]),
            onEnter: check,
          })} <button class="primary" @click=${check}>${say('Check')}</button>`;
    return html`<div class="row ${this.outcomesOnly ? '' : 'transport'}">
      ${entry} <button @click=${() => this.reveal(pointer)}>${say('Show me')}</button>
    </div>`;
  }

  private feedback(): unknown {
    const { attempt, pointer, reminder } = this;
    if (reminder) {
      return html`<p class="note" role="alert">
        ${reminder === 'no-answer' ? say('Give an answer first.') : say('Fill in the cells in order. Heap {heap} is next.', { heap: pointer })}
      </p>`;
    }
    if (this.earlier !== undefined || attempt?.heap !== (attempt?.correct ? pointer - 1 : pointer))
      return nothing;
    return keyed(
      attempt,
      html`<p class="note effect ${attempt.correct ? 'good' : 'bad'}">${attempt.words}</p>`,
    );
  }

  private workingPanel({ strips }: ScalePicture): unknown {
    const { working, genera } = this;
    if (genera) return this.hides('working') ? nothing : genera.panel();
    if (!working) return nothing;
    const revealed = this.isRevealed(working.heap);
    // After a right answer the last cell's working is still here, and must not flash by.
    const wanted = revealed && this.isRevealed(this.pointer);
    const hidden = this.activity === 'try' ? !wanted : this.hides('working');
    // A heap with no known outcome must say so in every mode.
    if (hidden && outcomeOf(working)) return nothing;
    const partial = strips?.complete === false && outcomeOf(working);
    return html`<div class="panel stack working" aria-live=${this.player === undefined ? 'polite' : 'off'}>
      ${(this.outcomesOnly ? outcomeWorking : valueWorking)(working, revealed)}
      ${partial ? html`<p class="muted small">${say('Some moves that split the heap are not on a strip.')}</p>` : nothing}
    </div>`;
  }

  private settings(): unknown {
    const showOutcomes = (on: boolean): void => this.restart({ show: on && 'outcomes' });
    return html`<div class="row settings">
      ${choice(say('Mode'), modes(), this.activity, (mode) => this.change({ mode: mode !== 'explore' && mode, heap: null }))}
      ${this.misere ? nothing : tick(say('P and N only'), this.outcomesOnly, showOutcomes)}
      ${this.readonly ? nothing : tick(say('Misère'), this.misere, (misere) => this.restart({ misere }))}
      ${this.misere && this.activity === 'explore' ? tick(say('Genus'), this.showsGenus, (on) => this.change({ show: on && 'genus' })) : nothing}
    </div>`;
  }

  private ruleEditor(): unknown {
    const { value: rule, error } = this.described;
    if (this.hides('rule')) return faultNote(error, this.ruleText);
    return html`<grundy-rule-editor
      .text=${this.ruleText}
      .rule=${rule}
      .fault=${error}
      .examples=${exampleRules()}
      ?readonly=${this.readonly}
      @rule-input=${({ detail }: CustomEvent<string>) => this.restart({ rule: detail })}
    ></grundy-rule-editor>`;
  }

  protected content(): unknown {
    if (!this.hasPicture) return html`${this.ruleEditor()}`;
    const filled =
      this.activity === 'explore' ? Infinity : this.frontier + Number(this.isRevealed(this.frontier));
    const tried = this.isRevealed(this.pointer) || this.attempt?.heap === this.pointer;
    const picture = this.picture(filled, this.activity === 'try' && !tried);
    const controls = this.hides('controls') ? nothing : this.transport();
    const splits = this.described.value?.splits === true && !this.misere;
    const answer = html`${instrument(picture, splits, this.slide, (by) => this.step(by))}
      <div class="row toolbar no-print">
        ${this.activity === 'try' ? this.question() : controls} ${faultNote(this.heapFault, this.heapText)}
        ${this.feedback()} ${this.hides('modes') ? nothing : this.settings()}
      </div>
      ${dimmed(this.workingIsStale, this.workingPanel(picture))} ${this.genera?.summary()}
      ${picture.period ? html`<p class="small period">${periodSentence(picture.period)}</p>` : nothing}`;
    return html`${this.ruleEditor()} ${dimmed(this.described.stale, answer)}`;
  }
}
