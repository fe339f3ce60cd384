/** "You try": the reader labels each vertex, and the engine says what was missed. */
import { html, nothing } from 'lit';
import type { LabelVerdict } from '../../engine/calls/graphs';
import type { LabelledGraph } from '../../engine/graph';
import { formatNames, parseNames } from '../../state/graph/names';
import { textOf } from '../../text/message';
import { paragraph, say } from '../../text/say';
import type { Marks, Scene } from '../../views/graph/scene';
import { isValued, optionList, working } from '../../views/graph/working';
import { numbers } from '../../views/numbers';
import { tool } from '../../views/tool';
import type { Computation } from '../base/computation';
import { smithReasonOf, vertexNamed, verticesIn, type Activity, type Host } from './activity';

const finished = () => say('Every vertex is labelled.');

const INFINITE = 'inf';
const shown = (answer: string): string => (answer === INFINITE ? '∞' : answer);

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
  private readonly smithReason;
  private readonly verdict: Computation<Attempt, Verdict | undefined>;

  constructor(private readonly host: Host) {
    this.smithReason = smithReasonOf(host, (graph) => vertexNamed(graph, this.chosen));
    this.verdict = host.compute(
      () => (this.attempt?.id === host.loaded()?.id ? this.attempt : undefined),
      async (attempt, engine, options) => {
        const loaded = host.loaded();
        const { vertex, answer } = attempt;
        if (!loaded) return undefined;
        // An answer counts even if the reader has moved on before it is judged.
        const verdict = await engine.call(
          'judgeLabel',
          { ...loaded.source, vertex, answer, smith: host.smith() },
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
      this.host.change({ solved: null, unvalued: null });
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
      return html`${note}
      ${earned ? working(scene, chosen, this.smithReason.fresh) : optionList(scene, chosen)}`;
    }
    const key = (answer: string): unknown =>
      tool(shown(answer), true, () => this.answer(graph.name(chosen), answer));
    const valued = isValued(scene, chosen);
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
        ${this.answers(scene, chosen).map(key)}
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
    const answer = /^[i∞]$/i.test(key) ? INFINITE : key.toUpperCase();
    if (scene.labelled(vertex) || answers.includes('10') || !answers.includes(answer)) return false;
    this.answer(scene.graph.name(vertex), answer);
    return true;
  }

  /** N or D does not tell a value, so where one is on show, such a vertex has yet to be labelled. */
  private solved(graph: LabelledGraph): Set<number> {
    const { host } = this;
    const unvalued =
      host.attribute('labels') === 'outcomes' ? [] : verticesIn(graph, host.attribute('unvalued'));
    const wanting = unvalued.filter((vertex) => host.smith() || graph.value(vertex) !== undefined);
    return new Set(verticesIn(graph, host.attribute('solved')).filter((vertex) => !wanting.includes(vertex)));
  }

  /** The same numbers for every vertex, so that they give nothing away. */
  private answers(scene: Scene, vertex: number): string[] {
    const { graph, smith } = scene;
    if (!isValued(scene, vertex)) return graph.cycle.length > 0 ? ['P', 'N', 'D'] : ['P', 'N'];
    const largest = Math.max(3, ...graph.names.map((_, other) => graph.smith(other) ?? 0));
    return [...numbers(0, largest + 2).map(String), ...(smith ? [INFINITE] : [])];
  }

  private answer(vertex: string, answer: string): void {
    this.chosen = vertex;
    this.attempt = { id: this.host.loaded()?.id ?? 0, vertex, answer };
    this.host.focus(vertex);
  }

  /** An option to label first, because the engine's reason could give its label away. */
  private unknownOption(graph: LabelledGraph, vertex: number, witness?: number): number | undefined {
    const solved = this.solved(graph);
    const open = graph.options(vertex).filter((to) => !solved.has(to));
    if (this.host.smith()) return open.find((to) => graph.smithRank(to) < graph.smithRank(vertex));
    // A draw is known only once all else is, so it cannot be asked for first.
    return open.find((to) =>
      witness === undefined ? graph.value(to) !== undefined : to === witness && graph.outcome(to) !== 'D',
    );
  }

  private record(graph: LabelledGraph, { vertex: name, answer }: Attempt, verdict: LabelVerdict): Verdict {
    const vertex = vertexNamed(graph, name) ?? 0;
    const solved = this.solved(graph);
    const { correct } = verdict;
    const unknown = this.unknownOption(graph, vertex, verdict.witness);
    const reason =
      unknown === undefined
        ? textOf(verdict.said.feedback)
        : say('Label its option {name} first.', { name: graph.name(unknown) });
    if (correct) {
      const listed = (attribute: string, holds: boolean): string | null => {
        const others = parseNames(this.host.attribute(attribute)).filter((other) => other !== name);
        return formatNames(holds ? [...others, name] : others) || null;
      };
      solved.add(vertex);
      this.host.change({
        solved: listed('solved', true),
        unvalued: listed('unvalued', /^[ND]$/.test(answer)),
      });
    }
    const left = graph.names.length - solved.size;
    const rest = left > 0 ? say('{left} to go.', { left }) : finished();
    const feedback = correct
      ? paragraph(say('Correct: {name} is {answer}.', { name, answer: shown(answer) }), rest)
      : paragraph(say('Not {answer}.', { answer: shown(answer) }), reason);
    this.host.announce(feedback);
    this.host.emit('label', { vertex: name, answer, correct, left });
    return { correct, feedback, witness: correct ? undefined : (unknown ?? verdict.witness) };
  }
}
