/** A student's question and its key, for a teacher, who must not take one right answer for the only one. */
import { html, nothing } from 'lit';
import type { Ask } from '../../engine/calls/homework';
import { GrundyError } from '../../engine/error';
import type { SolvedVariant, Variant } from '../../state/homework/variants';
import { isWritten } from '../../state/homework/work';
import { eitherOf, say } from '../../text/say';
import { keyText } from '../../views/answers/worded';
import { teacherText } from '../../views/markdown';
import { promptOf } from '../../views/question-text';
import { rich } from '../../views/sentences';
import { questionPicture } from '../../widgets/homework/picture';
import { optionList, paperTable } from './paper-answers';

const MANY_ANSWERS: Ask[] = ['move', 'play', 'example', 'examples', 'find', 'formula', 'condition'];

function keyLine({ posed, solution, winningMoves }: SolvedVariant): string | undefined {
  if (posed instanceof GrundyError || !solution || solution instanceof GrundyError) return undefined;
  if (!solution.key) return say('No short answer was found. You can give yours in the editor.');
  const key = keyText(winningMoves ?? solution.key, posed);
  if (!winningMoves)
    return MANY_ANSWERS.includes(posed.question.ask) ? say('For example, {key}', { key }) : key;
  // The lines of a game of one's own have semicolons between them too.
  const moves = eitherOf(key.split(/; (?![^{]*\})/));
  return posed.first ? say('Move first to {moves}', { moves }) : moves;
}

/** `isAside` names it as the key, where it stands beside a student's answer. */
export function keyView(variant: SolvedVariant, isAside = false): unknown {
  const { posed, solution } = variant;
  if (posed instanceof GrundyError || !solution || solution instanceof GrundyError) return nothing;
  const { question, control } = posed;
  const block = (label: string, content: unknown): unknown =>
    isAside ? html`<div class="muted small">${label}${content}</div>` : content;
  if (isWritten(question)) {
    if (question.ownSolution) return block(say('Your solution:'), teacherText(question.ownSolution));
    return isAside ? nothing : html`<p>${say('A written answer, for you to mark.')}</p>`;
  }
  if (control?.kind === 'cells' && control.rows)
    return block(say('Key:'), paperTable(control, solution.key.trim().split(/[\s;]+/)));
  const right =
    control?.kind === 'choice' && question.options
      ? control.choices.filter(({ send }) => solution.key.split(/[\s,]+/).includes(send))
      : [];
  if (right.length > 0) return block(say('Key:'), optionList(right));
  const key = keyLine(variant);
  return isAside
    ? html`<p class="muted small">${rich('Key: {key}', { key })}</p>`
    : html`<p class="answer"><strong>${key}</strong></p>`;
}

/** What was asked. One part that is shown `alone` has the stem, and any board. */
export function askedView({ question, posed, opens }: Variant, alone = false): unknown {
  if (posed instanceof GrundyError) return nothing;
  return html`${posed.stem && (opens || alone) ? teacherText(posed.stem) : nothing}
    <div class="words">${promptOf(question, posed)}</div>
    ${posed.question.options && posed.control?.kind === 'choice' ? optionList(posed.control.choices) : nothing}
    ${alone || posed.question.graph ? questionPicture(posed.question) : nothing}`;
}
