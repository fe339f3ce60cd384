import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stretchAround } from '../../web/src/widgets/scale/queries.ts';

const lastAsked = (...args) => {
  const { from, count } = stretchAround(...args);
  return from + count - 1;
};

test("the scale asks past a rule's limit only for a heap that is past it, and never past its own end", () => {
  assert.equal(lastAsked(19_990, 20_000, 20_000), 20_000);
  assert.equal(lastAsked(19_990, 20_001, 20_000), 20_199);
  assert.equal(lastAsked(999_990, 1_000_000, 50_000_000), 1_000_000);
});
