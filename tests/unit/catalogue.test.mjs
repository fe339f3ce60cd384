import assert from 'node:assert/strict';
import { test } from 'node:test';
import { po } from 'gettext-parser';
import { problemsWithCatalogue } from '../../scripts/lib/catalogue/check.ts';
import { problemWith } from '../../scripts/lib/catalogue/found.ts';
import { gather, template } from '../../scripts/lib/catalogue/gather.ts';
import { foundInCpp } from '../../scripts/lib/catalogue/in-cpp.ts';
import { foundInTypeScript } from '../../scripts/lib/catalogue/in-typescript.ts';
import { readPo, translatedLanguages, translationsIn } from '../../scripts/lib/catalogue/translations.ts';
import { textOf } from '../../web/src/text/message.ts';

const found = gather();

test('each language has a fit translation of every message, and none that is stale', () => {
  for (const language of translatedLanguages()) {
    const problems = problemsWithCatalogue(found, translationsIn(readPo(language)));
    assert.deepEqual(
      problems,
      [],
      `Run scripts/catalogue ${language}, and mend these:\n${problems.join('\n')}`,
    );
  }
});

test('every pattern in the source is fit for the catalogue, and is in the template', () => {
  assert.deepEqual(
    found.filter(problemWith).map((each) => `${each.place}: ${problemWith(each)}`),
    [],
  );
  const entries = po.parse(template(found)).translations[''];
  for (const { pattern, place } of found)
    assert.ok(entries[pattern].comments.reference.includes(place), place);
  assert.ok(entries.Left);
});

test('a pattern that is glued, computed or given the wrong arguments is refused', () => {
  const inCpp = (source) => problemWith(foundInCpp('a.cpp', source)[0]);
  assert.equal(
    inCpp(`say("Take {a} " /* x */ "or {b, number}, {a}.", {f(1'000, ','), Board{1, 2}})`),
    undefined,
  );
  assert.equal(inCpp(`fault("no-set", "As sub'{1,2}', {n, plural, =0 {none} other {# x}}", {n})`), undefined);
  assert.match(inCpp('say("Take {a} or {b}.", {a})'), /names 2 arguments, and is given 1/);
  assert.match(inCpp('say(odd ? "Odd." : "Even.")'), /literal/);
  assert.match(inCpp('say("Take ")'), /glued/);
  assert.match(inCpp('say("As in sub{1,2}.")'), /ICU/);
  assert.match(inCpp('say("{a, select, x {y} other {z}}", {a})'), /does not read/);
  assert.match(inCpp('fault("Too large", "No.")'), /the id/);
  const onPage = (source) => problemWith(foundInTypeScript('a.ts', source)[0]);
  assert.equal(onPage(`rich('<b>See</b> <link>{n}</link>' + '.', { n, link: wrap })`), undefined);
  assert.match(onPage(`say('Heap {heap}', { size })`), /is given \{size\}/);
  const shared = (call) => onPage(`function f() { const args = { heap, size }; return ${call}; }`);
  assert.equal(shared(`say('Heap {heap}', args)`), undefined);
  assert.match(shared(`say('{heap} {sign} {value}', { ...args, sign })`), /is given \{heap, size, sign\}/);
  assert.match(onPage('say(`Heap ${heap}`)'), /literal/);
});

test('a message is typeset by the types of its arguments, and by nothing else', () => {
  const args = {
    who: { kind: 'player', text: 'right' },
    n: { kind: 'number', text: '1000000000000000001' },
    to: { kind: 'any', items: ['*', '^', 'v'].map((text) => ({ kind: 'value', text })) },
    vertex: { kind: 'verbatim', text: 'v {x} <b>' },
  };
  const pattern = '{who} has {n, plural, one {# move} other {# moves}} to {to} from {vertex}.';
  assert.equal(
    textOf({ kind: 'sentence', pattern, args }, (ascii) => `[${ascii}]`),
    'Right has 1,000,000,000,000,000,001 moves to [*], [^] or [v] from v {x} <b>.',
  );
});
