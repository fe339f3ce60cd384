/** Marks one hand-in afresh, on the numbers of the name that it carries. */
import type { Marking, Mistake } from '../../engine/calls/homework';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError } from '../../engine/error';
import { reasonOf, textOf } from '../../text/message';
import { allOf, paragraph, say } from '../../text/say';
import type { HandIn } from './hand-in';
import { digest, idOfKey } from './identity';
import type { Sheet } from './sheet';
import { studentKey } from './student';
import { earlierWork, orFault, poseSheet, workOn, type Variant } from './variants';
import { earned, pointsOf, total, withinLimit, type Work } from './work';

const LONGEST_QUOTE = 40;

/** Its words are in the reader's language. */
interface MarkedTry extends Pick<Marking, 'verdict' | 'credit' | 'feedback'> {
  answer: string;
  mistake?: Pick<Mistake, 'id' | 'title'>;
}

export interface MarkedAnswer {
  /** Null where an attempt that might earn more could not be marked, which is not the student's fault. */
  points: number | null;
  /** The attempts that count, in order. */
  tries: MarkedTry[];
  hints: number;
  solution: boolean;
}

export interface Paper {
  /** The same for every copy of one hand-in, as a file or as a code. */
  id: string;
  student: string;
  source: string;
  time: string;
  /** Made after the sheet was due, by the student's own clock. */
  late: boolean;
  points: number;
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

/** One call for each attempt, so that an answer on which the engine fails takes no other with it. */
async function markAnswer(variant: Variant, work: Work | undefined, engine: Engine, options: CallOptions) {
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
  const unmarked =
    sure < pointsOf(question) ? tries.find(({ verdict }) => verdict === 'unmarked') : undefined;
  const answer: MarkedAnswer = {
    points: unmarked ? null : sure,
    tries,
    hints: work?.hints ?? 0,
    solution: work?.solution ?? false,
  };
  return { answer, sure, unmarked, overran: tries.length < results.length };
}

const shortened = (answer = ''): string =>
  answer.length > LONGEST_QUOTE ? `${answer.slice(0, LONGEST_QUOTE)}…` : answer;

export const questionLabel = (index: number): string => say('Q{number}', { number: index + 1 });

/** What shows that a hand-in was made on another version of the sheet, and may have lost points by it. */
function differences(variants: Variant[], answers: Work[], overrun: string[]): string {
  const { changed, removed } = earlierWork(variants, answers);

  const unseen = variants.flatMap(({ id }, index) =>
    answers.some(({ question }) => idOfKey(question) === id) ? [] : questionLabel(index),
  );
  const lost = changed.filter(({ index }) => {
    const variant = variants[index];
    return variant && !workOn(variant, answers)?.tries.length;
  });
  return paragraph(
    ...lost.map(({ index, work }) =>
      say('{question} has changed since it was answered “{answer}”, which does not count.', {
        question: questionLabel(index),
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
  const marked = [];
  for (const variant of variants)
    marked.push(await markAnswer(variant, workOn(variant, handIn.answers), engine, options));

  const notices = marked.flatMap(({ unmarked }, index): Notice[] => {
    if (!unmarked) return [];
    const message = paragraph(
      say('Question {number} could not be marked, so mark “{answer}” yourself.', {
        number: index + 1,
        answer: shortened(unmarked.answer),
      }),
      unmarked.feedback,
    );
    return [{ kind: 'not-marked', source, student, message }];
  });
  const overrun = marked.flatMap(({ overran }, index) => (overran ? questionLabel(index) : []));
  const message = differences(variants, handIn.answers, overrun);
  if (message) notices.push({ kind: 'changed-question', source, student, message });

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
    answers: marked.map(({ answer }) => answer),
  };
  return { paper, notices };
}
