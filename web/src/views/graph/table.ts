/** A graph that is too large to draw, a page of its vertices at a time. */
import { html, nothing, type TemplateResult } from 'lit';
import { say } from '../../text/say';
import { textField } from '../controls';
import { outcomeBadge } from '../outcome';
import { tool } from '../tool';
import { MOST_DRAWN_ARROWS, MOST_DRAWN_VERTICES } from './layout';
import { labelOf, type Scene } from './scene';
import { someNames, valueMarkup } from './working';

const PAGE = 25;

export interface TableView {
  find: string;
  page: number;
}

export function graphTable(scene: Scene, view: TableView, onView: (view: TableView) => void): TemplateResult {
  const { graph } = scene;
  const { names } = graph;
  const find = view.find.trim();
  const exact = find ? names.indexOf(find) : -1;
  const found = exact < 0 ? [] : [exact];
  names.forEach((name, vertex) => vertex !== exact && name.includes(find) && found.push(vertex));
  const last = Math.max(0, Math.ceil(found.length / PAGE) - 1);
  const page = Math.min(view.page, last);
  const turn = (label: string, to: number): unknown =>
    tool(label, to >= 0 && to <= last, () => onView({ ...view, page: to }));
  const valueOf = (vertex: number): unknown =>
    scene.smith ? valueMarkup(labelOf(scene, vertex)) : (graph.value(vertex) ?? say('none'));
  const row = (vertex: number): unknown =>
    html`<tr>
      <th scope="row" translate="no">${graph.name(vertex)}</th>
      <td>${scene.labelled(vertex) ? valueOf(vertex) : '?'}</td>
      <td>${scene.labelled(vertex) ? outcomeBadge(graph.outcome(vertex)) : '?'}</td>
      <td class="list">${someNames(graph, graph.options(vertex))}</td>
    </tr>`;
  return html`<p>
      ${say('This graph has {vertices, plural, one {# vertex} other {# vertices}} and {arrows, plural, one {# arrow} other {# arrows}}, so it is shown as a table.', { vertices: names.length, arrows: graph.arrowCount })}
      ${say('A picture holds up to {vertices} vertices and {arrows} arrows.', { vertices: MOST_DRAWN_VERTICES, arrows: MOST_DRAWN_ARROWS })}
    </p>
    ${textField({ label: say('Find a vertex'), value: view.find, onInput: (text) => onView({ find: text, page: 0 }) })}
    <div class="scroll" tabindex="0" role="group" aria-label=${say('The vertices')}>
      <table class="data">
        <thead>
          <tr>
            ${[say('Vertex'), say('Value'), say('Outcome'), say('Options')].map((heading) => html`<th scope="col">${heading}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${found.slice(page * PAGE, (page + 1) * PAGE).map(row)}
        </tbody>
      </table>
    </div>
    <div class="row no-print">
      ${last > 0 ? [turn(say('Previous'), page - 1), turn(say('Next'), page + 1)] : nothing}
      <span class="muted" role="status">
        ${found.length > 0 ? say('Page {page, number} of {pages, number}', { page: page + 1, pages: last + 1 }) : say('No vertex has that in its name.')}
      </span>
    </div>`;
}
