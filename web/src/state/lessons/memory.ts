/**
 * What this browser remembers of the lessons. Everything goes by a lesson's name and by position, never by its
 * words, so that it holds in every language. docs/lessons.md has the format.
 */
import * as v from 'valibot';
import { Kept } from '../kept';

const VERSION = 1;
/** Each is kept with its whole text, so only the latest stay. */
const MOST_OWN_LESSONS = 20;

const position = v.pipe(v.number(), v.integer(), v.minValue(0));

const widgetSchema = v.object({
  /** A digest of the widget as the lesson wrote it. What was done to another widget does not apply. */
  of: v.string(),
  /** Those that the reader changed, such as the moves of a game. */
  attributes: v.record(v.string(), v.nullable(v.string())),
  /** The work on its questions, as homework saves it. */
  answers: v.array(v.unknown()),
});

const stepSchema = v.object({
  revealed: v.boolean(),
  /** For each prediction, the choice that was made, or null if it was revealed with none. */
  guesses: v.record(v.string(), v.nullable(position)),
  widgets: v.record(v.string(), widgetSchema),
});

const lessonSchema = v.object({
  /** The name of a lesson of the course, or `own:` and a digest of the text. */
  id: v.string(),
  own: v.optional(v.object({ title: v.string(), text: v.string() })),
  /** The step that was last open. */
  step: position,
  finished: v.boolean(),
  steps: v.record(v.string(), stepSchema),
});

/** The lesson that was last open comes first. */
const memorySchema = v.object({ version: v.literal(VERSION), lessons: v.array(lessonSchema) });

export type WidgetNotes = v.InferOutput<typeof widgetSchema>;
export type StepNotes = v.InferOutput<typeof stepSchema>;
export type LessonNotes = v.InferOutput<typeof lessonSchema>;
export type Identity = Pick<LessonNotes, 'id' | 'own'>;
type Memory = v.InferOutput<typeof memorySchema>;

const kept = new Kept<Memory>(
  'grundy:lessons',
  (json) => v.parse(memorySchema, json),
  () => ({ version: VERSION, lessons: [] }),
);

export const rememberedLessons = (): LessonNotes[] => kept.value.lessons;

/** False if the notes will last only for this visit. */
export const isSaving = (): boolean => kept.saving;

export function forgetLessons(): void {
  kept.clear();
}

const UNTOUCHED: StepNotes = { revealed: false, guesses: {}, widgets: {} };

const blank = (identity: Identity): LessonNotes => ({ ...identity, step: 0, finished: false, steps: {} });

/** One reader's notes on one lesson. */
export class Notebook {
  private scratch: LessonNotes;

  /** One that is not `lasting` starts blank and leaves no trace, as a teacher needs before each class. */
  constructor(
    private readonly identity: Identity,
    private readonly lasting: boolean,
  ) {
    this.scratch = blank(identity);
  }

  get notes(): LessonNotes {
    return this.lasting ? this.among(rememberedLessons()) : this.scratch;
  }

  on(step: number): StepNotes {
    return this.notes.steps[step] ?? UNTOUCHED;
  }

  note(changes: Partial<Pick<LessonNotes, 'step' | 'finished' | 'steps'>>): void {
    this.rewrite((notes) => ({ ...notes, ...changes }));
  }

  noteOn(step: number, change: (notes: StepNotes) => Partial<StepNotes>): void {
    this.rewrite((notes) => {
      const before = notes.steps[step] ?? UNTOUCHED;
      return { ...notes, steps: { ...notes.steps, [step]: { ...before, ...change(before) } } };
    });
  }

  private among(lessons: LessonNotes[]): LessonNotes {
    return lessons.find(({ id }) => id === this.identity.id) ?? blank(this.identity);
  }

  private rewrite(change: (notes: LessonNotes) => LessonNotes): void {
    if (!this.lasting) {
      this.scratch = change(this.scratch);
      return;
    }
    kept.update(({ version, lessons }) => {
      const all = [change(this.among(lessons)), ...lessons.filter(({ id }) => id !== this.identity.id)];
      const stale = all.filter(({ own }) => own).slice(MOST_OWN_LESSONS);
      return { version, lessons: all.filter((notes) => !stale.includes(notes)) };
    });
  }
}
