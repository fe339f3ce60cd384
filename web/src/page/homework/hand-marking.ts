/** One question for the whole class, an answer at a time: written answers, and those that the engine could not mark. */
import { html, nothing, type CSSResultGroup } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { GrundyError } from '../../engine/error';
import { LONGEST_COMMENT, type GivenMark } from '../../state/homework/given-marks';
import { questionLabel, type ByHand } from '../../state/homework/marked-paper';
import { poseSheet, solveVariant, type Variant } from '../../state/homework/variants';
import { countedTry } from '../../state/homework/work';
import { say } from '../../text/say';
import { choice, select, tick } from '../../views/controls';
import { faultNote } from '../../views/fault';
import { markdownStyles, teacherText } from '../../views/markdown';
import { numbers } from '../../views/numbers';
import { rich } from '../../views/sentences';
import { Widget } from '../../widgets/base/widget';
import { handMarkingStyles } from './hand-marking.styles';
import { askedView, keyView } from './key-line';
import type { Marks } from './marks-downloads';
import { attemptView } from './marks-views';
import { answerStyles } from './paper-answers';
import { teacherStyles } from './styles';

/** Up to this many points have a button each. */
const MOST_BUTTONS = 6;

interface Entry extends ByHand {
  student: string;
  /** Whether its points are missing from the total. */
  waits: boolean;
}

/** Undefined for a blank, and NaN for what is no mark out of so many. A decimal comma will do. */
function readPoints(text: string, outOf: number): number | undefined {
  if (!text.trim()) return undefined;
  const points = /^\s*\d*[.,]?\d*\s*$/.test(text) ? Number(text.replace(',', '.')) : NaN;
  return points <= outOf ? points : NaN;
}

@customElement('grundy-hand-marking')
export class HandMarking extends Widget {
  static override styles: CSSResultGroup = [
    Widget.styles,
    teacherStyles,
    markdownStyles,
    answerStyles,
    handMarkingStyles,
  ];

  @property({ attribute: false }) marks?: Marks;
  @property({ attribute: false }) onMark?: (mark: Omit<GivenMark, 'time'>) => void;
  /** The index of the question, and whose answer is open. */
  @state() private at?: { index: number; student: string };
  /** The points as they are being typed. */
  @state() private typed?: string;
  @state() private isBlind = false;
  @state() private isTypeset = false;

  private readonly variant = this.compute(
    () => this.marks && this.at && { sheet: this.marks.sheet, ...this.at },
    async ({ sheet, student, index }, engine, options) => {
      const variants = await poseSheet(sheet, student, engine, options);
      const variant = variants[index];
      return (
        variant && {
          above: variants.slice(variant.start, index),
          own: await solveVariant(variant, engine, options),
        }
      );
    },
  );

  private entries(index: number): Entry[] {
    return (this.marks?.gradebook.students ?? []).flatMap(({ student, answers }) => {
      const { byHand, points } = answers[index] ?? {};
      return byHand ? { ...byHand, student, waits: points === null } : [];
    });
  }

  private go(index: number, entry: Entry | undefined, focus = true): void {
    this.at = entry && { index, student: entry.student };
    this.typed = undefined;
    void this.updateComplete.then(() => {
      const target = this.renderRoot.querySelector<HTMLElement>(
        entry ? '.points input' : `[data-index="${index}"]`,
      );
      if (focus || !entry) target?.focus();
      if (focus && target instanceof HTMLInputElement) target.select();
      if (!focus) this.renderRoot.querySelector('.answer')?.scrollIntoView({ block: 'nearest' });
    });
  }

  private questions(): unknown {
    const buttons = this.marks?.gradebook.questions.map(({ label }, index) => {
      const entries = this.entries(index);
      const waiting = entries.filter(({ waits }) => waits);
      const isOpen = this.at?.index === index;
      if (entries.length === 0) return nothing;
      return html`<button
        class=${waiting.length > 0 && !this.at ? 'primary' : ''}
        data-index=${index}
        aria-expanded=${isOpen}
        @click=${() => this.go(index, isOpen ? undefined : (waiting[0] ?? entries[0]))}
      >
        ${say('{waiting, plural, =0 {{question}: all marked} other {{question}: # to mark}}', { question: questionLabel(label), waiting: waiting.length })}
      </button>`;
    });
    return html`<div class="row">${buttons}</div>`;
  }

  /** A proof is often of what the student said in the parts above it. */
  private asked(student: string): unknown {
    const { value, fresh, error } = this.variant;
    if (error) return faultNote(error);
    const { answers = [] } = this.marks?.gradebook.students.find((each) => each.student === student) ?? {};
    const earlier = (variant: Variant, offset: number): unknown => {
      const { tries = [] } = answers[variant.start + offset] ?? {};
      const counted = tries[countedTry(tries)];
      return html`<div class="earlier">
        <strong translate="no">${variant.label}</strong> ${askedView(variant)}
        ${counted ? attemptView(counted, variant.question.ask, variant) : say('Not answered.')}
      </div>`;
    };
    const { above = [], own } = value ?? {};
    const parts = html`<details class="small">
      <summary>${say('Their answers to the parts above')}</summary>
      <div class="stack">${above.map(earlier)}</div>
    </details>`;
    // The last student's question keeps its room, so that nothing jumps.
    return html`<div class="stack asked ${fresh ? '' : 'stale'}">
      ${own?.posed instanceof GrundyError ? faultNote(own.posed) : own && [askedView(own, true), keyView(own, true)]}
      ${above.length > 0 ? parts : nothing}
    </div>`;
  }

