/**
 * A lesson packed for a link: `GL1.EDITION.NUMBER.DATA`, or `GL1.DATA`. An edition is a frozen copy of one
 * language's lessons, and deflate takes it as a dictionary. So the link spends its length only on what the
 * teacher changed, and no later change to the course can touch it. Stored links hang on every result here.
 */
import { strToU8 } from 'fflate';
import { GrundyError } from '../../engine/error';
import { fault, type Complaint } from '../../text/say';
import { pack, unpack } from '../homework/packing';
import { tooNew } from './lesson';

/** Fetches the lessons of each edition, by its name: a language and a digest, such as `en-1a2b3c`. */
export type Editions = Record<string, () => Promise<string[]>>;

const VERSION = 1;
/** As far back as deflate can look. */
const WINDOW = 32_768;
const PACKED = /^GL(\d+)\.(?:([\w-]+)\.(\d+)\.)?([A-Za-z\d]+)$/;

/** No lesson is one word. */
export const isPacked = (text: string): boolean => /^GL\d+\.\S*$/.test(text);

/** The chosen lesson comes last, where deflate finds it soonest. Those before it lend their phrases. */
function dictionaryOf(lessons: string[], chosen: number): Uint8Array {
  const inTurn = [...lessons.slice(chosen + 1), ...lessons.slice(0, chosen + 1)];
  return strToU8(JSON.stringify(inTurn)).slice(-WINDOW);
}

/** The shortest that the editions give. One that cannot be fetched only makes the link longer. */
export async function packLesson(text: string, editions: Editions): Promise<string> {
  const candidates = await Promise.all(
    Object.entries(editions).map(async ([name, fetchLessons]) => {
      const lessons = await fetchLessons().catch(() => []);
      return lessons.map((_, chosen) => `${name}.${chosen}.${pack(text, dictionaryOf(lessons, chosen))}`);
    }),
  );
  const shortest = candidates.flat().reduce((a, b) => (b.length < a.length ? b : a), pack(text));
  return `GL${VERSION}.${shortest}`;
}

function refuse(complaint: Complaint): never {
  throw new GrundyError({ code: 'syntax', ...complaint });
}

const damaged = (): Complaint =>
  fault(
    'lesson-link-damaged',
    'This lesson’s link is damaged or incomplete. It may have been cut off when it was copied.',
  );

export async function unpackLesson(packed: string, editions: Editions): Promise<string> {
  const [, version, name, chosen, data = ''] = PACKED.exec(packed) ?? refuse(damaged());
  if (Number(version) !== VERSION || (name && !Object.hasOwn(editions, name))) refuse(tooNew());
  const lessons = name ? await editions[name]?.() : undefined;
  let text: unknown;
  try {
    text = unpack(data, 'link', lessons && dictionaryOf(lessons, Number(chosen)));
  } catch {
    // That refusal speaks of a sheet.
  }
  return typeof text === 'string' ? text : refuse(damaged());
}
