/** Hackenbush: edges to cut. The picture keeps the shape that it began with. */
import type { TemplateResult } from 'lit';
import { say } from '../../text/say';
import { byTouch, type Board, type Scene } from './board';
import { editBush } from './hackenbush-editor';
import { edgesOf, grounded, layOut, type Edge } from './hackenbush-layout';
import { picture, pictureStyles, type DrawnEdge } from './hackenbush-picture';

const MOST_DRAWN_EDGES = 200;

const standingAfter = (edges: Edge[], cut: Edge | undefined): Edge[] =>
  grounded(edges.filter((edge) => edge !== cut));

/** Whether the lists are one picture, edge for edge, however the joints are numbered. */
function alike(a: Edge[], b: Edge[]): boolean {
  const spell = (edges: Edge[]): string => {
    const joints = [...new Set([0, ...edges.flatMap(({ ends }) => ends)])];
    return edges.map(({ colour, ends }) => [colour, ends.map((end) => joints.indexOf(end)).sort()]).join();
  };
  return spell(a) === spell(b);
}

/**
 * Follows the edges of the first picture through the game. Where the engine lists what is left in some other
 * order, the drawing starts afresh, so that it always shows the engine's position.
 */
function follow({ history, part }: Scene): { first: Edge[]; before: Edge[]; standing: Edge[] } {
  let first = edgesOf(history[0]?.before ?? part);
  let [before, standing] = [first, first];
  history.forEach(({ move }, index) => {
    [before, standing] = [standing, standingAfter(standing, standing[Number(move.touch[0])])];
    const actual = edgesOf(history[index + 1]?.before ?? part);
    if (!alike(standing, actual)) first = before = standing = actual;
  });
  return { first, before, standing };
}

function draw(scene: Scene): TemplateResult {
  const { first, before, standing } = follow(scene);
  const layout = layOut(first);
  const present = edgesOf(scene.part);
  const surviving = scene.aimed ? standingAfter(standing, standing[Number(scene.aimed.touch[0])]) : standing;
  const cutting = byTouch(scene);
  const edges = first.flatMap((edge, at): DrawnEdge[] => {
    const curve = layout.curves[at];
    const index = standing.indexOf(edge);
    if (!curve) return [];
    if (index < 0) {
      if (!scene.latest || !before.includes(edge)) return [];
      const cut = Number(scene.latest.move.touch[0]);
      return [{ edge, curve, fallen: true, number: before[cut] === edge ? cut + 1 : undefined }];
    }
    const move = cutting(index);
    const falling = surviving.includes(edge) || scene.aimed?.touch[0] === String(index) ? '' : 'falling';
    const marked = scene.marks.includes(String(index)) ? 'marked' : '';
    return [
      { edge: present[index] ?? edge, curve, move, number: index + 1, classes: `${falling} ${marked}` },
    ];
  });
  return picture(scene, layout, edges);
}

export const hackenbush: Board = {
  draw,
  hint: ({ term, part, role }) => {
    if (term.impartial) return say('Press an edge to cut it.');
    if (part.rows[0]?.includes('G'))
      return role === 'left'
        ? say('Press a blue (B) or green (G) edge to cut it.')
        : say('Press a red (R) or green (G) edge to cut it.');
    return role === 'left' ? say('Press a blue (B) edge to cut it.') : say('Press a red (R) edge to cut it.');
  },
  rules: ({ impartial }) =>
    impartial
      ? say('Either player cuts any edge. Whatever is no longer joined to the ground falls away.')
      : undefined,
  fits: ({ parts }) => parts.every(({ numbers }) => numbers.length <= 2 * MOST_DRAWN_EDGES),
  edit: editBush,
  styles: pictureStyles,
};
