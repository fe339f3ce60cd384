/** Who wins with tokens on a graph, from the values of their vertices. */
import { html, nothing, type TemplateResult } from 'lit';
import type { GraphTurn } from '../../engine/calls/graphs';
import { say } from '../../text/say';
import { binarySum } from '../binary-sum';
import { hereOutcome, outcomeBadge } from '../outcome';
import { rich, told } from '../sentences';
import { labelOf, type Scene } from './scene';
import { valueMarkup, vertexName } from './working';

function bestMove({ graph }: Scene, { outcome, moves: [best] }: GraphTurn): unknown {
  if (!best || outcome === 'P') return nothing;
  const ends = { from: vertexName(graph, best.from), to: vertexName(graph, best.to) };
  return html`<details class="best-move no-print">
    <summary>${say('A best move')}</summary>
    ${rich('A best move is from {from} to {to}.', ends)}
  </details>`;
}

export function tokenAnalysis(scene: Scene, tokens: readonly number[], turn: GraphTurn): TemplateResult {
  const { graph, smith } = scene;
  const verdict = html`<p>${outcomeBadge(turn.outcome)} ${hereOutcome(turn.outcome)}</p>`;
  if (!smith && tokens.some((vertex) => graph.value(vertex) === undefined)) {
    const note = html`<p>${say('A token can reach a cycle, so the reason needs Smith’s values.')}</p>`;
    return html`${tokens.length > 1 ? note : nothing} ${verdict}`;
  }
  const valued = { ...scene, outcomes: false };
  const equation = (vertex: number): TemplateResult =>
    html`G(${vertexName(graph, vertex)}) = ${valueMarkup(labelOf(valued, vertex))}`;
  const finite = tokens.filter((vertex) => graph.smith(vertex) !== undefined);
  const summed = finite.length > 1;
  const sum = summed ? binarySum(turn.finiteSum, finite.map(equation)) : nothing;
  if (!smith) return html`${sum} ${verdict}`;
  const others = tokens.filter((vertex) => !summed || !finite.includes(vertex));
  return html`${sum}
    <ul class="options" ?hidden=${others.length === 0}>
      ${others.map((vertex) => html`<li>${equation(vertex)}</li>`)}
    </ul>
    <p>${told(turn.said.reason)}</p>
    ${verdict} ${bestMove(scene, turn)}`;
}
