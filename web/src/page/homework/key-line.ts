/** A question's key for a teacher, who must not take one right answer for the only one. */
import { GrundyError } from '../../engine/error';
import type { SolvedVariant } from '../../state/homework/variants';
import { answerLine, sentence } from '../../views/question-text';

export function keyLine({ posed, solution, winningMoves }: SolvedVariant): string | undefined {
  if (posed instanceof GrundyError || !solution || solution instanceof GrundyError) return undefined;
  const key = sentence(winningMoves ?? answerLine(solution.key, posed), posed);
  if (winningMoves) return `${posed.first ? 'Move first to ' : ''}${key.replaceAll('; ', ' or ')}`;
  return ['move', 'play', 'example'].includes(posed.question.ask) ? `For example, ${key}` : key;
}
