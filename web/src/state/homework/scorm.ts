/** A SCORM 1.2 session with the learning platform around the page: who the student is, their work, their score. */
import { GrundyError } from '../../engine/error';
import { pack, unpack } from './packing';
import { readProgress, type Store } from './progress';
import type { Work } from './work';

/** The most that `cmi.suspend_data` holds. */
const ROOM = 4096;

interface Api {
  LMSInitialize(nothing: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ''): unknown;
  LMSFinish(nothing: ''): unknown;
}

function findApi(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as { API?: Api };
      if (API) return API;
    } catch {
      // A frame of another origin hides its names, but one above it may not.
    }
  }
  return undefined;
}

function fail(message: string): never {
  throw new GrundyError({ code: 'limit', message });
}

/** Drops drafts and the text of earlier attempts, and only then the longest answers, until the work fits. */
export function suspendData(answers: Work[]): { data: string; whole: boolean } {
  const packed = (kept: Work[]): string => pack({ version: 1, answers: kept });
  let data = packed(answers);
  if (data.length <= ROOM) return { data, whole: true };
  const size = (work: Work): number => work.tries.join('').length;
  const brief = answers
    .map(({ tries, ...work }) => ({
      ...work,
      draft: undefined,
      tries: tries.map((text, index) => (index === tries.length - 1 ? text : '')),
    }))
    .sort((a, b) => size(a) - size(b));
  while ((data = packed(brief)).length > ROOM) brief.pop();
  return { data, whole: brief.length === answers.length };
}

export class ScormSession implements Store {
  /** The platform's id for the student, which seeds the variants. */
  readonly student: string;
  readonly name: string;
  /** A platform may open finished work only to be looked at, and then ignores the score. */
  readonly credited: boolean;
  completed: boolean;
  /** Whether the platform refused the last score, or the session was over. */
  lost = false;
  private api?: Api;
  private answers?: Work[];
  private reported?: string;

  private constructor(api: Api) {
    this.api = api;
    this.student = this.get('core.student_id');
    this.name = this.get('core.student_name') || this.student;
    this.credited = this.get('core.credit') !== 'no-credit';
    this.completed = /completed|passed|failed/.test(this.get('core.lesson_status'));
    if (!this.completed) this.set('core.lesson_status', 'incomplete');
    this.set('core.exit', 'suspend');
    addEventListener('pagehide', () => {
      this.api?.LMSCommit('');
      this.api?.LMSFinish('');
      this.api = undefined;
    });
  }

  /** Searches the frames above the page, and then those of the window that opened it. */
  static start(): ScormSession | undefined {
    const api = findApi(window) ?? findApi((top ?? window).opener as Window | null);
    return api && String(api.LMSInitialize('')) === 'true' ? new ScormSession(api) : undefined;
  }

  read(): Work[] {
    if (this.answers) return this.answers;
    const data = this.get('suspend_data');
    return (this.answers = data ? readProgress(unpack(data, 'saved work')) : []);
  }

  write(answers: Work[]): void {
    const { data, whole } = suspendData(answers);
    if (!this.set('suspend_data', data)) fail('The learning platform has stopped taking your work.');
    if (!whole) fail('The learning platform keeps your score, but has no room for your longest answers.');
    this.answers = answers;
  }

  /**
   * Commits whenever `moment` changes, as it does with each answer and hint, and says whether it did. A score
   * is never lowered.
   */
  report(percent: number, completed: boolean, moment: string): boolean {
    this.completed ||= completed;
    const state = `${String(this.completed)} ${moment}`;
    if (state === this.reported) return false;
    this.reported = state;
    const score = Math.max(Number(percent.toFixed(2)), Number(this.get('core.score.raw')) || 0);
    this.set('core.score.min', '0');
    this.set('core.score.max', '100');
    const taken = this.set('core.score.raw', String(score));
    if (this.completed) this.set('core.lesson_status', 'completed');
    this.lost = String(this.api?.LMSCommit('')) !== 'true' || !taken;
    return true;
  }

  private get(name: string): string {
    const value = this.api?.LMSGetValue(`cmi.${name}`);
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  }

  private set(name: string, value: string): boolean {
    return String(this.api?.LMSSetValue(`cmi.${name}`, value)) === 'true';
  }
}
