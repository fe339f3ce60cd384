/** What a skill is made of. */
import type { Label } from '../../text/say';
import type { Mathematics } from '../homework/sheet-schema';

/** A lesson's name, and the number of a step in it. */
export type LessonStep = readonly [lesson: string, step: number];

export interface Skill {
  /** It is in links and in notebooks, so it never changes. */
  name: string;
  title: Label;
  /** A glimpse of its questions, in notation. */
  glimpse: string;
  /** Where it is explained. */
  step: LessonStep;
  /** From easy to hard. The templates of a level take turns. */
  levels: Mathematics[][];
  /** For a mistake's id, a template in which that mistake gives a wrong answer to every variant. */
  traps?: Record<string, Mathematics>;
}

/** The same slot several times, as in `[0..6], [0..6], [0..6]`. */
export const several = (times: number, slot: string, between = ', '): string =>
  Array<string>(times).fill(slot).join(between);
