/** A game graph drawn in SVG. Its vertices and arrows carry their numbers, for whoever listens round it. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Point } from '../../state/graph/names';
import { eitherOf, say } from '../../text/say';
import { cssVars } from '../css-vars';
import { curveOf, distance, headPath, shaftPath, VERTEX_HEIGHT, type Curve } from './geometry';
import { boxAt, type Arrow, type Bounds, type Layout } from './layout';
import { cornerRadius, labelOf, outcomeInWords, tokensOn, type Label, type Scene } from './scene';

const TOKEN_RADIUS = 14;

export function curveIn(scene: Scene, layout: Layout, { from, to, guides }: Arrow): Curve {
  const radii: [number, number] = [cornerRadius(scene, from), cornerRadius(scene, to)];
  return curveOf(boxAt(layout, from), boxAt(layout, to), guides, radii);
}

function inWords(scene: Scene, vertex: number): string {
  const { graph } = scene;
  const options = graph.options(vertex).map((to) => graph.name(to));
  const tokens = tokensOn(scene, vertex);
  const label = labelOf(scene, vertex);
  // What can be seen comes first and in its order, for those who command by voice.
  return [
    graph.name(vertex),
    label && `${label.text}${label.subscript ?? ''}`,
    tokens > 0 && say('{tokens, plural, one {# token} other {# tokens}}', { tokens }),
    label && outcomeInWords(label.outcome),
    scene.marked.includes(vertex) && say('marked'),
    options.length > 0 ? say('moves to {options}', { options: eitherOf(options) }) : say('no moves'),
  ]
    .filter(Boolean)
    .join('; ');
}

function isLit({ arrow, chosen }: Scene, { from, to }: Arrow): boolean {
  return arrow ? arrow[0] === from && arrow[1] === to : from === chosen;
}

function arrowShape(scene: Scene, layout: Layout, arrow: Arrow): unknown {
  const { from, to } = arrow;
  const { cycle } = scene.graph;
  const curve = curveIn(scene, layout, arrow);
  const onCycle = cycle.includes(from) && cycle[(cycle.indexOf(from) + 1) % cycle.length] === to;
  const classes = { arrow: true, lit: isLit(scene, arrow), cycle: onCycle };
  return svg`<g class=${classMap(classes)} data-from=${from} data-to=${to}>
    <path class="reach no-export" d=${shaftPath(curve)} />
    <path class="shaft" d=${shaftPath(curve)} /><path class="head" d=${headPath(curve)} />
  </g>`;
}

/** From the vertex's centre: the first corner at which a token hides no arrowhead. */
function tokenPlace(scene: Scene, layout: Layout, vertex: number): Point {
  const box = boxAt(layout, vertex);
  const [x, y] = [box.width / 2 - 3, VERTEX_HEIGHT / 2 - 4];
  const tips = layout.arrows
    .filter(({ to }) => to === vertex)
    .map((arrow) => curveIn(scene, layout, arrow).tip);
  const corners = [-y, y].flatMap((down) => [x, -x].map((across) => ({ x: across, y: down })));
  const clear = (corner: Point): boolean =>
    tips.every((tip) => distance(tip, { x: box.x + corner.x, y: box.y + corner.y }) > TOKEN_RADIUS + 4);
  return corners.find(clear) ?? { x, y: -y };
}

function tokenShape({ x, y }: Point, tokens: number): unknown {
  return svg`<g class="token" transform="translate(${x} ${y})">
    <circle r=${TOKEN_RADIUS} />${tokens > 1 ? svg`<text y="5">${tokens}</text>` : svg`<circle r="7" />`}
  </g>`;
}

/** A long subscript is squeezed to fit. */
function valueShape({ text, subscript }: Label, width: number): unknown {
  if (!subscript) return svg`<text class="value" y="18">${text}</text>`;
  const fitted = 22 + 7 * subscript.length > width - 4 ? width - 6 : nothing;
  return svg`<text class="value" y="15" textLength=${fitted} lengthAdjust="spacingAndGlyphs"
    >${text}<tspan class="subscript" dy="5">${subscript}</tspan></text>`;
}

function vertexShape(scene: Scene, layout: Layout, vertex: number, tabStop?: number): unknown {
  const { x, y, width, caption } = boxAt(layout, vertex);
  const label = labelOf(scene, vertex);
  const tokens = tokensOn(scene, vertex);
  const radius = cornerRadius(scene, vertex);
  const outline = (kind: string, gap: number): unknown =>
    svg`<rect class=${kind} x=${-width / 2 - gap} y=${-VERTEX_HEIGHT / 2 - gap} width=${width + 2 * gap}
      height=${VERTEX_HEIGHT + 2 * gap} rx=${radius + gap} />`;
  const texts = label
    ? svg`<text class="name above" y="-7">${caption}</text> ${valueShape(label, width)}`
    : svg`<text class="name ${caption.length < 3 ? 'short' : ''}" y="6">${caption}</text>`;
  const live = tabStop !== undefined;
  return svg`<g class="vertex ${label?.outcome ?? 'blank'}" transform="translate(${x} ${y})" data-vertex=${vertex}
    role=${live ? 'button' : nothing} tabindex=${live ? (vertex === tabStop ? 0 : -1) : nothing}
    aria-label=${live ? inWords(scene, vertex) : nothing} aria-pressed=${live ? vertex === scene.chosen : nothing}>
    ${scene.marked.includes(vertex) ? outline('marked', 6) : nothing}
    ${vertex === scene.chosen ? outline('chosen', 5) : nothing}
    ${outline('focus no-export', 10)}${outline('body', 0)}${texts} ${tokens > 0 ? tokenShape(tokenPlace(scene, layout, vertex), tokens) : nothing}
  </g>`;
}

/** Without a `tabStop`, the vertex that the Tab key reaches, it is an image that nobody can operate. */
export function graphPicture(scene: Scene, layout: Layout, bounds: Bounds, tabStop?: number): TemplateResult {
  const { graph } = scene;
  const { x, y, width, height } = bounds;
  const size = say(
    'A game graph with {vertices, plural, one {# vertex} other {# vertices}} and {arrows, plural, one {# arrow} other {# arrows}}',
    { vertices: graph.names.length, arrows: graph.arrowCount },
  );
  const arrows = [...layout.arrows].sort((a, b) => Number(isLit(scene, a)) - Number(isLit(scene, b)));
  const description = (): unknown =>
    html`<ul class="spoken">
      ${graph.names.map((_, vertex) => html`<li>${inWords(scene, vertex)}</li>`)}
    </ul>`;
  return html`<svg
      class="graph ${arrows.length > 40 ? 'dense' : ''}"
      viewBox="${x} ${y} ${width} ${height}"
      role=${tabStop === undefined ? 'img' : 'group'}
      aria-label=${size}
      ${cssVars({ width, height })}
    >
      ${arrows.map((arrow) => arrowShape(scene, layout, arrow))}
      ${repeat(
        graph.names,
        (name) => name,
        (_, vertex) => vertexShape(scene, layout, vertex, tabStop),
      )}
    </svg>
    ${tabStop === undefined ? description() : nothing}`;
}
