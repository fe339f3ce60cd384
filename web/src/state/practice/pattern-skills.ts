/** The skills of finding a pattern in an impartial game, and of the games whose pattern is famous. */
import { say } from '../../text/say';
import type { Mathematics } from '../homework/sheet-schema';
import { several, type Skill } from './skill';

const WINNABLE = 'an N-position';

const LATE_PERIOD: Mathematics = {
  ask: 'preperiod',
  rule: 'sub{[1..3],[4..6],[7..10]}',
  where: 'preperiod between 1 and 15, period at most 14',
};
const MISERE_ROW: Mathematics = {
  ask: 'values',
  rule: 'sub{1..[2..5]}',
  count: '10',
  outcomes: true,
  misere: true,
};

const coins = (length: number): string => `"${several(length - 1, '[H or T]', '')}H"`;

export const PATTERN_SKILLS: Skill[] = [
  {
    name: 'periods',
    title: () => say('Periods'),
    glimpse: 'G(n + p) = G(n)',
    step: ['periods', 1],
    levels: [
      [{ ask: 'period', rule: 'sub{[1..3],[2..6]}', where: 'increasing, period at most 8' }],
      [
        { ask: 'period', rule: 'sub{[1..3],[4..5],[6..8]}', where: 'no preperiod, period at most 12' },
        { ask: 'grundy', position: 'sub{[1..2],[3..5]}([100..999])' },
      ],
      [LATE_PERIOD, { ...LATE_PERIOD, ask: 'period' }],
    ],
    traps: {
      'preperiod-overlooked': LATE_PERIOD,
      'off-by-one': LATE_PERIOD,
    },
  },
  {
    name: 'patterns',
    title: () => say('Guessing the pattern'),
    glimpse: 'n mod 4 = 0',
    step: ['inventing', 3],
    levels: [
      [
        { ask: 'condition', rule: 'sub{1..[2..9]}' },
        { ask: 'formula', rule: 'sub{1..[2..9]}' },
      ],
      [
        { ask: 'p-positions', rule: 'sub{[2..3],[4..7]}' },
        { ask: 'count', rule: 'sub{1,[2..6]}', from: '1', to: '[40..99]' },
      ],
      [
        { ask: 'condition', rule: 'sub{1,[3..4],[5..8]}' },
        { ask: 'count', rule: 'sub{2,[3..5]}', from: '[10..30]', to: '[100..200]', value: '1' },
      ],
    ],
    traps: {
      'ends-of-range': { ask: 'count', rule: 'sub{1..[k=2..5]}', from: '[k+1]', to: '[12k+12]' },
    },
  },
  {
    name: 'wythoff',
    title: () => say('Wythoff and Fibonacci Nim'),
    glimpse: '(1, 2), (3, 5), (4, 7)',
    step: ['wythoff', 2],
    levels: [
      [
        { ask: 'move', position: 'wythoff([1..3],[3..6])', where: WINNABLE },
        { ask: 'table', rule: 'wythoff', count: '[3..4]x[4..6]', outcomes: true },
      ],
      [
        { ask: 'move', position: 'wythoff([4..8],[6..12])', where: WINNABLE },
        { ask: 'move', position: 'fibonacci_nim([6..20])', where: WINNABLE },
      ],
      [
        { ask: 'moves', position: 'wythoff([6..12],[11..18])', where: WINNABLE },
        { ask: 'move', position: 'fibonacci_nim([22..99])' },
      ],
    ],
  },
  {
    name: 'coins',
    title: () => say('Nim in disguise'),
    glimpse: '● ○ ○ ●',
    step: ['disguises', 2],
    levels: [
      [
        { ask: 'grundy', position: `turtles(${coins(4)})` },
        { ask: 'move', position: `turtles(${coins(5)})`, where: WINNABLE },
      ],
      [
        { ask: 'move', position: `turtles(${coins(8)})`, where: WINNABLE },
        { ask: 'grundy', position: `ruler(${coins(6)})` },
      ],
      [
        { ask: 'grundy', position: `mock_turtles(${coins(6)})` },
        { ask: 'move', position: `[ruler or mock_turtles](${coins(7)})`, where: WINNABLE },
      ],
    ],
  },
  {
    name: 'misere',
    title: () => say('Misère play'),
    glimpse: 'N P N N P N',
    step: ['misere', 2],
    levels: [
      [MISERE_ROW, { ask: 'outcome', position: 'nim(1,1,[0..1],[1..3])', misere: true }],
      [
        { ask: 'move', position: 'nim(1,[0..1],[0..1],[2..9])', misere: true },
        { ask: 'p-positions', rule: 'sub{1..[3..7]}', misere: true },
      ],
      [
        { ask: 'play', position: 'nim([2..3],[3..5],[4..6])', misere: true, where: WINNABLE },
        { ask: 'values', rule: 'sub{[2..3],[4..7]}', count: '14', outcomes: true, misere: true },
        { ask: 'move', position: 'kayles([1..4],[3..6])', misere: true, where: WINNABLE },
      ],
    ],
    traps: {
      'misere-flip': MISERE_ROW,
      'normal-for-misere': { ask: 'move', position: 'nim(1,[0..1],[3..9])', misere: true },
    },
  },
  {
    name: 'genus',
    title: () => say('Genus'),
    glimpse: '4¹⁴⁶',
    step: ['misere', 5],
    levels: [
      [{ ask: 'genus', position: 'nim([0..3],[1..6])' }],
      [
        { ask: 'genus', position: 'sub{1,[2..4]}([4..9])' },
        { ask: 'genus', position: 'kayles([1..3],[1..4])' },
      ],
      [
        { ask: 'genus', position: 'kayles([4..8])' },
        { ask: 'tame', position: 'kayles([3..9])' },
      ],
    ],
  },
];
