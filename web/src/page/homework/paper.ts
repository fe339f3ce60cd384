/** Worksheets and answer keys, as they go on paper. */
import { html, nothing, type TemplateResult } from 'lit';
import type { RulesShown } from '../../engine/calls/controls';
import type { Posed } from '../../engine/calls/homework';
import { GrundyError } from '../../engine/error';
import type { Sheet } from '../../state/homework/sheet';
import type { SolvedVariant, Variant } from '../../state/homework/variants';
import { isWritten, pointsOf } from '../../state/homework/work';
import { currentLocale } from '../../text/language';
import { say } from '../../text/say';
import { faultNote } from '../../views/fault';
import { instantWords } from '../../views/instant';
import { teacherText } from '../../views/markdown';
import { promptOf, voiced } from '../../views/question-text';
import { rich, told } from '../../views/sentences';
import { questionPicture } from '../../widgets/homework/picture';
import { keyView } from './key-line';
import { pointsInAll, pointsWords } from './kinds';
import { answerRoom } from './paper-answers';

/** One student's questions, and their solutions if a key is wanted. */
export interface Copy {
  student: string;
  variants: SolvedVariant[];
}

const hasMoves = ({ question, first }: Posed): boolean =>
  first === 'student' || question.ask.startsWith('move');

/** The name chooses the numbers, so a paper fits only the name that is on it. */
const owner = (student: string, caution: string): TemplateResult =>
  html`<p class="owner">
    <bdi translate="no"><strong>${student}</strong></bdi
    ><span class="muted small">${caution}</span>
  </p>`;

const numbered = ({ label }: Variant, content: unknown): TemplateResult =>
  html`<li><strong class="numeral" translate="no">${label}</strong>${content}</li>`;

const rulesIn = ({ posed }: Variant): RulesShown[] =>
  posed instanceof GrundyError ? [] : (posed.rules ?? []);

export function questionList(variants: Variant[]): TemplateResult {
  const item = (variant: Variant, index: number): unknown => {
    const { question, posed, opens } = variant;
    if (posed instanceof GrundyError) return faultNote(posed);
    // A game's rules are printed once.
    const known = variants
      .slice(0, index)
      .flatMap(rulesIn)
      .map(({ rules }) => rules);
    const rules = rulesIn(variant).filter((each) => !known.includes(each.rules));
    return html`${opens && posed.stem ? teacherText(posed.stem) : nothing}
      <div>
        <span class="muted small worth">${pointsWords(pointsOf(question))}</span>
        <div class="words">${promptOf(question, posed)}</div>
      </div>
      ${rules.map(({ said }) => html`<p class="small"><strong>${told(said.title)}.</strong> ${told(said.rules)}</p>`)}
      <div class="beside">
        ${questionPicture(posed.question)}
        <div class="stack grow">${answerRoom(posed, pointsOf(question))}</div>
      </div>`;
  };
  return html`<ol class="numbered">
    ${variants.map((variant, index) => numbered(variant, item(variant, index)))}
  </ol>`;
}

export function worksheet(sheet: Sheet, { student, variants }: Copy): TemplateResult {
  return html`<div class="paper worksheet" lang=${currentLocale()}>
    <div class="row spread top">
      <h3 dir="auto" data-content>${sheet.title ?? say('Homework')}</h3>
      ${student ? owner(student, say('Online, type this exactly.')) : html`<p>${sheet.nameLabel ?? say('Name')}: <span class="line"></span></p>`}
    </div>
    <div>
      <span class="muted small worth">${pointsInAll(sheet)}</span>${teacherText(sheet.instructions ?? '')}
    </div>
    ${sheet.due ? html`<p>${say('Due on {time}.', { time: instantWords(sheet.due) })}</p>` : nothing}
    ${questionList(variants)}
  </div>`;
}

export function keyList(variants: SolvedVariant[], worked: boolean): TemplateResult {
  const item = (variant: SolvedVariant): unknown => {
    const { question, posed, solution, opens } = variant;
    if (posed instanceof GrundyError) return faultNote(posed);
    if (!solution || solution instanceof GrundyError) return faultNote(solution);
    const { steps } = solution.said;
    const working = question.ownSolution ? steps.map(voiced) : told({ kind: 'paragraph', items: steps });
    return html`<div class="muted small words">
        ${opens && posed.stem ? teacherText(posed.stem) : nothing}${promptOf(question, posed)}
      </div>
      ${keyView(variant)}
      ${worked && !isWritten(question) ? html`<div class="small">${working}</div>` : nothing}`;
  };
  return html`<ol class="numbered">
    ${variants.map((variant) => numbered(variant, item(variant)))}
  </ol>`;
}

export function answerKey(sheet: Sheet, { student, variants }: Copy, worked: boolean): TemplateResult {
  return html`<div class="paper key" lang=${currentLocale()}>
    <div class="row spread top">
      <h3>
        ${rich('Key: {title}', { title: html`<bdi data-content>${sheet.title ?? say('Homework')}</bdi>` })}
      </h3>
      ${student ? owner(student, say('Only for the name as it is written here.')) : nothing}
    </div>
    ${keyList(variants, worked)}
    ${variants.some(({ posed }) => !(posed instanceof GrundyError) && hasMoves(posed)) ? html`<p class="muted small footnote">${say('Moves that differ only by a symmetry, or by the order of equal heaps, are listed once.')}</p>` : nothing}
  </div>`;
}
