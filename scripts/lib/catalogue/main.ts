/** Prints the translators' template. Given a language, brings its catalogue up to date and lists what is left. */
import { writeFileSync } from 'node:fs';
import { problemsWithCatalogue } from './check';
import { problemWith } from './found';
import { gather, template, updated } from './gather';
import { lessonFiles, problemsWithLessons } from './lessons';
import { fileOf, readPo, translationsIn } from './translations';

const language = process.argv[2]?.toLowerCase();
const found = gather();
const problems = found.flatMap((each) => {
  const problem = problemWith(each);
  return problem ? `${each.place}: ${problem}` : [];
});
if (language !== undefined && !/^[a-z]{2,3}(?:-[a-z\d]+)*$/.test(language))
  problems.push(`Give a language tag such as es or pt-br, not “${language}”.`);
if (problems.length === 0 && !language) process.stdout.write(template(found));
if (problems.length === 0 && language) {
  writeFileSync(fileOf(language), updated(found, language, readPo(language)));
  problems.push(...problemsWithCatalogue(found, translationsIn(readPo(language))));
  problems.push(...problemsWithLessons(lessonFiles(), lessonFiles(language)));
}
if (problems.length > 0) console.error(problems.join('\n'));
process.exitCode = problems.length === 0 ? 0 : 1;
