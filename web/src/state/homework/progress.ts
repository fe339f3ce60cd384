/** One student's work on one sheet, kept in step with wherever it is saved. */
import { GrundyError } from '../../engine/error';
import { Fields, parseJson, requireVersion } from './fields';
import { studentKey } from './student';
import { readWork, type Work } from './work';

/** Work on questions that the teacher has since changed is kept too, so there may be more than a sheet holds. */
const MOST_SAVED = 1000;

/** Where progress is saved. Each method may throw. */
export interface Store {
  read(): Work[];
  write(answers: Work[]): void;
}

export function readProgress(value: unknown): Work[] {
  const fields = new Fields(value, 'The saved work');
  requireVersion(fields.any('version'), 'saved work');
  return fields.list('answers', MOST_SAVED).map(readWork);
}

export function browserStore(sheetId: string, student: string): Store {
  const key = `grundy:progress:${JSON.stringify([sheetId, studentKey(student)])}`;
  return {
    read() {
      const text = localStorage.getItem(key);
      return text === null ? [] : readProgress(parseJson(text, 'saved work'));
    },
    write(answers) {
      localStorage.setItem(key, JSON.stringify({ version: 1, answers }));
    },
  };
}

/** The name lasts as long as the tab, so that the next person at a shared computer is asked for theirs. */
export function rememberStudent(sheetId: string, student: string): void {
  try {
    sessionStorage.setItem(`grundy:student:${sheetId}`, student);
  } catch {
    // The student types the name again after a reload.
  }
}

export function rememberedStudent(sheetId: string): string {
  try {
    return sessionStorage.getItem(`grundy:student:${sheetId}`) ?? '';
  } catch {
    return '';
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
    if (readable) this.write([...others, ...this.unsaved.values()].slice(-MOST_SAVED));
  }

  /** Takes in work from another device, for each question on which it has got further. */
  merge(answers: Work[]): void {
    const reach = (work: Work): number => work.tries.length + (work.solution ? 0.5 : 0);
    for (const work of answers) {
      this.update(work.question, (own) => (reach(work) > reach(own) ? { ...work, draft: undefined } : {}));
    }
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
        error instanceof GrundyError ? error.message : 'This browser’s storage is blocked or full.';
      return false;
    }
  }
}
