/** Who is working on a sheet, what they have done, and what it has earned. */
import type { Marking, Question } from '../../engine/calls/homework';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError } from '../../engine/error';
import type { Progress } from '../../state/homework/progress';
import type { Sheet, SheetQuestion } from '../../state/homework/sheet';
import { earlierWork, orFault, type Variant } from '../../state/homework/variants';
import { earned, isFinished, pointsOf, total, withTry, type Work } from '../../state/homework/work';

type Try = [Question, string];

export interface Score {
  points: number;
  outOf: number;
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
    const others = this.progress
      .all()
      .filter(({ question, tries }) => tries.length > 0 && !keys.includes(question));
    return [...keys.map((key) => this.progress.of(key)), ...others];
  }

  /** Another tab may have finished the question meanwhile, and then the answer is not taken. */
  record(variant: Variant, question: Question, answer: string, marking: Marking): void {
    this.marked.set(JSON.stringify([question, answer]), marking);
    this.failed.delete(JSON.stringify([question, answer]));
    this.progress.update(variant.key, (work) => {
      const markings = this.markings(variant);
      if (isFinished(variant.question, work, markings)) return {};
      return { tries: withTry(work.tries, answer, markings), draft: undefined };
    });
  }

  private isFinished(variant: Variant): boolean {
    const { key, question, posed } = variant;
    if (posed instanceof GrundyError) return posed.code !== 'crash';
    const markings = this.markings(variant);
    return !markings.includes(undefined) && isFinished(question, this.progress.of(key), markings);
  }

  /** The numbers of the open questions in which something is typed and not yet checked. */
  unchecked(variants: Variant[]): number[] {
    return variants.flatMap((variant, index) => {
      const { draft = '', tries } = this.progress.of(variant.key);
      const isNew = ['', ...tries].every((tried) => tried.trim() !== draft.trim());
      return isNew && variant.question.ask !== 'play' && !this.isFinished(variant) ? index + 1 : [];
    });
  }

  score(variants: Variant[]): Score {
    return {
      points: total(
        variants.map((variant) => earned(variant.sheet, variant.question, this.markings(variant))),
      ),
      outOf: total(variants.map(({ question }) => pointsOf(question))),
      finished: variants.every((variant) => this.isFinished(variant)),
    };
  }
}
