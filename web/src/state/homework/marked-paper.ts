/** Marks one hand-in afresh, on the numbers of the name that it carries. */
import type { Marking, Mistake } from '../../engine/calls/homework';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError } from '../../engine/error';
import { reasonOf, textOf } from '../../text/message';
import { allOf, paragraph, say } from '../../text/say';
import { answerDigest, type GivenMark, type Marked } from './given-marks';
import type { HandIn } from './hand-in';
import { digest, idOfKey } from './identity';
import type { Sheet } from './sheet';
import { studentKey } from './student';
import { earlierWork, orFault, poseSheet, workOn, type Variant } from './variants';
import { earned, isWritten, pointsOf, total, withinLimit, type Work } from './work';

const LONGEST_QUOTE = 40;

/** Its words are in the reader's language. */
interface MarkedTry extends Pick<Marking, 'verdict' | 'credit' | 'feedback'> {
  answer: string;
  mistake?: Pick<Mistake, 'id' | 'title'>;
}

/** An answer that is the teacher's to mark: a written one, or attempts that the engine could not judge. */
export interface ByHand extends Omit<Marked, 'student'> {
  texts: string[];
  /** What the other attempts earn. */
  sure: number;
  given?: number;
  comment?: string;
  /** While it has no points: the mark for another answer of this student's to this question. */
  earlier?: Required<Pick<GivenMark, 'points' | 'outOf'>> & Pick<GivenMark, 'comment'>;
}

export interface MarkedAnswer {
  /** Null while it waits for the teacher's points. */
  points: number | null;
  /** The attempts that count, in order. */
  tries: MarkedTry[];
  hints: number;
  solution: boolean;
  byHand?: ByHand;
}

export interface Paper {
  /** The same for every copy of one hand-in, as a file or as a code. */
  id: string;
  student: string;
  source: string;
  time: string;
  /** Made after the sheet was due, by the student's own clock. */
  late: boolean;
  /** Those that are sure. They are `final` when no answer waits for the teacher. */
  points: number;
  final: boolean;
  answers: MarkedAnswer[];
}

export interface Notice {
  kind: 'damaged' | 'other-sheet' | 'duplicate' | 'similar-name' | 'changed-question' | 'not-marked' | 'late';
  source: string;
  student?: string;
  message: string;
}

function markedTry({ answer, result }: { answer: string; result: Marking | GrundyError }): MarkedTry {
  if (result instanceof GrundyError)
    return { answer, verdict: 'unmarked', credit: 0, feedback: reasonOf(result) };
  const { verdict, credit, said, mistake } = result;
  return {
    answer,
    verdict,
    credit,
    feedback: textOf(said.feedback),
    mistake: mistake && { id: mistake.id, title: textOf(mistake.said.title) },
  };
}

/** Only its last version is the answer. */
function writtenAnswer({ question }: Variant, work: Work | undefined) {
  const texts = work?.tries.slice(-1).filter((text) => text.trim()) ?? [];
  const tries = texts.map((answer): MarkedTry => ({ answer, verdict: 'unmarked', credit: 0, feedback: '' }));
  return { tries, sure: 0, texts, waits: texts.length > 0 && pointsOf(question) > 0, overran: false };
}

/** One call for each attempt, so that an answer on which the engine fails takes no other with it. */
async function checkedAnswer(variant: Variant, work: Work | undefined, engine: Engine, options: CallOptions) {
  const { sheet, question, posed } = variant;
  const results: { answer: string; result: Marking | GrundyError }[] = [];
  for (const answer of work?.tries ?? []) {
    const result =
      posed instanceof GrundyError
        ? posed
        : await orFault(engine.call('check', { question: posed.question, answer }, options));
    results.push({ answer, result });
  }
  const marks = results.map(({ result }) => (result instanceof GrundyError ? undefined : result));
  const tries = results.slice(0, withinLimit(question, marks).length).map(markedTry);
  const sure = earned(sheet, question, marks);
  const unmarked = sure < pointsOf(question) ? tries.filter(({ verdict }) => verdict === 'unmarked') : [];
  const texts = [...new Set(unmarked.map(({ answer }) => answer))];
  return { tries, sure, texts, waits: texts.length > 0, overran: tries.length < results.length };
}

