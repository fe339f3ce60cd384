/** Joins the marks that a teacher gave by hand to the engine's, and says what still waits for them. */
import { paragraph, say } from '../../text/say';
import { markId, type GivenMark } from './given-marks';
import { groupBy } from './group-by';
import { idOfKey } from './identity';
import { questionLabel, shortened, type MarkedAnswer, type Notice, type Paper } from './marked-paper';
import { labelsOf } from './parts';
import type { Sheet } from './sheet';
import { studentKey } from './student';
import { isWritten, pointsOf, total } from './work';

const placeKey = (student: string, question: string): string =>
  `${studentKey(student)}\n${idOfKey(question)}`;

/** A question that has been reweighted keeps each student's share of it, as the others do. */
function scaled(mark: GivenMark | undefined, outOf: number): number | undefined {
  if (mark?.points === undefined || mark.outOf === outOf) return mark?.points;
  return mark.outOf > 0 ? Number(((mark.points * outOf) / mark.outOf).toFixed(2)) : undefined;
}

export function withGivenMarks(sheet: Sheet, papers: Paper[], marks: GivenMark[]): Paper[] {
  const places = groupBy(marks, ({ student, question }) => placeKey(student, question));
  const worth = sheet.questions.map(pointsOf);
  return papers.map((paper) => {
    const answers = paper.answers.map((answer, index): MarkedAnswer => {
      if (!answer.byHand) return answer;
      const { question, sure } = answer.byHand;
      const id = markId({ ...answer.byHand, student: paper.student });
      const here = places.get(placeKey(paper.student, question)) ?? [];
      const mark = here.find((each) => markId(each) === id);
      const given = scaled(mark, worth[index] ?? 0);
      const other = here.findLast((each) => each !== mark && each.points !== undefined);
      const earlier = given === undefined &&
        other && { points: other.points ?? 0, outOf: other.outOf, comment: other.comment };
      return {
        ...answer,
        points: given === undefined ? answer.points : Math.max(given, sure),
        byHand: { ...answer.byHand, given, comment: mark?.comment, ...(earlier && { earlier }) },
      };
    });
    const points = total(answers.map((answer) => answer.points ?? answer.byHand?.sure ?? 0));
    return { ...paper, answers, points, final: answers.every((answer) => answer.points !== null) };
  });
}

/** One notice for all the written answers to a question, and one for each answer that is a case of its own. */
export function waitingNotices(sheet: Sheet, students: Paper[]): Notice[] {
  const labels = labelsOf(sheet.questions);
  return sheet.questions.flatMap((question, index) => {
    const number = labels[index] ?? '';
    const waiting = students.filter(({ answers }) => answers[index]?.points === null);
    const cases = waiting.flatMap(({ student, source, answers }): Notice[] => {
      const { byHand, tries = [] } = answers[index] ?? {};
      const unmarked = isWritten(question) ? undefined : tries.find(({ verdict }) => verdict === 'unmarked');
      const message = paragraph(
        unmarked !== undefined &&
          say('Question {number} could not be marked, so mark “{answer}” yourself.', {
            number,
            answer: shortened(unmarked.answer),
          }),
        unmarked?.feedback,
        byHand?.earlier !== undefined &&
          say('The points that you gave in question {number} were for another answer, so mark this one.', {
            number,
          }),
      );
      return message ? [{ kind: 'not-marked', source, student, message }] : [];
    });
    if (!isWritten(question) || waiting.length === 0) return cases;
    const message = say(
      '{answers, plural, one {One written answer waits for your points, so its total is not final.} ' +
        'other {# written answers wait for your points, so their totals are not final.}}',
      { answers: waiting.length },
    );
    return [{ kind: 'not-marked', source: questionLabel(number), message } satisfies Notice, ...cases];
  });
}
