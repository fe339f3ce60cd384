import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from './support.mjs';

const DIVISORS = 'game{n -> n - d where d divides n}';
const WYTHOFF = 'game{(x, y) -> (x - k, y) or (x, y - k) or (x - k, y - k)}';
const NAMED = 'game{name "Take a divisor"; about "Take a divisor; no more."; n -> n - d where d divides n}';

const valueOf = async (position) => (await engine.evaluate(position)).value;
const failure = (promise) =>
  promise.then(
    (result) => assert.fail(JSON.stringify(result)),
    (error) => error,
  );
const pointedAt = (text, { span }) => text.slice(span.start, span.end);
const row = async (rule, count) => [...(await engine.values(rule, count))];

test('the built-in games, written as lines, have the built-in values', async () => {
  const twins = [
    ['kayles', '"o" -> "."; "oo" -> ".."', [1, 5, 12, 27], (n) => `"${'o'.repeat(n)}"`],
    ['kayles', 'n -> a and b where a in 0..n, b in 0..n, a + b + k = n, k <= 2; never 999', [0, 7, 70, 95]],
    ['wythoff', WYTHOFF.slice(5, -1), ['0,0', '3,5', '7,9', '40,23']],
    [
      'fibonacci_nim',
      'start n as (n, n - 1); (n, most) -> (n - k, 2k) where k <= most',
      [0, 1, 13, 20, '30,4', 200],
    ],
    [
      'domineering',
      'Left: ".." -> "##" down; Right: ".." -> "##" across',
      ['2x5', '3x4', '4x4', '".#.|...|..#"'],
    ],
    [
      'toads',
      'Left: "T." -> ".T"; Left: "TF." -> ".FT"; Right: ".F" -> "F."; Right: ".TF" -> "FT."',
      ['"TT..FF"', '"TT.T..FF.F"'],
    ],
    [
      'clobber',
      'Left: "xo" -> ".x" across down; Right: "ox" -> ".o" across down',
      ['"xoxoxox"', '"xox|oxo|xo."', '"xxoo|oxox"'],
    ],
    [
      'cutcake',
      'Left: (m, n) -> (m, k) and (m, n - k) where k < n; Right: (m, n) -> (k, n) and (m - k, n) where k < m',
      ['2,7', '9,3'],
    ],
  ];
  for (const [name, lines, boards, spell = String] of twins) {
    for (const board of boards)
      assert.equal(
        await valueOf(`game{${lines}}(${spell(board)})`),
        await valueOf(`${name}(${board})`),
        `${name} ${board}`,
      );
  }
});

test('each construct means what the manual says', async () => {
  const same = [
    ['n -> n - 2^k where k in 0..n', 'sub{powers of 2}'],
    ['n → n − k² ', 'sub{squares}'],
    ['N -> N - k where 1 < k <= 3 and k % 2 != 0 or k = 2', 'sub{2,3}'],
    ['n -> m where m ⊕ n > 0, m in 0..n', 'nim'],
    ['n -> a and b\n  where a + b = n,\n a < b', 'grundy'],
    ['n -> n - k where k <= floor(sqrt(9))', 'sub{1,2,3}'],
    ['n -> n - k where k is not odd', 'sub{even}'],
  ];
  for (const [lines, rule] of same)
    assert.deepEqual(await row(`game{${lines}}`, 130), await row(rule, 130), lines);
  assert.equal(await valueOf('game{n -> n / 2^k where n > 0}(96)'), '*5');
  assert.equal(await valueOf('game{n -> floor(n / 2^k) where n > 0, 2^k <= 2n}(100)'), '*7');
  assert.equal(await valueOf('game{n -> floor(n/2) where n > 0}(10^18)'), '0');
  assert.equal(await valueOf('game{(a, ...) -> (...)}(5,5,5)'), '*');
  assert.equal(
    await valueOf('game{(a, a) -> (a, 0) where a > 0}(4,4) + game{(a, a) -> (a, 0) where a > 0}(4,5)'),
    '*',
  );
  assert.equal(await valueOf('game{edge x "B" -> ""}("BB") + toppling("BRB")'), '1/2*2');
});

test('a fault in the lines is quick, points at its line, and shows a position', async () => {
  const faults = [
    ['n -> n + k', 'unbounded-choice', /position 5/],
    ['n -> n*n*n + 2', 'game-overflow', /from the position \d+/],
    ['n -> n - k^(1/2)', 'fractional-power', /position 5/],
  ];
  for (const [line, id, shown] of faults) {
    const text = `nim(2) + game{0 -> 0 where 1 = 2; ${line}}(5)`;
    const error = await failure(engine.evaluate(text));
    assert.deepEqual([error.id, pointedAt(text, error)], [id, line]);
    assert.match(error.message, shown);
  }
  const endless = 'game{n -> n - 1 where n < 3; n -> n + 1 where n > 2}(5)';
  assert.equal(pointedAt(endless, await failure(engine.evaluate(endless))), 'n -> n + 1 where n > 2');
  assert.equal((await failure(engine.evaluate('game{"o" -> "oo"}("o")'))).id, 'position-too-long');
  assert.equal((await failure(engine.evaluate('game{"o" -> ""}("o|o")'))).id, 'grid-resized');
  assert.equal((await failure(engine.evaluate(`game{${'n -> n - 1;'.repeat(400)}}(1)`))).id, 'game-too-long');
  for (const [lines, at] of [
    ['n -> n/2k', 'k'],
    ['2k -> k', '2k'],
    ['n -> n - 1 where k is big', 'big'],
    ['n -> 1, 2', ','],
    ['“é” -> "."', '“é”'],
  ]) {
    assert.equal(pointedAt(lines, await failure(engine.call('describeGame', { lines }))), at);
  }
});

