import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { holds, indexOf, placeOf, positionAt, showing, zoomed } from '../../web/src/views/table/frame.ts';

const position = (letters) => fc.array(fc.nat(3000), { minLength: letters, maxLength: letters });
const frameAndPosition = fc
  .constantFrom(1, 2)
  .chain((letters) =>
    fc.tuple(
      fc.record({ side: fc.integer({ min: 2, max: 120 }), from: position(letters) }),
      position(letters),
    ),
  );
const always = (law) =>
  fc.assert(
    fc.property(frameAndPosition, ([frame, at]) => law(frame, at)),
    { seed: 1 },
  );

test('the first number runs to the right and the second upwards, and the engine lists the second fastest', () => {
  const frame = { side: 4, from: [10, 20] };
  assert.deepEqual(placeOf(frame, [11, 20]), [3, 1]);
  assert.deepEqual(placeOf(frame, [10, 23]), [0, 0]);
  assert.equal(indexOf(frame, [11, 22]), 6);
  assert.deepEqual(placeOf({ side: 4, from: [8] }, [13]), [1, 1]);
});

test('a position is found again at its place', () =>
  always((frame, at) => assert.deepEqual(positionAt(frame, placeOf(frame, at)), at)));

test('moving to a position, or zooming about it, leaves it on show', () =>
  always((frame, at) => {
    const frames = [showing(frame, at), zoomed(frame, 'in', at), zoomed(frame, 'out', at)].filter(Boolean);
    for (const each of frames) assert.ok(holds(each, at) && each.from.every((least) => least >= 0));
  }));
