/** The words of a ready sheet, which the catalogue translates as they stand, slots and TeX included. */
import type { Sheet, SheetQuestion } from './sheet-schema';

type Rewrite = (english: string) => string;

const NAME = /(?<=\bname ")[^"]*/g;
const ABOUT = /(?<=\babout ")[^"]*/g;

/** With every word that a student reads rewritten. Ids and mathematics stay, so the numbers do too. */
export function reworded<Ready extends Sheet>(sheet: Ready, rewrite: Rewrite): Ready {
  const names: string[] = sheet.games?.match(NAME) ?? [];
  const renamed = (name: string): string => rewrite(`game::${name}`);
  /** A game is called by its name, so the calls follow it. */
  const notation = (text: string): string =>
    text
      .replace(NAME, renamed)
      .replace(ABOUT, (about) => rewrite(about))
      .replace(/^\w+/, (called) => {
        const name = names.find((each) => each.toLowerCase() === called);
        return name ? renamed(name).toLowerCase() : called;
      });
  const within = <Holder extends object>(holder: Holder, fields: (keyof Holder)[], change: Rewrite): object =>
    Object.fromEntries(
      fields.flatMap((name) => (holder[name] ? [[name, change(String(holder[name]))]] : [])),
    );
  const question = (each: SheetQuestion): SheetQuestion => ({
    ...each,
    ...within(each, ['stem', 'prompt', 'options', 'ownSolution'], rewrite),
    ...within(each, ['rule', 'position', 'game'], notation),
    ...(each.ownHints && { ownHints: each.ownHints.map((hint) => rewrite(hint)) }),
  });
  return {
    ...sheet,
    ...within<Sheet>(sheet, ['title', 'instructions'], rewrite),
    ...within<Sheet>(sheet, ['games'], notation),
    questions: sheet.questions.map(question),
  };
}
