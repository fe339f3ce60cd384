import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Kept } from '../../web/src/state/kept.ts';
import { blankNotebook, readNotebook } from '../../web/src/state/practice/notebook.ts';
import {
  planReview,
  planSkill,
  standingIn,
  withAnswer,
  withDeal,
} from '../../web/src/state/practice/schedule.ts';
import { findSkill } from '../../web/src/state/practice/skills.ts';

const RIGHT = { verdict: 'correct' };
const wrong = (id) => ({ verdict: 'incorrect', mistake: id && { id } });

/** A learner in one skill. `answer` deals the next question, answers it, and gives its plan. */
function learner(name) {
  const skill = findSkill(name);
  const self = {
    notebook: blankNotebook(),
    standing: () => standingIn(self.notebook, name),
    answer(marking, work = {}) {
      const { template, ...about } = planSkill(self.notebook, skill, self.standing().level);
      const turn = { ...about, question: template, work: { question: 'id', tries: [], ...work } };
      self.notebook = withAnswer(withDeal(self.notebook, 'here', turn), turn, '1', marking);
      return { template, ...about };
    },
  };
  return self;
}

test('three clean answers in a row end a level, and a hint, a miss or a second try does not count', () => {
  const { answer, standing } = learner('mex');
  for (const breaker of [[RIGHT, { hints: 1 }], [wrong()]]) {
    answer(RIGHT);
    answer(RIGHT);
    answer(...breaker);
    answer(RIGHT, { tries: ['0'] });
    assert.deepEqual([standing().level, standing().streak], [1, 0]);
  }
  const levels = Array.from({ length: 11 }, () => answer(RIGHT).level);
  assert.deepEqual(levels, [1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3]);
  assert.equal(standing().passed, 3);
});

test('a mistake comes back as its trap after one question, then after three, and is then dropped', () => {
  const self = learner('mex');
  self.answer(wrong('counted-from-one'));
  const plans = Array.from({ length: 12 }, () => self.answer(RIGHT));
  const returns = plans.flatMap(({ mistake }, index) => (mistake ? index : []));
  assert.deepEqual(returns, [1, 5]);
  assert.equal(plans[1].template, findSkill('mex').traps['counted-from-one']);
  assert.deepEqual(self.notebook.slips, []);
});

test('a mistake that is made again starts again, and mistakes never fill two questions running', () => {
  const self = learner('mex');
  const habits = ['counted-from-one', 'largest-plus-one', 'not-least'];
  const plans = Array.from({ length: 20 }, (_, index) => self.answer(wrong(habits[index % 3])));
  assert.ok(plans.every(({ mistake }, index) => !mistake || !plans[index + 1]?.mistake));
  assert.deepEqual(new Set(plans.flatMap(({ mistake }) => mistake ?? [])), new Set(habits));
  assert.deepEqual(
    self.notebook.slips.map(({ avoided }) => avoided),
    [0, 0, 0],
  );
});

test('a mistake with no trap of its own skill takes another’s, or else the kind in which it was made', () => {
  const self = learner('sums');
  self.answer(wrong('ordinary-sum'));
  assert.equal(planReview(self.notebook).template.ask, 'nim-sum');
  self.notebook = { ...self.notebook, slips: [] };
  const { template } = self.answer(wrong('a-later-mistake'));
  assert.equal(planReview(self.notebook).template, template);
});

test('the frozen notebook of version 1 opens whole', () => {
  const sample = JSON.parse(readFileSync(new URL('samples/practice-1.json', import.meta.url), 'utf8'));
  assert.deepEqual(readNotebook(sample), sample);
});

test('two tabs share a notebook, and one that is newer or damaged is not written over until it is cleared', (t) => {
  const items = new Map();
  globalThis.localStorage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
  t.after(() => delete globalThis.localStorage);
  const tab = () => new Kept('key', readNotebook, blankNotebook);
  const deal = (kept) => kept.update((notebook) => ({ ...notebook, dealt: notebook.dealt + 1 }));
  const [one, other] = [tab(), tab()];
  [one, other, one].forEach(deal);
  assert.equal(other.value.dealt, 3);

  for (const text of ['{"version":2}', '{"version":1,"dea', 'null']) {
    items.set('key', text);
    const kept = tab();
    [kept, kept].forEach(deal);
    assert.deepEqual([kept.value.dealt, kept.saving, items.get('key')], [2, false, text]);
    kept.clear();
    deal(kept);
    assert.deepEqual([tab().value.dealt, kept.saving], [1, true]);
  }
});
