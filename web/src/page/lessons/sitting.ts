/** One reader at one lesson: their predictions, what they have revealed, and their widgets as they left them. */
import { GrundyError } from '../../engine/error';
import { orRefusal } from '../../state/homework/fields';
import { digest } from '../../state/homework/identity';
import type { Store } from '../../state/homework/progress';
import { readWork, type Work } from '../../state/homework/work';
import type { Block, Lesson, Step } from '../../state/lessons/lesson';
import type { Notebook, WidgetNotes } from '../../state/lessons/memory';
import type { Attributes } from '../../state/link';
import { writeAttributes } from '../../state/view-state';

export type WidgetBlock = Extract<Block, { kind: 'widget' }>;

const HOMEWORK = 'grundy-homework';

/** Those of one kind in a step and then in its answer. Notes go by position in this list. */
export const blocksOf = <Kind extends Block['kind']>(
  { blocks, answer = [] }: Step,
  kind: Kind,
): Extract<Block, { kind: Kind }>[] =>
  [...blocks, ...answer].filter((block): block is Extract<Block, { kind: Kind }> => block.kind === kind);

/** The widget's attributes, with the lesson's named games among its own. */
export function attributesOf({ attributes }: WidgetBlock, games: string): Attributes {
  const named = `${games}\n${attributes.games ?? ''}`.trim();
  return { ...attributes, ...(named && { games: named }) };
}

export function createWidget(tag: string, attributes: Attributes, store?: Store): HTMLElement {
  const widget = document.createElement(tag);
  // Only the widget knows which attributes it takes, and it may not have been fetched yet.
  void customElements.whenDefined(tag).then(() => {
    if (store) Object.assign(widget, { store });
    writeAttributes(widget, attributes);
  });
  return widget;
}

export class Sitting {
  /** Each widget outlasts its step, so that going back to read something loses nothing. */
  private readonly widgets = new WeakMap<Block, HTMLElement>();
  private noted?: string;

  constructor(
    readonly notebook: Notebook,
    private readonly onChange: () => void,
  ) {}

  isRevealed(index: number): boolean {
    return this.notebook.on(index).revealed;
  }

  /** The choice that was made, or null if the prediction was revealed with none. Undefined while it is open. */
  guess(index: number, prediction: number): number | null | undefined {
    return this.notebook.on(index).guesses[prediction];
  }

  /** The predictions that can be seen and are still open. */
  private open(step: Step, index: number): number[] {
    return blocksOf(step, 'choices').flatMap((block, prediction) => {
      const isSeen = this.isRevealed(index) || step.blocks.includes(block);
      return isSeen && this.guess(index, prediction) === undefined ? prediction : [];
    });
  }

  isWaiting(step: Step, index: number): boolean {
    return (step.answer !== undefined && !this.isRevealed(index)) || this.open(step, index).length > 0;
  }

  /** The answer waits for the step's last prediction, since it may give any of them away. */
  choose(step: Step, index: number, prediction: number, choice: number): void {
    if (this.guess(index, prediction) !== undefined) return;
    this.notebook.noteOn(index, ({ guesses }) => ({ guesses: { ...guesses, [prediction]: choice } }));
    if (this.open(step, index).length === 0) this.notebook.noteOn(index, () => ({ revealed: true }));
    this.onChange();
  }

  reveal(step: Step, index: number): void {
    const passed = Object.fromEntries(this.open(step, index).map((prediction) => [prediction, null]));
    this.notebook.noteOn(index, ({ guesses }) => ({ revealed: true, guesses: { ...guesses, ...passed } }));
    this.onChange();
  }

  /** Notes the place. A lesson that ends with no questions is finished once its end has been seen. */
  visit({ steps }: Lesson, index: number): void {
    const step = steps[index];
    const isEnd = step && index === steps.length - 1 && !this.isWaiting(step, index);
    const finished = isEnd && !blocksOf(step, 'widget').some(({ tag }) => tag === HOMEWORK);
    const place = { step: index, ...(finished && { finished }) };
    if (JSON.stringify(place) !== this.noted) this.notebook.note(place);
    this.noted = JSON.stringify(place);
  }

  widget({ steps, games }: Lesson, index: number, block: WidgetBlock): HTMLElement {
    const step = steps[index];
    const made = this.widgets.get(block);
    if (made) return made;
    const place = step ? blocksOf(step, 'widget').indexOf(block) : 0;
    // A sheet may be worded in any language, and its answers know their own questions.
    const { sheet, ...shape } = block.attributes;
    const of = digest(JSON.stringify([block.tag, shape]));
    const notes = (): WidgetNotes => {
      const kept = this.notebook.on(index).widgets[place];
      return kept?.of === of ? kept : { of, attributes: {}, answers: [] };
    };
    const note = (change: (notes: WidgetNotes) => Partial<WidgetNotes>): void => {
      this.notebook.noteOn(index, ({ widgets }) => ({
        widgets: { ...widgets, [place]: { ...notes(), ...change(notes()) } },
      }));
    };
    const store: Store = {
      read: () =>
        notes()
          .answers.map((work, at) => orRefusal(() => readWork(work, at)))
          .filter((work): work is Work => !(work instanceof GrundyError)),
      write: (answers) => note(() => ({ answers })),
    };
    const attributes = Object.entries({ ...attributesOf(block, games), ...notes().attributes });
    const widget = createWidget(
      block.tag,
      Object.fromEntries(attributes.filter((entry): entry is [string, string] => entry[1] !== null)),
      block.tag === HOMEWORK ? store : undefined,
    );
    widget.addEventListener('grundy-change', (event) => {
      const { detail } = event as CustomEvent<Pick<WidgetNotes, 'attributes'>>;
      note((before) => ({ attributes: { ...before.attributes, ...detail.attributes } }));
    });
    widget.addEventListener('grundy-complete', () => {
      if (index === steps.length - 1) this.notebook.note({ finished: true });
      this.onChange();
    });
    this.widgets.set(block, widget);
    return widget;
  }
}
