/** Why a vertex has its label. */
import { html, nothing, type TemplateResult } from 'lit';
import type { LabelledGraph } from '../../engine/graph';
import { count } from '../numbers';
import { OUTCOME_WORDS, outcomeBadge } from '../outcome';
import { labelOf, type Scene } from './scene';

const MOST_LISTED = 24;

/** The first few, and how many more there are. Names with commas in them are parted by semicolons. */
export function someNames(graph: LabelledGraph, vertices: readonly number[], separator?: string): string {
  const names = vertices.slice(0, MOST_LISTED).map((vertex) => graph.name(vertex));
  if (vertices.length > MOST_LISTED) names.push(`… (${count(vertices.length - MOST_LISTED)} more)`);
  return names.join(separator ?? (names.some((name) => name.includes(',')) ? '; ' : ', '));
}

function labelBadge(scene: Scene, vertex: number): TemplateResult {
  const label = labelOf(scene, vertex);
  return html`<span class="outcome ${label?.outcome ?? ''}">${label?.text ?? '?'}</span>`;
}

export function optionList(scene: Scene, vertex: number): TemplateResult {
  const { graph } = scene;
  const options = graph.options(vertex);
  if (options.length === 0)
    return html`<p>No arrow leaves <bdi>${graph.name(vertex)}</bdi>: it is terminal.</p>`;
  const item = (to: number): unknown => {
    const name = html`<bdi>${graph.name(to)}</bdi>`;
    const valued = !scene.outcomes && graph.value(to) !== undefined;
    return html`<li>${valued ? html`G(${name}) =` : html`${name} is`} ${labelBadge(scene, to)}</li>`;
  };
  return html`<p class="label">The options of <bdi>${graph.name(vertex)}</bdi></p>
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
  if (options.length === 0) return 'There is no move to make.';
  if (outcome === 'P') return 'Every move leads to an N-position.';
  const best = options.filter((to) => graph.outcome(to) === (outcome === 'N' ? 'P' : 'D'));
  const name = graph.name(best.find(labelled) ?? best[0] ?? 0);
  return outcome === 'N'
    ? `The move to ${name} leaves a P-position.`
    : `No move leads to a P-position, but the move to ${name} avoids losing.`;
}

export function working(scene: Scene, vertex: number): TemplateResult {
  const { graph } = scene;
  if (!scene.labelled(vertex)) return optionList(scene, vertex);
  const [name, value, outcome] = [graph.name(vertex), graph.value(vertex), graph.outcome(vertex)];
  const sum =
    value === undefined
      ? html`<p>Play from <bdi>${name}</bdi> can reach a cycle, so it has no value.</p>`
      : html`<p class="headline math">
          G(<bdi>${name}</bdi>) = ${mexOf(graph, vertex)} = <strong>${value}</strong>
        </p>`;
  return html`${optionList(scene, vertex)} ${scene.outcomes ? nothing : sum}
    <p>${outcomeBadge(outcome)} Here ${OUTCOME_WORDS[outcome]}. ${outcomeReason(scene, vertex)}</p>`;
}

export function cycleNote(graph: LabelledGraph): TemplateResult | typeof nothing {
  const [first] = graph.cycle;
  if (first === undefined) return nothing;
  return html`<p class="note warn math cycle-note">
    <strong>This game breaks the ending rule:</strong> play can go round
    ${someNames(graph, graph.cycle, ' → ')} → ${graph.name(first)} for ever. A vertex that can reach a cycle
    has no value, but it is still P, N or drawn (D).
  </p>`;
}
