/** The buttons that save the graph as a file. */
import { html, nothing, type TemplateResult } from 'lit';
import { download } from '../../state/download';
import { toDot, toTikz } from '../../views/graph/files';
import type { Layout } from '../../views/graph/layout';
import type { Scene } from '../../views/graph/scene';
import { downloadSvg } from '../../views/svg-export';
import { tool } from '../../views/tool';

/** `root` holds the picture. A graph that is too large to draw has no layout, and is saved only as DOT. */
export function saveButtons(scene: Scene, root: ParentNode, layout?: Layout): TemplateResult {
  const chip = (label: string, save: () => void): TemplateResult => tool(label, true, save, 'chip');
  const saveSvg = (): void => {
    const picture = root.querySelector<SVGSVGElement>('svg.graph');
    if (picture) downloadSvg('graph.svg', picture);
  };
  const pictures = layout && [
    chip('SVG', saveSvg),
    chip('TikZ', () => download('graph.tex', 'application/x-tex', toTikz(scene, layout))),
  ];
  return html`<div class="chips" role="group" aria-label="Save as">
    <span class="label">Save as</span>
    ${pictures ?? nothing} ${chip('DOT', () => download('graph.dot', 'text/vnd.graphviz', toDot(scene)))}
  </div>`;
}
