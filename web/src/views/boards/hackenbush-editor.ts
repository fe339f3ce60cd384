/** Draws a Hackenbush picture by presses alone: grow, join, paint and erase. */
import { html, type TemplateResult } from 'lit';
import { say } from '../../text/say';
import { choice } from '../controls';
import type { Scene } from './board';
import { edgesOf, grounded, layOut, type Edge, type Point } from './hackenbush-layout';
import { picture, placed } from './hackenbush-picture';
import { spot } from './spot';

function hintFor(tool: string): string {
  if (tool === 'grow') return say('Press a + to grow an edge there, or an edge to paint it.');
  if (tool === 'join') return say('Press two joints to join them, or one twice for a loop.');
  return say('Press an edge to erase it, with all that it holds up.');
}

function jointLabel(tool: string, joint: number): string {
  if (joint === 0) return tool === 'grow' ? say('Grow from the ground') : say('Join from the ground');
  return tool === 'grow'
    ? say('Grow from joint {joint}', { joint })
    : say('Join from joint {joint}', { joint });
}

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
      label: jointLabel(tool, joint),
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
  const tools = Object.entries({ grow: say('Grow'), join: say('Join'), erase: say('Erase') });
  const colours = Object.entries({ B: say('Blue'), R: say('Red'), G: say('Green') });
  return html`<div class="board">${picture(scene, layout, pressable, tool === 'erase' ? [] : joints)}</div>
    <p class="hint">${hintFor(tool)}</p>
    <div class="row">
      ${choice(say('Tool'), tools, tool, (chosen) => scene.note({ tool: chosen, held: undefined }))}
      ${choice(say('Colour'), colours, colour, (chosen) => scene.note({ colour: chosen }))}
    </div>`;
}
