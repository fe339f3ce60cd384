/** A SCORM 1.2 session with the learning platform around the page: who the student is, their work, their score. */
import { GrundyError } from '../../engine/error';
import { orRefusal } from './fields';
import { storageMayNotLast, type Store } from './progress';
import { Connection, isReachable } from './scorm-api';
import { BrowserCopy, gist, higher, joinedAttempt, type Attempt } from './scorm-copy';
import { readSuspendData, suspendData } from './scorm-suspend';
import type { Work } from './work';

/** Milliseconds from a change, or a failure, until everything is sent once more. */
const REPEAT_AFTER = 10_000;
/** Too small to show in a gradebook, where Moodle rounds a score to two places. */
const NUDGE = 0.001;
const SCORE = 'core.score.raw';
const STATUS = 'core.lesson_status';

/** What the marked work comes to. */
export interface Result {
  /** Missing if the teacher marks every question. */
  percent?: number;
  finished: boolean;
  /** For each question, the indexes of the tries that its points depend on. */
  needed: Map<string, number[]>;
}

export class ScormSession implements Store {
  /** The platform's id for the student, which seeds the variants. */
  readonly student: string;
  readonly name: string;
  /** A preview records nothing. In a review the score is sent, and the platform may ignore it. */
  readonly mode: 'normal' | 'review' | 'preview';
  /** Why the platform's copy of the work cannot be read. It is then never written over. */
  readonly unreadable?: string;
  /**
   * Work in this browser that once reached a platform which now shows none. That is a new attempt, or a page
   * from before the work, and only the student knows which. Nothing is sent until `choose`.
   */
  earlier?: Attempt;
  /** Whether the last commit failed. */
  failing = false;
  /** Whether answers were left out of the platform's copy, for want of room. */
  cramped = false;
  private readonly copy: BrowserCopy;
  private attempt: Attempt;
  private needed?: Map<string, number[]>;
  /** Whether there is anything to report: what another tab changes, that tab sends. */
  private changed = true;
  private sent: string;
  private serial = 0;
  private repeat?: ReturnType<typeof setTimeout>;

