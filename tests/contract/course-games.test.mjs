// Col, Snort, Konane, Amazons and the others of written.inc, and Northcott's game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as games from '../oracles/course-games.mjs';
import { Dice } from '../oracles/number-games.mjs';
import { grundyValues, outcomeOf, partizanValue, reachable, TooLarge } from '../oracles/play-out.mjs';
import { engine } from './support.mjs';

const known = new Map();
async function valueOf(position) {
  if (!known.has(position)) known.set(position, (await engine.evaluate(position)).value);
  return known.get(position);
}
const nimber = (n) => ['0', '*'][n] ?? `*${n}`;
const refusal = (promise) =>
  promise.then(
    () => assert.fail('it is not refused'),
    (error) => error,
  );
const written = async (position) => (await engine.call('describePosition', { position })).text;

/** Random positions of the game that are small enough to play out, each with all that it reaches. */
function* samples(game, count, most = 100) {
  const dice = new Dice(18);
  while (count > 0) {
    const start = game.draw(dice);
    try {
      const options = reachable({ ...game, start }, most);
      if (options.size < 2) continue;
      count--;
      yield { start, position: game.spell(start), options };
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
    }
  }
}

async function assertSameMoves(game, start) {
  const position = game.spell(start);
  for (const player of ['left', 'right']) {
    const { moves } = await engine.call('legalMoves', { position, player });
    const expected = new Set(game.moves(start, player).map((parts) => parts.map(game.spell).join(' + ')));
    assert.deepEqual(
      moves.map(({ to }) => to).sort(),
      (await Promise.all([...expected].map(written))).sort(),
      position,
    );
    if (game.name !== 'toppling') assert.equal(new Set(moves.map(({ words }) => words)).size, moves.length);
  }
}

const { col, snort, konane, amazons, toppling, maundy, silverDollar, staircase, northcott } = games;
const subtraction = [
  games.partizanSubtraction([1, 3], [2, 3]),
  games.partizanSubtraction([2, 3, 4, 5], [1, 7]),
];

for (const game of [col, snort, konane, amazons, toppling, maundy, ...subtraction]) {
  test(`${game.name} has the moves and values that plain play finds`, async () => {
    for (const { start, position, options } of samples(game, subtraction.includes(game) ? 6 : 25)) {
      await assertSameMoves(game, start);
      assert.equal(await valueOf(position), await partizanValue(options, position, valueOf), position);
    }
  });
}

for (const game of [silverDollar, staircase]) {
  test(`${game.name} is Nim in normal play, and is searched in misère play`, async () => {
    for (const { start, position, options } of samples(game, 25)) {
      await assertSameMoves(game, start);
      assert.equal(await valueOf(position), nimber(grundyValues(options).get(position)), position);
      const { outcome } = await engine.evaluate(position, { misere: true });
      assert.equal(outcome, outcomeOf(options, position, true), position);
    }
  });
}

test('Northcott’s game is Nim on its gaps, though its counters may retreat', async () => {
  // With a heap beside it, and solved backwards from the end, so that endless play would show as a draw.
  const withHeap = {
    impartial: true,
    spell: (state) => state.join(' '),
    moves([player, heap, ...rows]) {
      const next = player === 'left' ? 'right' : 'left';
      return [
        ...northcott.moves(rows, player).map(([moved]) => [[next, heap, ...moved]]),
        ...Array.from({ length: heap }, (_, less) => [[next, less, ...rows]]),
      ];
    },
  };
  const dice = new Dice(19);
  for (let round = 0; round < 30; round++) {
    const [rows, heap, player] = [northcott.draw(dice), dice.below(4), dice.pick(['left', 'right'])];
    await assertSameMoves(northcott, rows);
    const start = [player, heap, ...rows];
    const position = `${northcott.spell(rows)} + nim(${heap})`;
    const expected = outcomeOf(reachable({ ...withHeap, start }, 2000), withHeap.spell(start), false);
    assert.equal((await engine.evaluate(position)).outcome, expected, position);
  }
  assert.equal(await valueOf('northcott("x......o|.x...o..|o.x.....")'), '*4');
  assert.equal((await refusal(engine.evaluate('northcott("x.o|xx.")'))).id, 'counters-in-row');
});

