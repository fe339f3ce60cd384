// A sheet with every kind of question, and how a student answers each on a phone.
import { button } from './actions.mjs';
import { settled } from './browser.mjs';
import { questionOf } from './homework.mjs';

const tap =
  (...names) =>
  async (question, frame) => {
    for (const name of names) {
      await button(question, name).first().tap();
      await settled(frame);
    }
  };
/** A field in which the phone offers its own number pad, or in which a proof is written. */
const write = (text) => (question) => question.getByRole('textbox').fill(text);
const within = (name, step) => (question, frame) =>
  step(question.getByRole('group', { name, exact: true }), frame);
const BOARD = 'Set it up on a board';
const more = (times) => Array(times).fill('More counters in heap 1');

export const PROOF = 'Copy each move in the other heap.';

const KINDS = [
  [{ ask: 'mex', set: '0, 1, 3' }, write('2')],
  [{ ask: 'nim-sum', set: '5, 6' }, write('3')],
  [{ ask: 'values', rule: 'sub{1,2}', count: 4 }, tap('0', '1', '1', 'Delete', 'Delete', '1', '2', '0')],
  [{ ask: 'period', rule: 'sub{1,2}' }, write('3')],
  [{ ask: 'preperiod', rule: 'sub{1,2}' }, write('0')],
  [{ ask: 'p-positions', rule: 'sub{1,2}' }, tap('0', 'mod', '3')],
  [{ ask: 'grundy', position: 'nim(1,2)' }, write('3')],
  [{ ask: 'outcome', position: 'domineering(2x1)' }, tap(/Right/, /Left/)],
  [{ ask: 'move', position: 'nim(1,3)' }, tap(/^−1.*heap of 3/i, /^−2/)],
  [{ ask: 'moves', position: 'sub{1,2}(2) + nim(1,1)' }, tap(/^−2/, /^−1/, /^Remove: Take 1/)],
  [{ ask: 'play', position: 'nim(2)' }, tap(/^−2/)],
  [{ ask: 'value', position: '{0,*|0}' }, tap('up', 'up', 'Delete', 'star')],
  [
    { ask: 'canonical-form', position: '{1,2|-1}' },
    tap('open brace', '2', 'bar', 'minus', '1', 'close brace'),
  ],
  [{ ask: 'compare', a: '^', b: '*' }, tap(/confused/)],
  [{ ask: 'example', value: '*2', game: 'kayles' }, tap(BOARD, ...more(1))],
  [{ ask: 'labels', graph: 'a -> b\nb -> c\na -> c' }, tap(/^c;/, '0', /^b;/, '1', /^a;/, '2')],
  [{ ask: 'smith', graph: 'a -> a, t' }, tap(/^t;/, '0', /^a;/, 'infinity', '0')],
  [{ ask: 'tokens', graph: 'a -> a, t', set: 'a a' }, tap(/neither/)],
  [{ ask: 'genus', position: 'kayles(5)' }, tap('4', 'exponents', '1', '4', '6')],
  [{ ask: 'tame', position: 'kayles(5)' }, tap('Wild')],
  [{ ask: 'nim-product', set: '2, 2' }, write('3')],
  [{ ask: 'formula', rule: 'sub{1,2,3}' }, tap('n', 'mod', '4')],
  [{ ask: 'condition', rule: 'game{n -> n - 1 or n - 3}' }, tap('n', 'mod', '2', 'equals', '0')],
  [{ ask: 'table', rule: 'wythoff', count: 2, outcomes: true }, tap('P', 'N', 'N', 'N')],
  [{ ask: 'count', rule: 'sub{1,2}', from: 1, to: 30 }, write('10')],
  [{ ask: 'left-stop', position: '{2|-1}' }, tap('2')],
  [{ ask: 'right-stop', position: '{2|-1}' }, tap('minus', '1')],
  [{ ask: 'mean', position: '{2|-1}' }, tap('1', 'over', '2')],
  [{ ask: 'temperature', position: '{2|-1}' }, tap('1', 'point', '5')],
  [{ ask: 'cool', position: '{3|1}', by: '2' }, tap('2')],
  [{ ask: 'freeze', position: '{3|1}' }, tap('2', 'star')],
  [{ ask: 'heat', position: '*', by: '2' }, tap('plus or minus', '2')],
  [{ ask: 'overheat', position: '2', from: '1*', to: '1' }, tap('2')],
  [{ ask: 'reduced', position: '1^' }, tap('1')],
  [{ ask: 'atomic-weight', position: 'v*' }, tap('minus', '1')],
  [{ ask: 'ordinal-sum', a: '*', b: '1' }, tap('up', 'star')],
  [{ ask: 'birthday', position: '{0|1}' }, write('2')],
  [
    { ask: 'examples', value: '*1', game: 'kayles' },
    within('G', tap(BOARD)),
    within('H', tap(BOARD, ...more(3))),
  ],
  [
    { ask: 'find', needs: 'G is N, H is N, G + H is N', game: 'nim' },
    within('G', tap(BOARD)),
    within('H', tap(BOARD, ...more(1))),
  ],
  [{ ask: 'number', prompt: 'What is $\\frac18 + \\frac18$?', key: '1/4' }, tap('1', 'over', '4')],
  [
    {
      ask: 'choice',
      prompt: 'Who wins? ![Two rows](position: chomp(2,1))',
      options: 'The **first**\nThe second',
      key: 'B',
    },
    tap(/The second/),
  ],
  [
    { ask: 'choices', prompt: 'Which are zero?', options: '*2 + *2\n$\\uparrow$\n{*|*}', key: 'A, C' },
    tap(/^\(A/, /^\(B/, /^\(C/, /^\(B/),
  ],
  [
    {
      ask: 'true-false',
      stem: 'Two heaps have [n] each.',
      slots: '[n=3..9]',
      prompt: 'The second player wins.',
      key: 'true',
    },
    tap('True'),
  ],
  [{ ask: 'written', part: true, prompt: 'Why, for [n]?', points: 3 }, write(PROOF)],
];

export const EVERY_KIND = {
  id: 'every-kind',
  title: 'W 1',
  instructions: 'Show **all** your working.',
  questions: KINDS.map(([question], index) => ({ id: `q${index}`, attempts: 1, ...question })),
};

/** How many the engine marks, at a point each. The written one is a part of the last of them. */
export const MARKED = KINDS.length - 1;

/** Gives each question's feedback. There is one attempt at each, so no tap but the last may send an answer. */
export async function doEveryKind(page) {
  const feedback = [];
  for (const [index, [{ ask }, ...steps]] of KINDS.entries()) {
    const question = questionOf(page, index + 1);
    for (const step of steps) await step(question, page);
    if (ask !== 'play') await tap(/^(Check|Save)$/)(question, page);
    feedback.push(`${ask}: ${await question.locator('.feedback').innerText()}`);
  }
  return feedback;
}
