/** Gathers every pattern of the engine and the page, and writes them as a gettext template. */
import { readdirSync, readFileSync } from 'node:fs';
import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';
import { READY_SHEETS } from '../../../web/src/state/homework/ready-sheets';
import { reworded } from '../../../web/src/state/homework/sheet-words';
import type { Found } from './found';
import { foundInCpp } from './in-cpp';
import { foundInTypeScript } from './in-typescript';

/** These define `say` and `fault`. */
const DEFINITIONS = /^engine\/core\/(?:message|error)\./;

function foundIn(folder: string, ending: RegExp, find: (file: string, source: string) => Found[]): Found[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name}`)
    .filter((file) => ending.test(file) && !DEFINITIONS.test(file))
    .sort()
    .flatMap((file) => find(file, readFileSync(file, 'utf8')));
}

function foundInSheets(): Found[] {
  const found: Found[] = [];
  for (const sheet of READY_SHEETS) {
    reworded(sheet, (pattern) => {
      found.push({ place: `ready-sheet/${sheet.id}`, pattern, isFault: false, isText: true });
      return pattern;
    });
  }
  return found;
}

export function gather(): Found[] {
  return [
    ...foundIn('engine', /\.([ch]pp|inc)$/, foundInCpp),
    ...foundIn('web/src', /\.ts$/, foundInTypeScript),
    ...foundInSheets(),
  ];
}

function entriesOf(found: Found[]): Map<string, GetTextTranslation> {
  const entries = new Map<string, GetTextTranslation>();
  for (const { pattern: msgid = '', place, isText } of found) {
    const places = new Set([...(entries.get(msgid)?.comments?.reference?.split('\n') ?? []), place]);
    const comments = { reference: [...places].join('\n'), flag: isText ? undefined : 'icu-message-format' };
    entries.set(msgid, { msgid, msgstr: [''], comments });
  }
  return entries;
}

const HEADERS = { 'Project-Id-Version': 'Grundy Playground', 'Content-Type': 'text/plain; charset=utf-8' };

const written = (entries: Map<string, GetTextTranslation>, headers: Record<string, string>): Buffer =>
  po.compile(
    { charset: 'utf-8', headers, translations: { '': Object.fromEntries(entries) } },
    { foldLength: 0 },
  );

export const template = (found: Found[]): Buffer => written(entriesOf(found), HEADERS);

/** With a blank entry for each new pattern, and without the stale ones. Line numbers would change it too often. */
export function updated(found: Found[], language: string, old?: GetTextTranslations): Buffer {
  const entries = entriesOf(found.map((each) => ({ ...each, place: each.place.replace(/:\d+$/, '') })));
  const kept = old?.translations[''] ?? {};
  for (const [msgid, entry] of entries) {
    const { msgstr = [''], comments } = kept[msgid] ?? {};
    entries.set(msgid, {
      msgid,
      msgstr,
      comments: { ...entry.comments, ...comments, reference: entry.comments?.reference },
    });
  }
  if (kept['']) entries.set('', kept['']);
  return written(entries, { ...HEADERS, Language: language, ...old?.headers });
}
