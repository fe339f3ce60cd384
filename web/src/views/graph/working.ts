/** Why a vertex has its label. */
import { html, nothing, type TemplateResult } from 'lit';
import type { LabelledGraph } from '../../engine/graph';
import type { Message } from '../../text/message';
import { say } from '../../text/say';
import { hereOutcome, outcomeBadge } from '../outcome';
import { rich, told } from '../sentences';
import { labelOf, type Label, type Scene } from './scene';

const MOST_LISTED = 24;

/** The first few, and how many more there are. Names with commas in them are parted by semicolons. */
export function someNames(graph: LabelledGraph, vertices: readonly number[], separator?: string): string {
  const names = vertices.slice(0, MOST_LISTED).map((vertex) => graph.name(vertex));
  if (vertices.length > MOST_LISTED)
    names.push(say('… ({count, number} more)', { count: vertices.length - MOST_LISTED }));
  return names.join(separator ?? (names.some((name) => name.includes(',')) ? '; ' : ', '));
}

/** A vertex's name in a sentence, whichever way its script runs. */
export const vertexName = (graph: LabelledGraph, vertex: number): TemplateResult =>
  html`<bdi translate="no">${graph.name(vertex)}</bdi>`;

export const valueMarkup = (label?: Label): TemplateResult =>
  html`<span>${label?.text ?? '?'}${label?.subscript ? html`<sub>${label.subscript}</sub>` : nothing}</span>`;

function labelBadge(scene: Scene, vertex: number): TemplateResult {
  const label = labelOf(scene, vertex);
  return html`<span class="outcome ${label?.outcome ?? ''}">${valueMarkup(label)}</span>`;
}

/** Whether its label is a value, and not an outcome. */
export const isValued = ({ graph, outcomes, smith = false }: Scene, vertex: number): boolean =>
  smith || (!outcomes && graph.value(vertex) !== undefined);

export function optionList(scene: Scene, vertex: number): TemplateResult {
  const { graph } = scene;
  const options = graph.options(vertex);
  if (options.length === 0)
    return html`<p>
      ${rich('No arrow leaves {vertex}: it is terminal.', { vertex: vertexName(graph, vertex) })}
    </p>`;
  const item = (to: number): unknown => {
    const [name, label] = [vertexName(graph, to), labelBadge(scene, to)];
    const valued = isValued(scene, to);
    return html`<li>
      ${valued ? html`G(${name}) = ${label}` : rich('{name} is {label}', { name, label })}
    </li>`;
  };
  return html`<p class="label">${rich('The options of {vertex}', { vertex: vertexName(graph, vertex) })}</p>
    <ul class="options">
      ${options.map(item)}
    </ul>`;
}

/** "mex{0, 1}". */
export function mexOf(graph: LabelledGraph, vertex: number): string {
  const values = new Set(graph.options(vertex).map((to) => graph.value(to) ?? 0));
  return `mex{${[...values].sort((a, b) => a - b).join(', ') || ' '}}`;
}

export function outcomeReason({ graph, labelled }: Scene, vertex: number): string {
  const options = graph.options(vertex);
  const outcome = graph.outcome(vertex);
  if (options.length === 0) return say('There is no move to make.');
  if (outcome === 'P') return say('Every move leads to an N-position.');
  const best = options.filter((to) => graph.outcome(to) === (outcome === 'N' ? 'P' : 'D'));
  const name = graph.name(best.find(labelled) ?? best[0] ?? 0);
  return outcome === 'N'
    ? say('The move to {name} leaves a P-position.', { name })
    : say('No move leads to a P-position, but the move to {name} avoids losing.', { name });
}

/** `reason` is the engine's, once it has come. */
function smithWorking(scene: Scene, vertex: number, reason?: Message): TemplateResult {
  const outcome = scene.graph.outcome(vertex);
  return html`${optionList(scene, vertex)}
    <p class="headline math effect">
      G(${vertexName(scene.graph, vertex)}) = <strong>${valueMarkup(labelOf(scene, vertex))}</strong>
    </p>
    ${reason ? html`<p>${told(reason)}</p>` : nothing}
    <p>${outcomeBadge(outcome)} ${hereOutcome(outcome)}</p>`;
}

export function working(scene: Scene, vertex: number, smithReason?: Message): TemplateResult {
  const { graph } = scene;
  if (!scene.labelled(vertex)) return optionList(scene, vertex);
  if (scene.smith && graph.value(vertex) === undefined) return smithWorking(scene, vertex, smithReason);
  const [name, value, outcome] = [vertexName(graph, vertex), graph.value(vertex), graph.outcome(vertex)];
  const sum =
    value === undefined
      ? html`<p>${rich('Play from {name} can reach a cycle, so it has no value.', { name })}</p>`
      : html`<p class="headline math effect">
          G(${name}) = ${mexOf(graph, vertex)} = <strong>${value}</strong>
        </p>`;
  return html`${optionList(scene, vertex)} ${scene.outcomes ? nothing : sum}
    <p>${outcomeBadge(outcome)} ${hereOutcome(outcome)} ${outcomeReason(scene, vertex)}</p>`;
}

export function cycleNote({ graph, smith }: Scene): TemplateResult | typeof nothing {
  const [first] = graph.cycle;
  if (first === undefined) return nothing;
  return html`<p class="note warn math cycle-note">
    ${rich('<b>This game breaks the ending rule:</b> play can go round {cycle} for ever.', { cycle: `${someNames(graph, graph.cycle, ' → ')} → ${graph.name(first)}` })}
    ${smith ? say('Smith’s values still decide every sum. An infinite one lists the finite values of its options.') : say('A vertex that can reach a cycle has no value, but it is still P, N or drawn (D).')}
  </p>`;
}
