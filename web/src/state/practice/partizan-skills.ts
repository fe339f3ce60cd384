/** The skills of games between Left and Right, from who wins to atomic weight. */
import { say } from '../../text/say';
import type { Mathematics } from '../homework/sheet-schema';
import { several, type Skill } from './skill';

const stalk = (edges: number): string => `[B or R]${several(edges - 1, '[B or R]', '')}`;

/** Zero fits, and is neither the middle number nor the smallest. */
const AROUND_ZERO: Mathematics = { ask: 'value', position: '{-[a=2..9]|[a+2..19]}' };
const SWITCH = '{[3..9]|-[1..6]}';
/** Left's move leaves a threat, so the stops alone do not give the temperature. */
const THREAT = '{{[8..12]|[4..6]}|-[2..5]}';
const SMALL = '[^ or v or ^* or v* or ^^ or vv]';

export const PARTIZAN_SKILLS: Skill[] = [
  {
    name: 'outcomes',
    title: () => say('Who wins, Left or Right?'),
    glimpse: 'G > 0, G ‖ 0',
    step: ['left-and-right', 2],
    levels: [
      [
        { ask: 'outcome', position: `hackenbush("${stalk(1)}, ${stalk(2)}, ${stalk(1)}")` },
        { ask: 'outcome', position: '{[-3..3]|[-3..3]}' },
      ],
      [
        { ask: 'outcome', position: 'domineering([1x3 or 2x2 or 2x3 or 3x1 or 3x2 or 4x1]) + [-1..1]' },
        { ask: 'compare', a: '{[1..4]|-[1..4]}', b: '[-5..5]' },
      ],
      [
        { ask: 'outcome', position: '{[1..4]|-[1..4]} + {[1..3]|[-2..0]} + [-3..3]' },
        { ask: 'move', position: '{[3..7]|-[1..2]} + {[1..2]|0}', where: 'an N-position or Left wins' },
        { ask: 'play', position: 'domineering([3x3 or 3x4 or 4x3 or 2x5 or 2x6])' },
      ],
    ],
  },
  {
    name: 'numbers',
    title: () => say('The simplicity rule'),
    glimpse: '{¼ | 1} = ½',
    step: ['numbers', 2],
    levels: [
      [
        { ask: 'value', position: '{[a=-9..6]|[a+2..9]}' },
        { ask: 'value', position: '{[n=-6..8]|[n+1]}' },
      ],
      [
        { ask: 'value', position: '{[a=1..11 by 2]/4|[a+2..15 by 2]/4}' },
        { ask: 'value', position: '{-[a=3..11 by 2]/4|-[1..a-2 by 2]/4}' },
      ],
      [
        { ask: 'value', position: '{-[1..4],[a=1..11 by 2]/8|[a+2..15 by 2]/8,[2..5]}' },
        { ask: 'birthday', position: '[3..15 by 2]/[4 or 8]' },
      ],
    ],
    traps: {
      'middle-number': AROUND_ZERO,
      'smallest-number': AROUND_ZERO,
      'not-simplest': { ask: 'value', position: '{[1..7 by 2]/4|[4..9]}' },
      'not-between': { ask: 'value', position: '{[n=1..8]|[n+1..n+3]}' },
      'not-a-number': { ask: 'value', position: '{[n=1..6]|[-3..n]}' },
    },
  },
  {
    name: 'hackenbush',
    title: () => say('Hackenbush'),
    glimpse: '1 − ½ + ¼',
    step: ['hackenbush', 2],
    levels: [
      [
        { ask: 'value', position: `hackenbush("${stalk(2)}, ${stalk(1)}")` },
        { ask: 'value', position: `hackenbush("${stalk(3)}")` },
      ],
      [
        { ask: 'value', position: `hackenbush("${stalk(5)}")` },
        { ask: 'example', value: '[3..11 by 2]/4', game: 'hackenbush' },
      ],
      [
        { ask: 'move', position: `hackenbush("BR${stalk(2)}, RB${stalk(1)}")`, where: 'Left wins' },
        { ask: 'value', position: `hackenbush("${stalk(1)}(${stalk(2)},${stalk(1)})")` },
        { ask: 'grundy', position: 'hackenbush("G([G or GG or GGG],[G or GG or G(G,G)]), [G or GG]")' },
      ],
    ],
    traps: { 'players-swapped': { ask: 'value', position: `hackenbush("${stalk(3)}")` } },
  },
  {
    name: 'canonical-forms',
    title: () => say('Canonical forms'),
    glimpse: '{1, 4 | −2, 0}',
    step: ['left-and-right', 5],
    levels: [
      [{ ask: 'canonical-form', position: '{[-3..1],[2..9]|-[3..8],[-2..1]}' }],
      [
        { ask: 'canonical-form', position: '{[1..3],{[4..6]|[1..3]}|-[1..4],[0..2]}' },
        { ask: 'value', position: '{[2..6]|-[1..4]} + [1..5]' },
      ],
      [
        { ask: 'canonical-form', position: '{0,[* or ^ or *2]|[* or v or 0],[1 or ^ or *2]}' },
        { ask: 'value', position: '[domineering(2x3) or domineering(3x2) or domineering(2x2)] + [-2..2]' },
      ],
    ],
  },
  {
    name: 'ups',
    title: () => say('Ups and stars'),
    glimpse: '↑ + ↑ + ∗',
    step: ['all-small', 4],
    levels: [
      [
        { ask: 'compare', a: '[^ or v or * or ^* or v*]', b: '[0 or 1/4 or -1/8]' },
        { ask: 'value', position: '[^ or v] + [^ or v or *] + [^ or *]' },
      ],
      [
        { ask: 'outcome', position: `${SMALL} + [* or *2 or *3]` },
        { ask: 'compare', a: SMALL, b: '[* or *2 or ^ or v]' },
      ],
      [
        { ask: 'value', position: '[{0|[* or ^ or ^* or ^^]} or {[* or v or v* or vv]|0}]' },
        { ask: 'value', position: 'clobber("[xo or xxo or xxxo or oox or ooox]") + [* or ^ or v]' },
      ],
    ],
    traps: { 'number-plus-up': { ask: 'value', position: '^^ + [^ or ^^ or ^^^] + [0 or *]' } },
  },
  {
    name: 'atomic-weight',
    title: () => say('Atomic weight'),
    glimpse: 'aw(⇑ + ∗) = 2',
    step: ['all-small', 6],
    levels: [
      [
        { ask: 'atomic-weight', position: `${SMALL} + *[2..5]` },
        { ask: 'atomic-weight', position: `[^^ or ^^^ or vv or vvv] + ${SMALL}` },
      ],
      [
        { ask: 'atomic-weight', position: `hackenbush("G${stalk(1)}, G${stalk(1)}, G[B or R or G]")` },
        { ask: 'atomic-weight', position: 'clobber("[xxo or xxxo or xxxxo or oox or ooox or oooox]")' },
        { ask: 'outcome', position: `hackenbush("GB, GB, G[B or BB], G[R or RR or G]") + *[1..4]` },
      ],
      [
        { ask: 'atomic-weight', position: `{0|${SMALL}}` },
        { ask: 'atomic-weight', position: '{[^^ or ^^^ or ^^^^]|[vv or vvv or v or 0]}' },
      ],
    ],
    traps: {
      'remote-star-ignored': { ask: 'atomic-weight', position: '[{0|*} or {*|0} or {0|*2} or {*2|0}]' },
    },
  },
  {
    name: 'temperature',
    title: () => say('Hot games'),
    glimpse: '{5 | −1} = 2 ± 3',
    step: ['hot', 3],
    levels: [
      [
        { ask: 'mean', position: SWITCH },
        { ask: 'temperature', position: SWITCH },
      ],
      [
        { ask: 'left-stop', position: THREAT },
        { ask: 'right-stop', position: '{[2..6]|{-[1..3]|-[5..9]}}' },
        { ask: 'left-stop', position: '{[4..9]|-[1..3]} + {[1..3]|-[0..1]}' },
      ],
      [
        { ask: 'temperature', position: THREAT },
        { ask: 'mean', position: '{{[8..14]|[3..5]}|{[0..1]|-[3..7]}}' },
        { ask: 'temperature', position: '{{[12..20]|[2..4]}|[-1..1]}' },
      ],
    ],
    traps: {
      'gap-not-halved': { ask: 'temperature', position: SWITCH },
      'other-measure': { ask: 'temperature', position: '{[7..12]|-[1..6]}' },
      'average-of-stops': { ask: 'temperature', position: THREAT },
    },
  },
  {
    name: 'cooling',
    title: () => say('Cooling and heating'),
    glimpse: '{5 | −1} → {4 | 0}',
    step: ['hot', 3],
    levels: [
      [{ ask: 'cool', position: '{[5..9]|-[2..5]}', by: '[1..3]' }],
      [
        { ask: 'cool', position: SWITCH, by: '[4..8]' },
        { ask: 'freeze', position: SWITCH },
        { ask: 'heat', position: '[1..4] + *', by: '[2..5]' },
      ],
      [
        { ask: 'cool', position: THREAT, by: '[1..3]' },
        { ask: 'freeze', position: THREAT },
      ],
    ],
  },
];
