/**
 * A session with the book around the page, by the SPLICE protocol. The book names no student and confirms
 * nothing. It keeps one state for each reader, so the seed travels in that, with the work.
 */
import * as v from 'valibot';
import { GrundyError } from '../../engine/error';
import { say } from '../../text/say';
import { checked, orRefusal } from './fields';
import { readProgress, type Store } from './progress';
import type { Result } from './scorm';
import { gist } from './scorm-copy';
import { joinedAnswers } from './scorm-suspend';
import type { Work } from './work';

/** Milliseconds to wait for the book's reply, and from a change in a draft until that is sent. */
const PATIENCE = 10_000;

interface BookState {
  seed: string;
  /** The highest so far, from 0 to 1. */
  score: number;
  answers: Work[];
}

export function readBookState(state: unknown): BookState {
  const answers = readProgress(state);
  return {
    ...checked(v.object({ seed: v.string(), score: v.number() }), state, say('The saved work')),
    answers,
  };
}

export class SpliceSession implements Store {
  /** `absent` if no book answered. With `unreadable` work in the book, nothing is written over it. */
  status: 'asking' | 'open' | 'absent' | 'unreadable' = 'asking';
  /** Whether work that was begun here gave way to the book's, which had other numbers. */
  replaced = false;
  private state: BookState = { seed: '', score: 0, answers: [] };
  private sent = '';
  private later?: ReturnType<typeof setTimeout>;

  /** `onChange` is called when the status, the seed or the work has changed from outside. */
  constructor(
    private readonly activity: string,
    private readonly onChange: () => void,
  ) {
    void this.pull().then((answered) => {
      if (this.status === 'asking') this.status = answered ? 'open' : 'absent';
      this.sent = this.gist;
      onChange();
    });
  }

  /** Empty until the book has one, or `begin` gives one. */
  get seed(): string {
    return this.state.seed;
  }

  private get gist(): string {
    return gist({ id: '', ...this.state });
  }

  begin(seed: string): void {
    this.state.seed = seed;
  }

  read(): Work[] {
    return this.state.answers;
  }

  write(answers: Work[]): void {
    this.state.answers = answers;
    clearTimeout(this.later);
    this.later = setTimeout(() => void this.send(), PATIENCE);
  }

  /** Sends after each answer and hint. A score is never lowered. */
  report({ percent = 0 }: Result): void {
    this.state.score = Math.max(this.state.score, Number((percent / 100).toFixed(4)));
    if (this.gist !== this.sent) void this.send();
  }

  private post(message: object): void {
    parent.postMessage({ ...message, activity_id: this.activity }, '*');
  }

  private ask(): Promise<{ state?: unknown } | undefined> {
    const id = Math.random().toString(36).slice(2);
    const signal = AbortSignal.timeout(PATIENCE);
    return new Promise((resolve) => {
      const listen = ({ source, data }: MessageEvent<Record<string, unknown> | null>): void => {
        if (source === parent && data?.subject === 'SPLICE.getState.response' && data.message_id === id)
          resolve(data);
      };
      addEventListener('message', listen, { signal });
      signal.onabort = () => resolve(undefined);
      this.post({ subject: 'SPLICE.getState', message_id: id });
    });
  }

  /** Takes in what the book holds, and says whether it answered. Work on other numbers gives way to the book's. */
  private async pull(): Promise<boolean> {
    const reply = await this.ask();
    if (!reply?.state) return reply !== undefined;
    const held = orRefusal(() => readBookState(reply.state));
    if (held instanceof GrundyError) this.status = 'unreadable';
    else if (held.seed !== this.seed) {
      this.replaced = this.seed !== '';
      this.state = held;
    } else {
      const answers = joinedAnswers(this.state.answers, held.answers);
      this.state = { ...held, answers, score: Math.max(held.score, this.state.score) };
    }
    return true;
  }

  /** It asks first, because another tab may have sent more, and Runestone shows a failed fetch as no work. */
  private async send(): Promise<void> {
    clearTimeout(this.later);
    this.sent = this.gist;
    await this.pull();
    this.sent = this.gist;
    const state = { version: 1, ...this.state };
    if (this.status === 'open')
      this.post({ subject: 'SPLICE.reportScoreAndState', score: state.score, state });
    this.onChange();
  }
}
