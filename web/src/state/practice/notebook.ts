/** What practice remembers of one learner. It holds no verdicts: answers are marked afresh. */
import * as v from 'valibot';
import { mathematicsSchema } from '../homework/sheet-schema';
import { workSchema } from '../homework/work';
import { Kept } from '../kept';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const level = v.pipe(count, v.minValue(1));

const standingSchema = v.object({
  level,
  /** Answers in a row, at that level, that were right at the first try and with no hint. */
  streak: count,
  /** The highest level that such a run has ended. */
  passed: count,
  /** The questions dealt so far. The kinds in a level take turns by it. */
  dealt: count,
});

/** A named mistake in one skill, with the last answer that showed it. */
const slipSchema = v.object({
  mistake: v.string(),
  skill: v.string(),
  level,
  question: mathematicsSchema,
  answer: v.string(),
  /** It comes back once the notebook's `dealt` has reached this. */
  due: count,
  /** How often in a row it has come back and been avoided. */
  avoided: count,
});

/** A question that is on the table. Its `work.question` is its id. */
const turnSchema = v.object({
  skill: v.string(),
  level,
  /** The mistake that it was dealt to bring back. */
  mistake: v.optional(v.string()),
  question: mathematicsSchema,
  work: workSchema,
});

const notebookSchema = v.object({
  version: v.literal(1),
  dealt: count,
  /** The value of `dealt` when a mistake last came back. */
  returned: count,
  skills: v.record(v.string(), standingSchema),
  slips: v.array(slipSchema),
  /** One for each level of each skill, and one for the review, so that looking elsewhere loses nothing. */
  turns: v.record(v.string(), turnSchema),
});

export type Standing = v.InferOutput<typeof standingSchema>;
export type Slip = v.InferOutput<typeof slipSchema>;
export type Turn = v.InferOutput<typeof turnSchema>;
export type Notebook = v.InferOutput<typeof notebookSchema>;

export const blankNotebook = (): Notebook => ({
  version: 1,
  dealt: 0,
  returned: 0,
  skills: {},
  slips: [],
  turns: {},
});

export const readNotebook = (json: unknown): Notebook => v.parse(notebookSchema, json);

/** One for the whole visit, so that without storage it still outlasts a look at a lesson. */
export const keptNotebook = new Kept('grundy:practice', readNotebook, blankNotebook);
