/** Questions, their variants and their marking. docs/questions.md describes each kind. */
import type { Message, Said } from '../../text/message';
import type { Player } from './common';
import type { FIELDS_OF } from './kinds';

export type Ask = keyof typeof FIELDS_OF;

/** A field that the kind does not use is ignored. */
export interface Question {
  ask: Ask;
  /** Whole numbers, as a list or as text such as `0, 1, 3`. */
  set?: number[] | string;
  rule?: string;
  count?: number | string;
  position?: string;
  a?: string;
  b?: string;
  value?: string;
  /** The heap rule or ruleset that an example must use, such as `sub{1,2}` or `hackenbush`. */
  game?: string;
  graph?: string;
  /** Asks for P and N instead of values. */
  outcomes?: boolean;
  misere?: boolean;
  player?: Player;
}

/**
 * A question whose text fields may hold slots: `[3..9]`, `[kayles or officers]`, and `[n=3..9]`, which
 * `[n]` or `[n+1]` then repeats. A question with no slot is a template with one variant.
 */
export interface Template extends Question {
  /** Conditions in words, such as `an N-position, period at most 12`. */
  where?: string;
  /** The teacher's wording, in place of the default. It may repeat named slots. */
  prompt?: string;
}

/** A variant, with all that a student may see of it. */
export interface Posed extends Said<'prompt' | 'wanted', 'statement'> {
  question: Question;
  prompt: string;
  /** The usual wording, with the mathematics in it, if the teacher's own has taken its place as `prompt`. */
  statement?: string;
  /** A sentence on what to type, with an example that does not depend on the answer. */
  wanted: string;
  /**
   * The heaps of `values`, or the vertices of `labels`. The answer may be one entry for each, in this
   * order, joined by spaces, with `_` or `?` for a blank.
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
  /** An answer is `unmarked` if it was read, but is too large to judge. */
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
  /** A correct answer, as a student would type it. */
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
  pose: { args: { template: Template; seed: string }; result: Posed };
  /**
   * Rejects if the template is faulty, nothing satisfies it, or its `prompt` has an unknown slot. If it
   * passes, `pose` works for every seed.
   */
  survey: { args: { template: Template }; result: Survey };
  /** Poses and checks each submission, in order. One whose question is faulty gets the `error` and its `id`. */
  checkAll: {
    args: { templates: Template[]; submissions: Submission[] };
    result: (Marking | (Said<'error'> & { id: string }))[];
  };
}
