/** From a link's `name` or `text` to the lesson that it means, and from a teacher's text to a link's. */
import editions from 'virtual:editions';
import { GrundyError } from '../../engine/error';
import { digest } from '../../state/homework/identity';
import { isPacked, packLesson, unpackLesson } from '../../state/lessons/packing';
import { currentLanguage } from '../../text/language';
import { fault } from '../../text/say';
import { course, type CourseLesson } from './course';

export interface Source {
  /** What the reader's notes are kept under. */
  id: string;
  source: string;
  /** The link's `text`, for a teacher's own lesson. */
  text?: string;
}

export interface Opened {
  current: Source;
  previous?: CourseLesson;
  next?: CourseLesson;
}

export async function openLesson(name: string | null, text: string | null): Promise<Opened> {
  if (text !== null) {
    const source = isPacked(text) ? await unpackLesson(text, editions) : text;
    return { current: { id: `own:${digest(source)}`, source, text } };
  }
  const lessons = await course();
  const place = name === null ? 0 : lessons.findIndex((lesson) => lesson.name === name);
  const found = lessons[place];
  if (found)
    return {
      current: { id: found.name, source: found.text },
      previous: lessons[place - 1],
      next: lessons[place + 1],
    };
  throw new GrundyError({ code: 'syntax', ...fault('lesson-unknown', 'There is no lesson of that name.') });
}

/** Only the editions in English and in the reader's language are fetched. */
export async function packed(text: string): Promise<string> {
  if (isPacked(text)) return text;
  const near = Object.entries(editions).filter(([name]) =>
    ['en', currentLanguage()].some((language) => name.startsWith(`${language}-`)),
  );
  return packLesson(text, Object.fromEntries(near));
}
