import assert from 'node:assert/strict';
import { test } from 'node:test';
import { po } from 'gettext-parser';
import { problemsWithCatalogue } from '../../scripts/lib/catalogue/check.ts';
import { updated } from '../../scripts/lib/catalogue/gather.ts';
import { lessonFiles, problemsWithLessons } from '../../scripts/lib/catalogue/lessons.ts';
import {
  compiled,
  readPo,
  translatedLanguages,
  translationsIn,
} from '../../scripts/lib/catalogue/translations.ts';
import { catalogues, inLanguage, keepingLanguage, speak } from '../../web/src/text/language.ts';
import { anyOf, say } from '../../web/src/text/say.ts';

catalogues().es = compiled(translationsIn(readPo('es')));

test('every lesson is in every language, with the steps, widgets and facts of the present English', () => {
  assert.ok(translatedLanguages().includes('es'));
  for (const language of translatedLanguages())
    assert.deepEqual(problemsWithLessons(lessonFiles(), lessonFiles(language)), [], language);
});

test('a lesson is refused if its English has changed, or if it differs in more than words', () => {
  const [[english], [spanish]] = [lessonFiles(), lessonFiles('es')];
  const edited = (lesson, before, after) => [{ ...lesson, text: lesson.text.replace(before, after) }];
  const problems = (before, after) => problemsWithLessons([english], edited(spanish, before, after)).join();
  assert.equal(problems('montones', 'pilas'), '');
  assert.match(problems('position="nim(1,2,3,4,5,6)"', 'position="nim(1)"'), /step 1/);
  assert.match(problems('- [x]', '- [ ]'), /step 2/);
  assert.match(problems('name=nim', 'name=sums'), /step 2/);
  assert.match(problems(' is N', ' is P'), /its facts/);
  assert.match(problemsWithLessons(edited(english, 'six', 'some'), [spanish]).join(), /up to date/);
  assert.match(problemsWithLessons([english], []).join(), /no translation/);
  assert.match(problemsWithLessons([], [spanish]).join(), /no such lesson/);
});

test('an entry is refused if it is missing or stale, or if its arguments or markup differ', () => {
  const problems = (pattern, translation, isText) =>
    problemsWithCatalogue([{ place: 'a.ts:1', pattern, isText }], new Map([[pattern, translation]])).join();
  assert.equal(problems('<b>{n}</b> left', '{n, plural, one {Queda} other {Quedan}} <b>{n}</b>'), '');
  assert.match(problems('Heap {n}', ''), /no translation/);
  assert.match(problems('Heap {n}', 'Montón {m}'), /the English has/);
  assert.match(problems('<b>Heap</b>', 'Montón'), /the English has/);
  assert.match(problems('Heap {n}', 'Montón {n'), /ICU/);
  assert.equal(problems('Eat [r] of $2^{k}$', 'De $2^{k}$, come [r]', true), '');
  assert.match(problems('Eat [r]', 'Come [k]', true), /the English has/);
  assert.match(problemsWithCatalogue([], new Map([['Gone', 'Ido']])).join(), /no longer says/);
});

test('an update keeps translations and their notes, adds blanks, and drops what is stale', () => {
  const old = po.parse(
    '# A note\nmsgid "Heap"\nmsgstr "Tas"\n\nmsgid "Gone"\nmsgstr "Parti"\n\n#, fuzzy\nmsgid "Row"\nmsgstr "?"',
  );
  const found = ['Heap', 'Move', 'Row'].map((pattern) => ({ place: 'a.ts:1', pattern }));
  const file = po.parse(updated(found, 'fr', old));
  assert.deepEqual(Object.fromEntries(translationsIn(file)), { Heap: 'Tas', Move: '', Row: '' });
  assert.equal(file.translations[''].Heap.comments.translator, 'A note');
});

test('counts, lists and meanings follow the language', () => {
  const words = () => [
    say('{count, plural, one {# heap} other {# heaps}}', { count: 1_000_000 }),
    anyOf(['7', '8']),
    say('game::Share'),
    say('Share'),
    say('In no catalogue'),
  ];
  assert.deepEqual(inLanguage('es', words), [
    '1\u00a0000\u00a0000 montones',
    '7 u 8',
    'Reparto',
    'Compartir',
    'In no catalogue',
  ]);
  assert.deepEqual(words(), ['1,000,000 heaps', '7 or 8', 'Share', 'Share', 'In no catalogue']);
});

test('work goes on in the language in which it began', async () => {
  const later = async () => {
    await keepingLanguage(new Promise(setImmediate));
    return say('Left');
  };
  const results = await Promise.all(['es', 'en', 'es'].map((language) => inLanguage(language, later)));
  speak('en');
  assert.deepEqual(results, ['Izquierda', 'Left', 'Izquierda']);
});
