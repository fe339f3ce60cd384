// "Your sheets", and the version of each that students have.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, test } from 'node:test';
import { identified } from '../../web/src/state/homework/identity.ts';
import { Draft, recentSheets } from '../../web/src/state/homework/recent.ts';
import { readSheet } from '../../web/src/state/homework/sheet.ts';

const sample = (name) => readFileSync(new URL(`samples/homework/${name}`, import.meta.url), 'utf8');
const SHEET = readSheet(sample('sheet-v1.json'));
const titled = (title) => ({ ...identified(SHEET), title });
const titles = () => recentSheets().map(({ sheet }) => sheet.title);

const items = new Map();
globalThis.localStorage = {
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, text) => items.set(key, text),
};
beforeEach(() => items.clear());

test('a sheet of version 1 is listed, counts as posted, and is replaced by its own edit', () => {
  items.set('grundy:sheets:1', sample('recent-v1.txt'));
  assert.deepEqual(recentSheets()[0].sheet, identified(SHEET));
  const draft = new Draft(SHEET, false);
  assert.deepEqual([draft.posted, draft.other], [identified(SHEET), undefined]);
  draft.edit(titled('New'));
  assert.deepEqual(titles(), ['New']);
});

test('version 2 holds a sheet, when it was edited, and what was posted', () => {
  items.set('grundy:sheets:2', sample('recent-v2.json'));
  const sheet = readSheet(sample('sheet-v2.json'));
  assert.deepEqual(recentSheets(), [{ sheet, edited: '2027-03-01T09:00:00.000Z' }]);
  assert.deepEqual(new Draft(sheet, false).posted, identified(SHEET));
});

test('an older link that is opened, posted and edited never replaces the newer sheet', () => {
  new Draft(titled('Old'), true).edit(titled('New'));
  const older = new Draft(titled('Old'), false);
  assert.deepEqual([older.other.sheet.title, titles()], ['New', ['New']]);
  older.post(titled('Old'));
  assert.deepEqual(titles(), ['New', 'Old']);
  older.edit(titled('Branch'));
  assert.deepEqual(titles(), ['Branch', 'New']);
});

test('edits are compared with what was last posted, also after a reload', () => {
  const draft = new Draft(titled('A'), true);
  draft.edit(titled('B'));
  assert.equal(new Draft(titled('B'), false).posted, undefined);
  draft.post(titled('B'));
  draft.edit(titled('C'));
  assert.deepEqual([draft.posted.title, new Draft(titled('C'), false).posted.title], ['B', 'B']);
});