test('every position of Col is a number, or a number plus star', async () => {
  const dice = new Dice(20);
  for (let round = 0; round < 60; round++) {
    const rows = dice.some(3, 3, () => dice.some(4, 4, () => dice.pick([...'.....xo#'])).join(''));
    assert.match(await valueOf(col.spell(rows)), /^(-?\d+(\/\d+)?)?\*?$/, col.spell(rows));
  }
});

test('a single square counts in Col and Snort, and Amazons goes through corners', async () => {
  const values = {
    'col(".#.|#.#")': '*',
    'col("x.#.o#.o")': '1',
    'snort(".#x.")': '1*',
    'amazons("x#|#.")': '1',
    'amazons("x##|#.#|##o")': '*',
    // Neighbours that no move could have made stop no other move.
    'col("xx#.")': '*',
    'snort("xo.")': '-1',
  };
  for (const [position, value] of Object.entries(values))
    assert.equal(await valueOf(position), value, position);
});

test('the theorems answer positions that no search could, and show their working', async () => {
  const steps = async (position) => (await engine.call('analyse', { position })).parts[0].steps;
  assert.equal(await valueOf('Maundy Cake(999x1000)'), '6');
  assert.match((await steps('maundy(999x1000)'))[1].text, /5 \+ 1 left over. That counts for Left/);
  assert.equal(await valueOf('staircase(1000,77,24,5,1)'), nimber(1000 ^ 24 ^ 1));
  assert.equal(await valueOf(`silver dollar("${'.'.repeat(90)}o..o${'.'.repeat(33)}o")`), nimber(90 ^ 33));
  assert.deepEqual((await steps('silver_dollar(".o..o.o")'))[0].marks, ['0', '5']);
});

test('a board that is far too large is refused at once, and can still be played', async () => {
  const tournament =
    'amazons("...o..o...|..........|..........|o........o|..........|..........|x........x|..........|..........|...x..x...")';
  for (const position of [tournament, 'col(6x6)']) {
    assert.equal((await refusal(engine.evaluate(position))).id, 'search-too-large');
    const { move, perfect } = await engine.call('chooseMove', { position });
    assert.ok(move && !perfect, position);
  }
  assert.equal(
    await valueOf(`col("${Array(3).fill('...#...#...|...#...#...|...#...#...').join('|###########|')}")`),
    await valueOf('col(3x3)'),
  );
});

test('a set for each player is written one way, and its slips are explained', async () => {
  assert.equal(await written('Sub{3, 1 | 2-9}(4, 5)'), 'sub{1,3|2..9}(4,5)');
  assert.equal(await valueOf('{sub{1,2}(4)|sub{1|2}(0)}'), 'v');
  assert.equal((await refusal(engine.evaluate('sub{1|0}(4)'))).id, 'empty-move');
  assert.equal((await refusal(engine.evaluate('sub{1|2|3}(4)'))).id, 'comma-expected');
  assert.equal((await refusal(engine.values('sub{1|2}', 5))).id, 'game-has-no-scale');
});

test('repeats, second steps and “never another” say where they are misused', async () => {
  const faults = {
    '""^k -> "x"': 'nothing-repeated',
    '"."^(k + 1) -> "x"': 'sum-in-repeat',
    '"." -> "x"^k': 'unknown-repeat',
    '"."^9999 -> "x"': 'board-too-large',
    'then "x" -> "o"': 'then-without-move',
    '"." -> "x" then "x" -> "o" then "o" -> "#"': 'then-without-move',
    '"." -> "xx" then "x" -> "o"': 'steps-not-in-place',
    '"."^k -> "x"^k then "x"^k -> "o"^k': 'letter-in-both-steps',
    '"." -> ""; never another "xx"': 'another-not-in-place',
  };
  for (const [lines, id] of Object.entries(faults)) {
    const error = await refusal(engine.call('describeGame', { lines }));
    assert.deepEqual([error.id, error.span.end > error.span.start], [id, true], lines);
  }
  assert.equal(await valueOf('game{"o" then "." -> "." then "o"}("o....")'), '*4');
  assert.equal(await valueOf('game{edge "o"^k edge -> "o"^(k/2) or "o"^(k - 1)}("oooo")'), '*2');
});

