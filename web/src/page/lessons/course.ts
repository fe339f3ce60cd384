/** The lessons that come with the playground, in the order of their files in web/lessons. */
import lessons from 'virtual:lessons';
import { readLesson, type Lesson } from '../../state/lessons/lesson';
import { currentLanguage, keepingLanguage } from '../../text/language';

export interface CourseLesson extends Lesson {
  /** The file's name without its number, which may change. It names the lesson in links and in memory. */
  name: string;
  text: string;
}

export async function course(): Promise<CourseLesson[]> {
  const { default: files } = await keepingLanguage((lessons[currentLanguage()] ?? lessons.en)());
  return files.map(({ file, text }) => ({
    name: file.replace(/^\d+-|\.md$/g, ''),
    text,
    ...readLesson(text),
  }));
}
