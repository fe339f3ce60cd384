/** Worksheets and answer keys, as they go on paper. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Posed, Solution } from '../../engine/calls/homework';
import { GrundyError } from '../../engine/error';
import type { Sheet } from '../../state/homework/sheet';
import type { Variant } from '../../state/homework/variants';
import { pointsOf, total } from '../../state/homework/work';
import { faultNote } from '../../views/fault';
import { plural } from '../../views/numbers';
import { answerLine, cellOrder, promptOf, sentence } from '../../views/question-text';
import { questionPicture } from '../../widgets/homework/picture';

/** One student's questions, and their solutions if a key is wanted. */
export interface Copy {
  student: string;
  variants: (Variant & { solution?: Solution | GrundyError })[];
}

/** For working, where the question gives no cells of its own. */
const SCALE = Array.from({ length: 36 }, (_, heap) => String(heap));

export const paperStyles = css`
  .paper {
    width: 100%;
    max-width: 48em;
    margin: 0 auto;
    padding: clamp(0.75em, 4vw, 2.5em);
    border: 1px solid var(--line);
    background: var(--paper);
    box-shadow: 0 0.15em 0.6em rgb(0 0 0 / 12%);
  }
  .paper h3 {
    font-size: 1.3em;
  }
  .top {
    align-items: baseline;
    margin-bottom: 0.5em;
    padding-bottom: 0.4em;
    border-bottom: 0.12em solid var(--ink);
  }
  .paper > ol {
    padding-left: 2em;
  }
  .paper > ol > li {
    margin-top: 1.1em;
    break-inside: avoid;
  }
  .paper > ol > li::marker {
    font-weight: 700;
  }
  .paper > ol > li > * + * {
    margin-top: 0.5em;
  }
  .key > ol > li {
    margin-top: 0.5em;
  }
  .key > ol > li > * + * {
    margin-top: 0.1em;
  }
  .words {
    white-space: pre-line;
  }
  .answer {
    word-spacing: 0.2em;
  }
  .worth {
    float: right;
    margin-left: 1em;
  }
  .line {
    display: inline-block;
    width: min(16em, 60vw);
    border-bottom: 1px solid var(--edge);
  }
  .beside {
    align-items: flex-end;
    gap: 0.5em 1.5em;
  }
  .room {
    margin-top: 2.5em;
  }
  .scale {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0;
    text-align: center;
  }
  .scale > span {
    min-width: 2.2em;
    margin-right: -1px;
  }
  .scale > span::after {
    content: '';
    display: block;
    height: 2.2em;
    border: 1px solid var(--edge);
  }
  .picture {
    --grundy-font-size: 14px;
    flex: 0 1 16em;
  }
  @media print {
    :host(:not([bare])) .frame {
      display: block;
      padding: 0;
      border: 0;
      font-size: 11pt;
    }
    .paper {
      max-width: none;
      padding: 0;
      border: 0;
      box-shadow: none;
    }
    .sheet-heading {
      display: none;
    }
    .worksheet + .paper {
      break-before: page;
    }
    .key {
      break-inside: avoid;
    }
    .key + .key {
      margin-top: 2em;
    }
  }
`;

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
      <p>
        ${student ? html`<bdi><strong>${student}</strong></bdi>` : html`${sheet.nameLabel ?? 'Name'}: <span class="line"></span>`}
      </p>
    </div>
    <p>
      <span class="muted small worth">${plural(total(sheet.questions.map(pointsOf)), 'point')} in all</span
      ><span class="words" dir="auto">${sheet.instructions}</span>
    </p>
    <ol>
      ${variants.map((variant) => html`<li>${item(variant)}</li>`)}
    </ol>
  </div>`;
}

export function answerKey(sheet: Sheet, { student, variants }: Copy, worked: boolean): TemplateResult {
  const item = ({ question, posed, solution }: Copy['variants'][number]): unknown => {
    if (posed instanceof GrundyError) return faultNote(posed);
    if (!solution || solution instanceof GrundyError) return faultNote(solution);
    return html`<p class="muted small words">${promptOf(question, posed)}</p>
      <p class="answer">
        <strong>${sentence(answerLine(solution.key, posed), posed)}</strong>
      </p>
      ${worked ? html`<p class="small">${sentence(solution.steps.join(' '), posed)}</p>` : nothing}`;
  };
  return html`<div class="paper key">
    <div class="row spread top">
      <h3>Key: <bdi>${sheet.title ?? 'Homework'}</bdi></h3>
      <bdi><strong>${student}</strong></bdi>
    </div>
    <ol>
      ${variants.map((variant) => html`<li>${item(variant)}</li>`)}
    </ol>
  </div>`;
}
