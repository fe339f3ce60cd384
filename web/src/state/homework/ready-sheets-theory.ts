/** Ready sheets for the second half of the course. */
import type { Sheet } from './sheet';

export const THEORY_SHEETS: (Sheet & { title: string })[] = [
  {
    id: 'cooling',
    title: 'Cooling and heating',
    instructions: 'Work up from the simplest options, and give each answer in its simplest form.',
    questions: [
      { id: 'switch', ask: 'cool', position: '{[5..9]|-[2..5]}', by: '[1..3]' },
      { id: 'threat', ask: 'cool', position: '{{[10..14]|[4..6]}|-[2..5]}', by: '[1..2]', points: 2 },
      { id: 'freeze', ask: 'freeze', position: '{[3..9]|-[1..6]}' },
      { id: 'heat', ask: 'heat', position: '[1..4] + *', by: '[2..5]' },
      { id: 'overheat', ask: 'overheat', position: '[1..5 by 2]/2', from: '1*', to: '1', points: 2 },
      { id: 'reduced', ask: 'reduced', position: '{[2..6]*|-[1..4]} + [^ or v or *2]' },
    ],
  },
  {
    id: 'all-small',
    title: 'Ups, stars and atomic weight',
    instructions: 'An up weighs 1 and a nimber weighs 0. Weights add.',
    questions: [
      { id: 'order', ask: 'compare', a: '[^ or ^* or ^^ or v* or vv*]', b: '[* or *2 or *3]', attempts: 2 },
      { id: 'sum', ask: 'atomic-weight', position: '[^ or ^^ or ^^^] + [v or ^ or vv] + *[2..5]' },
      { id: 'clobber', ask: 'atomic-weight', position: 'clobber("[xxo or xxxo or xxxxo or oox or ooox]")' },
      { id: 'flower', ask: 'ordinal-sum', a: '*', b: '[1 or -1 or * or *2]', points: 2 },
      { id: 'stalk', ask: 'ordinal-sum', a: '[1..3]', b: '-[1..3]', points: 2 },
      { id: 'garden', ask: 'outcome', position: 'hackenbush("GB, G[B or BB], G[B or R or G]")', attempts: 1 },
    ],
  },
  {
    id: 'beyond-grundy',
    title: 'Genus, cycles and nim-products',
    instructions: 'Each of these extends the Grundy value. Start from the positions with no move.',
    questions: [
      { id: 'nim-genus', ask: 'genus', position: 'nim([1..3],[2..7])' },
      { id: 'kayles-genus', ask: 'genus', position: 'kayles([3..7])', points: 2 },
      { id: 'tame', ask: 'tame', position: 'kayles([3..8])', attempts: 1 },
      {
        id: 'smith',
        stem: 'In this graph, play can go round a cycle.',
        ask: 'smith',
        graph: 'a -> b\nb -> a\nb -> [exit=c or d]\nc -> d\nd -> e\nc -> e',
        points: 2,
      },
      {
        id: 'tokens',
        part: true,
        ask: 'tokens',
        graph: 'a -> b\nb -> a\nb -> [exit]\nc -> d\nd -> e\nc -> e',
        set: 'b [c or d or e]',
        attempts: 1,
      },
      { id: 'product', ask: 'nim-product', set: '[4..7], [8..15]', points: 2 },
    ],
  },
];
