// What the page's controls send, the engine reads.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from './support.mjs';

const SUMS = [
  'nim(3,3,1)',
  'kayles(1)',
  'kayles(5) + grundy(6)',
  '{2|-1} + *2 - 1/2',
  'domineering(2x2) - toads("T.F")',
  'game{n -> n - d where d divides n}(6,4)',
  'game{name "Share"\nany order\n(a, b) -> (x, y) where x + y = a}(3,4)',
  'game{"o." -> ".o"}("o.o.")',
];

test('every move on every board is read as a move, alone and in a list', async () => {
  const examples = (await engine.call('rulesets', {})).map(({ example }) => example);
  for (const position of [...SUMS, ...examples]) {
    const { moves } = await engine.call('legalMoves', { position });
    const lines = moves.slice(0, 8).map(({ to }) => to);
    assert.ok(lines.length > 0 && !lines.join().includes('\n'), position);
    for (const [ask, answer] of [...lines.map((to) => ['move', to]), ['moves', lines.join('\n')]]) {
      const { verdict, mistake, feedback } = await engine.check({ ask, position }, answer);
      assert.ok(
        verdict !== 'unreadable' && !/illegal/.test(mistake?.id),
        `${position}: ${answer}: ${feedback}`,
      );
    }
  }
});
