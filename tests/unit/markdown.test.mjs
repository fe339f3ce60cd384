import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tokensOf } from '../../web/src/views/markdown-syntax.ts';

const PLAIN = ['paragraph', 'text', 'space', 'br'];
const flat = (tokens) => tokens.flatMap((token) => [token, ...flat(token.tokens ?? token.items ?? [])]);
const markup = (text, dialect = 'sheet') =>
  flat(tokensOf(text, dialect)).filter(({ type }) => !PLAIN.includes(type));

test('the plain text of a sheet has no markup in it, and loses no sign', () => {
  const texts = [
    'Is *2 + *3 = *1?',
    'Simplify {0,*|0,*} and {*|*}, then ^* and v*.',
    'Show that *n + v* is not *m, and that n*m*k or 2*3*4 is even.',
    'Let a_1, a_2 and b_n be heaps. Fill in ___ and ____.',
    'You win $5 or $6, or $5/$10.',
    'You win 5$, or 6$.',
    '* + * = 0\n* is fuzzy\n* is no number',
    '# of moves?\n> 0 or\n< 0',
    '- 1 is whose?\n\n    indented\n---\n***',
    'toads("_T_F__") has ~5 or ~6 moves, if 0<a and b>c <b>x</b> &amp;',
    '[1]: Winning Ways\n\n3. Go on.',
  ];
  for (const text of texts) {
    assert.deepEqual(markup(text), [], text);
    const shown = flat(tokensOf(text, 'sheet')).flatMap((token) => (token.type === 'text' ? token.text : []));
    assert.equal(shown.join('').replace(/\s/g, ''), text.replace(/\s/g, ''));
  }
});

test('emphasis, lists, links and tables are markup', () => {
  const types = (text) => markup(text).map(({ type }) => type);
  assert.deepEqual(types('Take *one* or **2 heaps** (_never_ *2).'), ['em', 'strong', 'em']);
  assert.deepEqual(types('Rules:\n- one\n- two'), ['list', 'list_item', 'list_item']);
  assert.deepEqual(types('[notes](https://example.org)\n\n| a | b |\n|-|-|\n| 1 | 2 |'), ['link', 'table']);
});

test('in a lesson, a star that a sign follows is a nimber and no bullet', () => {
  const shown = (text) =>
    flat(tokensOf(text, 'lesson'))
      .flatMap(({ type, tokens, text }) => (type === 'list_item' ? '•' : tokens ? [] : (text ?? [])))
      .join('');
  for (const text of ['* + * = 0', 'So\n* || 0', '* != 0\n* < 1', '* - * = 0'])
    assert.equal(shown(text), text);
  assert.equal(shown('- * + * = 0\n- * ‖ 0'), '•* + * = 0•* ‖ 0');
  assert.equal(shown('* one\n* -1 is another'), '•one•-1 is another');
  assert.equal(shown('```\n* + *\n```'), '* + *');
});

test('TeX keeps its stars, bars and backslashes, in sheets and in lessons', () => {
  for (const dialect of ['sheet', 'lesson']) {
    const found = markup('For $5, is $\\{a_1*b_1 \\mid *\\}$ or $$\\frac18 \\\\ x$$ more?', dialect);
    assert.deepEqual(
      found.map(({ text, display }) => [text, display]),
      [
        ['\\{a_1*b_1 \\mid *\\}', false],
        ['\\frac18 \\\\ x', true],
      ],
    );
  }
});

test('a figure holds a position or a graph, and an image is none', () => {
  const text = 'See ![Two games](position: toads("T.F") + nim(1, 2)) and ![](graph: a -> b / b -> c).';
  assert.deepEqual(
    markup(text).map(({ of, text, caption }) => [of, text, caption]),
    [
      ['position', 'toads("T.F") + nim(1, 2)', 'Two games'],
      ['graph', 'a -> b / b -> c', ''],
    ],
  );
  assert.equal(markup('![a cat](https://example.org/cat.png)')[0].type, 'image');
});
