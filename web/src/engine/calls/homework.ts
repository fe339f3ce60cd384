/** Questions, their variants and their marking. docs/questions.md describes each kind. */
import type { Message, Said } from '../../text/message';
import type { Player } from './common';
import type { Control, RulesShown } from './controls';
import type { FIELDS_OF } from './kinds';

export type Ask = keyof typeof FIELDS_OF;

/** A field that the kind does not use is ignored. */
export interface Question {
  ask: Ask;
  /** Whole numbers, as a list or as text such as `0, 1, 3`. */
  set?: number[] | string;
  rule?: string;
  /** The cells of a row. For a `table`, its side, or its rows and columns as `4x6`. */
  count?: number | string;
  position?: string;
  a?: string;
  b?: string;
  /** What a game is cooled or heated by. Overheating goes `from` one game `to` another. */
  by?: string;
  value?: string;
  /** The heap rule or ruleset that an example must use, such as `sub{1,2}` or `hackenbush`. */
  game?: string;
  graph?: string;
  /** The least value of each letter, 0 if missing, and for a `count` the greatest. */
  from?: number | string;
  to?: number | string;
  /** What the games of a `find` must meet: `G is N, H is N, G + H is P`. */
  needs?: string;
  /** What a `choice` or `choices` offers, one to a line, in the teacher's words. */
  options?: string;
  /**
   * The teacher's answer: a `number` such as `3/4` or `[n]([n]+1)/2`; the letters of the right options, such as
   * `B` or `A, C`; or `true`, `false` or a condition such as `[n] mod 3 = 0`.
   */
  key?: string;
  /** Slots that no other field holds, as `[n=3..9] [m=2..5]`. They are drawn first. */
  slots?: string;
  /** Asks for P and N instead of values. */
  outcomes?: boolean;
  misere?: boolean;
  player?: Player;

  // The rest serve every kind. They change what is said, and never which variant a seed gives.

  /** `WL` says W for N and L for P, and reads them. A partizan game then has words, as L could be Left. */
  letters?: 'PN' | 'WL';
  /** Nothing that a student is shown names the position, rule or graph. It needs the teacher's `prompt`. */
  hidden?: boolean;
  /** The teacher's own, which `solve` gives in place of the usual hints and steps. They may repeat slots. */
  ownHints?: string[];
  ownSolution?: string;
}

/**
 * A question whose text fields may hold slots: `[3..9]`, `[kayles or officers]`, and `[n=3..9]`, which
 * `[n]` or `[n+1]` then repeats. A question with no slot is a template with one variant.
 */
export interface Template extends Question {
  /** Conditions in words, such as `an N-position, period at most 12`. */
  where?: string;
  /**
   * The teacher's wording, in place of the default. It may repeat named slots. The kinds that the teacher keys,
   * and `written`, need it.
   */
  prompt?: string;
}

/** Parts (a), (b), (c). One draw meets the conditions of them all, and each sees the slots named before it. */
export interface Parts {
  slots?: string;
  /** Conditions on named slots alone. */
  where?: string;
  /** What stands above the parts. It may repeat any part's slots. */
  prompt?: string;
  parts: Template[];
}

/** A variant, with all that a student may see of it. */
export interface Posed extends Said<'prompt' | 'wanted', 'statement' | 'stem'> {
  question: Question;
  prompt: string;
  /** The usual wording, with the mathematics in it, if the teacher's own has taken its place as `prompt`. */
  statement?: string;
  /** A sentence on what to type, with an example that does not depend on the answer. */
  wanted: string;
  /** How to answer by pointing. */
  control?: Control;
  /** The rules of each game in the question that has a board or a name, and which side is Left. */
  rules?: RulesShown[];
  /** The wording above the parts, with its slots filled. */
  stem?: string;
  /**
   * The heaps of `values`, the vertices of `labels`, or a `table` row by row. The answer may be one entry for
   * each, in this order, joined by spaces, with `_` or `?` for a blank.
   */
  cells?: string[];
  /** Who starts in `play`. Its answer is the position after each move, both sides', one to a line. */
  first?: 'student' | 'computer';
}

export interface Mistake extends Said<'title'> {
  /** It never changes, so that hand-ins can be counted by it. */
  id: string;
  title: string;
}

export interface Marking extends Said<'feedback', 'reading' | 'cause'> {
  /** An answer is `unmarked` if it was read, but is too large to judge, or is `written`. */
  verdict: 'correct' | 'incorrect' | 'unsimplified' | 'unreadable' | 'unmarked';
  /** The share of the points: 1 if `correct`, 0.5 if `unsimplified` with some of the work done, or else 0. */
  credit: number;
  feedback: string;
  /** How the answer was read, unless it is `unreadable`. Answers that read alike are marked alike. */
  reading?: string;
  /** Why the answer is `unreadable`. The `feedback` is this, and then what is wanted. */
  cause?: string;
  mistake?: Mistake;
  /** The first wrong cell, and the cells to look at, as indexes into `cells`. */
  cell?: number;
  lookAt?: number[];
}

/** How an answer reads, or else the `problem`. Neither depends on whether the answer is right. */
export interface Reading extends Said<never, 'reading' | 'problem' | 'cause'> {
  reading?: string;
  /** The `cause`, and then what is wanted. */
  problem?: string;
  cause?: string;
}

export interface Solution {
  /** A correct answer, as a student would type it. Empty if `written`, or if no formula or condition is known. */
  key: string;
  /** From gentle to strong. None states the answer. */
  hints: string[];
  /** The worked solution, a step to a sentence or two. */
  steps: string[];
  said: { hints: Message[]; steps: Message[] };
}

export interface Survey {
  /** How many combinations of the slots were tried, and how many of them made a variant (at least 1). */
  tried: number;
  satisfied: number;
  /** Whether every combination was tried. */
  complete: boolean;
}

export interface Submission {
  /** An index into `templates`. */
  template: number;
  /** An index into its `parts`, if it has them. */
  part?: number;
  seed: string;
  answer: string;
}

export interface HomeworkCalls {
  /** A fault in the question rejects, with the field as `argument`. A fault in the answer is `unreadable`. */
  check: { args: { question: Question; answer: string }; result: Marking };
  readAnswer: { args: { question: Question; answer: string }; result: Reading };
  solve: { args: { question: Question }; result: Solution };
  /** Each kind of question, with the fields that it uses. */
  kinds: { args: object; result: { ask: Ask; fields: string[] }[] };
  /** The seed is used byte for byte, so the caller normalises the student's name. */
  pose: { args: { template: Template | Parts; seed: string; part?: number }; result: Posed };
  /**
   * Rejects if the template is faulty, nothing satisfies it, or its `prompt` has an unknown slot. If it
   * passes, `pose` works for every seed. A fault in a part has an `argument` such as `parts.1.position`.
   */
  survey: { args: { template: Template | Parts }; result: Survey };
  /** Poses and checks each submission, in order. One whose question is faulty gets the `error` and its `id`. */
  checkAll: {
    args: { templates: (Template | Parts)[]; submissions: Submission[] };
    result: (Marking | (Said<'error'> & { id: string }))[];
  };
}
