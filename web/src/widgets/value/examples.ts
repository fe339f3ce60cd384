/** The games that the widget opens on and offers, each with the view that suits it. */
import { say } from '../../text/say';
import type { Changes } from '../base/widget';

export const FIRST_GAME = '{-1, 0, {2|1/2} | 1, 3}';
export const HOT_GAME = '{6|3 || 0|-2}';

export const exampleGames = (): readonly (readonly [Changes & { position: string }, string])[] => [
  [{ position: FIRST_GAME }, say('Simplifying')],
  [{ position: '{5/4|2}', mode: 'number' }, say('The simplicity rule')],
  [{ position: '{0, *, *3 | 0, *, *3}' }, say('The mex rule')],
  [{ position: '{^|^}', mode: 'tree' }, say('Ups')],
  [{ position: '^', mode: 'compare', versus: '*' }, say('↑ against ∗')],
  [{ position: HOT_GAME, mode: 'thermograph' }, say('A hot game')],
  [{ position: 'domineering(2x3)' }, say('Domineering')],
  [{ position: 'hackenbush("BRB") + nim(2) - 3/4' }, say('A mixed sum')],
];
