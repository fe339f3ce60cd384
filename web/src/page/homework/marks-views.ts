/** A gradebook on the page: the table, one student's answers, and the common mistakes. */
import { html, nothing, type TemplateResult } from 'lit';
import { nameIn } from '../../state/homework/class-list';
import type { Gradebook, QuestionMarks, StudentMarks } from '../../state/homework/gradebook';
import { questionLabel, type MarkedAnswer } from '../../state/homework/marked-paper';
import type { Register } from '../../state/homework/matching';

import { likeness } from '../../state/homework/student';
import type { SolvedVariant } from '../../state/homework/variants';
import { GrundyError } from '../../engine/error';
import { paragraph, say } from '../../text/say';
import { cssVars } from '../../views/css-vars';
import { briefInstant } from '../../views/instant';
import { answerLine, promptOf } from '../../views/question-text';
import { rich } from '../../views/sentences';
import { questionPicture } from '../../widgets/homework/picture';
import { keyLine } from './key-line';
import { kindName } from './kinds';

const MISTAKES_SHOWN = 4;

const VERDICTS = {
  correct: () => say('✓ correct'),
  unsimplified: () => say('≈ not simplified'),
  incorrect: () => say('✗ wrong'),
  unreadable: () => say('? unreadable'),
  unmarked: () => say('? not marked'),
};

function markCell({ points, tries }: MarkedAnswer, outOf: number): TemplateResult {
  if (tries.length === 0) return html`<td class="muted" title=${say('Not answered')}>–</td>`;
  if (points === null) return html`<td class="part small">${say('not marked')}</td>`;
  const right = tries.some(({ verdict }) => verdict === 'correct');
  return html`<td class=${right ? 'full' : points > 0 && points < outOf ? 'part' : 'none'}>${points}</td>`;
}

/** One student's questions, with every attempt, and the key where none was right. */
export function studentScript(
  { answers, source, time }: StudentMarks,
  variants?: SolvedVariant[],
): TemplateResult {
  const item = ({ tries, hints, solution }: MarkedAnswer, index: number): TemplateResult => {
    const variant = variants?.[index];
    const posed = variant?.posed instanceof GrundyError ? undefined : variant?.posed;
    const key = tries.some(({ verdict }) => verdict === 'correct') ? undefined : variant && keyLine(variant);
    const help = solution
      ? say(
          '{hints, plural, =0 {Opened the solution.} one {Opened # hint and the solution.} other {Opened # hints and the solution.}}',
          { hints },
        )
      : hints > 0 && say('Opened {hints, plural, one {# hint} other {# hints}}.', { hints });
    return html`<li>
      <p>${variant && posed && promptOf(variant.question, posed)}</p>
      ${posed?.question.graph ? questionPicture(posed.question) : nothing}
      ${tries.map(
        ({ answer, verdict, mistake }) =>
          html`<p>
            <code>${answerLine(answer, posed)}</code>
            <span class="muted small">${VERDICTS[verdict]()}${mistake ? `: ${mistake.title}` : ''}</span>
          </p>`,
      )}
      <p class="muted small">${paragraph(tries.length === 0 && say('Not answered.'), help)}</p>
      ${key ? html`<p class="muted small">${rich('Key: {key}', { key })}</p>` : nothing}
    </li>`;
  };
  return html`<p class="muted small">
      ${say('From {source}, made {time} by the student’s clock.', { source, time: briefInstant(time) })}
    </p>
    <ol>
      ${answers.map(item)}
    </ol>`;
}

export function marksTable(
  { students, questions, outOf }: Gradebook,
  register: Register | undefined,
  shown: number,
  open: { student?: string; script: unknown },
  onOpen: (student?: string) => void,
): TemplateResult {
  const mean = (points: (marks: StudentMarks) => number): string =>
    (students.reduce((sum, marks) => sum + points(marks), 0) / students.length).toFixed(1);
  const row = ({ student, answers, points, late }: StudentMarks): TemplateResult => {
    const listed = register?.rowOf.get(student);
    const name = register && listed ? nameIn(listed, register.columns) : student;
    const opened = student === open.student;
    return html`<tr>
        <th scope="row">
          <button aria-expanded=${opened} @click=${() => onOpen(opened ? undefined : student)}>
            <bdi translate="no">${student}</bdi>
          </button>
          ${likeness(name) === likeness(student) ? nothing : html`<bdi translate="no" class="listed muted small">${name}</bdi>`}
          ${late ? html`<span class="late small">${say('late')}</span>` : nothing}
        </th>
        <td><strong>${points}</strong></td>
        ${answers.map((answer, index) => markCell(answer, questions[index]?.outOf ?? 0))}
      </tr>
      ${
        opened
          ? html`<tr>
              <td class="opened" colspan=${questions.length + 2}><div class="script">${open.script}</div></td>
            </tr>`
          : nothing
      }`;
  };
  return html`<div class="scroll table" role="group" aria-label=${say('Marks')} tabindex="0">
    <table class="data marks" ${cssVars({ questions: questions.length })}>
      <thead>
        <tr>
          <th scope="col">${say('Student')}</th>
          <th scope="col">${say('Total of {outOf}', { outOf })}</th>
          ${questions.map((_, index) => html`<th scope="col">${questionLabel(index)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${students.slice(0, shown).map(row)}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">${say('Mean')}</th>
          <td>${mean(({ points }) => points)}</td>
          ${questions.map((_, index) => html`<td>${mean(({ answers }) => answers[index]?.points ?? 0)}</td>`)}
        </tr>
      </tfoot>
    </table>
  </div>`;
}

export function commonMistakes({ questions, students }: Gradebook): TemplateResult {
  const card = (
    { ask, answered, correct, correctAtOnce, mistakes }: QuestionMarks,
    index: number,
  ): TemplateResult =>
    html`<div class="panel stack question">
      <h3>${questionLabel(index)} · ${kindName(ask)}</h3>
      <div class="bar" ${cssVars({ share: `${(100 * correct) / students.length}%` })}></div>
      <p class="muted small">
        ${say('{blank, plural, =0 {{correct} of {students} correct ({atOnce} at once)} other {{correct} of {students} correct ({atOnce} at once), # blank}}', { correct, students: students.length, atOnce: correctAtOnce, blank: students.length - answered })}
      </p>
      ${mistakes.slice(0, MISTAKES_SHOWN).map(({ title, students: made }) => html`<p class="mistake"><strong>${made}</strong> ${title}</p>`)}
    </div>`;
  return html`<div class="cards">${questions.map(card)}</div>`;
}