test('a period is proved only for lines that are a rule with a theorem', async () => {
  const recognised = async (lines) => (await engine.call('describeGame', { lines })).recognised;
  assert.equal(await recognised('n -> n - 1 or n - 3 or n - 4'), 'sub{1,3,4}');
  assert.equal(await recognised('n -> n - k where k <= 5000'), 'sub{1..5000}');
  assert.equal(await recognised('n -> n - k where k <= 2; n -> a and b where a + b + k = n, k <= 2'), '0.77');
  assert.equal(await recognised('n -> n - 2 where n > 2; 1 -> 0'), '0.12');
  assert.equal(await valueOf('game{n -> n - 1 or n - 2}(10^18)'), '*');
  assert.equal((await engine.period('game{n -> n - 1 or n - 2}')).status, 'proved');
  assert.equal((await engine.period('game{n -> n - 1 or n - 2 where n != 100000}')).status, 'observed');
});

test('the endless rules have the values of their lines, and a proof only from a theorem', async () => {
  const rules = [
    ['sub{even}', 'k is even', 'proved'],
    ['sub{odd}', 'k is odd', 'proved'],
    ['sub{multiples of 3}', '3 divides k', 'proved'],
    ['0.0333...', 'k > 1', 'proved'],
    ['0.330330...', 'k mod 3 != 0', 'observed'],
    ['sub{fibonacci}', '5k^2 + 4 is square or 5k^2 - 4 is square', 'none'],
  ];
  for (const [rule, where, status] of rules) {
    assert.deepEqual(
      await row(rule, 200),
      await row(`game{n -> n - k where ${where}; never 999}`, 200),
      rule,
    );
    assert.equal((await engine.period(rule, { maxHeap: 2000 })).status, status, rule);
  }
  const splitting = 'game{n -> n - k where k mod 3 = 1; n -> a and b where k mod 3 = 1, a + b + k = n}';
  assert.deepEqual(await row('0.700700...', 80), await row(splitting, 80));
  const spelling = async (rule) => (await engine.call('rule', { rule })).text;
  assert.equal(
    await spelling(await spelling('0.133313333333333...')),
    await spelling('0.133313333333333...'),
  );
  assert.equal((await failure(engine.values('0.137...', 3))).id, 'code-does-not-repeat');
  assert.equal(await valueOf('sub{even}(10^18) + sub{odd}(10^18)'), '*500000000000000000');
  assert.deepEqual(await engine.winningMoves('sub{odd}(10^18) + nim(2)').then((moves) => moves.length), 1);
});

test('where play can repeat, the cycle is shown and the computer still finishes a win', async () => {
  assert.deepEqual(await engine.evaluate('game{n -> n - 1 where n > 2; 2 -> 3; 1 -> 0}(3)'), {
    outcome: 'D',
    cycle: ['3', '2', '3'],
  });
  assert.match((await failure(engine.evaluate('game{n -> floor(n/2)}(4) + nim(1)'))).message, /0 → 0/);
  let position = 'game{n -> n - 1 or n - 2; n -> n + 2 where n mod 3 = 1, n < 20}(10)';
  let turns = 0;
  for (let move; (move = (await engine.call('chooseMove', { position })).move); turns++) position = move.to;
  assert.equal(turns, 7);
});

test('a touch says what the move leaves', async () => {
  const touches = async (position) =>
    (await engine.call('legalMoves', { position })).moves.map(({ touch }) => touch.join(' '));
  assert.deepEqual(await touches('game{n -> a and b where a + b = n}(4)'), ['1 3', '2 2']);
  assert.deepEqual(await touches('game{any order; (a, b) -> (a - 2, b)}(5,2)'), ['3 2', '5 0']);
  assert.deepEqual(await touches('game{(a, ...) -> (...)}(7,8)'), ['1 8']);
  assert.deepEqual(await touches('game{"T." -> ".T"; "F" -> ""}("T.F")'), ['3 0 46 1 84', '2 2 1']);
  const far = await engine.call('makeMove', {
    position: `${WYTHOFF}(10^9,10^9)`,
    term: 0,
    part: 0,
    touch: [7, 7],
  });
  assert.equal(far.to, `${WYTHOFF}(7,7)`);
});

