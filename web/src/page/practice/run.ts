/** Question after question, with homework's own controls. The notebook holds the one that is on the table. */
import { css, html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Marking, Posed } from '../../engine/calls/homework';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError } from '../../engine/error';
import { newId } from '../../state/homework/identity';
import { Progress } from '../../state/homework/progress';
import type { Mathematics } from '../../state/homework/sheet-schema';
import { poseSheet, type Variant } from '../../state/homework/variants';
import { isFinished } from '../../state/homework/work';
import { keptNotebook, type Notebook, type Turn } from '../../state/practice/notebook';
import { withAnswer, withDeal, withoutTurn, withResult, type Plan } from '../../state/practice/schedule';
import { say } from '../../text/say';
import { faultNote } from '../../views/fault';
import { Widget } from '../../widgets/base/widget';
import { Desk } from '../../widgets/homework/desk';
import '../../widgets/homework/question';
import type { Task } from '../../widgets/homework/question';
import { mistakeNote, unsavedNote } from './notes';

/** How often a question is dealt again because it is the one just answered. A template may have no other. */
const MOST_DEALS = 6;

interface Table {
  place: string;
  desk: Desk;
  variant: Variant;
}

const styles = css`
  h1 {
    margin-right: auto;
    font-size: 1.4em;
  }
  grundy-homework-question:focus {
    outline: none;
  }
  .note,
  .noted {
    max-width: 50.6em;
  }
  .remarks:not(:has(*)) {
    margin-top: -1em;
  }
  .links {
    gap: 0.5em 1.5em;
    padding-top: 0.8em;
    border-top: 1px solid var(--line);
  }
  .links button {
    margin-left: auto;
    font-size: 1em;
  }
  .slip summary .muted {
    display: inline-block;
  }
  .slip > .stack {
    gap: 0.4em;
    padding: 0 0 0.8em 1em;
  }
`;

/** Work is saved in the turn that it belongs to, unless another tab has moved on from that. */
function deskFor(place: string, id: string): Desk {
  const own = ({ turns }: Notebook): Turn | undefined =>
    turns[place]?.work.question === id ? turns[place] : undefined;
  const progress = new Progress({
    read: () => [own(keptNotebook.value)?.work ?? []].flat(),
    write: ([work]) =>
      keptNotebook.update((notebook) => {
        const turn = own(notebook);
        return turn && work
          ? { ...notebook, turns: { ...notebook.turns, [place]: { ...turn, work } } }
          : notebook;
      }),
  });
  return new Desk('', progress);
}

