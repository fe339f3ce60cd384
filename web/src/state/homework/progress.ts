/** One student's work on one sheet, kept in step with wherever it is saved. */
import * as v from 'valibot';
import { GrundyError } from '../../engine/error';
import { say } from '../../text/say';
import { checked, fieldsOf, list, parseJson, requireVersion } from './fields';
import { likeness, studentKey } from './student';
import { mergedWork, MOST_WORK, readWork, type Work } from './work';

/** Where progress is saved. Each method may throw. */
export interface Store {
  read(): Work[];
  write(answers: Work[]): void;
}

export function readProgress(value: unknown): Work[] {
  requireVersion(fieldsOf(value, say('The saved work')).version, 'work');
  return checked(v.object({ answers: list(MOST_WORK) }), value, say('The saved work')).answers.map(readWork);
}

const PREFIX = 'grundy:progress:';

export function browserStore(sheetId: string, student: string): Store {
  const key = `${PREFIX}${JSON.stringify([sheetId, studentKey(student)])}`;
  return {
    read() {
      const text = localStorage.getItem(key);
      return text === null ? [] : readProgress(parseJson(text, 'work'));
    },
    write(answers) {
      localStorage.setItem(key, JSON.stringify({ version: 1, student, answers }));
    },
  };
}

/** Safari, and every browser on an iPhone, takes writes in a frame from another site and then forgets them. */
export function storageMayNotLast(): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  const isWebKit = navigator.vendor.startsWith('Apple');
  return isWebKit && [...location.ancestorOrigins].some((origin) => origin !== location.origin);
}

/** For a name with no work saved on a sheet, a name like it that has some: "Jo Smith" for "Smith Jo". */
export function similarStudent(sheetId: string, student: string): string | undefined {
  try {
    const saved = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const alike = saved.flatMap((key) => {
      const [id, name] = JSON.parse(key.slice(PREFIX.length)) as [string, string];
      return id === sheetId && likeness(name) === likeness(student) ? { key, name } : [];
    });
    const [first] = alike;
    if (!first || alike.some(({ name }) => name === studentKey(student))) return undefined;
    return (JSON.parse(localStorage.getItem(first.key) ?? '') as { student?: string }).student ?? first.name;
  } catch {
    return undefined;
  }
}

export class Progress {
  /** Why the work is not being saved, if it is not. */
  trouble?: string;
  private saved: Work[] = [];
  /** Changes that the store has not taken. They outrank what it holds. */
  private readonly unsaved = new Map<string, Work>();

  /** Without a store, the work lasts as long as the page. */
  constructor(private readonly store?: Store) {
    this.refresh();
  }

  of(question: string): Work {
    const work = this.unsaved.get(question) ?? this.saved.find((each) => each.question === question);
    return work ?? { question, tries: [] };
  }

  /** With the work on questions that have since been changed or removed. */
  all(): Work[] {
    return [...this.saved.filter((each) => !this.unsaved.has(each.question)), ...this.unsaved.values()];
  }

  /** Takes in what another tab has saved. */
  refresh(): boolean {
    return this.attempt((store) => {
      this.saved = store.read();
    });
  }

  /** Reads first, so that two tabs never undo each other, and what cannot be read is never written over. */
  update(question: string, change: (work: Work) => Partial<Work>): void {
    const readable = this.refresh();
    const work = this.of(question);
    this.unsaved.set(question, { ...work, ...change(work) });
    const others = this.saved.filter((each) => !this.unsaved.has(each.question));
    if (readable) this.write([...others, ...this.unsaved.values()].slice(-MOST_WORK));
  }

  /** Takes in work from another device. */
  merge(answers: Work[]): void {
    for (const work of answers) this.update(work.question, (own) => mergedWork(own, work));
  }

  private write(answers: Work[]): void {
    this.attempt((store) => {
      store.write(answers);
      this.saved = answers;
      this.unsaved.clear();
      this.trouble = undefined;
    });
  }

  private attempt(action: (store: Store) => void): boolean {
    if (!this.store) return false;
    try {
      action(this.store);
      return true;
    } catch (error) {
      this.trouble =
        error instanceof GrundyError ? error.message : say('This browser’s storage is blocked or full.');
      return false;
    }
  }
}
