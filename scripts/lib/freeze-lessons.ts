/** `node --import tsx scripts/lib/freeze-lessons.ts [LANGUAGE]` keeps a language's lessons as a new edition. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tidyLesson } from '../../web/src/state/lessons/lesson';
import { editionName, EDITIONS_FOLDER } from './dist/editions';

const [language = 'en'] = process.argv.slice(2);
const folder = language === 'en' ? 'web/lessons' : `web/lessons/${language}`;
const lessons = readdirSync(folder)
  .filter((file) => file.endsWith('.md'))
  .sort()
  .map((file) => tidyLesson(readFileSync(`${folder}/${file}`, 'utf8')));
const path = `${EDITIONS_FOLDER}/${editionName(language, lessons)}.json`;
writeFileSync(path, `${JSON.stringify(lessons, null, 1)}\n`);
console.log(path);