export abstract class Run extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, styles];

  /** The name under which the notebook keeps this view's question. */
  protected abstract get place(): string | undefined;
  protected abstract plan(notebook: Notebook): Plan | undefined;

  private previous?: string;
  /** What takes the focus once it is there. */
  private awaited?: string;

  private readonly dealing = this.compute(
    () => {
      const { place } = this;
      const plan = this.turn ? undefined : this.plan(keptNotebook.value);
      return place && plan ? { place, plan, after: keptNotebook.value.dealt } : undefined;
    },
    async ({ place, plan: { template, ...about } }, engine, options) => {
      const question = await this.deal(template, engine, options);
      const turn = { ...about, question, work: { question: newId(), tries: [] } };
      if (!options.signal?.aborted) keptNotebook.update((notebook) => withDeal(notebook, place, turn));
    },
  );

  private readonly table = this.compute(
    () => {
      const { place, turn } = this;
      return place && turn ? { place, id: turn.work.question, question: turn.question } : undefined;
    },
    async ({ place, id, question }, engine, options): Promise<Table | undefined> => {
      const [variant] = await poseSheet({ id, questions: [question] }, '', engine, options);
      if (variant?.posed instanceof GrundyError) throw variant.posed;
      return variant && { place, desk: deskFor(place, id), variant: { ...variant, key: id } };
    },
  );

  private readonly marking = this.compute(
    () => {
      const { desk, variant } = this.table.fresh ?? {};
      const tries = variant && desk?.unmarked([variant]);
      return tries?.length ? { tries, id: variant?.key } : undefined;
    },
    ({ tries }, engine, options) => this.table.fresh?.desk.mark(tries, engine, options),
  );

  protected get turn(): Turn | undefined {
    return this.place ? keptNotebook.value.turns[this.place] : undefined;
  }

  protected get finished(): boolean {
    const { desk, variant } = this.table.fresh ?? {};
    if (!desk || !variant) return false;
    return isFinished(variant.question, desk.progress.of(variant.key), desk.markings(variant));
  }

  private async deal(template: Mathematics, engine: Engine, options: CallOptions): Promise<Mathematics> {
    for (let deals = 1; ; deals++) {
      const { question } = await engine.call('pose', { template, seed: newId() }, options);
      if (JSON.stringify(question) === this.previous && deals < MOST_DEALS) continue;
      this.previous = JSON.stringify(question);
      return question as Mathematics;
    }
  }

  protected next(): void {
    const { place } = this;
    if (place) keptNotebook.update((notebook) => withoutTurn(notebook, place));
    this.awaited = 'grundy-homework-question, .ending';
    this.requestUpdate();
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    if (!this.awaited || this.dealing.busy || this.table.busy) return;
    const element = this.renderRoot.querySelector<HTMLElement>(this.awaited);
    this.awaited = undefined;
    // The question draws its feedback after this view, and moves what is under it.
    setTimeout(() => element?.focus());
  }

  private task({ place, desk, variant }: Table): Task {
    const note = (change: (notebook: Notebook, turn: Turn) => Notebook): void => {
      keptNotebook.update((notebook) => {
        const turn = notebook.turns[place];
        return turn?.work.question === variant.key ? change(notebook, turn) : notebook;
      });
    };
    const posed = variant.posed as Posed;
    return {
      ...desk.task(variant),
      graded: false,
      posed,
      onWork: (change) => {
        if (change.solution) note((notebook, turn) => withResult(notebook, turn, false));
        desk.progress.update(variant.key, () => change);
        this.requestUpdate();
      },
      onAnswer: (answer: string, marking: Marking) => {
        note((notebook, turn) => withAnswer(notebook, turn, answer, marking));
        desk.record(variant, posed.question, answer, marking);
        if (marking.verdict === 'correct') this.awaited = '.next';
        this.requestUpdate();
      },
    };
  }

  /** The button that leads on. It is not a tap away from losing what has been entered. */
  private onward(label: string, task?: Task): unknown {
    const { finished } = this;
    const next = ({ detail }: MouseEvent): void => {
      if (detail < 2) this.next();
    };
    if (!this.turn || (!finished && task?.work.draft?.trim())) return nothing;
    return html`<p class="no-print">
      <button class="next ${finished ? 'primary' : 'chip'}" @click=${next}>
        ${finished ? label : say('Skip this question')}
      </button>
    </p>`;
  }

  /** The question, what the notebook made of the answer, any `news`, and the way on. */
  protected questionPanel(label: string, news: unknown = nothing): unknown {
    const { turn } = this;
    const { fresh, value } = this.table;
    // The last question stays while the next is dealt, so that the page does not jump.
    const table = fresh ?? (this.dealing.busy || this.table.busy ? value : undefined);
    const task = table && this.task(table);
    const question = html`<grundy-homework-question
      bare
      role="group"
      tabindex="-1"
      aria-label=${say('Question')}
      ?inert=${!fresh}
      .task=${task}
    ></grundy-homework-question>`;
    return html`${turn?.mistake === undefined ? nothing : html`<p class="label returning">${say('This question goes back to an earlier mistake.')}</p>`}
      ${table ? keyed(table.variant.key, question) : nothing} ${faultNote(this.fault)}
      <div class="stack remarks" role="status">
        ${fresh && turn && task ? mistakeNote(keptNotebook.value, turn, task.markings) : nothing} ${news}
      </div>
      ${this.onward(label, task)} ${unsavedNote()}`;
  }
}
