/** Worksheets and answer keys, as they go on paper. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Posed } from '../../engine/calls/homework';
import { GrundyError } from '../../engine/error';
import type { Sheet } from '../../state/homework/sheet';
import type { SolvedVariant, Variant } from '../../state/homework/variants';
import { pointsOf } from '../../state/homework/work';
import { say } from '../../text/say';
import { faultNote } from '../../views/fault';
import { instantWords } from '../../views/instant';
import { cellOrder, promptOf } from '../../views/question-text';
import { rich, told } from '../../views/sentences';
import { questionPicture } from '../../widgets/homework/picture';
import { keyLine } from './key-line';
import { pointsInAll, pointsWords } from './kinds';

/** One student's questions, and their solutions if a key is wanted. */
export interface Copy {
  student: string;
  variants: SolvedVariant[];
}

/** For working, where the question gives no cells of its own. */
const SCALE = Array.from({ length: 36 }, (_, heap) => String(heap));

const hasMoves = ({ question, first }: Posed): boolean =>
  first === 'student' || question.ask.startsWith('move');

/** The name chooses the numbers, so a paper fits only the name that is on it. */
const owner = (student: string, caution: string): TemplateResult =>
  html`<p class="owner">
    <bdi translate="no"><strong>${student}</strong></bdi
    ><span class="muted small">${caution}</span>
  </p>`;

function scale(labels: string[]): TemplateResult {
  return html`<div
    class="scale"
    role="img"
    aria-label=${say('{cells, plural, one {# blank cell} other {# blank cells}}', { cells: labels.length })}
  >
    ${labels.map((label) => html`<span><span class="muted small" translate="no">${label}</span></span>`)}
  </div>`;
}

function answerRoom({ question, cells, first }: Posed): unknown {
  if (cells) return scale(cellOrder(cells).map((index) => cells[index] ?? ''));
  const label =
    first === 'student'
      ? say('On paper, give a winning first move:')
      : first
        ? say('On paper, give your plan:')
        : say('Answer:');
  return html`${question.rule ? scale(SCALE) : nothing}
    <p class=${question.rule ? '' : 'room'}>${label} <span class="line"></span></p>`;
}

export function worksheet(sheet: Sheet, { student, variants }: Copy): TemplateResult {
  const item = ({ question, posed }: Variant): unknown =>
    posed instanceof GrundyError
      ? faultNote(posed)
      : html`<p>
            <span class="muted small worth">${pointsWords(pointsOf(question))}</span
            ><span class="words">${promptOf(question, posed)}</span>
          </p>
          <div class="beside">
            ${questionPicture(posed.question)}
            <div class="stack grow">${answerRoom(posed)}</div>
          </div>`;
  return html`<div class="paper worksheet">
    <div class="row spread top">
      <h3 dir="auto" data-content>${sheet.title ?? say('Homework')}</h3>
      ${student ? owner(student, say('Online, type this exactly.')) : html`<p>${sheet.nameLabel ?? say('Name')}: <span class="line"></span></p>`}
    </div>
    <p>
      <span class="muted small worth">${pointsInAll(sheet)}</span
      ><span class="words" dir="auto" data-content>${sheet.instructions}</span>
    </p>
    ${sheet.due ? html`<p>${say('Due on {time}.', { time: instantWords(sheet.due) })}</p>` : nothing}
    <ol>
      ${variants.map((variant) => html`<li>${item(variant)}</li>`)}
    </ol>
  </div>`;
}

export function answerKey(sheet: Sheet, { student, variants }: Copy, worked: boolean): TemplateResult {
  const item = (variant: SolvedVariant): unknown => {
    const { question, posed, solution } = variant;
    if (posed instanceof GrundyError) return faultNote(posed);
    if (!solution || solution instanceof GrundyError) return faultNote(solution);
    return html`<p class="muted small words">${promptOf(question, posed)}</p>
      <p class="answer">
        <strong>${keyLine(variant)}</strong>
      </p>
      ${worked ? html`<p class="small">${told({ kind: 'paragraph', items: solution.said.steps })}</p>` : nothing}`;
  };
  return html`<div class="paper key">
    <div class="row spread top">
      <h3>
        ${rich('Key: {title}', { title: html`<bdi data-content>${sheet.title ?? say('Homework')}</bdi>` })}
      </h3>
      ${student ? owner(student, say('Only for the name as it is written here.')) : nothing}
    </div>
    <ol>
      ${variants.map((variant) => html`<li>${item(variant)}</li>`)}
    </ol>
    ${variants.some(({ posed }) => !(posed instanceof GrundyError) && hasMoves(posed)) ? html`<p class="muted small footnote">${say('Moves that differ only by a symmetry, or by the order of equal heaps, are listed once.')}</p>` : nothing}
  </div>`;
}
