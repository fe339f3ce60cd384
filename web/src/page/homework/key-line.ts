/** A question's key for a teacher, who must not take one right answer for the only one. */
import { GrundyError } from '../../engine/error';
import type { SolvedVariant } from '../../state/homework/variants';
import { eitherOf, say } from '../../text/say';
import { keyOf } from '../../views/question-text';

export function keyLine({ posed, solution, winningMoves }: SolvedVariant): string | undefined {
  if (posed instanceof GrundyError || !solution || solution instanceof GrundyError) return undefined;
  const key = keyOf(winningMoves ?? solution.key, posed);
  if (!winningMoves)
    return ['move', 'play', 'example'].includes(posed.question.ask)
      ? say('For example, {key}', { key })
      : key;
  const moves = eitherOf(key.split('; '));
  return posed.first ? say('Move first to {moves}', { moves }) : moves;
}
