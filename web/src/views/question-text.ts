/** The words of a question and its answers, as they are shown on screen and on paper. */
import { html, nothing } from 'lit';
import type { Posed } from '../engine/calls/homework';
import { currentLocale } from '../text/language';
import { byName } from '../text/game-names';
import type { Message } from '../text/message';
import { teacherText } from './markdown';
import { told } from './sentences';
import { typeset } from './typeset';

const compare = (a: string, b: string): number => a.localeCompare(b, currentLocale(), { numeric: true });

/** The usual wording follows a teacher's own, unless they turn that off. It needs `markdownStyles`. */
export function promptOf({ statement = true }: { statement?: boolean }, { said }: Posed): unknown {
  return [voiced(said.prompt), statement && said.statement ? told(said.statement) : nothing];
}

/** A message that may be the teacher's own. */
export const voiced = (message: Message): unknown =>
  message.kind === 'verbatim' ? teacherText(message.text) : told(message);

/** The rules of the games in a question, which say which side is Left. */
export const rulesOf = ({ rules = [] }: Posed): unknown =>
  rules.map(
    ({ said }) => html`<p class="muted small game-rules"><b>${told(said.title)}.</b> ${told(said.rules)}</p>`,
  );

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
