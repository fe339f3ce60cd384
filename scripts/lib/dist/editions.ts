/** The frozen editions of the lessons, against which adapted lessons are packed: see docs/lessons.md. */
import { readdirSync, readFileSync } from 'node:fs';
import { digest } from './release';
import { exporting } from './virtual';

export const EDITIONS_FOLDER = 'web/lessons/editions';

export const editionName = (language: string, lessons: string[]): string =>
  `${language}-${digest(JSON.stringify(lessons)).slice(0, 6)}`;

/** By name. An edition that was edited would break links that teachers have handed out, so it stops the build. */
export function readEditions(): [name: string, lessons: string[]][] {
  const files = readdirSync(EDITIONS_FOLDER).filter((file) => file.endsWith('.json'));
  return files.sort().map((file) => {
    const lessons = JSON.parse(readFileSync(`${EDITIONS_FOLDER}/${file}`, 'utf8')) as string[];
    const name = editionName(file.replace(/-\w+\.json$/, ''), lessons);
    if (file !== `${name}.json`)
      throw new Error(`${EDITIONS_FOLDER}/${file} is frozen. Undo the edit to it.`);
    return [name, lessons];
  });
}

/** `virtual:editions`, and a part for each edition. */
export function editionModules(): Record<string, string> {
  const editions = readEditions();
  const fetchers = editions.map(
    ([name]) => `"${name}": () => import("virtual:edition-${name}").then((part) => part.default)`,
  );
  return {
    ...Object.fromEntries(editions.map(([name, lessons]) => [`edition-${name}`, exporting(lessons)])),
    editions: `export default { ${fetchers.join()} };`,
  };
}
