import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { smithValues, tokenOutcomes } from '../oracles/token-play.mjs';
import { engine } from './support.mjs';

const graphs = fc
  .integer({ min: 2, max: 7 })
  .chain((size) =>
    fc.array(fc.uniqueArray(fc.nat(size - 1), { maxLength: 3 }), { minLength: size, maxLength: size }),
  );
const nameOf = (vertex) => `v${vertex}`;
const textOf = (arrows) =>
  [
    ...arrows.map((_, vertex) => nameOf(vertex)),
    ...arrows.flatMap((options, from) => options.map((to) => `v${from} -> v${to}`)),
  ].join('\n');
const LOOPY = 'x -> a, t\na -> a, s\ns -> t\nb -> b';

test('Smith’s value of a vertex tells who wins beside each Nim heap', async () => {
  const kinds = new Set();
  const agrees = async (arrows) => {
    const { vertices } = await engine.graph(textOf(arrows));
    assert.deepEqual(
      vertices.map(({ smith }) => smith),
      smithValues(arrows),
    );
    for (const { value, smith } of vertices) if (value === undefined) kinds.add(smith);
  };
  await fc.assert(fc.asyncProperty(graphs, agrees), { seed: 18, numRuns: 300 });
  for (const kind of ['0', '1', '2', 'inf()', 'inf(0)', 'inf(1)', 'inf(0,1)'])
    assert.ok(kinds.has(kind), kind);
});

test('each step gives a vertex the mex of what is known, with a reply to every other move', async () => {
  const follows = async (arrows) => {
    const { smith } = await engine.call('labelGraph', { text: textOf(arrows) });
    for (const [vertex, rank] of smith?.ranks.entries() ?? []) {
      const value = smith.mexes[vertex];
      const known = (at) => arrows[at].filter((to) => smith.ranks[to] < rank).map((to) => smith.mexes[to]);
      assert.equal(
        value,
        [0, 1, 2, 3].find((least) => !known(vertex).includes(least)),
      );
      const answered = arrows[vertex].every((to) => smith.ranks[to] < rank || known(to).includes(value));
      assert.equal(answered, rank < arrows.length);
    }
  };
  await fc.assert(fc.asyncProperty(graphs, follows), { seed: 19, numRuns: 300 });
});

test('the outcome of three tokens, and a best move, are those of a search of all their placings', async () => {
  const agrees = async (arrows, places) => {
    const [graph, outcomeOf] = [textOf(arrows), tokenOutcomes(arrows, 3)];
    const tokens = places.map((place) => place % arrows.length);
    const { outcome, moves } = await engine.call('graphTurn', { text: graph, tokens: tokens.map(nameOf) });
    assert.equal(outcome, outcomeOf(tokens));
    const question = { ask: 'tokens', graph, set: tokens.map(nameOf).join(', ') };
    assert.equal((await engine.check(question, outcome)).verdict, 'correct');
    if (outcome === 'P') return;
    const [{ from, to }] = moves;
    assert.equal(outcomeOf(tokens.with(tokens.indexOf(from), to)), outcome === 'N' ? 'P' : 'D');
  };
  const places = fc.tuple(fc.nat(6), fc.nat(6), fc.nat(6));
  await fc.assert(fc.asyncProperty(graphs, places, agrees), { seed: 18, numRuns: 100 });
});

test('a game of one’s own that can go on for ever is a draw, as its graph is', async () => {
  const position = 'game{n -> n - 1 where n > 2; 2 -> 3; 1 -> 0}(3)';
  assert.equal((await engine.evaluate(position)).outcome, 'D');
  assert.equal((await engine.graph(position)).vertices[0].smith, 'inf()');
});

test('a long ring with one way out is labelled all the way round', async () => {
  const ring = Array.from({ length: 30_000 }, (_, i) => `v${i} -> v${(i + 1) % 30_000}`);
  const { vertices } = await engine.graph(`${ring.join('\n')}\nv0 -> t`);
  assert.ok(vertices.slice(0, -1).every(({ smith }, i) => smith === String((i + 1) % 2)));
});

test('Smith’s values are read in any usual spelling, and the first mistake is diagnosed', async () => {
  const question = { ask: 'smith', graph: LOOPY };
  const cases = [
    [
      'correct',
      '1 inf(1) 0 1 inf()',
      '1, ∞1, 0, 1, ∞',
      '1 ∞₁ 0 1 ∞',
      'b=inf, a = \\infty_{1}, x=1, s=1, t=0',
    ],
    ['unreadable', '1 inf(1) 0 1', '1 inf(1 0 1 inf', '1 D 0 1 D', '1 ∞1 0 _ ∞'],
    ['cycle-as-draw', '∞0 ∞1 0 1 ∞'],
    ['reply-unchecked', '1 0 0 1 ∞'],
    ['option-left-out', '1 ∞ 0 1 ∞', '0 ∞1 0 1 ∞'],
  ];
  for (const [expected, ...answers] of cases) {
    for (const answer of answers) {
      const { verdict, mistake } = await engine.check(question, answer);
      assert.equal(mistake?.id ?? verdict, expected, answer);
    }
  }
  const marksItsKey = async (arrows) => {
    const asked = { ask: 'smith', graph: textOf(arrows) };
    for (const answer of [
      smithValues(arrows).join(' '),
      (await engine.call('solve', { question: asked })).key,
    ])
      assert.equal((await engine.check(asked, answer)).verdict, 'correct', answer);
  };
  await fc.assert(fc.asyncProperty(graphs, marksItsKey), { seed: 18, numRuns: 50 });
});

test('a wrong value is held only against the options that were valued before it', async () => {
  const { mistake } = await engine.check({ ask: 'smith', graph: 'a -> b, t; b -> a' }, '2 1 0');
  assert.notEqual(mistake.id, 'option-left-out');
});

test('a draw may be said in a sentence', async () => {
  const question = { ask: 'tokens', graph: LOOPY, set: 'a t' };
  for (const answer of ['The game is a draw', "It's a tie", 'D-position', 'no one wins'])
    assert.equal((await engine.check(question, answer)).verdict, 'correct', answer);
  assert.equal((await engine.check(question, 'not a draw')).verdict, 'unreadable');
});

test('a cycle that the winner can leave is no draw, and a token must stand on a vertex', async () => {
  const check = (set, answer) => engine.check({ ask: 'tokens', graph: LOOPY, set }, answer);
  assert.equal((await check('x s', 'draw')).mistake.id, 'cycle-as-draw');
  assert.equal((await check('a s', 'first player')).verdict, 'correct');
  assert.equal((await check('a b', 'It is a draw')).verdict, 'correct');
  await assert.rejects(check('a q', 'P'), { id: 'no-such-vertex', argument: 'set' });
});

test('a turn has a sum only where every token has a Grundy value', async () => {
  const turn = (...tokens) => engine.call('graphTurn', { text: LOOPY, tokens });
  assert.equal((await turn('s', 't')).sum.total.value, '1');
  const { sum, finiteSum } = await turn('x', 't');
  assert.deepEqual([sum, finiteSum.total.value], [undefined, '1']);
});
