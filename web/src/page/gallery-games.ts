/** The gallery's games. The player who starts can win each of these positions. */

export interface Exhibit {
  position: string;
  misere?: boolean;
  /** These two replace the engine's words. */
  title?: string;
  rules?: string;
}

export const GALLERY: { title: string; games: Exhibit[] }[] = [
  {
    title: 'Heaps of counters',
    games: [
      { position: 'nim(3,4,5)' },
      {
        position: 'nim(1,1,4)',
        misere: true,
        title: 'Misère Nim',
        rules: 'Take any number of counters from one heap. Whoever takes the last counter loses.',
      },
      { position: 'sub{1,3,4}(12)', title: 'A subtraction game' },
      { position: 'sub{squares}(18)', title: 'Take a square' },
      { position: 'kayles(10)' },
      { position: 'grundy(13)' },
    ],
  },
  {
    title: 'Left against Right',
    games: [
      { position: 'domineering(4x4)' },
      { position: 'hackenbush("B(R,GB),RB,G")' },
      { position: 'toads("TT.T.FF")' },
      { position: 'cutcake(3x6)' },
      { position: 'clobber("xox|oxo|xox")' },
    ],
  },
  {
    title: 'More heap games',
    games: [
      { position: 'allbut{2,3}(5,8)', title: 'An all-but game' },
      { position: 'dawson_chess(11)' },
      { position: 'dawson_kayles(12)' },
      { position: 'officers(9)' },
      { position: 'treblecross(11)' },
      { position: 'lasker(2,5,7)' },
    ],
  },
];
