/** Who is at a sheet: a name that was typed, a hand-in code, the student of a platform or a book, or nobody. */
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { GrundyError, type Fault } from '../../engine/error';
import { orRefusal } from '../../state/homework/fields';
import { readHandInCode } from '../../state/homework/hand-in';
import { browserStore, Progress, similarStudent, type Store } from '../../state/homework/progress';
import { ScormSession } from '../../state/homework/scorm';
import type { Sheet } from '../../state/homework/sheet';
import { SpliceSession } from '../../state/homework/splice';
import { studentKey, tidyName } from '../../state/homework/student';
import { recall, remember } from '../../state/tab-memory';
import { isWritten } from '../../state/homework/work';
import { fault } from '../../text/say';
import { Desk } from './desk';

export class Seat implements ReactiveController {
  desk?: Desk;
  platform?: ScormSession;
  private splice?: SpliceSession;
  /** Whether the student must give a name, for the teacher to know whose hand-in it is. */
  private needsName = false;
  /** What is in the box for the name. */
  typed = '';
  fault?: Fault;
  /** A name like the typed one, under which this browser has work. */
  similar?: string;
  private sheetId = '';
  /** Where storage is blocked, these alone hold the work through a slip on "Not you?". */
  private readonly visitors = new Map<string, Progress>();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onChange: () => void,
  ) {
    host.addController(this);
  }

  /** The book around the page, unless it has turned out that no score can reach one. */
  get book(): SpliceSession | undefined {
    return this.splice?.status === 'asking' || this.splice?.status === 'open' ? this.splice : undefined;
  }

  get isNameless(): boolean {
    return this.book !== undefined && !this.needsName;
  }

  private readonly onStorage = (): void => {
    this.desk?.progress.refresh();
    this.host.requestUpdate();
  };

  hostConnected(): void {
    addEventListener('storage', this.onStorage);
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.onStorage);
  }

  /** `seed` stands for the student. Without a store, nothing is saved. */
  practise(seed: string, store?: Store): void {
    this.desk = new Desk(seed, new Progress(store));
    this.host.requestUpdate();
  }

  /** Seats the platform's student, or else whoever was last at this sheet in this tab. */
  open({ id, questions }: Sheet, mode: string | null): void {
    this.sheetId = id;
    this.needsName = questions.some(isWritten);
    if (mode === 'scorm') this.platform ??= ScormSession.start(id, () => this.host.requestUpdate());
    if (mode === 'splice') this.splice ??= new SpliceSession(id, () => this.resume());
    this.desk = undefined;
    this.resume();
  }

  private resume(): void {
    if (this.platform) this.sitOn(this.platform);
    else if (this.book) this.sitIn(this.book);
    else this.sit(recall(`student:${this.sheetId}`));
    this.host.requestUpdate();
  }

  /** Answers whether the work in this browser belongs to the attempt that the platform has opened. */
  choose(platform: ScormSession, carryOn: boolean): void {
    platform.choose(carryOn);
    this.sitOn(platform);
    this.host.requestUpdate();
    this.onChange();
  }

  type(text: string): void {
    this.typed = text;
    this.fault = this.similar = undefined;
    this.host.requestUpdate();
  }

  /** What was typed is a name, or holds the code of work that was begun elsewhere. */
  start(): void {
    const code = /GH\d+\..*/.exec(this.typed.replace(/\s/g, ''))?.[0];
    const handIn = code === undefined ? undefined : orRefusal(() => readHandInCode(code));
    if (!handIn) {
      this.similar = similarStudent(this.sheetId, this.typed);
      if (!this.similar) this.signIn(this.typed);
    } else if (handIn instanceof GrundyError) this.fault = handIn;
    else if (handIn.sheet !== this.sheetId)
      this.fault = { code: 'syntax', ...fault('code-for-other-sheet', 'That code is for another sheet.') };
    else {
      this.signIn(handIn.student);
      this.desk?.progress.merge(handIn.answers);
    }
    this.host.requestUpdate();
  }

  /** An empty name leaves the seat. */
  signIn(name: string): void {
    const student = tidyName(name);
    remember(`student:${this.sheetId}`, student);
    this.book?.begin(student);
    if (this.book) this.sitIn(this.book);
    else this.sit(student);
    this.type('');
    this.onChange();
  }

  /** A preview has numbers of its own, or it would show the solutions at no cost. */
  private sitOn(platform: ScormSession): void {
    if (platform.mode === 'preview') this.desk = new Desk(`preview:${platform.student}`, new Progress());
    else this.desk = platform.earlier ? undefined : new Desk(platform.student, new Progress(platform));
  }

  private sitIn(book: SpliceSession): void {
    if (book.status === 'asking') return;
    if (!book.seed && !this.needsName) book.begin(Math.random().toString(36).slice(2, 10));
    if (book.seed === this.desk?.student) this.desk.progress.refresh();
    else this.desk = book.seed ? new Desk(book.seed, new Progress(book)) : undefined;
  }

  private sit(student: string): void {
    this.desk = undefined;
    if (!student) return;
    const key = JSON.stringify([this.sheetId, studentKey(student)]);
    const progress = this.visitors.get(key) ?? new Progress(browserStore(this.sheetId, student));
    this.visitors.set(key, progress);
    progress.refresh();
    this.desk = new Desk(student, progress);
  }
}
