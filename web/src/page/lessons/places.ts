/** Where in the course a reader stands, and the links that lead there. */
import type { Identity, LessonNotes } from '../../state/lessons/memory';
import { formatLink } from '../../state/link';
import type { CourseLesson } from './course';

export interface Place {
  title: string;
  /** Counted from 0. */
  step: number;
  link: string;
}

export function lessonLink({ id, own }: Identity, step = 0): string {
  const which: Record<string, string> = own ? { text: own.text } : { name: id };
  return formatLink({ route: 'lesson', attributes: step > 0 ? { ...which, step: String(step + 1) } : which });
}

/** Where the reader left a lesson. One that is finished, or new, opens at its start. */
export function placeIn({ name, title, steps }: CourseLesson, remembered: LessonNotes[]): Place {
  const notes = remembered.find(({ id }) => id === name);
  const step = notes && !notes.finished ? Math.min(notes.step, steps.length - 1) : 0;
  return { title, step, link: lessonLink({ id: name }, step) };
}

/** The lesson that was last open, or if that is finished, the next one that is not. */
export function placeToContinue(lessons: CourseLesson[], remembered: LessonNotes[]): Place | undefined {
  const [last] = remembered;
  if (last?.own && !last.finished)
    return { title: last.own.title, step: last.step, link: lessonLink(last, last.step) };
  const latest = remembered.find(({ own }) => !own);
  if (!latest) return undefined;
  const from = Math.max(
    0,
    lessons.findIndex(({ name }) => name === latest.id),
  );
  const open = [...lessons.slice(from), ...lessons.slice(0, from)].find(
    ({ name }) => !remembered.some(({ id, finished }) => id === name && finished),
  );
  return open && placeIn(open, remembered);
}
