// Every view in its main states, in a language that has no plain letters. A new view adds a line.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linkTo } from './support/actions.mjs';
import { useBrowser } from './support/browser.mjs';
import {
  assertTranslated,
  click,
  fill,
  plainEnglish,
  press,
  speakPseudoLanguage,
  type,
  visit,
} from './support/pseudo-language.mjs';

const site = useBrowser();

const play = (position, more) => linkTo('play', { position, opponent: 'friend', analysis: '', ...more });
const value = (position, more) => linkTo('value', { position, ...more });
const own = (lines, more) => linkTo('your-game', { lines, ...more });
/** A lesson is content, which the catalogue leaves alone, so this one has no words. */
const LESSON = '# 1\n\n## 2\n\n- [x] 3\n- [ ] 4\n\n### Answer\n\n5\n\n## 6\n\n7';

const VISITS = {
  'the page': [
    ['#/'],
    ['#/games', press('Nim in disguise'), press('Left against Right'), press('Board games')],
    ['#/nim-table', press('Multiplication'), fill('Size', '?'), press('Share'), press('Close')],
    [
      '#/nim-table?masked=&mode=pattern',
      press('Reveal'),
      press('Embed'),
      press('Iframe'),
      press('Link and picture'),
    ],
    ['#/404'],
    ['#/lessons'],
    ['#/skill', type('grundy-homework-question input', '99'), press('Check')],
    ['#/practice', press('Clear my practice')],
    ['#/review', click('summary')],
    [linkTo('lesson', { text: LESSON }), click('.choices button'), press('Next'), press('Adapt')],
    [linkTo('lesson', { text: '# 1' }), press('Adapt'), press('Done')],
    [linkTo('lesson', { text: LESSON, handout: '', answers: '' })],
    ['embed.html#/scale'],
  ],
  'the scale and periods': [
    ['#/scale?rule=kayles', click('summary'), fill('Rule', 'sub{')],
    [
      '#/scale?mode=try&heap=2',
      type('.toolbar input', '0'),
      press('Check'),
      type('.toolbar input', '5'),
      press('Check'),
    ],
    ['#/scale?mode=try&heap=2&show=outcomes', click('.toolbar button'), press('Show me')],
    ['#/scale?misere=&rule=kayles'],
    ['#/scale?misere=&rule=kayles&show=genus&heap=6'],
    ['#/period?heap=9', press('Plot'), press('Any sequence'), press('Families')],
    ['#/period?mode=proof&step=all'],
    ['#/period?mode=proof&step=all&rule=kayles'],
    ['#/period?rule=grundy&max-heap=100&width=?'],
  ],
  'graphs and values': [
    ['#/graph', press('Step through'), press('Next'), press('A cycle'), press('Play'), press('Place tokens')],
    ['#/graph?mode=try', click('[data-vertex="1"]'), click('.pad button:last-of-type')],
    [linkTo('graph', { edges: '1 -> 2 -> 1, 3', labels: 'smith', step: 2 }), press('Play')],
    ['#/graph?mode=edit', click('[data-vertex="1"]'), press('Delete vertex')],
    [linkTo('graph', { position: 'sub{1,2}(200)' })],
    [linkTo('graph', { edges: 'a ->' })],
    ['#/value?step=all', press('Number line'), press('Game tree'), press('Compare'), fill('Game', '{')],
    [value('{6|3 || 0|-2}', { mode: 'thermograph', walls: '' }), press('Number line')],
    [value('{6|3* || 0|-2}', { mode: 'thermograph', tax: '1' }), press('Reduced form')],
    [value('{2|-2} + {9|1||0}', { mode: 'hottest' }), press('Right starts')],
    [
      value('hackenbush("G(B,B),G")', { mode: 'weight', step: 'all' }),
      press('Colon principle'),
      press('Next step'),
    ],
    [value('heat(^, 2)', { step: 'all' })],
    [value('domineering(2x3) + {0,*|-1}', { step: 'all' })],
  ],
  'games of one’s own': [
    ['#/your-game', press('Table and guess'), press('Play it'), 'n mod 3'],
    [
      own('(a, b) -> (a - k, b) or (a, b - 1)', { condition: 'a = b', count: '1..9,1..' }),
      press('Leave out 0'),
    ],
    [own('n -> n - 1; 0 -> 0', { masked: '' }), click('summary'), type('textarea', 'n ->')],
    ['#/table?rule=cutcake&formula=0&size=32&count=1..9,1..9', 'm xor n'],
    [play('game{n -> a and b where a + b = n}(4) + game{(a, ...) -> (a - k, ...)}(1,2)'), press('Edit')],
    [play('game{"." -> "#"}(2x2) + game{(a, b) -> (a - k, b)}(3000,1)'), press('Edit')],
  ],
  boards: [
    [play('nim(2,100) + kayles(4) + {2|-1}', { opponent: 'perfect' }), press('Edit')],
    [play('domineering(2x2) - toads("T.F") + clobber("xo") + cutcake(2x3)'), press('Edit')],
    [play('hackenbush("G0-1, G0-1") + ruler("TH") + chomp(2,2)'), press('Edit')],
    [play('wythoff(3,2) + fibonacci_nim(9)')],
    [play('nim(2)', { moves: '0.0.1,0.0.1' })],
    [play('nim(2,3)', { misere: '', moves: '0.0.7' })],
  ],
};

for (const [name, visits] of Object.entries(VISITS)) {
  test(`all the text of ${name} comes from the catalogue`, () => assertTranslated(site, visits));
}

test('plain English is found in text and in labels, however deep, unless it is marked', async () => {
  const page = await site.newPage();
  await speakPseudoLanguage(page);
  assert.deepEqual(await visit(page, `${site.server.origin}/#/nim-table`), []);
  await page.locator('.calculator').evaluate((box) => {
    box.insertAdjacentHTML('beforeend', '<p title="Go on">No way</p><p translate="no">Student A</p>');
  });
  assert.deepEqual(await plainEnglish(page), ['grundy-nim-table title: Go on', 'grundy-nim-table: No way']);
});