  private answer({ texts, earlier, sure }: Entry): unknown {
    const hasTex = texts.some((text) => /\$.+\$/s.test(text));
    const shown = texts.map((text) =>
      hasTex && this.isTypeset
        ? teacherText(text)
        : html`<p class="typed" dir="auto" data-content>${text}</p>`,
    );
    const before =
      earlier &&
      say(
        'You gave {points} of {outOf} to another answer from this student. That does not count for this one.',
        { points: earlier.points, outOf: earlier.outOf },
      );
    return html`<div class="stack answer" role="group" aria-label=${say('The answer')} tabindex="0">
        ${shown}
      </div>
      ${hasTex ? tick(say('Typeset its TeX'), this.isTypeset, (on) => (this.isTypeset = on)) : nothing}
      ${before ? html`<p class="note warn">${before} <span data-content>${earlier.comment}</span></p>` : nothing}
      ${sure > 0 ? html`<p class="note">${say('Another attempt earns {points}, and the higher counts.', { points: sure })}</p>` : nothing}`;
  }

  private desk(index: number, entries: Entry[], entry: Entry, outOf: number): unknown {
    const place = entries.indexOf(entry);
    const { student, question, answer, given, comment } = entry;
    const mark = (change: Pick<GivenMark, 'points' | 'comment'>): void =>
      this.onMark?.({ student, question, answer, points: given, outOf, comment, ...change });
    const type = (text: string): void => {
      const points = readPoints((this.typed = text), outOf);
      mark({ points: Number.isNaN(points) ? undefined : points });
    };
    const isWrong = Number.isNaN(readPoints(this.typed ?? '', outOf));
    const nameOf = (each: Entry, at: number): string =>
      this.isBlind ? say('Answer {number}', { number: at + 1 }) : each.student;
    const step = (by: number, focus: boolean): void => {
      if (isWrong || place + by < 0) return;
      const next = entries[place + by];
      this.go(index, next, focus);
      this.announce(
        next
          ? say('{name}, {number} of {count}', {
              name: nameOf(next, place + by),
              number: place + by + 1,
              count: entries.length,
            })
          : say('That was the last answer.'),
      );
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || event.isComposing) return;
      // Or the button that takes the focus after the last answer would be pressed.
      event.preventDefault();
      if (!event.repeat) step(event.shiftKey ? -1 : 1, true);
    };
    const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;
    const students = entries.map(
      (each, at) => [each.student, `${nameOf(each, at)}${each.waits ? '' : ' ✓'}`] as const,
    );
    const wholes = numbers(0, Math.floor(outOf) + 1).map((points) => [points, String(points)] as const);
    const comments = new Set(entries.flatMap((each) => (each === entry ? [] : (each.comment ?? []))));
    return html`<div class="panel stack desk">
      <div class="row baseline who">
        ${select(
          say('Answer {number} of {count}', { number: place + 1, count: entries.length }),
          students,
          student,
          (chosen) =>
            this.go(
              index,
              entries.find((each) => each.student === chosen),
              false,
            ),
        )}
        ${tick(say('Hide names here'), this.isBlind, (on) => (this.isBlind = on))}
      </div>
      <div class="columns">
        ${this.asked(student)}
        <div class="stack">
          ${this.answer(entry)}
          <div class="row baseline points">
            ${outOf <= MOST_BUTTONS ? choice<number | undefined>(say('Whole points'), wholes, given, (points) => type(String(points))) : nothing}
            <div class="field">
              <label>
                <span class="label">${say('Points of {outOf}', { outOf })}</span>
                <input
                  inputmode="decimal"
                  autocomplete="off"
                  aria-invalid=${isWrong}
                  .value=${live(this.typed ?? String(given ?? ''))}
                  @input=${(event: Event) => type(valueOf(event))}
                  @keydown=${onKey}
                />
              </label>
            </div>
          </div>
          ${isWrong ? html`<p class="note bad" role="alert">${say('Give a number from 0 to {outOf}.', { outOf })}</p>` : nothing}
          <div class="field">
            <label>
              <span class="label">${say('Comment (optional)')}</span>
              <input
                list="comments"
                maxlength=${LONGEST_COMMENT}
                .value=${live(comment ?? '')}
                @input=${(event: Event) => mark({ comment: valueOf(event) || undefined })}
                @keydown=${onKey}
              />
            </label>
            <datalist id="comments">
              ${[...comments].map((text) => html`<option value=${text}></option>`)}
            </datalist>
          </div>
          <div class="row">
            <button aria-disabled=${place === 0} @click=${() => step(-1, false)}>${say('Previous')}</button>
            <button class="primary" @click=${() => step(1, false)}>
              ${place + 1 < entries.length ? say('Next') : say('Finish')}
            </button>
            <span class="muted small keys"
              >${rich('<b>Enter</b> goes on, and <b>Shift+Enter</b> goes back.')}</span
            >
          </div>
        </div>
      </div>
    </div>`;
  }

  protected content(): unknown {
    const { index = -1, student } = this.at ?? {};
    const entries = this.entries(index);
    const entry = entries.find((each) => each.student === student);
    const outOf = this.marks?.gradebook.questions[index]?.outOf ?? 0;
    return [this.questions(), entry ? this.desk(index, entries, entry, outOf) : nothing];
  }
}