async function markAnswer(variant: Variant, work: Work | undefined, engine: Engine, options: CallOptions) {
  const { tries, sure, texts, waits, overran } = isWritten(variant.question)
    ? writtenAnswer(variant, work)
    : await checkedAnswer(variant, work, engine, options);
  const answer: MarkedAnswer = {
    points: waits ? null : sure,
    tries,
    hints: work?.hints ?? 0,
    solution: work?.solution ?? false,
  };
  if (work && texts.length > 0)
    answer.byHand = { question: work.question, answer: answerDigest(texts), texts, sure };
  return { answer, sure, overran };
}

export const shortened = (answer = ''): string =>
  answer.length > LONGEST_QUOTE ? `${answer.slice(0, LONGEST_QUOTE)}…` : answer;

export const questionLabel = (label: string): string => say('Q{number}', { number: label });

/** What shows that a hand-in was made on another version of the sheet, and may have lost points by it. */
function differences(variants: Variant[], answers: Work[], overrun: string[]): string {
  const { changed, removed } = earlierWork(variants, answers);

  const unseen = variants.flatMap(({ id, label }) =>
    answers.some(({ question }) => idOfKey(question) === id) ? [] : questionLabel(label),
  );
  const lost = changed.filter(({ index }) => {
    const variant = variants[index];
    return variant && !workOn(variant, answers)?.tries.length;
  });
  return paragraph(
    ...lost.map(({ index, work }) =>
      say('{question} has changed since it was answered “{answer}”, which does not count.', {
        question: questionLabel(variants[index]?.label ?? ''),
        answer: shortened(work.tries.at(-1)),
      }),
    ),
    removed.length > 0 &&
      say(
        '{answers, plural, one {One answer is to a question that has since been changed or removed.} ' +
          'other {# answers are to questions that have since been changed or removed.}}',
        { answers: removed.length },
      ),
    unseen.length > 0 &&
      say('This student’s sheet did not have the present {questions}.', { questions: allOf(unseen) }),
    overrun.length > 0 &&
      say('Attempts past the limit do not count in {questions}.', { questions: allOf(overrun) }),
  );
}

export async function markPaper(
  sheet: Sheet,
  { source, handIn }: { source: string; handIn: HandIn },
  engine: Engine,
  options: CallOptions,
): Promise<{ paper: Paper; notices: Notice[] }> {
  const { student, time } = handIn;
  const variants = await poseSheet(sheet, student, engine, options);
  const marked: Awaited<ReturnType<typeof markAnswer>>[] = [];
  for (const variant of variants)
    marked.push(await markAnswer(variant, workOn(variant, handIn.answers), engine, options));

  const overrun = variants.flatMap(({ label }, index) =>
    marked[index]?.overran ? questionLabel(label) : [],
  );
  const message = differences(variants, handIn.answers, overrun);
  const notices: Notice[] = message ? [{ kind: 'changed-question', source, student, message }] : [];

  // A code keeps whole seconds.
  const seconds = Math.floor(Date.parse(time) / 1000);
  const tries = handIn.answers.map((work) => [work.question, work.tries]);
  const paper = {
    id: digest(studentKey(student)) + digest(JSON.stringify([seconds, tries])),
    student,
    source,
    time,
    late: sheet.due !== undefined && seconds * 1000 > Date.parse(sheet.due),
    points: total(marked.map(({ sure }) => sure)),
    final: marked.every(({ answer }) => answer.points !== null),
    answers: marked.map(({ answer }) => answer),
  };
  return { paper, notices };
}
