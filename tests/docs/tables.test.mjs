// Checks each table that has a Position or Rule column against the engine. Only a cell that is all code
// counts as an example; an outcome or a number may also be plain.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from '../contract/support.mjs';
import { PAGES, textOf } from './markdown.mjs';

/** The examples of a cell such as `a`, `b` or `c`. */
function examplesIn(cell) {
  const parts = (cell?.children ?? []).filter((part) => !/^[\s,]*(or|and)?\s*$/.test(textOf(part)));
  const plain = ({ value }) => /^([PNLR]|\d[\d,]*)$/.test(value);
  return parts.every((part) => part.type === 'inlineCode' || plain(part))
    ? parts.map(({ value }) => value.replaceAll('\\|', '|'))
    : [];
}

async function checkPosition(position, { Value, Outcome }) {
  const { value, outcome } = await engine.evaluate(position);
  if (Value) assert.equal(value, Value, position);
  if (Outcome) assert.equal(outcome, Outcome, position);
}

async function checkRule(rule, { Values, Period, Preperiod }) {
  const shown = Values?.match(/\d+/g).map(Number);
  const row = await engine.values(rule, shown?.length ?? 1);
  if (shown) assert.deepEqual(Array.from(row), shown, rule);
  for (const [name, figure] of Object.entries({ period: Period, preperiod: Preperiod })) {
    if (figure) assert.equal(String((await engine.period(rule))[name]), figure.replaceAll(',', ''), rule);
  }
}

const CHECKS = { Position: checkPosition, Rule: checkRule };

for (const { place, children } of PAGES.flatMap((page) => page.all('table'))) {
  const [head, ...rows] = children.map((row) => row.children);
  const titles = head.map(textOf);
  const subject = titles.find((title) => Object.hasOwn(CHECKS, title));
  if (!subject) continue;
  test(`the table at ${place} is true`, async () => {
    for (const row of rows) {
      const facts = Object.fromEntries(titles.map((title, i) => [title, examplesIn(row[i])[0]]));
      for (const example of examplesIn(row[titles.indexOf(subject)])) {
        await CHECKS[subject](example, facts).catch((error) => assert.fail(`${example}: ${error.message}`));
      }
    }
  });
}
