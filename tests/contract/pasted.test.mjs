// Positions, sequences and graphs as they are pasted from papers, programs and spreadsheets.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from './support.mjs';

test('a pasted position has the value of the plain one', async () => {
  for (const [plain, ...pasted] of [
    ['{0|*}', '\\{0\\ |\\ *\\}', '\\{0~|~\\ast\\}', '\\bigl\\{0\\:\\bigm|\\:*\\bigr\\}', '\\{0\\qquad|*\\}'],
    ['nim(3,5,7)', 'nim([3,5,7])', 'Nim([3, 5, 7])', 'nim({3,5,7})', 'nim((3,5,7))'],
    ['wythoff(3,4)', 'wythoff([3, 4])'],
    ['{5/4|2}', 'G = {5/4|2}', 'H_1 := {5/4|2};', "G' = 3/2", '\\{\\frac{5}{4} \\mid 2\\}', '1\\tfrac12'],
    ['Tiny(2)', 'tiny-2', 'tiny 2', '-miny-2'],
    ['Miny(1/4)', 'miny-1/4'],
    ['*2', 'star-2'],
  ]) {
    const { value } = await engine.evaluate(plain);
    for (const text of pasted) assert.equal((await engine.evaluate(text)).value, value, text);
  }
  for (const text of ['nim([3,5)', 'G = H', 'v = 1', 'tiny - 2', '\\frac{1+2}{4}']) {
    await assert.rejects(engine.evaluate(text), { code: 'syntax' }, text);
  }
});

test('a list of heaps and values is the sequence of its values', async () => {
  const values = [0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2];
  const lines = (write, end = '\n') => values.map(write).join(end);
  for (const text of [
    lines((value, n) => `${n} ${value}`),
    lines((value, n) => `${n + 1}\t${value}`, '\r\n'),
    `\uFEFFMy table\n\n"n","G(n)"\n${lines((value, n) => `"${n}","${value}"`)}\n\n`,
    `# A b-file\n${lines((value, n) => `${n};${value};`, '\n')}`,
    lines((value, n) => `G(${n}) = ${value}`, '\r'),
    `n ${lines((_, n) => n, ' ')}\nG(n) ${values.join(' ')}`,
    '0 1 2\n0 1 2\n0 1 2\n0 1 2',
    '0 1\n2 0\n1 2\n0 1\n2 0\n1 2',
  ]) {
    assert.deepEqual([...(await engine.classify(text)).values], values, text);
  }
  for (const text of [
    '0 0\n1 1\n2 2\n4 1',
    'n,G\n0,n/a\n1,1\n2,2\n3,0',
    '0 0\n1 1\n2 2\n3',
    '0 0 1\n1 1 1\n2 2 1',
    '0 0\n2 2\n3 0\n4 1',
  ]) {
    await assert.rejects(engine.classify(text), { code: 'syntax' }, text);
  }
});

test('one rise or one repeat shows no pattern', async () => {
  for (const text of ['0 1 2 3 1 4 3 2 1 4 2 6', '9 8 3 2 3 5', '9 5 2 2', '1 7']) {
    assert.equal((await engine.classify(text)).status, 'none', text);
  }
});

test('a line of counts above the edges gets a note', async () => {
  for (const text of ['4 3\n1 2\n1 3\n2 4', '9,2\n1,2\n2,3', '3\n1 2\n1 3\n2 4', '4\n1 -> 2\n3 -> 4']) {
    assert.match((await engine.graph(text)).notes.join(), /count/, text);
  }
  assert.deepEqual((await engine.graph('4 1\n1 2\n1 3\n2 3')).notes, []);
});

test('a DOT subgraph that is opened again holds all that it held', async () => {
  for (const [body, value] of [
    ['subgraph s { b; c } a -> subgraph s {}', 1],
    ['subgraph s { b -> c } subgraph s { d } a -> subgraph "s" {}', 2],
    ['subgraph s { a } subgraph s {} -> b', 1],
    ['subgraph s { subgraph t { b } } a -> subgraph s {}', 1],
    ['subgraph s { subgraph t { b } } a -> subgraph t {}', 0],
    ['subgraph s { edge [dir=back] } subgraph s { a -> b }', 0],
  ]) {
    const { vertices } = await engine.graph(`digraph { ${body} }`);
    assert.equal(vertices.find(({ name }) => name === 'a').value, value, body);
  }
});
