/** The steps of a proof in words, with the numbers of one game. */
import type { Period, Proof } from '../../engine/calls/heaps';
import { count, plural } from '../../views/numbers';

/** Two stretches of values, one above the other. The last `extra` columns lie past the window. */
export interface Comparison {
  upper: number;
  lower: number;
  length: number;
  extra: number;
}

export interface Step {
  title: string;
  words: string;
  comparison?: Comparison;
}

type Proved = Required<Pick<Period, 'period' | 'preperiod' | 'saltus'>> & { proof: Proof };

const FORCED_VALUES = 4;

function pigeonholeSteps({ period, preperiod, proof }: Proved, facts: Required<Proof>['pigeonhole']): Step[] {
  const { moves, largestValue, blocks, blocksDigits, q, r } = facts;
  const a = proof.reach ?? 0;
  const comparison = { upper: q - a, lower: r - a, length: a, extra: 0 };
  const many = blocks ? ` = ${count(blocks)}` : `, a number of ${count(blocksDigits)} digits,`;
  return [
    {
      title: 'The values are bounded',
      words: `A heap has at most ${plural(moves, 'move')}, and the mex of ${plural(moves, 'number')} is at most ${count(moves)}. So every value lies between 0 and ${count(moves)}. The largest that occurs here is ${count(largestValue)}.`,
    },
    {
      title: 'There are only so many blocks',
      words: `The largest move is ${count(a)}, so from heap ${count(a)} on, a value depends only on the block of ${plural(a, 'value')} before it. There are at most ${moves + 1}^${a}${many} such blocks, and the sequence never ends. So some block must come twice.`,
    },
    {
      title: 'Two equal blocks',
      words: `The first repeat: the block before q = ${count(q)} equals the block before r = ${count(r)}.`,
      comparison,
    },
    {
      title: 'Equal blocks have equal futures',
      words: `The same moves reach the same values, so G(${q}) = G(${r}). Slide both blocks on by one heap, and they are equal again. By induction, G(${q} + t) = G(${r} + t) for every t ≥ 0. The dashed values are the first of these.`,
      comparison: { ...comparison, extra: FORCED_VALUES },
    },
    {
      title: 'So the values repeat for ever',
      words: `The period is r − q = ${count(period)}, and it holds from heap ${count(preperiod)}, where the first block starts. Only the numbers depended on this game: the same steps work for every finite subtraction set.`,
    },
  ];
}

function splittingSteps({ period, proof }: Proved): Step[] {
  const parts = proof.mostParts === 3 ? 'three heaps' : 'two heaps';
  return [
    {
      title: 'Why a window is enough',
      words: `Take any heap n past the window. A move from n + ${period} leaves at most ${parts}, with so many counters that the largest is still in the periodic part after losing ${period}. Shrink it by ${period}: its value is the same, and the result is a move from n. Every move from n grows into one from n + ${period} in the same way.`,
    },
    {
      title: 'So the values repeat for ever',
      words: `Heaps n and n + ${period} reach the same values, so they have the same mex. The window is now one heap longer, and induction does the rest.`,
    },
  ];
}

function windowStep({ period, saltus, proof }: Proved): Step {
  const { start, end } = proof.window;
  const heaps = end - start === 1 ? `heap ${count(start)}` : `heaps ${count(start)} to ${count(end - 1)}`;
  const agreement = saltus ? `Each lower value is ${count(saltus)} more than the one above.` : 'They agree.';
  return {
    title: 'The window',
    words: `The upper row is ${heaps}, and the lower row is ${plural(period, 'heap')} further on. ${agreement}`,
    comparison: { upper: start, lower: start + period, length: end - start, extra: 0 },
  };
}

export function proofSteps(found: Proved): Step[] {
  const { pigeonhole, theorem, words, mostParts = 1 } = found.proof;
  if (pigeonhole) return pigeonholeSteps(found, pigeonhole);
  // An induction on a formula checks no window, so its values only illustrate it.
  if (theorem !== 'guy-smith' && theorem !== 'all-but') {
    return [
      { title: 'A formula', words },
      { ...windowStep(found), title: 'One period, and the next' },
    ];
  }
  return [
    { title: 'The theorem', words },
    windowStep(found),
    ...(mostParts > 1 ? splittingSteps(found) : []),
  ];
}
