/** The skills of Sprague–Grundy theory, from the mex to sums of games. */
import { say } from '../../text/say';
import type { Mathematics } from '../homework/sheet-schema';
import { several, type Skill } from './skill';

const WINNABLE = 'an N-position';

const GAPPED_SET: Mathematics = { ask: 'mex', set: '0, [1..2], [2..4], [7..9]', where: 'all different' };
/** Some heap in each of these rows reaches a 1 and no 0. */
const GAPPED_ROW: Mathematics = { ask: 'values', rule: 'sub{[2..3],[4..6]}', count: '12' };
const FIRST_ROW: Mathematics = { ask: 'values', rule: 'sub{1..[2..6]}', count: '10', outcomes: true };

const SMALL_GRAPH = 'a -> b\na -> [c or d or e]\nb -> [c or d]\nc -> [d or e]\nd -> e';
const GRAPH = 'a -> b, [c or d]\nb -> c, [e or f]\nc -> [d or e]\nd -> e, [f or g]\ne -> f\nf -> g';
const LARGE_GRAPH =
  'a -> b, c, [e or f]\nb -> [c or d], e, [g or h]\nc -> d, [f or g]\nd -> e, [f or g], h\ne -> f, [g or h]\nf -> [g or h]\ng -> h';

export const GRUNDY_SKILLS: Skill[] = [
  {
    name: 'mex',
    title: () => say('The mex'),
    glimpse: 'mex {0, 1, 3}',
    step: ['graphs', 3],
    levels: [
      [
        { ask: 'mex', set: '0, [1..2], [2..4], [3..7]', where: 'increasing' },
        { ask: 'mex', set: '[0..1], [1..3], [2..6]', where: 'increasing' },
      ],
      [
        { ask: 'mex', set: several(5, '[0..6]'), where: 'all different, value at least 2' },
        { ask: 'mex', set: several(5, '[0..8]'), where: 'all different' },
      ],
      [
        { ask: 'mex', set: several(13, '[0..9]'), where: 'value at least 4' },
        { ask: 'mex', set: several(10, '[0..7]'), where: 'value at least 2' },
      ],
    ],
    traps: {
      'largest-plus-one': GAPPED_SET,
      'not-least': GAPPED_SET,
      'counted-from-one': { ask: 'mex', set: '[1..2], [2..4], [3..8]', where: 'increasing' },
    },
  },
  {
    name: 'p-and-n',
    title: () => say('P and N'),
    glimpse: 'P N N P N N',
    step: ['graphs', 2],
    levels: [
      [FIRST_ROW, { ask: 'labels', graph: SMALL_GRAPH, outcomes: true }],
      [
        { ask: 'values', rule: 'sub{[1..2],[3..6]}', count: '14', outcomes: true },
        { ask: 'move', position: 'sub{1..[3..6]}([15..30])', where: WINNABLE },
        { ask: 'outcome', position: 'sub{2,[3..5]}([10..20])' },
      ],
      [
        { ask: 'p-positions', rule: 'sub{1,[3..4],[5..7]}' },
        { ask: 'move', position: 'sub{1,3,4}([40..99])' },
        { ask: 'play', position: 'sub{1,[3..4],[5..6]}([15..24])', where: WINNABLE },
      ],
    ],
    traps: { 'p-n-swapped': FIRST_ROW },
  },
  {
    name: 'graphs',
    title: () => say('Values on a graph'),
    glimpse: 'a → b → c',
    step: ['graphs', 4],
    levels: [
      [{ ask: 'labels', graph: SMALL_GRAPH }],
      [{ ask: 'labels', graph: GRAPH }],
      [{ ask: 'labels', graph: LARGE_GRAPH }],
    ],
  },
  {
    name: 'scale',
    title: () => say('The Grundy scale'),
    glimpse: '0 0 1 1 2 0 0',
    step: ['scale', 3],
    levels: [
      [
        { ask: 'values', rule: 'sub{1..[2..5]}', count: '9' },
        { ask: 'values', rule: 'sub{[1..2],[3..5]}', count: '9' },
      ],
      [
        { ask: 'values', rule: 'sub{[1..2],[3..4],[5..7]}', count: '14' },
        { ask: 'grundy', position: 'sub{2,[3..5]}([12..20])' },
      ],
      [
        { ask: 'values', rule: '[sub{squares} or sub{primes} or sub{fibonacci}]', count: '[14..16]' },
        { ask: 'values', rule: 'allbut{[1..2],[3..5]}', count: '12' },
        { ask: 'grundy', position: 'sub{[1..2],[3..4],[6..8]}([16..24])' },
      ],
    ],
    traps: { 'largest-plus-one': GAPPED_ROW, 'shifted-row': GAPPED_ROW },
  },
  {
    name: 'nim-sum',
    title: () => say('Nim-sums'),
    glimpse: '10 ⊕ 6',
    step: ['nim', 4],
    levels: [
      [{ ask: 'nim-sum', set: '[1..7], [2..7]' }],
      [
        { ask: 'nim-sum', set: '[5..15], [9..31]' },
        { ask: 'nim-sum', set: '[1..7], [4..11], [8..15]' },
      ],
      [
        { ask: 'nim-sum', set: '[9..31], [17..47], [33..63]' },
        { ask: 'value', position: '*[3..15] + *[5..15] + *[9..23] + *[17..31]', where: WINNABLE },
      ],
    ],
    traps: {
      'ordinary-sum': { ask: 'nim-sum', set: '[3..15 by 2], [5..15 by 2]' },
      'number-for-nimber': { ask: 'value', position: '*[2..7] + *[8..15]' },
    },
  },
  {
    name: 'nim',
    title: () => say('Winning at Nim'),
    glimpse: '3, 4, 5 → 1, 4, 5',
    step: ['nim', 4],
    levels: [
      [
        { ask: 'move', position: 'nim([1..7],[2..8])', where: WINNABLE },
        { ask: 'outcome', position: 'nim([1..3],[1..3],[1..3])' },
      ],
      [
        { ask: 'move', position: 'nim([1..4],[3..6],[5..7])', where: WINNABLE },
        { ask: 'outcome', position: 'nim([1..3],[4..7],[4..7])' },
        { ask: 'play', position: 'nim([2..3],[3..5],[5..7])', where: WINNABLE },
      ],
      [
        { ask: 'moves', position: 'nim([5..10],[9..12],[13..15])', where: WINNABLE },
        { ask: 'move', position: 'nim([3..9],[8..15],[12..20],[17..27])' },
      ],
    ],
    traps: {
      'move-left-out': {
        ask: 'moves',
        position: 'nim([4..7],[4..7],[4..7])',
        where: 'all different, at least 2 winning moves',
      },
    },
  },
  {
    name: 'sums',
    title: () => say('Sums of games'),
    glimpse: 'G + H',
    step: ['sums', 3],
    levels: [
      [
        { ask: 'grundy', position: 'sub{1..[2..3]}([4..9]) + nim([1..3])' },
        { ask: 'outcome', position: 'sub{1,2}([4..9]) + nim([1..2])' },
      ],
      [
        { ask: 'grundy', position: 'sub{1,2}([7..14]) + sub{2,3}([6..12])' },
        { ask: 'move', position: 'sub{1,3,4}([6..13]) + nim([2..6])', where: WINNABLE },
      ],
      [
        { ask: 'moves', position: 'sub{1,2}([8..14]) + sub{2,3}([5..12])', where: WINNABLE },
        { ask: 'move', position: 'sub{1..3}([9..15]) + sub{1,3,4}([8..14]) + nim([1..3])' },
        { ask: 'play', position: 'sub{1,2}([7..11]) + sub{2,3}([6..9])', where: WINNABLE },
      ],
    ],
    traps: {
      'sizes-for-values': { ask: 'grundy', position: 'sub{1,2}([8..14]) + sub{2,3}([4..7])' },
      'n-plus-n': {
        ask: 'outcome',
        position: 'sub{1,2}([4..13 by 3]) + sub{1..3}([2 or 3 or 6 or 7 or 11])',
      },
      'must-lower': {
        ask: 'moves',
        position: 'sub{1,2}([6..14]) + sub{1..3}([5..12])',
        where: 'at least 2 winning moves, a raising move',
      },
    },
  },
  {
    name: 'splitting',
    title: () => say('Games that split a heap'),
    glimpse: '7 → 2 + 4',
    step: ['scale', 5],
    levels: [
      [
        { ask: 'values', rule: '[kayles or dawson_kayles or grundy]', count: '[6..7]' },
        { ask: 'move', position: 'kayles([3..9])' },
      ],
      [
        { ask: 'values', rule: '[kayles or dawson_kayles or officers or lasker or grundy]', count: '10' },
        { ask: 'grundy', position: 'kayles([2..5],[5..8])' },
      ],
      [
        { ask: 'move', position: '[kayles or dawson_kayles]([3..6],[7..10])', where: WINNABLE },
        { ask: 'values', rule: '0.[1 or 3 or 5 or 7][3 or 5 or 6 or 7]', count: '11' },
      ],
    ],
    traps: { 'ordinary-sum': { ask: 'values', rule: 'kayles', count: '[7..10]' } },
  },
];
