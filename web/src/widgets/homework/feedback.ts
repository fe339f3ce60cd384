/** What a student is told of an answer, and of how a question stands. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Marking } from '../../engine/calls/homework';
import { attemptsLeft, earned, isWritten, LONGEST_ANSWER, pointsOf } from '../../state/homework/work';
import { textOf } from '../../text/message';
import { paragraph, say, type Label } from '../../text/say';
import { told } from '../../views/sentences';
import { spoken } from '../../views/typeset';
import type { Standing } from './desk';

const VERDICTS: Record<Marking['verdict'], { tone: string; sign: string; words: Label }> = {
  correct: { tone: 'good', sign: '✓', words: () => say('Correct.') },
  unsimplified: { tone: 'warn', sign: '≈', words: () => say('Nearly.') },
  incorrect: { tone: 'bad', sign: '✗', words: () => say('Not right.') },
  unreadable: { tone: 'warn', sign: '?', words: () => say('Not marked.') },
  unmarked: { tone: 'warn', sign: '?', words: () => say('Not marked.') },
};

/** The reply to an answer that is not worth sending to the engine. */
export function refusalOf(answer: string): Marking | undefined {
  if (answer.trim() && answer.length <= LONGEST_ANSWER) return undefined;
  const text = answer.trim()
    ? say('An answer may have at most {most, number} characters.', { most: LONGEST_ANSWER })
    : say('Give an answer first.');
  return { verdict: 'unreadable', credit: 0, feedback: text, said: { feedback: { kind: 'verbatim', text } } };
}

export const spokenFeedback = ({ verdict, said }: Marking): string =>
  paragraph(VERDICTS[verdict].words(), textOf(said.feedback, spoken));

/** `reminder` says which attempt this is about. */
export function feedbackNote({ verdict, said }: Marking, reminder: unknown, graded: boolean): TemplateResult {
  const { tone, sign, words: opening } = VERDICTS[verdict];
  // What to type is said just above.
  const words = told(said.cause ?? said.feedback);
  return html`<p class="note feedback effect ${tone}" tabindex="-1">
    <strong>${sign} ${opening()}</strong> ${reminder} ${words}
    ${verdict === 'unmarked' && graded ? say('This answer is kept for your teacher, and costs no attempt.') : nothing}
  </p>`;
}

export const savedWords = (graded: boolean): string =>
  graded
    ? say('Saved for your teacher to mark. It goes in your hand-in.')
    : say('Nothing marks a written answer in practice.');

/** The attempts that are left, and the points. */
export function standingWords(
  { sheet, question, work, markings, graded }: Standing & { graded: boolean },
  finished: boolean,
): string {
  const written = isWritten(question);
  const left = attemptsLeft(question, markings);
  const attempts =
    question.attempts && !finished && !written
      ? say('{left, plural, one {# attempt} other {# attempts}} left', { left })
      : '';
  const args = { points: earned(sheet, question, markings), outOf: pointsOf(question) };
  const isJudged = markings.some((marking) => marking && marking.verdict !== 'unmarked');
  const worth =
    isJudged || (finished && !written && work.tries.length === 0)
      ? say('{points} of {outOf, plural, one {# point} other {# points}}', args)
      : say('{outOf, plural, one {# point} other {# points}}', args);
  return [attempts, graded && worth].filter(Boolean).join(' · ');
}
