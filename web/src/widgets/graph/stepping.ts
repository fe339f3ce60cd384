/** Steps through the labelling: the terminals, then each vertex whose options are known, and last the draws. */
import { html } from 'lit';
import type { LabelledGraph } from '../../engine/graph';
import { say } from '../../text/say';
import { labelOf, labelText, outcomeInWords, type Marks, type Scene } from '../../views/graph/scene';
import { mexOf, outcomeReason, someNames, working } from '../../views/graph/working';
import { tool } from '../../views/tool';
import { smithReasonOf, vertexNamed, type Activity, type Host } from './activity';

/** The vertices that each step labels. Those that nothing decides come together at the end. */
function stepsOf(graph: LabelledGraph, smith = false): number[][] {
  const order = [...graph.order];
  if (smith) order.sort((a, b) => graph.smithRank(a) - graph.smithRank(b));
  const terminals = order.filter((vertex) => graph.options(vertex).length === 0);
  const rest = order.filter((vertex) =>
    smith ? graph.smith(vertex) === undefined : graph.outcome(vertex) === 'D',
  );
  const singles = order.slice(terminals.length, order.length - rest.length).map((vertex) => [vertex]);
  return [terminals, ...singles, rest].filter((step) => step.length > 0);
}

/** The labels after some steps. Anything but a whole number means all of them. */
export function labelledAfter(graph: LabelledGraph, step: string | null, smith: boolean): Marks['labelled'] {
  if (!/^\d+$/.test(step ?? '')) return () => true;
  const shown = new Set(stepsOf(graph, smith).slice(0, Number(step)).flat());
  return (vertex) => shown.has(vertex);
}

/** The account of a step that labels the terminals or the draws. */
function groupInWords({ graph, outcomes, smith }: Scene, group: number[]): string | undefined {
  const [first = 0] = group;
  const names = someNames(graph, group);
  if (smith && graph.smith(first) === undefined) {
    return say(
      'No other vertex can take its mex, so what is left is infinite: {names}. Each has the finite values of its options as subscripts.',
      { names },
    );
  }
  if (graph.outcome(first) === 'D') {
    return say(
      'What is left is drawn: {names}. From there neither player can force a win, and best play goes on for ever.',
      { names },
    );
  }
  if (graph.options(first).length > 0) return undefined;
  return outcomes
    ? say('The terminals come first: {names}. No arrow leaves a terminal, so it is a P-position.', { names })
    : say('The terminals come first: {names}. No arrow leaves a terminal, so it has the value {mex} = 0.', {
        names,
        mex: mexOf(graph, first),
      });
}

function ruleOf({ outcomes, smith }: Scene): string {
  if (outcomes)
    return say('A vertex is N if it has a move to a P-position, and P if every move leads to an N-position.');
  return smith
    ? say(
        'A vertex takes the mex of its options’ finite values if each option with no value yet has a move to that mex. What is left at the end is infinite.',
      )
    : say(
        'The value of a vertex is the mex of the values of its options: the least of 0, 1, 2, … that is not among them.',
      );
}

export class Stepping implements Activity {
  /** The vertex that the reader has asked about, until the next step. */
  private asked?: string;

  private readonly smithReason;

  constructor(private readonly host: Host) {
    this.smithReason = smithReasonOf(host, (graph) => this.marks(graph).chosen);
  }

  marks(graph: LabelledGraph): Marks {
    const latest = this.latest(graph);
    return {
      labelled: labelledAfter(graph, this.host.attribute('step'), this.host.smith()),
      chosen: vertexNamed(graph, this.asked) ?? (latest?.length === 1 ? latest[0] : undefined),
      latest: latest?.[0],
    };
  }

  tools(scene: Scene): unknown {
    const last = stepsOf(scene.graph, scene.smith).length;
    const step = this.step(scene.graph) ?? last;
    const go = (to: number | null) => () => this.go(scene, to);
    const done = step === last;
    return html`${tool(done ? say('Step through') : say('Next'), last > 0, go(done ? 0 : step + 1), 'primary')}
      ${tool(say('Back'), step > 0, go(step - 1))} ${tool(say('Show all'), !done, go(null))}
      <span class="muted small">${say('Step {step} of {count}', { step, count: last })}</span>`;
  }

  panel(scene: Scene): unknown {
    const { graph, chosen } = scene;
    const latest = this.latest(graph);
    const group = latest && this.asked === undefined ? groupInWords(scene, latest) : undefined;
    if (group) return html`<p>${group}</p>`;
    if (chosen !== undefined) return working(scene, chosen, this.smithReason.fresh);
    const next =
      this.step(graph) === 0
        ? say('Which vertices can be labelled first?')
        : say('Touch a vertex to see why.');
    return html`<p>${ruleOf(scene)}</p>
      <p class="muted no-print">${next}</p>`;
  }

  choose(scene: Scene, vertex: number | undefined): void {
    this.asked = vertex === undefined ? undefined : scene.graph.name(vertex);
    if (vertex !== undefined && scene.labelled(vertex)) this.host.announce(this.inWords(scene, vertex));
    this.host.update();
  }

  private step(graph: LabelledGraph): number | undefined {
    const step = this.host.attribute('step') ?? '';
    return /^\d+$/.test(step) ? Math.min(Number(step), stepsOf(graph, this.host.smith()).length) : undefined;
  }

  private latest(graph: LabelledGraph): number[] | undefined {
    return stepsOf(graph, this.host.smith())[(this.step(graph) ?? 0) - 1];
  }

  private inWords(scene: Scene, vertex: number): string {
    const { graph } = scene;
    const [name, value] = [graph.name(vertex), graph.value(vertex)];
    const label = labelOf({ ...scene, labelled: () => true }, vertex);
    if (scene.smith && label && value === undefined)
      return say('So {name} has the value {value}.', { name, value: labelText(label) });
    return scene.outcomes || value === undefined
      ? say('{name}: {outcome}. {reason}', {
          name,
          outcome: outcomeInWords(graph.outcome(vertex)),
          reason: outcomeReason(scene, vertex),
        })
      : say('{name} has the value {mex} = {value}.', { name, mex: mexOf(graph, vertex), value });
  }

  private go(scene: Scene, step: number | null): void {
    this.asked = undefined;
    this.host.change({ step });
    const group = this.latest(scene.graph);
    const words = group && (groupInWords(scene, group) ?? this.inWords(scene, group[0] ?? 0));
    this.host.announce(words ?? (step === 0 ? say('No labels are shown.') : say('All labels are shown.')));
  }
}
