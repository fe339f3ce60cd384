/** The words of a question and its answers, as they are shown on screen and on paper. */
import type { Posed, Template } from '../engine/calls/homework';
import { currentLanguage } from '../text/format';
import { typeset } from './typeset';

/** A word that is all value notation, such as `{1/2|-^*}`. */
const VALUE_WORD = /(?<=^|\s)[{}|*^v\d/+,-]+(?=[.?:;]?(?:\s|$))/g;

const compare = (a: string, b: string): number => a.localeCompare(b, currentLanguage(), { numeric: true });

/** A sentence of the engine's, with its values typeset. In a graph, `v` or `1-2` may be a vertex. */
export function sentence(text: string, { question }: Posed): string {
  return question.graph ? text : text.replace(VALUE_WORD, (word) => typeset(word).trim());
}

/** A teacher's own wording stays as it was typed. The usual one follows it, unless they turn that off. */
export function promptOf(template: Template & { statement?: boolean }, posed: Posed): string {
  if (posed.statement === undefined) return sentence(posed.prompt, posed);
  return template.statement === false ? posed.prompt : `${posed.prompt}\n${sentence(posed.statement, posed)}`;
}

/** The indexes of the cells, in the order of their names. */
export function cellOrder(labels: string[]): number[] {
  return [...labels.keys()].sort((a, b) => compare(labels[a] ?? '', labels[b] ?? ''));
}

/** An answer on one line: a graph's labels with their vertices, and a game with arrows. */
export function answerLine(answer: string, posed?: Posed): string {
  const entries = answer.split(' ');
  const cells = posed?.question.graph ? posed.cells : undefined;
  if (cells?.length !== entries.length) return answer.replaceAll('\n', ' → ');
  return cellOrder(cells)
    .map((index) => `${cells[index] ?? ''} = ${entries[index] ?? ''}`)
    .join(', ');
}
