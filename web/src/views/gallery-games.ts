/** The games of the gallery, and of the play widget's menu. Whoever starts can win each of these positions. */
import { say } from '../text/say';

export interface Exhibit {
  position: string;
  title: string;
  misere?: boolean;
  /** The rule of its table of values, if it has one. */
  table?: string;
  /** In place of the game's own rules. */
  note?: string;
}

export interface Shelf {
  /** Links store it. */
  id: string;
  title: string;
  /** Six, so that they are taken in at a glance. */
  games: Exhibit[];
}

export const shelves = (): Shelf[] => [
  {
    id: 'heaps',
    title: say('Heaps of counters'),
    games: [
      { position: 'nim(3,4,5)', title: say('Nim') },
      {
        position: 'nim(1,1,4)',
        title: say('Misère Nim'),
        misere: true,
        note: say('Take any number of counters from one heap. Whoever takes the last counter loses.'),
      },
      { position: 'sub{1,3,4}(12)', title: say('A subtraction game') },
      { position: 'sub{squares}(18)', title: say('Take a square') },
      { position: 'kayles(10)', title: say('Kayles') },
      { position: 'grundy(13)', title: say('Grundy’s game') },
    ],
  },
  {
    id: 'coins',
    title: say('Nim in disguise'),
    games: [
      { position: 'northcott("x....o|.x.o..|.x..o.")', title: say('Northcott’s game') },
      { position: 'staircase(2,1,3,2)', title: say('Staircase Nim') },
      { position: 'silver_dollar(".o..o..o.o")', title: say('The Silver Dollar game') },
      { position: 'turtles("THHTTHTH")', title: say('Turning Turtles') },
      { position: 'mock_turtles("THHTHTHH")', title: say('Mock Turtles') },
      { position: 'ruler("HTHHTHTH")', title: say('Ruler') },
    ],
  },
  {
    id: 'classics',
    title: say('Impartial classics'),
    games: [
      { position: 'wythoff(7,5)', title: say('Wythoff’s game'), table: 'wythoff' },
      { position: 'chomp(5,5,5)', title: say('Chomp'), table: 'chomp' },
      {
        position: 'hackenbush("G0-1, G0-2, G1-2, G1-3, G2-3, G3-4, G0-5, G5-6, G5-7")',
        title: say('Green Hackenbush'),
      },
      { position: 'cram(3x4)', title: say('Cram') },
      { position: 'fibonacci_nim(20)', title: say('Fibonacci Nim'), table: 'fibonacci_nim' },
      { position: 'lasker(2,5,7)', title: say('Lasker’s Nim') },
    ],
  },
  {
    id: 'partizan',
    title: say('Left against Right'),
    games: [
      { position: 'domineering(4x4)', title: say('Domineering') },
      { position: 'hackenbush("B(R,GB),RB,G")', title: say('Hackenbush') },
      { position: 'toads("TT.T.FF")', title: say('Toads and Frogs') },
      { position: 'toppling("BRRBGB")', title: say('Toppling Dominoes') },
      { position: 'cutcake(3x6)', title: say('Cutcake'), table: 'cutcake' },
      { position: 'maundy(4x8)', title: say('Maundy Cake'), table: 'maundy' },
    ],
  },
  {
    id: 'boards',
    title: say('Board games'),
    games: [
      { position: 'col("o..x|....|...o")', title: say('Col') },
      { position: 'snort("x..o|....|....")', title: say('Snort') },
      { position: 'clobber("xox|oxo|xox")', title: say('Clobber') },
      { position: 'konane("x.xo.|ox.xo|.o.ox|oxoxo")', title: say('Konane') },
      { position: 'amazons("x..#|.#..|#..o")', title: say('Amazons') },
      {
        position: 'domineering(8x8)',
        title: say('Domineering on a chessboard'),
        note: say(
          'The game as it is really played. Whoever starts can win, and the computer plays it perfectly.',
        ),
      },
    ],
  },
  {
    id: 'more-heaps',
    title: say('More heap games'),
    games: [
      { position: 'allbut{2,3}(5,8)', title: say('An all-but game') },
      { position: 'dawson_chess(11)', title: say('Dawson’s Chess') },
      { position: 'dawson_kayles(12)', title: say('Dawson’s Kayles') },
      { position: 'officers(9)', title: say('Officers') },
      { position: 'treblecross(11)', title: say('Treblecross') },
      { position: 'sub{1,4|2,3}(9,5)', title: say('Partizan subtraction') },
    ],
  },
];
