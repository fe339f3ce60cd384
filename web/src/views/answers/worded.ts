/** An answer or a key in the words of its control. What a control sends is the same in every language. */
import type { Posed } from '../../engine/calls/homework';
import { textOf } from '../../text/message';
import { say } from '../../text/say';
import { answerLine, keyOf } from '../question-text';
import { typeset } from '../typeset';
import { NONE } from './field';

/** Undefined where the answer is notation. */
function inWords(answer: string, { control }: Posed): string | undefined {
  if (control?.kind === 'move' && answer === NONE) return say('There is no winning move');
  if (control?.kind !== 'choice') return undefined;
  if (control.several && answer === NONE) return say('None of these');
  const label = control.choices.find(({ send }) => send === answer)?.said.label;
  return label && label.kind !== 'verbatim' ? textOf(label) : undefined;
}

export function keyText(key: string, posed: Posed): string {
  const kind = posed.control?.kind;
  // There `*` and `^` are arithmetic.
  if (kind === 'formula' || kind === 'condition') return key;
  if (kind === 'positions') return typeset(key).replaceAll('\n', '; ');
  return inWords(key, posed) ?? keyOf(key, posed);
}

/** A student's answer, as they saw it. */
export function answerText(answer: string, posed?: Posed): string {
  const choices = posed?.control?.kind === 'cells' ? posed.control.choices : undefined;
  const shown = (entry: string): string => choices?.find(({ send }) => send === entry)?.label ?? entry;
  return (posed && inWords(answer, posed)) ?? answerLine(answer.split(' ').map(shown).join(' '), posed);
}
