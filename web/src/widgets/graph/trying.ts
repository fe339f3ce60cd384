/** "You try": the reader labels each vertex, and the engine says what was missed. */
import { html, nothing } from 'lit';
import type { LabelVerdict } from '../../engine/calls/graphs';
import type { LabelledGraph } from '../../engine/graph';
import { formatNames } from '../../state/graph/names';
import { textOf } from '../../text/message';
import { paragraph, say } from '../../text/say';
import type { Marks, Scene } from '../../views/graph/scene';
import { optionList, working } from '../../views/graph/working';
import { tool } from '../../views/tool';
import type { Computation } from '../base/computation';
import { vertexNamed, verticesIn, type Activity, type Host } from './activity';

const finished = () => say('Every vertex is labelled.');

/** The engine's verdict, in the words that the reader is given. */
type Verdict = Omit<LabelVerdict, 'said'>;

interface Attempt {
  id: number;
  vertex: string;
  answer: string;
}

export class Trying implements Activity {
  private chosen?: string;
  private attempt?: Attempt;
  /** The vertices that were answered only as N, which does not tell their values. */
  private readonly unvalued = new Set<string>();
  private readonly verdict: Computation<Attempt, Verdict | undefined>;

  constructor(private readonly host: Host) {
    this.verdict = host.compute(
      () => (this.attempt?.id === host.loaded()?.id ? this.attempt : undefined),
      async (attempt, engine, options) => {
        const loaded = host.loaded();
        const { vertex, answer } = attempt;
        if (!loaded) return undefined;
        // An answer counts even if the reader has moved on before it is judged.
        const verdict = await engine.call(
          'judgeLabel',
          { ...loaded.source, vertex, answer },
          { ...options, signal: undefined },
        );
        return loaded === host.loaded() ? this.record(loaded.graph, attempt, verdict) : undefined;
      },
    );
  }

  marks(graph: LabelledGraph): Marks {
    const solved = this.solved(graph);
    const chosen = vertexNamed(graph, this.chosen);
    const witness = this.verdict.fresh?.witness;
    return {
      labelled: (vertex) => solved.has(vertex),
      chosen,
      arrow: chosen === undefined || witness === undefined ? undefined : [chosen, witness],
    };
  }

  tools({ graph }: Scene): unknown {
    const { size } = this.solved(graph);
    const restart = (): void => {
      this.chosen = this.attempt = undefined;
      this.host.change({ solved: null });
      this.host.announce(say('No labels are shown.'));
    };
    return html`${tool(say('Start again'), size > 0, restart)}
      <span class="muted small"
        >${say('{done} of {count} labelled', { done: size, count: graph.names.length })}</span
      >`;
  }

  panel(scene: Scene): unknown {
    const { graph, chosen } = scene;
    const verdict = this.verdict.fresh;
    const done = this.solved(graph).size === graph.names.length;
    const correct = verdict?.correct && chosen !== undefined && scene.labelled(chosen);
    const praise = done ? finished() : correct && say('Correct. Choose another vertex.');
    const note = praise ? html`<p class="note good effect">${praise}</p>` : nothing;
    if (chosen === undefined) {
      return done
        ? note
        : html`<p class="no-print">
            ${say('Touch a vertex, and give its label. Start where no arrow leaves.')}
          </p>`;
    }
    if (scene.labelled(chosen)) {
      // After a guess, the working would give away the labels of the options.
      const earned = graph.options(chosen).every(scene.labelled);
      return html`${note} ${earned ? working(scene, chosen) : optionList(scene, chosen)}`;
    }
    const answer = (label: string): void => {
      this.answer(graph.name(chosen), label);
    };
    const valued = !scene.outcomes && graph.value(chosen) !== undefined;
    const question = valued
      ? say('What is its value?')
      : graph.cycle.length > 0
        ? say('Is it P, N or drawn?')
        : say('Is it P or N?');
    return html`${optionList(scene, chosen)}
      <p>
        ${valued || scene.outcomes ? '' : say('It can reach a cycle, so it has no value.')}
        <strong>${question}</strong>
      </p>
      <div class="row tools pad no-print" role="group" aria-label=${question}>
        ${this.answers(scene, chosen).map((label) => tool(label, true, () => answer(label)))}
      </div>
      ${verdict?.correct === false ? html`<p class="note bad effect">${verdict.feedback}</p>` : nothing}`;
  }

  choose({ graph }: Scene, vertex: number | undefined): void {
    this.chosen = vertex === undefined ? undefined : graph.name(vertex);
    this.attempt = undefined;
    this.host.update();
    if (vertex !== undefined) this.host.showPanel(false);
  }

  key(scene: Scene, vertex: number, key: string): boolean {
    const answers = this.answers(scene, vertex);
    if (key === 'Enter' || key === ' ') {
      this.choose(scene, vertex);
      this.host.showPanel(true);
      return true;
    }
    // Where a value may have two digits, the first alone is not yet an answer.
    if (scene.labelled(vertex) || answers.length > 10 || !answers.includes(key.toUpperCase())) return false;
    this.answer(scene.graph.name(vertex), key.toUpperCase());
    return true;
  }

  private solved(graph: LabelledGraph): Set<number> {
    const listed = verticesIn(graph, this.host.attribute('solved'));
    if (this.host.attribute('labels') === 'outcomes') return new Set(listed);
    return new Set(listed.filter((vertex) => !this.unvalued.has(graph.name(vertex))));
  }

  /** The same numbers for every vertex, so that they give nothing away. */
  private answers({ graph, outcomes }: Scene, vertex: number): string[] {
    if (outcomes || graph.value(vertex) === undefined)
      return graph.cycle.length > 0 ? ['P', 'N', 'D'] : ['P', 'N'];
    const largest = Math.max(3, ...graph.names.map((_, other) => graph.value(other) ?? 0));
    return Array.from({ length: largest + 2 }, (_, value) => String(value));
  }

  private answer(vertex: string, answer: string): void {
    this.chosen = vertex;
    this.attempt = { id: this.host.loaded()?.id ?? 0, vertex, answer };
    this.host.focus(vertex);
  }

  private record(graph: LabelledGraph, { vertex: name, answer }: Attempt, verdict: LabelVerdict): Verdict {
    const vertex = vertexNamed(graph, name) ?? 0;
    const solved = this.solved(graph);
    const { correct } = verdict;
    // The engine's reason could give away a label that the reader has yet to find.
    const unknown =
      verdict.witness ?? graph.options(vertex).find((to) => !solved.has(to) && graph.value(to) !== undefined);
    // A draw is known only once all else is, so it cannot be asked for first.
    const early = unknown !== undefined && !solved.has(unknown) && graph.outcome(unknown) !== 'D';
    const reason = early
      ? say('Label its option {name} first.', { name: graph.name(unknown) })
      : textOf(verdict.said.feedback);
    if (correct) {
      if (answer === 'N' && graph.value(vertex) !== undefined) this.unvalued.add(name);
      else this.unvalued.delete(name);
      this.host.change({ solved: formatNames([...solved.add(vertex)].map((each) => graph.name(each))) });
    }
    const left = graph.names.length - solved.size;
    const rest = left > 0 ? say('{left} to go.', { left }) : finished();
    const feedback = correct
      ? paragraph(say('Correct: {name} is {answer}.', { name, answer }), rest)
      : paragraph(say('Not {answer}.', { answer }), reason);
    this.host.announce(feedback);
    this.host.emit('label', { vertex: name, answer, correct, left });
    return { correct, feedback, witness: correct ? undefined : early ? unknown : verdict.witness };
  }
}