test('each game can be asked as homework, and a move on its board is marked', async () => {
  for (const position of [
    'col("o..|...")',
    'snort(2x3)',
    'konane("xo.o.|o....|.xo..")',
    'amazons("x..|#.o")',
    'toppling("BRRBGB")',
    'maundy(4x8)',
    'northcott("x...o|.x.o.")',
    'silver_dollar(".o..o..o.o")',
    'staircase(2,1,3,2)',
    'sub{1,4|2,3}(9,5)',
  ]) {
    for (const ask of ['value', 'outcome', 'move', 'moves', 'play']) {
      const { key } = await engine.call('solve', { question: { ask, position } });
      assert.equal(
        (await engine.check({ ask, position }, key)).verdict,
        'correct',
        `${ask} ${position}: ${key}`,
      );
    }
    const { moves } = await engine.call('legalMoves', { position });
    for (const { to, words } of moves.slice(0, 6)) {
      const verdict = 'PL'.includes((await engine.evaluate(to)).outcome) ? 'correct' : 'incorrect';
      for (const answer of [to, words])
        assert.equal(
          (await engine.check({ ask: 'move', position }, answer)).verdict,
          verdict,
          `${position}: ${answer}`,
        );
    }
  }
});

test('a green row of Toppling Dominoes is a Nim heap, in misère play too', async () => {
  for (let size = 1; size <= 6; size++) {
    const [row, heap] = [`toppling("${'G'.repeat(size)}") + kayles(5)`, `nim(${size}) + kayles(5)`];
    assert.deepEqual(await engine.genus(row), await engine.genus(heap), row);
    assert.equal(await valueOf(row), await valueOf(heap), row);
  }
});

test('a typed move may name its squares, and one that could be misread is not marked', async () => {
  const cases = [
    [
      'snort(1x3)',
      {
        '(1,2)': 'correct',
        'row 1, column 1': 'incorrect',
        '(4,4)': 'incorrect',
        'column 1, row 2': 'unreadable',
      },
    ],
    [
      'amazons("x..o")',
      { '(1,1)-(1,2)x(1,3)': 'correct', '(1,1)-(1,2)x(1,1)': 'incorrect', '(1,1)-(1,2)': 'unreadable' },
    ],
    ['silver_dollar("o..o")', { '4 -> 2': 'correct', '4 -> 3': 'incorrect', 'to 2 from 4': 'unreadable' }],
  ];
  for (const [position, verdicts] of cases) {
    for (const [answer, verdict] of Object.entries(verdicts))
      assert.equal((await engine.check({ ask: 'move', position }, answer)).verdict, verdict, answer);
  }
});

test('the computer wins Northcott’s game by advancing, where a retreat would win too', async () => {
  const position = 'northcott(".x..o.|.x.o..")';
  assert.equal((await engine.winningMoves(position)).length, 2);
  for (const seed of 'abcdefgh')
    assert.equal((await engine.call('chooseMove', { position, seed })).move.to, 'northcott("..x.o.|.x.o..")');
});

test('the computer need not guess in the example of any written game', async () => {
  for (const { example, lines } of await engine.call('rulesets', {})) {
    if (lines) assert.ok((await engine.call('chooseMove', { position: example })).perfect, example);
  }
});

test('an example in a game whose row changes its length is sought among single rows', async () => {
  const games = 'game{name "Chop"; Left: edge x "B" -> "" across; Right: edge x "R" -> "" across}';
  for (const game of ['toppling', 'chop']) {
    const question = { ask: 'example', value: '1/2', game };
    const { key } = await engine.call('solve', { question }, { games });
    assert.equal((await engine.evaluate(key, { games })).value, '1/2', key);
  }
  await assert.rejects(engine.evaluate('toppling("B|G")'), { id: 'one-row-only' });
});
