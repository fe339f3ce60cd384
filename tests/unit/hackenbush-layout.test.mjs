import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { grounded, layOut } from '../../web/src/views/boards/hackenbush-layout.ts';

const joint = fc.integer({ min: 0, max: 9 });
const pictures = fc
  .array(fc.tuple(joint, joint), { maxLength: 30, size: 'max' })
  .map((pairs) => grounded(pairs.map((ends) => ({ colour: 'G', ends }))));

test('in any picture, each edge and joint has a place of its own to press, above the ground and in view', () => {
  const property = fc.property(pictures, (edges) => {
    const { joints, curves, left, width, height } = layOut(edges);
    const places = [...joints.values(), ...curves.map(({ middle }) => middle)];
    assert.equal(curves.length, edges.length);
    places.forEach(([x, y], index) => {
      assert.ok(x > left && x < left + width && y > 0 && y < height);
      // A unit is at least 52 px, and a target 24 px.
      for (const [a, b] of places.slice(0, index)) assert.ok(Math.hypot(x - a, y - b) * 52 >= 24);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
