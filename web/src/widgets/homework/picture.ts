/** The board or graph that a question is about, drawn by the widget for it, with no answer showing. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Question } from '../../engine/calls/homework';

/** A board is written in quotes or by its size, and Chomp by its rows. Heaps say enough as numbers. */
const HAS_BOARD = /["“]|\d\s*[x×]\s*\d|chomp/i;

export function questionPicture({
  ask,
  position,
  graph,
  set,
  hidden,
}: Question): TemplateResult | typeof nothing {
  if (hidden) return nothing;
  if (graph) {
    const tokens = ask === 'tokens' ? String(set) : nothing;
    return html`<grundy-graph
      class="picture"
      bare
      mode="picture"
      edges=${graph}
      tokens=${tokens}
    ></grundy-graph>`;
  }
  if (!position || !HAS_BOARD.test(position)) return nothing;
  return html`<grundy-play class="picture" bare mode="picture" position=${position}></grundy-play>`;
}
