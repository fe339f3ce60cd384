/** Worksheets and answer keys, as they go on paper. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Posed } from '../../engine/calls/homework';
import { GrundyError } from '../../engine/error';
import type { Sheet } from '../../state/homework/sheet';
import type { SolvedVariant, Variant } from '../../state/homework/variants';
import { pointsOf, total } from '../../state/homework/work';
import { faultNote } from '../../views/fault';
import { instantWords } from '../../views/instant';
import { plural } from '../../views/numbers';
import { cellOrder, promptOf, sentence } from '../../views/question-text';
import { questionPicture } from '../../widgets/homework/picture';
import { keyLine } from './key-line';

/** One student's questions, and their solutions if a key is wanted. */
export interface Copy {
  student: string;
  variants: SolvedVariant[];
}

/** For working, where the question gives no cells of its own. */
const SCALE = Array.from({ length: 36 }, (_, heap) => String(heap));

const SYMMETRY = 'Moves that differ only by a symmetry, or by the order of equal heaps, are listed once.';

const hasMoves = ({ question, first }: Posed): boolean =>
  first === 'student' || question.ask.startsWith('move');

/** The name chooses the numbers, so a paper fits only the name that is on it. */
const owner = (student: string, caution: string): TemplateResult =>
  html`<p class="owner">
    <bdi><strong>${student}</strong></bdi
    ><span class="muted small">${caution}</span>
  </p>`;

function scale(labels: string[]): TemplateResult {
  return html`<div class="scale" role="img" aria-label="${labels.length} blank cells">
    ${labels.map((label) => html`<span><span class="muted small">${label}</span></span>`)}
  </div>`;
}

function answerRoom({ question, cells, first }: Posed): unknown {
  if (cells) return scale(cellOrder(cells).map((index) => cells[index] ?? ''));
  const label =
    first === 'student'
      ? 'On paper, give a winning first move:'
      : first
        ? 'On paper, give your plan:'
        : 'Answer:';
  return html`${question.rule ? scale(SCALE) : nothing}
    <p class=${question.rule ? '' : 'room'}>${label} <span class="line"></span></p>`;
}

export function worksheet(sheet: Sheet, { student, variants }: Copy): TemplateResult {
  const item = ({ question, posed }: Variant): unknown =>
    posed instanceof GrundyError
      ? faultNote(posed)
      : html`<p>
            <span class="muted small worth">${plural(pointsOf(question), 'point')}</span
            ><span class="words">${promptOf(question, posed)}</span>
          </p>
          <div class="beside">
            ${questionPicture(posed.question)}
            <div class="stack grow">${answerRoom(posed)}</div>
          </div>`;
  return html`<div class="paper worksheet">
    <div class="row spread top">
      <h3 dir="auto">${sheet.title ?? 'Homework'}</h3>
      ${student ? owner(student, 'Online, type this exactly.') : html`<p>${sheet.nameLabel ?? 'Name'}: <span class="line"></span></p>`}
    </div>
    <p>
      <span class="muted small worth">${plural(total(sheet.questions.map(pointsOf)), 'point')} in all</span
      ><span class="words" dir="auto">${sheet.instructions}</span>
    </p>
    ${sheet.due ? html`<p>Due on ${instantWords(sheet.due)}.</p>` : nothing}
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
      ${worked ? html`<p class="small">${sentence(solution.steps.join(' '), posed)}</p>` : nothing}`;
  };
  return html`<div class="paper key">
    <div class="row spread top">
      <h3>Key: <bdi>${sheet.title ?? 'Homework'}</bdi></h3>
      ${student ? owner(student, 'Only for the name as it is written here.') : nothing}
    </div>
    <ol>
      ${variants.map((variant) => html`<li>${item(variant)}</li>`)}
    </ol>
    ${variants.some(({ posed }) => !(posed instanceof GrundyError) && hasMoves(posed)) ? html`<p class="muted small footnote">${SYMMETRY}</p>` : nothing}
  </div>`;
}
