import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as aMoment } from 'node:timers/promises';
import { Forethought } from '../../web/src/widgets/play/forethought.ts';

const turn = (position) => ({ position, player: 'right', misere: false });

/** An opponent whose every choice counts as slow or as quick, once it has moved from `start` to `start!`. */
async function afterOneMove({ slow, perfect = true }) {
  const calls = [];
  const engine = {
    call: (_, { position }, { signal }) =>
      new Promise((resolve, reject) => {
        signal.addEventListener('abort', () => reject(new Error('cancelled')));
        const answer = () => (resolve({ move: { to: `${position}!` }, perfect }), aMoment());
        calls.push({ position, signal, answer });
      }),
  };
  const opponent = new Forethought(slow ? -1 : Infinity);
  const first = opponent.choose(turn('start'), engine, {});
  await calls.pop().answer();
  await first;
  void opponent.ponder('start!', ['a', 'b', 'c'].map(turn));
  return { opponent, engine, calls, asked: () => calls.map(({ position }) => position) };
}

test('a reply that was found during the reader’s turn is not sought again, and other thought stops', async () => {
  const { opponent, engine, calls, asked } = await afterOneMove({ slow: true });
  await calls[0].answer();
  assert.equal((await opponent.choose(turn('a'), engine, {})).move.to, 'a!');
  await aMoment();
  assert.deepEqual(asked(), ['a', 'b']);
  assert.ok(calls[1].signal.aborted);
});

test('a reply that is being found carries on, until its asker cancels', async () => {
  const { opponent, engine, calls, asked } = await afterOneMove({ slow: true });
  const asker = new AbortController();
  const reply = opponent.choose(turn('a'), engine, { signal: asker.signal });
  assert.ok(!calls[0].signal.aborted);
  asker.abort();
  await assert.rejects(reply, /cancelled/);
  assert.deepEqual(asked(), ['a']);
});

test('a thought about one set of named games is no reply in another', async () => {
  const { opponent, engine, calls, asked } = await afterOneMove({ slow: true });
  await calls[0].answer();
  void opponent.choose(turn('a'), engine, { games: 'other' });
  assert.deepEqual(asked(), ['a', 'b', 'a']);
});

test('the opponent rests after a quick move, or a guess', async () => {
  assert.deepEqual((await afterOneMove({ slow: false })).asked(), []);
  assert.deepEqual((await afterOneMove({ slow: true, perfect: false })).asked(), []);
});
