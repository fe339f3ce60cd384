/** The games that the widget opens on and offers, each with the view that suits it. */
import type { Changes } from '../base/widget';

export const FIRST_GAME = '{-1, 0, {2|1/2} | 1, 3}';
export const HOT_GAME = '{6|3 || 0|-2}';

export const EXAMPLES: readonly (readonly [Changes & { position: string }, string])[] = [
  [{ position: FIRST_GAME }, 'Simplifying'],
  [{ position: '{5/4|2}', mode: 'number' }, 'The simplicity rule'],
  [{ position: '{0, *, *3 | 0, *, *3}' }, 'The mex rule'],
  [{ position: '{^|^}', mode: 'tree' }, 'Ups'],
  [{ position: '^', mode: 'compare', versus: '*' }, '↑ against ∗'],
  [{ position: HOT_GAME, mode: 'thermograph' }, 'A hot game'],
  [{ position: 'domineering(2x3)' }, 'Domineering'],
  [{ position: 'hackenbush("BRB") + nim(2) - 3/4' }, 'A mixed sum'],
];
