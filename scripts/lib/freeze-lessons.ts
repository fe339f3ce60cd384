/** `node --import tsx scripts/lib/freeze-lessons.ts [LANGUAGE]` keeps a language's lessons as a new edition. */
import { writeFileSync } from 'node:fs';
import { tidyLesson } from '../../web/src/state/lessons/lesson';
import { lessonFiles, STAMP } from './catalogue/lessons';
import { editionName, EDITIONS_FOLDER } from './dist/editions';

const [language = 'en'] = process.argv.slice(2);
const lessons = lessonFiles(language === 'en' ? '' : language).map(({ text }) =>
  tidyLesson(text.replace(STAMP, '')),
);
const path = `${EDITIONS_FOLDER}/${editionName(language, lessons)}.json`;
writeFileSync(path, `${JSON.stringify(lessons, null, 1)}\n`);
console.log(path);
