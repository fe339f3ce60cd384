/** One question of a sheet: the prompt, the answer, the feedback and the hints. Its sheet keeps the work. */
import { html, nothing, type CSSResultGroup } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Marking, Posed } from '../../engine/calls/homework';
import {
  attemptsLeft,
  countedTry,
  earned,
  isFinished,
  isRepeat,
  LONGEST_ANSWER,
  pointsOf,
  withinLimit,
  type Work,
} from '../../state/homework/work';
import { textOf } from '../../text/message';
import { paragraph, say, type Label } from '../../text/say';
import { answerCells, answerCellStyles } from '../../views/answer-cells';
import { textField } from '../../views/controls';
import { faultNote } from '../../views/fault';
import { markdownStyles } from '../../views/markdown';
import { promptOf } from '../../views/question-text';
import { rich, told } from '../../views/sentences';
import { spoken } from '../../views/typeset';
import { Widget } from '../base/widget';
import type { Standing } from './desk';
import { helpPanel } from './help';
import { questionPicture } from './picture';
import { changedNote, failureNote } from './sheet-notes';
import { questionStyles } from './styles';

export interface Task extends Standing {
  /** Such as "Question 3". A lone question has none. */
  heading?: string;
  /** Whether the points count, as they do not in practice. */
  graded: boolean;
  posed: Posed;
  onWork: (change: Partial<Work>) => void;
  onAnswer: (answer: string, marking: Marking) => void;
}

const VERDICTS: Record<Marking['verdict'], { tone: string; sign: string; words: Label }> = {
  correct: { tone: 'good', sign: '✓', words: () => say('Correct.') },
  unsimplified: { tone: 'warn', sign: '≈', words: () => say('Nearly.') },
  incorrect: { tone: 'bad', sign: '✗', words: () => say('Not right.') },
  unreadable: { tone: 'warn', sign: '?', words: () => say('Not marked.') },
  unmarked: { tone: 'warn', sign: '?', words: () => say('Not marked.') },
};

function tooLong(): Marking {
  const text = say('An answer may have at most {most, number} characters.', { most: LONGEST_ANSWER });
  return { verdict: 'unreadable', credit: 0, feedback: text, said: { feedback: { kind: 'verbatim', text } } };
}

