// What room.test.mjs tries on each widget. Every tag in widgets/index.ts needs a row.
//
// effects   [attributes, control, effect, edge]: with the control at that edge of a small screen, a press on it
//           brings the effect into view. A control may be a list, whose earlier items prepare the press.
// refusals  [attributes, field, text, answer]: while the field holds this refused text, the answer is dimmed or gone.
// work      Work to begin with, which no one button may lose. It is `typed` into a field, or `built` in an attribute.
// acts      [attributes, first, second]: two presses, which Back undoes one at a time.
import { button } from './actions.mjs';

const named = (name) => (page) => button(page, name).first();
const first = (selector) => (page) => page.locator(selector).first();
const labelled = (label) => (page) => page.getByLabel(label, { exact: true });
const vertex = (name) => first(`.vertex[aria-label^="${name};"]`);
const answerBox = (page) => page.locator('grundy-homework-question').getByRole('textbox').first();

const FRIENDS = { position: 'nim(3,4,5)', opponent: 'friend' };
const MEX = { ask: 'mex', set: '0, 1, 3' };

export const ROOM = {
  'grundy-scale': {
    effects: [
      [{ mode: 'try', heap: 7, show: 'outcomes' }, named('P'), '.note.bad'],
      [{ rule: 'kayles' }, named('Step'), '.headline'],
    ],
    refusals: [
      [{}, labelled('Rule'), 'sub{2,4,8', '.headline, .window, .period'],
      [{}, labelled('Go to heap'), '-3', '.headline'],
    ],
    work: [
      { attributes: {}, typed: [labelled('Rule'), 'sub{1,5,6}'], kept: 'rule' },
      { attributes: { mode: 'try', heap: 6 }, built: 'heap' },
    ],
    acts: [{}, named('Step'), named('Step')],
  },
  'grundy-period': {
    effects: [
      [{ mode: 'proof', step: 3 }, named('Next step'), '.steps li:last-child strong'],
      [{}, first('[data-row="8"] [data-column="1"]'), '.headline'],
    ],
    refusals: [
      [{}, labelled('Rule'), 'sub{2,4,8', '.verdict, .picker, .about p'],
      [{ mode: 'proof' }, labelled('Rule'), 'sub{2,4,8', '.steps'],
      [{ mode: 'sequence' }, first('textarea'), '12x', '.verdict'],
      [{ mode: 'family', ranges: '2..3, 4..5' }, labelled('Ranges of the letters'), '2..', '.picker'],
    ],
    work: [{ attributes: {}, typed: [labelled('Rule'), 'sub{1,5,6}'], kept: 'rule' }],
    acts: [{ mode: 'proof' }, named('Next step'), named('Next step')],
  },
  'grundy-nim-table': {
    effects: [[{ size: 8 }, first('tbody tr:last-child td'), '.headline']],
    refusals: [
      [{ size: 4 }, labelled('Size'), 'x', '.headline'],
      [{ size: 4, masked: '' }, first('.calculator input'), '3, x', '.calculator .primary'],
    ],
    work: [{ attributes: { size: 4 }, typed: [first('.calculator input'), '9, 11'], kept: 'heaps' }],
    acts: [{ size: 4 }, named('Multiplication'), named('Addition')],
  },
  'grundy-play': {
    effects: [
      [{ position: 'domineering(2x1)' }, first('.square.can'), '.status.over', 'start'],
      [FRIENDS, named('Analysis'), '.analysis .verdict'],
    ],
    refusals: [[{ analysis: '', mode: 'edit' }, labelled('Position'), 'nim(3,', '.card']],
    work: [{ attributes: { ...FRIENDS, moves: '0.0.1.2,0.0.1.1' }, built: 'moves' }],
    acts: [FRIENDS, first('.counter.can'), first('.counter.can')],
  },
  'grundy-graph': {
    effects: [[{ mode: 'try' }, [vertex('s'), named('3')], '.note.bad']],
    refusals: [[{}, first('textarea'), 'a ->', '.canvas, .panel']],
    work: [{ attributes: { mode: 'try', solved: 's t' }, built: 'solved' }],
    acts: [{}, named('Step through'), named('Next')],
  },
  'grundy-value': {
    effects: [
      [{}, named('Next step'), '.line .form'],
      [{ position: '{5|1}' }, named('Thermograph'), '.mast'],
      [{ position: 'clobber("xxxo")' }, named('Atomic weight'), '.balance'],
    ],
    refusals: [
      [{ masked: '' }, labelled('Game'), '{0|', '.headline, .game .primary'],
      [{ position: '{0|2}', mode: 'compare', versus: 1 }, labelled('Compare G with'), '1/3', '.order'],
    ],
    work: [{ attributes: {}, typed: [labelled('Game'), '{7|9}'], kept: 'position' }],
    acts: [{}, named('Next step'), named('Game tree')],
  },
  'grundy-table': {
    effects: [[{ size: 8 }, first('[data-at="7,2"]'), '.headline']],
    refusals: [
      [{ size: 8 }, labelled('Game'), 'wythof(', '.headline, [data-at="1,2"]'],
      [{ size: 8 }, labelled('Go to'), '3, x', '.headline'],
      [{ size: 8, condition: 'a = b' }, first('.guess input'), 'a =', '.judged .note'],
    ],
    work: [{ attributes: { size: 8 }, typed: [first('.guess input'), 'a = 2b'], kept: 'condition' }],
    acts: [{ size: 8 }, named('Zoom out'), named('Zoom out')],
  },
  'grundy-your-game': {
    effects: [[{}, named('Step'), '.headline']],
    refusals: [[{}, first('textarea'), 'n ->', '.headline, .trial']],
    work: [{ attributes: { lines: 'n -> n - 1', mode: 'try', heap: 3 }, built: 'heap' }],
    acts: [{}, named('Step'), named('Step')],
  },
  'grundy-homework': {
    effects: [[MEX, named('Check'), '.feedback']],
    refusals: [[MEX, answerBox, 'banana', 'text=Read as: 2', '2']],
    work: [{ attributes: MEX, typed: [answerBox, '12345'] }],
    acts: [{ ask: 'mex', set: '0, [1..99]' }, named('New numbers'), named('New numbers')],
  },
};
