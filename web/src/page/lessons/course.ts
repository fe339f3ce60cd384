/** The lessons that come with the playground, in the order of their files in web/lessons. */
import files from 'virtual:lessons';
import { readLesson } from '../../state/lessons/lesson';
import { formatLink } from '../../state/link';

/** A file's name without its number, which may change, names it in links. */
export const COURSE = files.map(({ file, text }) => {
  const name = file.replace(/^\d+-|\.md$/g, '');
  return { name, text, link: formatLink({ route: 'lesson', attributes: { name } }), ...readLesson(text) };
});
