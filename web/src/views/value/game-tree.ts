/** A game tree: Left's moves slope down to the left, and Right's to the right. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { TreeNode } from '../../engine/calls/values';
import { playerName, say } from '../../text/say';
import { cssVars } from '../css-vars';
import { plainKey } from '../keys';
import { spoken, typeset } from '../typeset';
import { PLAYERS } from './words';

/** In em. */
const ROW = 3.8;
const LONGEST_LABEL = 14;

interface Placed {
  node: TreeNode;
  label: string;
  /** How far its subtree reaches to each side. */
  left: number;
  right: number;
  x: number;
  y: number;
  children: Placed[];
}

function labelOf({ value, outcome, whole }: TreeNode, masked: boolean): string {
  const name = value === null ? '' : typeset(value);
  const text = masked ? '' : name && name.length <= LONGEST_LABEL ? name : outcome;
  return whole ? text : `${text} ⋯`;
}

function layOut(nodes: TreeNode[], masked: boolean): Placed[] {
  const placed = nodes.map((node): Placed => ({
    node,
    label: labelOf(node, masked),
    left: 0,
    right: 0,
    x: 0,
    y: 1.2,
    children: [],
  }));
  for (const item of placed.slice(1)) placed[item.node.parent]?.children.push(item);
  const side = (item: Placed, player: string): Placed[] =>
    item.children.filter(({ node }) => node.mover === player);
  const breadth = (items: Placed[]): number => items.reduce((sum, { left, right }) => sum + left + right, 0);
  for (const item of [...placed].reverse()) {
    const half = Math.max(1.15, 0.6 + item.label.length * 0.28);
    for (const player of PLAYERS) item[player] = Math.max(half, breadth(side(item, player)));
  }
  for (const item of placed) {
    if (item === placed[0]) item.x = item.left;
    let edge = item.x - breadth(side(item, 'left'));
    for (const child of item.children) {
      Object.assign(child, { x: edge + child.left, y: item.y + ROW });
      edge += child.left + child.right;
    }
  }
  return placed;
}

/** The tree is one stop for Tab, and the arrow keys go from node to node. */
function onKey(event: KeyboardEvent, nodes: TreeNode[], index: number): void {
  const target = {
    ArrowUp: nodes[index]?.parent,
    ArrowDown: nodes.findIndex(({ parent }, child) => child > 0 && parent === index),
    ArrowLeft: index - 1,
    ArrowRight: index + 1,
  }[plainKey(event)];
  if (target === undefined) return;
  event.preventDefault();
  (event.currentTarget as HTMLElement).parentElement?.querySelectorAll('button')[target]?.focus();
}

const centred = new WeakSet<TreeNode[]>();

export function gameTree(
  nodes: TreeNode[],
  masked: boolean,
  onOpen: (position: string) => void,
): TemplateResult {
  const placed = layOut(nodes, masked);
  const { left = 0, right = 0 } = placed[0] ?? {};
  const [width, height] = [left + right, (placed.at(-1)?.y ?? 0) + 1.4];
  const showRoot = (box?: Element): void => {
    if (!box || centred.has(nodes)) return;
    centred.add(nodes);
    queueMicrotask(() => (box.scrollLeft = (box.scrollWidth * left) / width - box.clientWidth / 2));
  };
  const edges = placed.flatMap(({ x, y, children }) =>
    children.map(
      (child) =>
        svg`<line class=${child.node.mover} x1="${x}em" y1="${y}em" x2="${child.x}em" y2="${child.y}em" />`,
    ),
  );
  const button = ({ node, label, x, y }: Placed, index: number): TemplateResult => {
    const worth = masked || node.value === null || node.value === node.text ? '' : ` = ${node.value}`;
    const about = `${node.text}${worth}`.slice(0, 200);
    const position = spoken(about);
    return html`<button
      ${cssVars({ x, y })}
      tabindex=${index === 0 ? 0 : -1}
      title=${typeset(about)}
      aria-label=${index === 0 ? `G ${position}` : say('{player} moves to {position}', { player: playerName(node.mover), position })}
      @click=${() => onOpen(node.text)}
      @keydown=${(event: KeyboardEvent) => onKey(event, nodes, index)}
    >
      ${label}
    </button>`;
  };
  const lettered = placed.some(({ label }) => /^[PNLR]/.test(label));
  return html`<div class="scroll" ${ref(showRoot)}>
      <div class="tree" role="group" aria-label=${say('Game tree')}>
        <svg width="${width}em" height="${height}em" aria-hidden="true">${edges}</svg>
        ${placed.map(button)}
      </div>
    </div>
    <p class="muted small">
      ${say('Left’s moves go down to the left, and Right’s, dashed, to the right. Moves that lead to the same position, or its mirror image, are drawn once. Choose a position to look inside it.')}
      ${nodes.every(({ whole }) => whole) ? nothing : say('Those marked ⋯ have more moves.')}
      ${lettered ? say('A letter is the outcome of a position whose value is too long for the picture.') : nothing}
    </p>`;
}
