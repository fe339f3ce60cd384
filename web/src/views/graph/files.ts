/** A graph as DOT and as TikZ, with the labels that are on show. A name is only ever text in them. */
import type { Point } from '../../state/graph/names';
import { between, VERTEX_HEIGHT } from './geometry';
import type { Layout } from './layout';
import { curveIn } from './picture';
import { cornerRadius, labelOf, labelText, tokensOn, type Scene } from './scene';
import { texText } from './tex-text';

const DOT_SHAPES = { P: 'shape=ellipse', N: 'shape=box', D: 'shape=box, style="rounded,dashed"' };

export function toDot(scene: Scene): string {
  const { graph } = scene;
  const ids = graph.names.map((name) => name.replace(/["\\]/g, '\\$&'));
  const vertices = ids.map((id, vertex) => {
    const label = labelOf(scene, vertex);
    // Graphviz reads HTML entities even in a plain label.
    const caption = id.replaceAll('&', '&amp;');
    const look = label
      ? `label="${caption}\\n${labelText(label)}", ${DOT_SHAPES[label.outcome]}`
      : `label="${caption}"`;
    return `  "${id}" [${look}];\n`;
  });
  const arrows = ids.flatMap((id, from) =>
    graph.options(from).map((to) => `  "${id}" -> "${ids[to] ?? ''}";\n`),
  );
  return `digraph game {\n${vertices.join('')}${arrows.join('')}}\n`;
}

const POINTS_PER_UNIT = 0.6;
const length = (units: number): string => `${Number((units * POINTS_PER_UNIT).toFixed(1))}pt`;
const at = ({ x, y }: Point): string => `(${length(x)},${length(-y)})`;

export function toTikz(scene: Scene, layout: Layout): string {
  const vertices = layout.boxes.flatMap((box, vertex) => {
    const label = labelOf(scene, vertex);
    const style = [label?.outcome ?? 'vertex', `minimum width=${length(box.width)}`];
    style.push(`rounded corners=${length(cornerRadius(scene, vertex) - 0.5)}`);
    const subscript = label?.subscript ? `\\textsubscript{${label.subscript}}` : '';
    const text = `${texText(box.caption)}${label ? `\\\\\\textbf{${texText(label.text)}}${subscript}` : ''}`;
    const node = `\\node[${style.join(', ')}] (v${vertex}) at ${at(box)} {${text}};`;
    const tokens = tokensOn(scene, vertex);
    return tokens > 0 ? [node, `\\node[token] at (v${vertex}.north east) {${tokens}};`] : [node];
  });
  const arrows = layout.arrows.map((arrow) => {
    const { start, pieces, tip } = curveIn(scene, layout, arrow);
    if (arrow.guides.length === 0) return `\\draw[move] ${at(start)} -- ${at(tip)};`;
    const cubics = pieces.map(({ control, end }, i) => {
      const [from, to] = [pieces[i - 1]?.end ?? start, i + 1 === pieces.length ? tip : end];
      return ` .. controls ${at(between(from, control, 2 / 3))} and ${at(between(to, control, 2 / 3))} .. ${at(to)}`;
    });
    return `\\draw[move] ${at(start)}${cubics.join('')};`;
  });
  return `% Needs \\usepackage{tikz}. Letters that are neither Latin nor Greek need LuaLaTeX or XeLaTeX, and a font that has them.
\\begingroup\\setbox0=\\hbox{%
\\begin{tikzpicture}[
    vertex/.style={draw, fill=white, align=center, inner sep=1pt, font=\\small, minimum height=${length(VERTEX_HEIGHT)}},
    P/.style={vertex, fill=teal!15}, N/.style={vertex}, D/.style={vertex, dashed},
    token/.style={circle, fill, text=white, inner sep=1.5pt, font=\\scriptsize},
    move/.style={-latex, semithick}]
${[...arrows, ...vertices].map((line) => `  ${line}\n`).join('')}\\end{tikzpicture}}%
% Shrunk, if need be, to the line and to the page.
\\ifdim\\wd0>\\linewidth \\setbox0=\\hbox{\\resizebox{\\linewidth}{!}{\\box0}}\\fi
\\ifdim\\ht0>0.9\\textheight \\setbox0=\\hbox{\\resizebox{!}{0.9\\textheight}{\\box0}}\\fi
\\noindent\\box0\\endgroup
`;
}
