/** A gradebook on the page: the table, one student's answers, and the common mistakes. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Ask } from '../../engine/calls/homework';
import { nameIn } from '../../state/homework/class-list';
import {
  totalOf,
  type Gradebook,
  type QuestionMarks,
  type StudentMarks,
} from '../../state/homework/gradebook';
import { questionLabel, type MarkedAnswer } from '../../state/homework/marked-paper';
import type { Register } from '../../state/homework/matching';

import { likeness } from '../../state/homework/student';
import type { SolvedVariant, Variant } from '../../state/homework/variants';
import { isWritten } from '../../state/homework/work';
import { GrundyError } from '../../engine/error';
import { paragraph, say } from '../../text/say';
import { answerText } from '../../views/answers/worded';
import { cssVars } from '../../views/css-vars';
import { briefInstant } from '../../views/instant';
import { askedView, keyView } from './key-line';
import { kindName } from './kinds';

const MISTAKES_SHOWN = 4;

const VERDICTS = {
  correct: () => say('✓ correct'),
  unsimplified: () => say('≈ not simplified'),
  incorrect: () => say('✗ wrong'),
  unreadable: () => say('? unreadable'),
  unmarked: () => say('? not marked'),
};

function markCell({ points, tries, byHand }: MarkedAnswer, outOf: number): TemplateResult {
  if (tries.length === 0) return html`<td class="muted" title=${say('Not answered')}>–</td>`;
  if (points === null) return html`<td class="part small">${say('not marked')}</td>`;
  const right = tries.some(({ verdict }) => verdict === 'correct') || (byHand && points === outOf);
  return html`<td class=${right ? 'full' : points > 0 && points < outOf ? 'part' : 'none'}>${points}</td>`;
}

export function attemptView(
  { answer, verdict, mistake }: MarkedAnswer['tries'][number],
  ask?: Ask,
  variant?: Variant,
): TemplateResult {
  if (ask === 'written') return html`<p class="written" dir="auto" data-content>${answer}</p>`;
  const posed = variant?.posed instanceof GrundyError ? undefined : variant?.posed;
  // Only in a game does one line lead to the next.
  const line = answerText(ask === 'play' ? answer : answer.replaceAll('\n', '; '), posed);
  return html`<p>
    <code>${line}</code>
    <span class="muted small">${VERDICTS[verdict]()}${mistake ? `: ${mistake.title}` : ''}</span>
  </p>`;
}

/** One student's questions, with every attempt, and the key where none was right. */
export function studentScript(
  { answers, source, time }: StudentMarks,
  questions: QuestionMarks[],
  variants?: SolvedVariant[],
): TemplateResult {
  const item = ({ tries, hints, solution, byHand }: MarkedAnswer, index: number): TemplateResult => {
    const variant = variants?.[index];
    const { label = '', ask, outOf = 0 } = questions[index] ?? {};
    const isRight = tries.some(({ verdict }) => verdict === 'correct');
    const given =
      byHand?.given === undefined
        ? nothing
        : html`<strong
            >${say('Marked by hand: {points} of {outOf}.', { points: byHand.given, outOf })}</strong
          >`;
    const help = solution
      ? say(
          '{hints, plural, =0 {Opened the solution.} one {Opened # hint and the solution.} other {Opened # hints and the solution.}}',
          { hints },
        )
      : hints > 0 && say('Opened {hints, plural, one {# hint} other {# hints}}.', { hints });
    return html`<li>
      <strong class="numeral" translate="no">${label}</strong>
      ${variant && askedView(variant)} ${tries.map((each) => attemptView(each, ask, variant))}
      ${byHand ? html`<p>${given} <span dir="auto" data-content>${byHand.comment}</span></p>` : nothing}
      <p class="muted small">${paragraph(tries.length === 0 && say('Not answered.'), help)}</p>
      ${variant && !isRight ? keyView(variant, true) : nothing}
    </li>`;
  };
  return html`<p class="muted small">
      ${say('From {source}, made {time} by the student’s clock.', { source, time: briefInstant(time) })}
    </p>
    <ol class="numbered">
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
  const mean = (points: (marks: StudentMarks) => number | null | undefined): string => {
    const sum = students.reduce((before, marks) => before + (points(marks) ?? NaN), 0);
    return isNaN(sum) ? '–' : (sum / students.length).toFixed(1);
  };
  const row = ({ student, answers, points, final, late }: StudentMarks): TemplateResult => {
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
        <td>
          ${final ? html`<strong>${points}</strong>` : html`<span class="small">${totalOf({ points, final })}</span>`}
        </td>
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
          ${questions.map(({ label }) => html`<th scope="col">${questionLabel(label)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${students.slice(0, shown).map(row)}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">${say('Mean')}</th>
          <td>${mean(({ points, final }) => (final ? points : null))}</td>
          ${questions.map((_, index) => html`<td>${mean(({ answers }) => answers[index]?.points)}</td>`)}
        </tr>
      </tfoot>
    </table>
  </div>`;
}

export function commonMistakes({ questions, students }: Gradebook): TemplateResult {
  const card = ({ label, ask, answered, correct, correctAtOnce, mistakes }: QuestionMarks): TemplateResult =>
    html`<div class="panel stack question">
      <h3>${questionLabel(label)} · ${kindName(ask)}</h3>
      <div class="bar" ${cssVars({ share: `${(100 * correct) / students.length}%` })}></div>
      <p class="muted small">
        ${say('{blank, plural, =0 {{correct} of {students} correct ({atOnce} at once)} other {{correct} of {students} correct ({atOnce} at once), # blank}}', { correct, students: students.length, atOnce: correctAtOnce, blank: students.length - answered })}
      </p>
      ${mistakes.slice(0, MISTAKES_SHOWN).map(({ title, students: made }) => html`<p class="mistake"><strong>${made}</strong> ${title}</p>`)}
    </div>`;
  return html`<div class="cards">${questions.filter((each) => !isWritten(each)).map(card)}</div>`;
}
