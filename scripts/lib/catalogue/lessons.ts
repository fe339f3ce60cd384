/** The lessons in other languages: web/lessons/LANGUAGE has a file for each English one. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readLesson, type Block } from '../../../web/src/state/lessons/lesson';
import { digest } from '../dist/release';

export interface LessonFile {
  file: string;
  text: string;
}

/** Names the English that a file was translated from. */
export const STAMP = /^<!-- translates (\w+) -->\n/m;

/** In English, without a language. */
export function lessonFiles(language = ''): LessonFile[] {
  const folder = `web/lessons/${language}`;
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith('.md'))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((file) => ({ file, text: readFileSync(`${folder}/${file}`, 'utf8') }));
}

function outlineOfBlocks(blocks: Block[]): unknown[] {
  return blocks.flatMap((block): unknown[] => {
    if (block.kind === 'choices') return [block.choices.map(({ right }) => right)];
    return block.kind === 'text' ? (block.markdown.match(/\]\([^)]*\)/g) ?? []) : [block];
  });
}

/** All that no language changes, by its name. Saved places and answers rely on it. */
function outlineOf(text: string): Map<string, string> {
  const { games, facts, steps } = readLesson(text);
  return new Map([
    ['its games', games],
    ['its facts', JSON.stringify(facts.map(({ question, claim }) => [question, claim]))],
    ['its number of steps', String(steps.length)],
    ...steps.map(({ label, blocks, answer }, index): [string, string] => [
      `the label, widgets, choices or links of step ${index + 1}`,
      JSON.stringify([Boolean(label), outlineOfBlocks(blocks), answer && outlineOfBlocks(answer)]),
    ]),
  ]);
}

function problemsWithLesson(english: string, translation: string): string[] {
  const given = outlineOf(translation);
  const problems = [...outlineOf(english)]
    .filter(([name, wanted]) => given.get(name) !== wanted)
    .map(([name]) => `it differs from the English in ${name}`);
  if (STAMP.exec(translation)?.[1] !== digest(english))
    problems.push(
      `bring it up to date with the English, then give it the line <!-- translates ${digest(english)} -->`,
    );
  return problems;
}

export function problemsWithLessons(originals: LessonFile[], translations: LessonFile[]): string[] {
  const texts = new Map(translations.map(({ file, text }) => [file, text]));
  const unfit = originals.flatMap(({ file, text }) => {
    const translation = texts.get(file);
    const problems =
      translation === undefined ? ['it has no translation'] : problemsWithLesson(text, translation);
    return problems.map((problem) => `${file}: ${problem}`);
  });
  const stale = translations.filter(({ file }) => !originals.some((original) => original.file === file));
  return [...unfit, ...stale.map(({ file }) => `${file}: there is no such lesson in English`)];
}
