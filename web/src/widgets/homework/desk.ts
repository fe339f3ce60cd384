/** Who is working on a sheet, what they have done, and what it has earned. */
import type { Marking, Question } from '../../engine/calls/homework';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError } from '../../engine/error';
import type { Progress } from '../../state/homework/progress';
import { orFault, type Variant } from '../../state/homework/variants';
import { earned, isFinished, pointsOf, total, withTry } from '../../state/homework/work';

type Try = [Question, string];

export interface Score {
  points: number;
  outOf: number;
  finished: boolean;
}

/** Saved work holds no verdicts, so each answer is marked once whenever the sheet is opened. */
export class Desk {
  private readonly marked = new Map<string, Marking>();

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
    return tries.filter((each) => !this.marked.has(JSON.stringify(each)));
  }

  async mark(tries: Try[], engine: Engine, options: CallOptions): Promise<void> {
    const markings = await Promise.all(tries.map((each) => orFault(engine.check(...each, options))));
    markings.forEach((marking, index) => {
      const failed = marking instanceof GrundyError;
      const kept = failed ? ({ verdict: 'unreadable', feedback: marking.message } as const) : marking;
      this.marked.set(JSON.stringify(tries[index]), kept);
    });
  }

  markings(variant: Variant): Marking[] {
    return this.tries(variant).flatMap((each) => this.marked.get(JSON.stringify(each)) ?? []);
  }

  /** Another tab may have finished the question meanwhile, and then the answer is not taken. */
  record(variant: Variant, question: Question, answer: string, marking: Marking): void {
    this.marked.set(JSON.stringify([question, answer]), marking);
    this.progress.update(variant.key, (work) => {
      const markings = this.markings(variant);
      if (isFinished(variant.question, work, markings)) return {};
      return { tries: withTry(work.tries, answer, markings), draft: undefined };
    });
  }

  private isFinished(variant: Variant): boolean {
    const { key, question, posed } = variant;
    return (
      posed instanceof GrundyError || isFinished(question, this.progress.of(key), this.markings(variant))
    );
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
      points: total(variants.map((variant) => earned(variant.question, this.markings(variant)))),
      outOf: total(variants.map(({ question }) => pointsOf(question))),
      finished: variants.every((variant) => this.isFinished(variant)),
    };
  }
}
