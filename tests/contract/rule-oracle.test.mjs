import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Dice, randomNumberGame, randomTakingGame, Unbounded } from '../oracles/number-games.mjs';
import {
  fromTheEnd,
  grundyValues,
  outcomeOf,
  partizanValue,
  reachable,
  TooLarge,
} from '../oracles/play-out.mjs';
import { randomSquareGame } from '../oracles/square-games.mjs';
import { randomSteppingGame } from '../oracles/stepping-games.mjs';
import { engine } from './support.mjs';

/** For a longer run, set GRUNDY_GAMES. */
const GAMES = Number(process.env.GRUNDY_GAMES ?? 400);

const nimber = (n) => ['0', '*'][n] ?? `*${n}`;
const attempt = (promise) => promise.catch((error) => ({ error }));

/** Holds the engine against the oracle, and says what kind of game it was. */
async function compare(game) {
  const start = game.spell(game.start);
  const position = `${game.text}(${start})`;
  let options;
  try {
    options = reachable(game, 400);
  } catch (error) {
    if (error instanceof TooLarge) return 'large';
    if (!(error instanceof Unbounded)) throw error;
    assert.ok((await attempt(engine.evaluate(position))).error, position);
    return 'unbounded';
  }
  const found = await attempt(engine.evaluate(position));
  // The engine also refuses a choice that an equation puts further than one past the total.
  if (found.error?.id === 'unbounded-choice' && / = /.test(game.text)) return 'pinned';
  const splits = [...options.values()].flat(2).some((parts) => parts.length !== 1);
  const repeats = !fromTheEnd(options).has(start);
  if (repeats && (splits || !game.impartial)) {
    assert.match(found.error?.message ?? '', /round for ever/, position);
    return 'refused';
  }
  assert.equal(found.error?.message, undefined, position);
  if (!game.impartial) {
    const simplify = async (form) => (await engine.evaluate(form)).value;
    assert.equal(found.value, await partizanValue(options, start, simplify), position);
    return 'partizan';
  }
  if (!splits) {
    assert.equal(found.outcome, outcomeOf(options, start, false), position);
    assert.equal(
      (await engine.evaluate(position, { misere: true })).outcome,
      outcomeOf(options, start, true),
      `misère ${position}`,
    );
  }
  if (repeats) {
    assert.equal(found.cycle[0], found.cycle.at(-1), position);
    return 'repeats';
  }
  const values = grundyValues(options);
  const others = [...values.keys()].filter((_, index) => index % Math.ceil(values.size / 5) === 0);
  for (const name of [start, ...others]) {
    assert.equal(
      (await engine.evaluate(`${game.text}(${name})`)).value,
      nimber(values.get(name)),
      `${game.text}(${name})`,
    );
  }
  if (game.start.length === 1 && /^\d+$/.test(start)) {
    // A row meets every smaller heap, and so may be refused where the position is not.
    const row = await attempt(engine.values(game.text, game.start[0] + 1));
    if (!row.error) assert.equal(row.at(-1), values.get(start), `the row of ${position}`);
  }
  assert.equal((await engine.winningMoves(position)).length > 0, values.get(start) > 0, position);
  return options.size > 3 ? 'impartial' : 'small';
}

for (const [kind, make, count] of [
  ['numbers', randomNumberGame, GAMES],
  ['squares', randomSquareGame, GAMES],
  ['squares that repeat', randomSteppingGame, GAMES / 4],
]) {
  test(`random games on ${kind} have the values, outcomes and refusals of the definitions`, async (t) => {
    const dice = new Dice(15);
    const tally = {};
    for (let i = 0; i < count; i++) {
      const seen = await compare(make(dice));
      tally[seen] = (tally[seen] ?? 0) + 1;
    }
    t.diagnostic(JSON.stringify(tally));
    assert.ok(tally.impartial > count / 20 && tally.partizan > count / 20 && tally.repeats > 0);
  });
}

test('lines that are recognised as a heap rule have its values, and no others get a proof', async (t) => {
  const dice = new Dice(16);
  let recognised = 0;
  for (let i = 0; i < GAMES; i++) {
    const lines = randomTakingGame(dice).join('; ');
    const described = await engine.call('describeGame', { lines });
    if (!described.recognised) {
      const period = await attempt(engine.period(described.rule, { maxHeap: 50 }));
      assert.notEqual(period.status, 'proved', lines);
      continue;
    }
    recognised++;
    // A ban that never applies keeps the same game from being recognised.
    const plain = await engine.values(`game{${lines}; never 999999}`, 50);
    assert.deepEqual([...(await engine.values(described.rule, 50))], [...plain], lines);
    assert.doesNotMatch(lines, /n -> n - \d where (n is even|n < 40|n <= 1000)/);
  }
  t.diagnostic(`${recognised} recognised`);
  assert.ok(recognised > GAMES / 10);
});
