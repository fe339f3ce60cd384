/** Who is working on a sheet, what they have done, and what it has earned. */
import type { Marking, Question } from '../../engine/calls/homework';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError } from '../../engine/error';
import type { Progress } from '../../state/homework/progress';
import type { Sheet, SheetQuestion } from '../../state/homework/sheet';
import { earlierWork, orFault, type Variant } from '../../state/homework/variants';
import {
  earned,
  isFinished,
  isWritten,
  latestText,
  pointsOf,
  total,
  withTry,
  type Work,
} from '../../state/homework/work';

type Try = [Question, string];

export interface Score {
  points: number;
  /** Without the points of written answers, which are `later`. */
  outOf: number;
  later: number;
  finished: boolean;
}

/** How one question stands. */
export interface Standing {
  sheet: Sheet;
  question: SheetQuestion;
  work: Work;
  /** One for each try, once the engine has marked it. */
  markings: (Marking | undefined)[];
  /** Why the engine could not mark a try, and how to have it try again. */
  failure?: { error: GrundyError; retry: () => void };
  /** Work on this question as it was before the teacher changed it. */
  earlier?: Work;
}

/** Saved work holds no verdicts, so each answer is marked once whenever the sheet is opened. */
export class Desk {
  private readonly marked = new Map<string, Marking>();
  /** A failure of the engine says nothing about the answer, so it is no marking. */
  private readonly failed = new Map<string, GrundyError>();

  /** `student` seeds the variants. */
  constructor(
    readonly student: string,
    readonly progress: Progress,
  ) {}

  private tries({ key, posed }: Variant): Try[] {
    if (posed instanceof GrundyError) return [];
    return this.progress.of(key).tries.map((answer) => [posed.question, answer]);
  }

  unmarked(variants: Variant[]): Try[] {
    const tries = variants.flatMap((variant) => this.tries(variant));
    return tries.filter(
      (each) => ![this.marked, this.failed].some((known) => known.has(JSON.stringify(each))),
    );
  }

  async mark(tries: Try[], engine: Engine, options: CallOptions): Promise<void> {
    const markings = await Promise.all(tries.map((each) => orFault(engine.check(...each, options))));
    markings.forEach((marking, index) => {
      const name = JSON.stringify(tries[index]);
      if (marking instanceof GrundyError) this.failed.set(name, marking);
      else this.marked.set(name, marking);
    });
  }

  markings(variant: Variant): (Marking | undefined)[] {
    return this.tries(variant).map((each) => this.marked.get(JSON.stringify(each)));
  }

  task(variant: Variant): Standing {
    const { sheet, question, key } = variant;
    const error = this.tries(variant)
      .map((each) => this.failed.get(JSON.stringify(each)))
      .find(Boolean);
    return {
      sheet,
      question,
      work: this.progress.of(key),
      markings: this.markings(variant),
      failure: error && { error, retry: () => this.failed.clear() },
      earlier: earlierWork([variant], this.progress.all()).changed.at(-1)?.work,
    };
  }

  /** What is handed in. Answers that no longer count go too, so that the teacher learns of them. */
  answers(variants: Variant[]): Work[] {
    const keys = variants.map(({ key }) => key);
    // No attempt is at stake in a written answer, so it goes as it stands, saved or not.
    const given = ({ key, question }: Variant): Work => {
      const work = this.progress.of(key);
      const text = latestText(work);
      return isWritten(question) && text ? { ...work, tries: [text] } : work;
    };
    const others = this.progress
      .all()
      .filter(({ question, tries }) => tries.length > 0 && !keys.includes(question));
    return [...variants.map(given), ...others];
  }

  /** Another tab may have finished the question meanwhile, and then the answer is not taken. */
  record(variant: Variant, question: Question, answer: string, marking: Marking): void {
    this.marked.set(JSON.stringify([question, answer]), marking);
    this.failed.delete(JSON.stringify([question, answer]));
    this.progress.update(variant.key, (work) => {
      const markings = this.markings(variant);
      if (isFinished(variant.question, work, markings)) return {};
      if (isWritten(variant.question) && answer === work.tries.at(-1)) return { draft: undefined };
      return { tries: withTry(work.tries, answer, markings), draft: undefined };
    });
  }

  private isFinished(variant: Variant): boolean {
    const { key, question, posed } = variant;
    if (posed instanceof GrundyError) return posed.code !== 'crash';
    if (isWritten(question) && this.progress.of(key).tries.length > 0) return true;
    const markings = this.markings(variant);
    return !markings.includes(undefined) && isFinished(question, this.progress.of(key), markings);
  }

  /** The labels of the open questions in which something is entered and not yet checked. */
  unchecked(variants: Variant[]): string[] {
    return variants.flatMap((variant) => {
      const { draft = '', tries } = this.progress.of(variant.key);
      const isNew = ['', ...tries].every((tried) => tried.trim() !== draft.trim());
      const needsCheck = variant.question.ask !== 'play' && !isWritten(variant.question);
      return isNew && needsCheck && !this.isFinished(variant) ? variant.label : [];
    });
  }

  score(variants: Variant[]): Score {
    const worth = (written: boolean): number =>
      total(variants.map(({ question }) => (isWritten(question) === written ? pointsOf(question) : 0)));
    return {
      points: total(
        variants.map((variant) => earned(variant.sheet, variant.question, this.markings(variant))),
      ),
      outOf: worth(false),
      later: worth(true),
      finished: variants.every((variant) => this.isFinished(variant)),
    };
  }
}
