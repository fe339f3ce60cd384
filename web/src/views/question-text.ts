/** The words of a question and its answers, as they are shown on screen and on paper. */
import { html } from 'lit';
import type { Posed } from '../engine/calls/homework';
import { currentLanguage } from '../text/format';
import { byName } from '../text/game-names';
import { told } from './sentences';
import { typeset } from './typeset';

const compare = (a: string, b: string): number => a.localeCompare(b, currentLanguage(), { numeric: true });

/** A teacher's own wording stays as it was typed. The usual one follows it, unless they turn that off. */
export function promptOf({ statement = true }: { statement?: boolean }, { prompt, said }: Posed): unknown {
  if (!said.statement) return told(said.prompt);
  const own = html`<span data-content>${prompt}</span>`;
  return statement ? [own, '\n', told(said.statement)] : own;
}

/** The indexes of the cells, in the order of their names. */
export function cellOrder(labels: string[]): number[] {
  return [...labels.keys()].sort((a, b) => compare(labels[a] ?? '', labels[b] ?? ''));
}

/** A correct answer of the engine's, which is notation throughout, save for the names of a graph's vertices. */
export function keyOf(key: string, posed: Posed): string {
  return posed.cells ? answerLine(key, posed) : answerLine(typeset(key)).trim();
}

/** An answer on one line: a graph's labels with their vertices, and a game with arrows. */
export function answerLine(answer: string, posed?: Posed): string {
  const entries = answer.split(' ');
  const cells = posed?.question.graph ? posed.cells : undefined;
  if (cells?.length !== entries.length) return byName(answer).replaceAll('\n', ' → ');
  return cellOrder(cells)
    .map((index) => `${cells[index] ?? ''} = ${entries[index] ?? ''}`)
    .join(', ');
}
