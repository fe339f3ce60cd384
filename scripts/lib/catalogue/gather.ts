/** Gathers every pattern of the engine and the page, and writes them as a gettext template. */
import { readdirSync, readFileSync } from 'node:fs';
import { po, type GetTextTranslation } from 'gettext-parser';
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

export function gather(): Found[] {
  return [
    ...foundIn('engine', /\.([ch]pp|inc)$/, foundInCpp),
    ...foundIn('web/src', /\.ts$/, foundInTypeScript),
  ];
}

export function template(found: Found[]): Buffer {
  const entries = new Map<string, GetTextTranslation>();
  for (const { pattern: msgid = '', place } of found) {
    const earlier = entries.get(msgid)?.comments?.reference;
    const reference = earlier ? `${earlier}\n${place}` : place;
    entries.set(msgid, { msgid, msgstr: [''], comments: { reference, flag: 'icu-message-format' } });
  }
  return po.compile({
    charset: 'utf-8',
    headers: { 'Project-Id-Version': 'Grundy Playground', 'Content-Type': 'text/plain; charset=utf-8' },
    translations: { '': Object.fromEntries(entries) },
  });
}