  private constructor(
    private readonly connection: Connection,
    sheetId: string,
    private readonly onChange: () => void,
  ) {
    const get = (name: string): string => connection.get(name);
    this.student = get('core.student_id');
    this.name = get('core.student_name') || this.student;
    const credited = get('core.credit') !== 'no-credit';
    this.mode = get('core.lesson_mode') === 'browse' ? 'preview' : credited ? 'normal' : 'review';
    this.copy = new BrowserCopy(sheetId, this.student || this.name);

    const [data, score, status] = [get('suspend_data'), parseFloat(get(SCORE)), get(STATUS)];
    const held = data ? orRefusal(() => readSuspendData(data)) : undefined;
    if (held instanceof GrundyError) this.unreadable = held.message;
    const { attempt = '', answers = [] } = held instanceof GrundyError ? {} : (held ?? {});
    const completed = /completed|passed|failed/.test(status);
    this.attempt = { id: attempt, answers, score: isNaN(score) ? undefined : score, completed };
    this.sent = gist(this.attempt);

    const kept = this.copy.read();
    const latest = kept.at(-1);
    // Moodle marks as complete, with a grade of 0, an activity that is left as "not attempted".
    if (this.mode === 'preview')
      connection.commit({ [STATUS]: status === 'not attempted' ? 'browsed' : undefined });
    else if (held) {
      this.attempt.arrived = true;
      this.enter(kept.find(({ id }) => id === attempt) ?? (latest?.arrived ? undefined : latest));
    } else if (latest?.arrived) this.earlier = latest;
    else this.enter(latest);

    addEventListener('online', () => {
      if (this.repeat !== undefined) void this.retry();
    });
    addEventListener('pagehide', () => this.leave());
    // Back may bring up the page with its session finished.
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted) location.reload();
    });
  }

  /** `onChange` is called when there is something new to show. */
  static start(sheetId: string, onChange: () => void): ScormSession | undefined {
    const connection = Connection.open();
    try {
      return connection && new ScormSession(connection, sheetId, onChange);
    } catch {
      // A platform that cannot say who the student is, or what it holds, is as good as none.
      return undefined;
    }
  }

  get completed(): boolean {
    return this.attempt.completed === true;
  }

  /** Whether work that the platform missed will still be here after the page closes. */
  get keptHere(): boolean {
    return this.copy.works && !storageMayNotLast();
  }

  /** Settles `earlier`, which another tab may have added to meanwhile. */
  choose(carryOn: boolean): void {
    const id = carryOn ? this.earlier?.id : undefined;
    this.enter(this.copy.read().find((attempt) => attempt.id === id));
  }

  /** Starts from what the platform holds, and from `own` too. */
  private enter(own?: Attempt): void {
    const held = this.attempt;
    const id = held.arrived ? held.id : (own?.id ?? Math.random().toString(36).slice(2, 10));
    this.earlier = undefined;
    this.attempt = { ...(own ? joinedAttempt(own, held) : held), id };
    this.copy.write(this.attempt);
    this.connection.commit({ 'core.exit': 'suspend', [STATUS]: this.completed ? undefined : 'incomplete' });
  }

  read(): Work[] {
    return this.current().answers;
  }

  write(answers: Work[]): void {
    this.keep({ answers });
    this.changed = true;
    this.repeatLater();
  }

  complete(): void {
    this.keep({ completed: true, score: this.current().score ?? 0 });
    void this.send();
  }

  /** Commits after each answer and hint, and at the start if the platform is behind. A score is never lowered. */
  report({ percent, finished, needed }: Result): void {
    this.needed = needed;
    if (!this.changed || this.mode === 'preview') return;
    this.changed = false;
    const { answers, score, owed } = this.current();
    const rounded = percent === undefined ? undefined : Number(percent.toFixed(2));
    if (answers.some(({ tries, solution }) => tries.length > 0 || solution))
      this.keep({ score: higher(score, rounded), completed: this.completed || finished });
    if (gist(this.attempt) !== this.sent || (owed && this.serial === 0)) void this.send();
  }

  /** A commit stops the page until it ends, so it waits for a server that answers. */
  async retry(): Promise<void> {
    if (await isReachable()) await this.send(true);
    else this.repeatLater();
  }

  private current(): Attempt {
    return (this.attempt = this.copy.read().find(({ id }) => id === this.attempt.id) ?? this.attempt);
  }

  private keep(change: Partial<Attempt>): void {
    this.attempt = { ...this.current(), ...change };
    this.copy.write(this.attempt);
  }

  private repeatLater(): void {
    clearTimeout(this.repeat);
    this.repeat = setTimeout(() => void this.retry(), REPEAT_AFTER);
  }

  /** Sends everything, since any earlier commit may have been lost. The status is disturbed only if one was. */
  private commit(): boolean {
    const { id, answers, score, completed, owed } = this.current();
    const missed = this.failing || (owed && this.serial === 0);
    const { data, whole } = suspendData(answers, this.needed, { attempt: id, serial: ++this.serial });
    this.cramped = !whole;
    this.sent = gist(this.attempt);
    const scored = score !== undefined;
    const elements = {
      suspend_data: this.unreadable ? undefined : data,
      ...(scored && { 'core.score.min': '0', 'core.score.max': '100', [SCORE]: String(score) }),
      [STATUS]: completed ? 'completed' : undefined,
    };
    return this.connection.commitAgain(elements, {
      [SCORE]: scored ? (score + (score < 100 ? NUDGE : -NUDGE)).toFixed(3) : undefined,
      [STATUS]: completed && missed ? 'incomplete' : undefined,
    });
  }

  private async send(isRepeat = false): Promise<void> {
    const taken = this.commit();
    const { serial } = this;
    this.onChange();
    this.keep({ owed: true });
    this.repeatLater();
    const { repeat } = this;
    const arrived = taken && (await isReachable());
    if (serial !== this.serial) return;
    this.failing = !arrived;
    if (arrived) this.keep({ arrived, owed: false });
    if (arrived && isRepeat && repeat === this.repeat) {
      clearTimeout(repeat);
      this.repeat = undefined;
    }
    this.onChange();
  }

  /** A tab with nothing left to send must not write over what was done on another device since. */
  private leave(): void {
    // Finishing would set a status before the student has said which attempt this is.
    if (this.earlier) return;
    if (this.repeat !== undefined) this.commit();
    clearTimeout(this.repeat);
    this.connection.finish();
  }
}
