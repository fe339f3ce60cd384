/** The board or graph that a question is about, drawn by the widget for it, with no answer showing. */
import { html, nothing } from 'lit';
import type { Question } from '../../engine/calls/homework';

/** A game is named before a bracket. A value such as `{2|3}` or `Tiny(2)` has no board. */
const HAS_BOARD = /(?<!iny\s*)(?<=[\w}]\s*)\(/i;

export function questionPicture({ ask, position, graph }: Question): unknown {
  if (ask === 'labels') {
    return html`<grundy-graph
      class="picture"
      bare
      masked
      mode="picture"
      edges=${graph ?? ''}
    ></grundy-graph>`;
  }
  if (!position || !HAS_BOARD.test(position)) return nothing;
  return html`<grundy-play class="picture" bare mode="picture" position=${position}></grundy-play>`;
}
