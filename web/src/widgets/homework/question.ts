/** One question of a sheet: the prompt, the answer, the feedback and the hints. Its sheet keeps the work. */
import { html, nothing, type CSSResultGroup } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Marking, Posed } from '../../engine/calls/homework';
import {
  countedTry,
  isFinished,
  isRepeat,
  isWritten,
  LONGEST_ANSWER,
  withinLimit,
  type Work,
} from '../../state/homework/work';
import { say } from '../../text/say';
import { answerStyles } from '../../views/answers/styles';
import { faultNote } from '../../views/fault';
import { markdownStyles } from '../../views/markdown';
import { promptOf, rulesOf } from '../../views/question-text';
import { rich, told } from '../../views/sentences';
import { Widget } from '../base/widget';
import { answerControl, boardOf, BOARDS, type Place } from './answering';
import type { Standing } from './desk';
import { feedbackNote, refusalOf, savedWords, spokenFeedback, standingWords } from './feedback';
import { helpPanel } from './help';
import { questionPicture } from './picture';
import { changedNote, displacedNote, failureNote } from './sheet-notes';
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

@customElement('grundy-homework-question')
export class HomeworkQuestion extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, answerStyles, markdownStyles, questionStyles];

  @property({ attribute: false }) task!: Task;
  /** The answer that is being checked. */
  @state() private sent?: string;
  /** The reply to an answer that cost no attempt. */
  @state() private reply?: Marking;
  /** The game against the computer: where it was taken up, and whether it has ended. */
  @state() private game?: { moves?: string; over?: boolean };
  @state() private place: Place = {};
  /** Whether the student is being asked if they mean to give up. */
  @state() private asking = false;

  private readonly fetched = this.compute(
    () => this.boardKind,
    (kind) => BOARDS[kind](),
  );

  private readonly reading = this.compute(
    () => {
      const { posed, work } = this.task;
      const typed = !posed.cells && !posed.first && !this.written && work.draft?.trim();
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

  /** A graph is part of its question, so it cannot be hidden as a picture can. */
  private get boardKind(): keyof typeof BOARDS | undefined {
    const kind = boardOf(this.task.posed);
    return kind === 'labels' || !this.hides('pictures') ? kind : undefined;
  }

  private get written(): boolean {
    return isWritten(this.task.question);
  }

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
    if (this.written) return draft ?? tries.at(-1) ?? '';
    return (this.finished ? (tries[this.shown] ?? draft) : (draft ?? tries[this.shown])) ?? '';
  }

  private send(answer: string): void {
    if (this.finished) return;
    const refusal = refusalOf(answer);
    if (refusal) this.receive(answer, refusal);
    else this.sent = answer;
    if (this.checking.error) this.checking.retry();
  }

  private receive(answer: string, marking: Marking): void {
    const { question, work, posed, markings, onAnswer } = this.task;
    const retyped = !posed.first && work.tries.some((earlier) => earlier.trim() === answer.trim());
    const repeated = retyped || isRepeat(question, marking, markings);
    const free = marking.verdict === 'unreadable' || (repeated && !this.written);
    this.sent = undefined;
    this.reply = free ? marking : undefined;
    if (!free) onAnswer(answer, marking);
    this.announce(this.written && !free ? savedWords(this.task.graded) : spokenFeedback(marking));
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

  private readonly choose = (change: Partial<Work>): void => {
    this.task.onWork(change);
    this.keepFocus('.prompt');
  };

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
      hide="position examples setup undo restart analysis review rules"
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

  private control(marking?: Marking): unknown {
    const { posed, work, onWork } = this.task;
    const field = {
      value: this.typed,
      readonly: this.finished,
      onInput: (draft: string): void => {
        this.reply = undefined;
        onWork({ draft: draft.slice(0, LONGEST_ANSWER) });
      },
      onEnter: () => this.send(this.typed),
    };
    return answerControl({
      posed,
      field,
      marking,
      board: this.fetched.fresh ? 'ready' : this.boardKind && !this.fetched.error ? 'coming' : 'none',
      reading: work.draft?.trim() && !this.reply ? this.reading.fresh?.said.reading : undefined,
      place: this.place,
      onPlace: (place) => (this.place = { ...this.place, ...place }),
    });
  }

  /** Says which attempt the feedback is for, once the student has begun another. */
  private reminder({ said: { reading } }: Marking): unknown {
    const { work, posed } = this.task;
    if (posed.first) return this.finished || this.game?.over ? '' : say('About your last game:');
    const isRetyping = work.draft !== undefined && !this.reply && !posed.cells;
    return isRetyping && reading ? rich('You answered {reading}.', { reading: told(reading) }) : '';
  }

  private feedback(marking?: Marking): unknown {
    const { work, graded } = this.task;
    if (!marking) return nothing;
    if (!this.written || marking.verdict === 'unreadable')
      return feedbackNote(marking, this.reminder(marking), graded);
    return html`<p class="note feedback effect" tabindex="-1" ?hidden=${work.draft !== undefined}>
      ${savedWords(graded)}
    </p>`;
  }

  private help(): unknown {
    const { finished, asking } = this;
    return helpPanel(this.task, this.solution.fresh, {
      hints: !this.hides('hints'),
      solution: !this.hides('solution'),
      finished,
      asking,
      onAsk: (now) => {
        this.asking = now;
        this.keepFocus('.carry-on, .more-help');
      },
      onOpen: (change) => {
        this.task.onWork(change);
        this.keepFocus('.help');
      },
    });
  }

  protected content(): unknown {
    const { heading, question, posed, markings } = this.task;
    const pictured = !posed.first && !this.boardKind && (!this.hides('pictures') || posed.question.graph);
    const marking = (this.finished ? undefined : this.reply) ?? markings[this.shown];
    const standing = standingWords(this.task, this.finished);
    return html`<div class="row" ?hidden=${!heading && !standing}>
        <span class="heading">${heading}</span><span class="muted small standing">${standing}</span>
      </div>
      ${changedNote(this.task)}
      <div class="prompt" tabindex="-1">${promptOf(question, posed)}</div>
      ${rulesOf(posed)}
      <div class="beside">
        ${pictured ? questionPicture(posed.question) : nothing}
        <div class="stack work">
          ${posed.first ? this.board() : this.control(marking)} ${this.feedback(marking)}
          ${displacedNote(this.task, this.typed, this.choose)}
          ${failureNote(this.task, () => this.task.onWork({}))}
          ${faultNote(this.checking.error ?? this.solution.error)} ${this.help()}
        </div>
      </div>`;
  }
}
