// Positions and play, through the built package.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from './support.mjs';

const targets = (moves) => moves.map(({ to }) => to);

test('a sum may mix heaps, values and boards', async () => {
  assert.equal((await engine.evaluate('sub{1,2}(10) + {1|0} - domineering(2x3)')).outcome, 'N');
  assert.deepEqual(await engine.evaluate('domineering(2x3)'), {
    outcome: 'N',
    value: '{2|-1/2}',
    mean: '3/4',
    temperature: '5/4',
    leftStop: '2',
    rightStop: '-1/2',
  });
  assert.equal(await engine.compare('toads("T.TFF")', 'clobber("xxo")'), '=');
});

test('heaps past 2^53 are exact', async () => {
  assert.equal((await engine.evaluate('nim(9007199254740993,1)')).value, '*9007199254740992');
  assert.deepEqual(await engine.winningMoves('nim(9007199254740993,9007199254740995)'), [
    { to: 'nim(9007199254740993,9007199254740993)' },
  ]);
});

test('Domineering 5×5 is 0, and reports its progress', async () => {
  const units = new Set();
  const { value } = await engine.evaluate('domineering(5x5)', { onProgress: ({ unit }) => units.add(unit) });
  assert.equal(value, '0');
  assert.ok(units.has('positions'));
});

test('a long search can be cancelled, and the engine works on', async () => {
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort() };
  await assert.rejects(engine.evaluate('domineering(9x9)', options), { code: 'cancelled' });
  assert.equal((await engine.evaluate('domineering(4x5)')).value, '1');
});

test('each player has winning moves of their own', async () => {
  assert.deepEqual(targets(await engine.winningMoves('{2|-1} + *')), ['2 + *']);
  assert.deepEqual(targets(await engine.winningMoves('{2|-1} + *', { player: 'right' })), ['-1 + *']);
  await assert.rejects(engine.winningMoves('*', { player: 'middle' }), { code: 'syntax' });
  await assert.rejects(engine.winningMoves('kayles(10^18)'), { code: 'limit' });
});

test('a misère result has an outcome and no value', async () => {
  assert.deepEqual(await engine.evaluate('nim(1,1)', { misere: true }), { outcome: 'N' });
  assert.deepEqual(targets(await engine.winningMoves('nim(3,1,1)', { misere: true })), ['nim(1,1,1)']);
  await assert.rejects(engine.evaluate('{1|0}', { misere: true }), { code: 'unsupported' });
  const row = await engine.call('misereRow', { rule: 'sub{1,2,3}', count: 1_000_000 });
  assert.equal(row.length, 1_000_000);
  assert.ok(row.every((outcome, heap) => (outcome === 0) === (heap % 4 === 1)));
});

test('a position is described term by term', async () => {
  const { text, impartial, terms } = await engine.call('describePosition', {
    position: 'NIM(3,4)-domineering("#.|..")+*2',
  });
  assert.deepEqual([text, impartial], ['nim(3,4) - domineering("#.|..") + *2', false]);
  assert.deepEqual(
    terms.map(({ kind, negated }) => [kind, negated]),
    [
      ['heaps', false],
      ['domineering', true],
      ['value', false],
    ],
  );
  assert.deepEqual(terms[0].parts[1], { text: 'nim(4)', numbers: ['4'], rows: [] });
  assert.deepEqual(terms[1].parts[0].rows, ['#.', '..']);
});

test('a heap with too many moves to list is played by typing', async () => {
  const position = 'kayles(2,1000000)';
  const { moves, unlisted } = await engine.call('legalMoves', { position });
  assert.deepEqual(targets(moves), ['kayles(1,1000000)', 'kayles(0,1000000)']);
  assert.deepEqual(unlisted, [{ term: 0, part: 1 }]);
  const { said, ...move } = await engine.call('makeMove', { position, term: 0, part: 1, touch: [2, 999990] });
  assert.deepEqual(said.words.args.taken, { kind: 'number', text: '2' });
  assert.deepEqual(move, {
    term: 0,
    part: 1,
    to: 'kayles(2,8,999990)',
    touch: ['2', '8', '999990'],
    words: 'take 2 from the heap of 1000000, leaving 8 and 999990',
    result: 'kayles(8,999990)',
  });
  for (const [part, touch, id] of [
    [1, [3], 'illegal-move'],
    [0, [5], 'illegal-move'],
    [2, [1], 'no-such-part'],
  ]) {
    await assert.rejects(engine.call('makeMove', { position, term: 0, part, touch }), {
      code: 'syntax',
      id,
    });
  }
});

test('the player who cannot move loses, or in misère play wins', async () => {
  assert.equal((await engine.call('legalMoves', { position: 'nim(0)' })).winner, 'right');
  assert.equal((await engine.call('legalMoves', { position: 'nim(0)', misere: true })).winner, 'left');
  assert.equal((await engine.call('chooseMove', { position: 'nim(0)' })).move, undefined);
});

test('the computer plays perfectly where it can, and says when it cannot', async () => {
  const exact = await engine.call('chooseMove', { position: 'nim(10,6)' });
  assert.deepEqual([exact.move.to, exact.perfect], ['nim(6,6)', true]);
  assert.equal((await engine.call('chooseMove', { position: 'nim(10,6)', mistakes: 100 })).perfect, false);
  const guess = await engine.call('chooseMove', { position: 'domineering(12x12)' });
  assert.deepEqual([guess.move.touch.length, guess.perfect], [2, false]);
});

test('an analysis gives each value, the nim-sum and the winning moves', async () => {
  const analysis = await engine.call('analyse', { position: 'sub{1,2}(10) + sub{2,3}(6)' });
  assert.deepEqual(
    analysis.parts.map(({ nimber }) => nimber),
    ['1', '0'],
  );
  assert.deepEqual([analysis.nimber, analysis.wins, analysis.complete], ['1', true, true]);
  assert.deepEqual(
    analysis.winningMoves.map(({ result }) => result),
    ['sub{1,2}(9)', 'sub{2,3}(3)'],
  );
  const huge = await engine.call('analyse', { position: 'nim(10^18) + 1' });
  assert.deepEqual([huge.winningMoves.length, huge.complete, huge.nimber], [200, false, undefined]);
  const tiny = await engine.call('analyse', { position: 'nim(10^18) + Tiny(1)' });
  assert.deepEqual([tiny.outcome, tiny.value], ['N', undefined]);
  const stalk = await engine.call('analyse', { position: 'hackenbush("BBRB")' });
  assert.match(stalk.parts[0].steps[0].text, /2 − 1\/2 \+ 1\/4/);
  assert.match((await engine.call('analyse', { position: 'nim(2,2)', misere: true })).reason, /Bouton/);
});

test('a review finds the move that threw the game away', async () => {
  const blunder = await engine.call('reviewMove', { position: 'nim(10,6)', to: 'nim(9,6)' });
  assert.deepEqual([blunder.couldWin, blunder.stillWins, blunder.better.to], [true, false, 'nim(6,6)']);
  assert.deepEqual(await engine.call('reviewMove', { position: 'nim(10,6)', to: 'nim(6,6)' }), {
    couldWin: true,
    stillWins: true,
  });
});
