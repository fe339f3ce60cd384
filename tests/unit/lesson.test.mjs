import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { GrundyError } from '../../web/src/engine/error.ts';
import { readLesson } from '../../web/src/state/lessons/lesson.ts';
import { PLATFORMS } from '../../web/src/state/snippets.ts';

const sample = readFileSync(new URL('samples/lesson-1.md', import.meta.url), 'utf8');

test('a lesson of version 1 opens whole, whatever saved it', () => {
  const lesson = readLesson(sample);
  const kinds = (blocks = []) => blocks.map(({ kind }) => kind).join();
  assert.equal(lesson.title, 'Numbers and the simplicity rule');
  assert.deepEqual(
    lesson.steps.slice(0, 2).map(({ label, blocks, answer }) => [label, kinds(blocks), kinds(answer)]),
    [
      ['Play', 'text,widget', 'text'],
      ['Predict', 'text,choices', 'text,widget'],
    ],
  );
  assert.equal(lesson.steps[0].blocks[1].attributes.position, 'hackenbush("BR,BR,R")');
  assert.deepEqual([lesson.steps.length, lesson.facts.length], [6, 11]);
  for (const newline of ['\r\n', '\r'])
    assert.deepEqual(readLesson(`\ufeff${sample.replaceAll('\n', newline)}`), lesson);
});

test('a snippet from the Embed dialog can be pasted in', () => {
  const widget = { tag: 'grundy-graph', attributes: { edges: '"a" -> b\nb → c & d', readonly: '' } };
  const snippet = PLATFORMS.html.snippet({ ...widget, base: 'https://example.org/' });
  assert.deepEqual(readLesson(`# T\n## S\n${snippet}`).steps[0].blocks, [{ kind: 'widget', ...widget }]);
});

test('blank lines do not split a list of choices, and text between two lists does', () => {
  const [{ blocks }] = readLesson('# T\n## S\n- [ ] a\n\n \n  * [X] b [c]\n\nAnd?\n\n- [x] d').steps;
  assert.deepEqual(
    blocks.map(({ choices }) => choices?.map(({ text, right }) => `${text} ${right}`)),
    [['a false', 'b [c] true'], undefined, ['d true']],
  );
});

test('a comment that never closes is found, whether it shows or swallows what follows', () => {
  assert.deepEqual(readLesson('# T\n## S\n<!-- a\n## U\n<!-- b -->\ntext\n<!-- c').openComments, [3, 7]);
});

test('a link to a step of the course leads to the same step in every later release', () => {
  const released = JSON.parse(readFileSync(new URL('samples/lesson-steps-1.json', import.meta.url), 'utf8'));
  const files = readdirSync('web/lessons');
  for (const [name, titles] of Object.entries(released)) {
    const file = files.find((each) => each.replace(/^\d+-/, '') === `${name}.md`);
    const { steps } = readLesson(readFileSync(`web/lessons/${file}`, 'utf8'));
    assert.deepEqual(
      steps.slice(0, titles.length).map(({ title }) => title),
      titles,
    );
  }
});

test('a mistake is named with its line', () => {
  for (const [text, message] of [
    ['# T\n## S\n<grundy-scale rule="nim></grundy-scale>', /^Line 3: .*closing quote/],
    ['# T\n## S\n\n<grundy-page></grundy-page>', /^Line 4: There is no widget/],
    ['<!-- grundy lesson 2 -->\n# T\n## S', /^Line 1: .*newer/],
    ['# T', /at least one step/],
    [`# T\n## S\n${'|a'.repeat(4000)}\n${'|-'.repeat(4000)}\n${'a\n'.repeat(4000)}`, /table .* too large/],
    ['x'.repeat(50_001), /at most 50,000/],
  ]) {
    assert.throws(() => readLesson(text), { message });
  }
});

test('any mix of lines is read or refused', () => {
  const lines = fc.array(fc.oneof(fc.constantFrom(...sample.split('\n')), fc.string()), { maxLength: 30 });
  const property = fc.property(lines, (chosen) => {
    try {
      assert.ok(readLesson(['# T', '## S', ...chosen].join('\n')).steps.length > 0);
    } catch (error) {
      assert.ok(error instanceof GrundyError, error);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
