/** A gradebook on the page: the table, the common mistakes, and what needs a look. */
import { html, nothing, type TemplateResult } from 'lit';
import { ASIDE_REASONS, nameIn, rowText } from '../../state/homework/class-list';
import type { Gradebook, QuestionMarks, StudentMarks } from '../../state/homework/gradebook';
import type { MarkedAnswer, Notice } from '../../state/homework/marked-paper';
import type { Register } from '../../state/homework/matching';
import { attendance, candidatesNote, respeltNote } from '../../state/homework/register';
import { likeness } from '../../state/homework/student';
import type { SolvedVariant } from '../../state/homework/variants';
import { GrundyError } from '../../engine/error';
import { cssVars } from '../../views/css-vars';
import { plural } from '../../views/numbers';
import { answerLine, promptOf } from '../../views/question-text';
import { questionPicture } from '../../widgets/homework/picture';
import { keyLine } from './key-line';
import { KINDS } from './kinds';

const MISTAKES_SHOWN = 4;
/** A longer list starts folded. */
const SHORT_LIST = 8;
/** Nearly every list has some, so these start folded too. */
const NOT_STUDENTS = 'Rows of the class list that are not students';

const NOTICE_TITLES: Record<Notice['kind'], string> = {
  damaged: 'Could not be read',
  'not-marked': 'Not marked',
  'other-sheet': 'For another sheet',
  duplicate: 'Handed in more than once',
  'similar-name': 'Names that are alike',
  'changed-question': 'Answered another version',
  late: 'Late',
};

const SIGNS = {
  correct: '✓ correct',
  unsimplified: '≈ not simplified',
  incorrect: '✗ wrong',
  unreadable: '? unreadable',
  unmarked: '? not marked',
};

export const localTime = (time: string): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function markCell({ points, tries }: MarkedAnswer, outOf: number): TemplateResult {
  if (tries.length === 0) return html`<td class="muted" title="Not answered">–</td>`;
  if (points === null) return html`<td class="part small">not marked</td>`;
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
    const help = [hints > 0 && plural(hints, 'hint'), solution && 'the solution']
      .filter(Boolean)
      .join(' and ');
    return html`<li>
      <p>${variant && posed && promptOf(variant.question, posed)}</p>
      ${posed?.question.graph ? questionPicture(posed.question) : nothing}
      ${tries.map(
        ({ answer, verdict, mistake }) =>
          html`<p>
            <code>${answerLine(answer, posed)}</code>
            <span class="muted small">${SIGNS[verdict]}${mistake ? `: ${mistake.title}` : ''}</span>
          </p>`,
      )}
      <p class="muted small">${tries.length === 0 ? 'Not answered.' : ''} ${help ? `Opened ${help}.` : ''}</p>
      ${key ? html`<p class="muted small">Key: ${key}</p>` : nothing}
    </li>`;
  };
  return html`<p class="muted small">From ${source}, made ${localTime(time)} by the student’s clock.</p>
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
            <bdi>${student}</bdi>
          </button>
          ${likeness(name) === likeness(student) ? nothing : html`<bdi class="listed muted small">${name}</bdi>`}
          ${late ? html`<span class="late small">late</span>` : nothing}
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
  return html`<div class="scroll table" role="group" aria-label="Marks" tabindex="0">
    <table class="data marks" ${cssVars({ questions: questions.length })}>
      <thead>
        <tr>
          <th scope="col">Student</th>
          <th scope="col">Total of ${outOf}</th>
          ${questions.map((_, index) => html`<th scope="col">Q${index + 1}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${students.slice(0, shown).map(row)}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Mean</th>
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
      <h3>Q${index + 1} · ${KINDS[ask][0]}</h3>
      <div class="bar" ${cssVars({ share: `${(100 * correct) / students.length}%` })}></div>
      <p class="muted small">
        ${correct} of ${students.length} correct (${correctAtOnce} at
        once)${answered < students.length ? `, ${students.length - answered} blank` : ''}
      </p>
      ${mistakes.slice(0, MISTAKES_SHOWN).map(({ title, students: made }) => html`<p class="mistake"><strong>${made}</strong> ${title}</p>`)}
    </div>`;
  return html`<div class="cards">${questions.map(card)}</div>`;
}

/** `onOpen` shows a student's answers, with the choices about them. */
export function noticeLists(
  notices: Notice[],
  register?: Register,
  onOpen?: (student: string) => void,
): unknown {
  const { missing, unlisted, respelt } = attendance(register);
  const chooser = (student: string | undefined, label: string): unknown =>
    student && onOpen
      ? html`<button class="chip no-print" aria-label="${label}: ${student}" @click=${() => onOpen(student)}>
          ${label}
        </button>`
      : nothing;
  const aside = [...(register?.list.aside ?? [])].filter(([, reason]) => reason !== 'unticked');
  const line = ({ kind, source, student, message }: Notice): TemplateResult =>
    html`<bdi><strong>${student ?? source}</strong></bdi
      >${student ? ` (${source})` : ''}: ${message}
      ${kind === 'duplicate' ? chooser(student, 'Choose which counts') : nothing}`;
  const lists: [string, unknown[]][] = [
    ...Object.entries(NOTICE_TITLES).map(([kind, title]): [string, unknown[]] => [
      title,
      notices.filter((notice) => notice.kind === kind).map(line),
    ]),
    ['No hand-in', missing],
    [
      'Not on the class list',
      unlisted.map(
        (student) =>
          html`<bdi><strong>${student}</strong></bdi> ${candidatesNote(register, student)}
            ${chooser(student, 'Say who this is')}`,
      ),
    ],
    [
      'Typed differently from the class list',
      respelt.map(
        ({ student, listed }) =>
          html`<bdi><strong>${student}</strong></bdi
            >: ${respeltNote(listed)}`,
      ),
    ],
    [
      NOT_STUDENTS,
      aside.map(
        ([row, reason]) => html`Row ${row.number} (<bdi>${rowText(row)}</bdi>): ${ASIDE_REASONS[reason]}.`,
      ),
    ],
  ];
  const shown = lists
    .filter(([, items]) => items.length > 0)
    .map(
      ([title, items]) =>
        html`<details ?open=${items.length <= SHORT_LIST && title !== NOT_STUDENTS}>
          <summary>${title} (${items.length})</summary>
          <ul class="list">
            ${items.map((item) => html`<li>${item}</li>`)}
          </ul>
        </details>`,
    );
  return shown.length > 0 ? html`<div class="note warn notices">${shown}</div>` : nothing;
}