@customElement('grundy-homework-question')
export class HomeworkQuestion extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, answerCellStyles, markdownStyles, questionStyles];

  @property({ attribute: false }) task!: Task;
  /** The answer that is being checked. */
  @state() private sent?: string;
  /** The reply to an answer that cost no attempt. */
  @state() private reply?: Marking;
  /** The game against the computer: where it was taken up, and whether it has ended. */
  @state() private game?: { moves?: string; over?: boolean };

  private readonly reading = this.compute(
    () => {
      const { posed, work } = this.task;
      const typed = !posed.cells && !posed.first && work.draft?.trim();
      return typed ? { question: posed.question, answer: typed } : undefined;
    },
    (args, engine, options) => engine.call('readAnswer', args, options),
  );

  private readonly checking = this.compute(
    () => this.sent,
    async (answer, engine, options) => {
      this.receive(answer, await engine.check(this.task.posed.question, answer, options));
    },
  );

  private readonly solution = this.compute(
    () => (this.task.work.hints || this.task.work.solution ? this.task.posed.question : undefined),
    (question, engine, options) => engine.call('solve', { question }, options),
  );

  private get finished(): boolean {
    const { question, work, markings } = this.task;
    return isFinished(question, work, markings);
  }

  /** The attempt on show: the latest, and once the question is over, the one that counts. */
  private get shown(): number {
    const { question, work, markings } = this.task;
    return this.finished ? countedTry(withinLimit(question, markings)) : work.tries.length - 1;
  }

  private get typed(): string {
    const { draft, tries } = this.task.work;
    return (this.finished ? (tries[this.shown] ?? draft) : (draft ?? tries[this.shown])) ?? '';
  }

  private send(answer: string): void {
    if (this.finished) return;
    if (answer.length > LONGEST_ANSWER) this.receive(answer, tooLong());
    else this.sent = answer;
    if (this.checking.error) this.checking.retry();
  }

  private receive(answer: string, marking: Marking): void {
    const { question, work, posed, markings, onAnswer } = this.task;
    const retyped = !posed.first && work.tries.some((earlier) => earlier.trim() === answer.trim());
    const repeated = retyped || isRepeat(question, marking, markings);
    const free = marking.verdict === 'unreadable' || repeated;
    this.sent = undefined;
    this.reply = free ? marking : undefined;
    if (!free) onAnswer(answer, marking);
    this.announce(paragraph(VERDICTS[marking.verdict].words(), textOf(marking.said.feedback, spoken)));
    this.keepFocus('.feedback');
  }

  /** The button that was pressed may be about to go. */
  private keepFocus(selector: string): void {
    if (!this.shadowRoot?.activeElement) return;
    setTimeout(() => {
      if (document.activeElement !== document.body) return;
      this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
    });
  }

  private standing(): string {
    const { sheet, question, work, markings, graded } = this.task;
    const left = attemptsLeft(question, markings);
    const attempts =
      question.attempts && !this.finished
        ? say('{left, plural, one {# attempt} other {# attempts}} left', { left })
        : '';
    const args = { points: earned(sheet, question, markings), outOf: pointsOf(question) };
    const isJudged = markings.some((marking) => marking && marking.verdict !== 'unmarked');
    const worth =
      isJudged || (this.finished && work.tries.length === 0)
        ? say('{points} of {outOf, plural, one {# point} other {# points}}', args)
        : say('{outOf, plural, one {# point} other {# points}}', args);
    return [attempts, graded && worth].filter(Boolean).join(' · ');
  }

  private board(): unknown {
    const { posed, work, onWork } = this.task;
    const { position = '', misere = false, player = 'left' } = posed.question;
    const game = (this.game ??= { moves: work.draft });
    if (this.finished && !game.over) return nothing;
    const onEnd = ({ detail }: CustomEvent<{ positions: string[] }>): void => {
      game.over = true;
      this.send(detail.positions.slice(1).join('\n'));
    };
    const onChange = ({ target }: Event): void => {
      if (!game.over) onWork({ draft: (target as Element).getAttribute('moves') ?? undefined });
    };
    const board = html`<grundy-play
      bare
      readonly
      hide="position examples setup undo restart analysis review"
      position=${position}
      side=${player}
      turn=${posed.first === 'computer' ? 'second' : 'first'}
      moves=${game.moves ?? nothing}
      ?misere=${misere}
      @grundy-end=${onEnd}
      @grundy-change=${onChange}
    ></grundy-play>`;
    const again = (): void => {
      onWork({ draft: undefined });
      this.game = {};
      this.keepFocus('.prompt');
    };
    return html`${keyed(game, board)}
    ${game.over && !this.finished ? html`<p><button @click=${again}>${say('Play again')}</button></p>` : nothing}`;
  }

  private answerRow(marking?: Marking): unknown {
    const { posed, work, onWork } = this.task;
    const { question, cells, said } = posed;
    const field = {
      value: this.typed,
      readonly: this.finished,
      onInput: (draft: string): void => {
        this.reply = undefined;
        onWork({ draft: draft.slice(0, LONGEST_ANSWER) });
      },
      onEnter: () => this.send(this.typed),
    };
    const input = cells
      ? answerCells({
          ...field,
          labels: cells,
          of: question.ask === 'labels' ? 'vertices' : 'heaps',
          numeric: !question.outcomes && !question.misere,
          wrong: marking?.cell,
          lookAt: marking?.lookAt,
        })
      : html`<div class="grow">${textField({ ...field, label: say('Your answer') })}</div>`;
    const reading = work.draft?.trim() && !this.reply ? this.reading.fresh?.said.reading : undefined;
    const guidance = cells
      ? say('Fill in each box. Space or Enter moves on to the next.')
      : told(said.wanted);
    const check = html`<button class="primary no-print" @click=${field.onEnter}>${say('Check')}</button>`;
    return html`<div class="row answer">${input}${this.finished ? nothing : check}</div>
      <p class="muted small reading" ?hidden=${this.finished}>
        ${reading ? rich('Read as: <b>{reading}</b>', { reading: told(reading) }) : guidance}
      </p>`;
  }

  /** Says which attempt the feedback is for, once the student has begun another. */
  private reminder({ said: { reading } }: Marking): unknown {
    const { work, posed } = this.task;
    if (posed.first) return this.finished || this.game?.over ? '' : say('About your last game:');
    const isRetyping = work.draft !== undefined && !this.reply && !posed.cells;
    return isRetyping && reading ? rich('You answered {reading}.', { reading: told(reading) }) : '';
  }

  private feedback(marking: Marking): unknown {
    const { verdict, said } = marking;
    const { tone, sign, words: opening } = VERDICTS[verdict];
    // What to type is said just above.
    const words = told(said.cause ?? said.feedback);
    return html`<p class="note feedback ${tone}" tabindex="-1">
      <strong>${sign} ${opening()}</strong> ${this.reminder(marking)} ${words}
      ${verdict === 'unmarked' && this.task.graded ? say('This answer is kept for your teacher, and costs no attempt.') : nothing}
    </p>`;
  }

  private help(): unknown {
    const shown = { hints: !this.hides('hints'), solution: !this.hides('solution') };
    return helpPanel(this.task, this.solution.fresh, { ...shown, finished: this.finished }, (change) => {
      this.task.onWork(change);
      this.keepFocus('.help');
    });
  }

  protected content(): unknown {
    const { heading, question, posed, markings } = this.task;
    const pictured = !posed.first && (posed.question.graph ?? !this.hides('pictures'));
    const marking = (this.finished ? undefined : this.reply) ?? markings[this.shown];
    const standing = this.standing();
    return html`<div class="row" ?hidden=${!heading && !standing}>
        <span class="heading">${heading}</span><span class="muted small standing">${standing}</span>
      </div>
      ${changedNote(this.task)}
      <p class="prompt" tabindex="-1">${promptOf(question, posed)}</p>
      <div class="beside">
        ${pictured ? questionPicture(posed.question) : nothing}
        <div class="stack work">
          ${posed.first ? this.board() : this.answerRow(marking)}
          ${marking ? this.feedback(marking) : nothing} ${failureNote(this.task, () => this.task.onWork({}))}
          ${faultNote(this.checking.error ?? this.solution.error)} ${this.help()}
        </div>
      </div>`;
  }
}
