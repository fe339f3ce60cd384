/** The gallery's games. The player who starts can win each of these positions. */
import { say } from '../text/say';

export interface Exhibit {
  position: string;
  misere?: boolean;
  /** The rule of its table of values, if it has one. */
  table?: string;
  /** These two replace the engine's words. */
  title?: string;
  rules?: string;
}

export const shelves = (): { title: string; games: Exhibit[] }[] => [
  {
    title: say('Heaps of counters'),
    games: [
      { position: 'nim(3,4,5)' },
      {
        position: 'nim(1,1,4)',
        misere: true,
        title: say('Misère Nim'),
        rules: say('Take any number of counters from one heap. Whoever takes the last counter loses.'),
      },
      { position: 'sub{1,3,4}(12)', title: say('A subtraction game') },
      { position: 'sub{squares}(18)', title: say('Take a square') },
      { position: 'kayles(10)' },
      { position: 'grundy(13)' },
    ],
  },
  {
    title: say('Classic impartial games'),
    games: [
      { position: 'wythoff(7,5)', table: 'wythoff' },
      { position: 'fibonacci_nim(20)', table: 'fibonacci_nim' },
      { position: 'turtles("THHTTHTH")' },
      { position: 'mock_turtles("THHTHTHH")' },
      { position: 'ruler("HTHHTHTH")' },
      {
        position: 'hackenbush("G0-1, G0-2, G1-2, G1-3, G2-3, G3-4, G0-5, G5-6, G5-7")',
        title: say('Green Hackenbush'),
        rules: say('Either player cuts any edge. Whatever is no longer joined to the ground falls away.'),
      },
      { position: 'chomp(5,5,5)', table: 'chomp' },
      { position: 'cram(3x4)' },
    ],
  },
  {
    title: say('Left against Right'),
    games: [
      { position: 'domineering(4x4)' },
      {
        position: 'domineering(8x8)',
        title: say('Domineering on a chessboard'),
        rules: say(
          'The game as it is really played. Whoever starts can win, and the computer plays it perfectly.',
        ),
      },
      { position: 'hackenbush("B(R,GB),RB,G")' },
      { position: 'toads("TT.T.FF")' },
      { position: 'cutcake(3x6)', table: 'cutcake' },
      { position: 'clobber("xox|oxo|xox")' },
    ],
  },
  {
    title: say('More heap games'),
    games: [
      { position: 'allbut{2,3}(5,8)', title: say('An all-but game') },
      { position: 'dawson_chess(11)' },
      { position: 'dawson_kayles(12)' },
      { position: 'officers(9)' },
      { position: 'treblecross(11)' },
      { position: 'lasker(2,5,7)' },
    ],
  },
];