test('a game that is named once can be called by its name', async () => {
  const position = 'take_a_divisor(12) + Take a divisor(8)';
  assert.equal((await engine.call('evaluate', { position, games: NAMED })).value, '*7');
  const [term] = (await engine.call('describePosition', { position, games: NAMED })).terms;
  assert.deepEqual(
    [term.name, term.title, term.rules],
    [NAMED, 'Take a divisor', 'Take a divisor; no more.'],
  );
  const mistyped = 'take_a_divisor(12) + nim(x)';
  assert.equal(
    pointedAt(mistyped, await failure(engine.call('evaluate', { position: mistyped, games: NAMED }))),
    'x',
  );
  const games = `${NAMED} game{name "Bad"; n -> n ? 1}`;
  const error = await failure(engine.call('values', { rule: 'bad', count: 3, games }));
  assert.deepEqual([error.argument, pointedAt(games, error)], ['games', '?']);
});

test('homework takes such games, slots and all', async () => {
  const verdicts = (question, answers) =>
    Promise.all(answers.map(async (answer) => (await engine.check(question, answer)).verdict[0])).then(
      (all) => all.join(''),
    );
  const half = 'game{name "Half"; n -> n - k where k <= n/2}';
  assert.equal(
    await verdicts({ ask: 'move', position: `${half}(12)` }, [
      'leave 7',
      'take 5',
      '12 -> 7',
      'half(7)',
      `${half}(7)`,
      'leave 8',
      'take 9',
    ]),
    'cccccii',
  );
  assert.equal(
    await verdicts({ ask: 'move', position: `${half}(12) + nim(2)` }, [
      'half(9) + nim(2)',
      'half(7) + nim(2)',
    ]),
    'ci',
  );
  assert.equal(
    await verdicts({ ask: 'move', position: `${WYTHOFF}(7,9)` }, ['(3,5)', '7, 4', '(5,3)', '(6,8)']),
    'ccii',
  );
  assert.equal(
    await verdicts({ ask: 'move', position: 'game{"oo" -> ".."}("oooo")' }, ['o..o', '"o..o"', '..oo']),
    'cci',
  );
  assert.equal(await verdicts({ ask: 'values', rule: DIVISORS, count: 5 }, ['0 1 2 1 3', '0 1 2 3 4']), 'ci');
  const templates = [
    { ask: 'grundy', position: 'game{n -> n - k where k <= n/[2..4]}([9..20])' },
    { ask: 'outcome', position: `${WYTHOFF}([3..9],[3..9])`, misere: true },
    { ask: 'moves', position: `${WYTHOFF}(7,[8..9])` },
    { ask: 'move', position: `${DIVISORS}([9..12],8) + nim(1)` },
    { ask: 'move', position: 'game{start n as (n, n - 1); (n, m) -> (n - k, k) where k <= m}(12)' },
    { ask: 'period', rule: 'game{n -> n - 1 or n - [2..4]}' },
    { ask: 'value', position: 'toppling("BRB")' },
    { ask: 'example', game: DIVISORS, value: '*3' },
  ];
  for (const template of templates) {
    const { question } = await engine.call('pose', { template, seed: 'a' });
    const { key } = await engine.call('solve', { question });
    assert.equal(
      (await engine.check(question, key)).verdict,
      'correct',
      `${JSON.stringify(question)}: ${key}`,
    );
  }
});

test('every starting point has moves, a value, and lines in words', async () => {
  for (const { lines, sample } of await engine.call('startingPoints', {})) {
    for (const at of [sample, undefined]) {
      const preview = await engine.call('previewGame', { lines, at });
      assert.equal(preview.problem?.message, undefined, lines);
      assert.ok(
        preview.moves.every(({ to }) => to.length > 0) && preview.outcome && preview.values.length > 0,
        lines,
      );
    }
  }
  const { lines } = await engine.call('describeGame', { lines: 'n -> n - d where d divides n' });
  assert.equal(
    lines[0].words,
    'From n, move to n − d. The mover chooses d from 1, 2, 3, … That is allowed only where d divides n.',
  );
});

test('such a game opens as a graph', async () => {
  const { vertices } = await engine.graph(`${DIVISORS}(6)`);
  assert.deepEqual(vertices.map(({ name }) => name).sort(), [...'0123456']);
});

test('the scale takes such a game', async () => {
  const options = await engine.call('heapOptions', { rule: DIVISORS, heap: 6 });
  assert.deepEqual([options.mex, options.moves.map(({ parts }) => parts[0])], [2, [5, 4, 3, 0]]);
  const { marks, complete } = await engine.call('scaleStrips', {
    rule: DIVISORS,
    heap: 6,
    from: 0,
    count: 7,
  });
  assert.deepEqual([[...marks], complete], [[1, 0, 0, 1, 1, 1, 0], true]);
  assert.deepEqual([...(await engine.call('misereRow', { rule: DIVISORS, count: 5 }))], [1, 0, 1, 0, 1]);
});
