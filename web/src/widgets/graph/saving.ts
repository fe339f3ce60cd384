/** The buttons that save the graph as a file. */
import { html, nothing, type TemplateResult } from 'lit';
import { download } from '../../state/download';
import { say } from '../../text/say';
import { toDot, toTikz } from '../../views/graph/files';
import type { Layout } from '../../views/graph/layout';
import type { Scene } from '../../views/graph/scene';
import { downloadSvg } from '../../views/svg-export';

/** `root` holds the picture. A graph that is too large to draw has no layout, and is saved only as DOT. */
export function saveButtons(scene: Scene, root: ParentNode, layout?: Layout): TemplateResult {
  const chip = (format: string, save: () => void): TemplateResult =>
    html`<button class="chip" translate="no" @click=${save}>${format}</button>`;
  const saveSvg = (): void => {
    const picture = root.querySelector<SVGSVGElement>('svg.graph');
    if (picture) downloadSvg('graph.svg', picture);
  };
  const pictures = layout && [
    chip('SVG', saveSvg),
    chip('TikZ', () => download('graph.tex', 'application/x-tex', toTikz(scene, layout))),
  ];
  return html`<div class="chips" role="group" aria-label=${say('Save as')}>
    <span class="label">${say('Save as')}</span>
    ${pictures ?? nothing} ${chip('DOT', () => download('graph.dot', 'text/vnd.graphviz', toDot(scene)))}
  </div>`;
}
