/** The games that the widget opens on and offers, each with the view that suits it. */
import { say } from '../../text/say';
import type { Changes } from '../base/widget';

export const FIRST_GAME = '{-1, 0, {2|1/2} | 1, 3}';
export const HOT_GAME = '{6|3 || 0|-2}';
/** Left does better to make her threat first, though it is in the cooler part. */
export const HOTTEST_FAILS = '{2|-2} + {9|1 || 0}';

export const exampleGames = (): readonly (readonly [Changes & { position: string }, string])[] => [
  [{ position: FIRST_GAME }, say('Simplifying')],
  [{ position: '{5/4|2}', mode: 'number' }, say('The simplicity rule')],
  [{ position: '{0, *, *3 | 0, *, *3}' }, say('The mex rule')],
  [{ position: '{^|^}', mode: 'tree' }, say('Ups')],
  [{ position: '^', mode: 'compare', versus: '*' }, say('↑ against ∗')],
  [{ position: HOT_GAME, mode: 'thermograph' }, say('A hot game')],
  [{ position: HOTTEST_FAILS, mode: 'hottest' }, say('A hot sum')],
  [{ position: 'clobber("xox|ox.")', mode: 'weight' }, say('Clobber')],
  [{ position: 'hackenbush("G(B,B)") + hackenbush("GGB") + *3', mode: 'weight' }, say('Flowers')],
  [{ position: 'hackenbush("B(R(B,R),RB)")', mode: 'colon' }, say('A tree')],
  [{ position: 'domineering(2x3)' }, say('Domineering')],
  [{ position: 'hackenbush("BRB") + nim(2) - 3/4' }, say('A mixed sum')],
];
