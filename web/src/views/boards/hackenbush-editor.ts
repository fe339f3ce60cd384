/** Draws a Hackenbush picture by presses alone: grow, join, paint and erase. */
import { html, type TemplateResult } from 'lit';
import { choice } from '../controls';
import type { Scene } from './board';
import { edgesOf, grounded, layOut, type Edge, type Point } from './hackenbush-layout';
import { COLOUR_NAMES, picture, placed } from './hackenbush-picture';
import { spot } from './spot';
import { sentence } from './words';

const HINTS: Record<string, string> = {
  grow: 'Press a + to grow an edge there, or an edge to paint it.',
  join: 'Press two joints to join them, or one twice for a loop.',
  erase: 'Press an edge to erase it, with all that it holds up.',
};

export function editBush(scene: Scene, replace: (text: string) => void): TemplateResult {
  const { tool = 'grow', colour = 'B', held } = scene.draft;
  const edges = edgesOf(scene.part);
  const drawn = layOut(edges);
  // The ground's own joint gets a column at the right.
  const layout = { ...drawn, width: drawn.width + 0.7 };
  const ground: Point = [drawn.left + drawn.width + 0.2, 0];

  const write = (next: Edge[]): void => {
    const spelt = grounded(next).map(({ colour, ends }) => colour + ends.join('-'));
    scene.note({ held: undefined });
    replace(`hackenbush("${spelt.join(', ')}")`);
  };
  const pressEdge = (edge: Edge): void => {
    if (tool === 'erase') write(edges.filter((other) => other !== edge));
    else write(edges.map((other) => (other === edge ? { ...edge, colour } : other)));
  };
  const pressJoint = (joint: number): void => {
    if (tool === 'grow')
      write([...edges, { colour, ends: [joint, Math.max(0, ...drawn.joints.keys()) + 1] }]);
    else if (held === undefined) scene.note({ held: String(joint) });
    else write([...edges, { colour, ends: [Number(held), joint] }]);
  };
  const joints = [[0, ground] as const, ...drawn.joints].map(([joint, point]) =>
    spot(scene, {
      label: `${sentence(tool)} from ${joint === 0 ? 'the ground' : `joint ${joint}`}`,
      content: tool === 'grow' ? '+' : '•',
      held: held === String(joint),
      press: () => pressJoint(joint),
      vars: placed(layout, point),
    }),
  );
  const pressable = edges.flatMap((edge, index) => {
    const curve = drawn.curves[index];
    return curve ? [{ edge, curve, press: () => pressEdge(edge) }] : [];
  });
  const tools = Object.keys(HINTS).map((name) => [name, sentence(name)] as const);
  const colours = Object.entries(COLOUR_NAMES).map(([letter, name]) => [letter, sentence(name)] as const);
  return html`<div class="board">${picture(scene, layout, pressable, tool === 'erase' ? [] : joints)}</div>
    <p class="hint">${HINTS[tool]}</p>
    <div class="row">
      ${choice('Tool', tools, tool, (chosen) => scene.note({ tool: chosen, held: undefined }))}
      ${choice('Colour', colours, colour, (chosen) => scene.note({ colour: chosen }))}
    </div>`;
}
