/** A gradebook on the page: the table, the common mistakes, and what needs a look. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type {
  Gradebook,
  MarkedAnswer,
  Notice,
  QuestionMarks,
  StudentMarks,
} from '../../state/homework/gradebook';
import type { Attendance } from '../../state/homework/register';
import type { Variant } from '../../state/homework/variants';
import { GrundyError } from '../../engine/error';
import { cssVars } from '../../views/css-vars';
import { plural } from '../../views/numbers';
import { answerLine } from '../../views/question-text';
import { KINDS } from './kinds';

const MISTAKES_SHOWN = 4;
/** A longer list starts folded. */
const SHORT_LIST = 8;

const NOTICE_TITLES: Record<Notice['kind'], string> = {
  damaged: 'Could not be read',
  'other-sheet': 'For another sheet',
  duplicate: 'Handed in more than once',
  'changed-question': 'Answered an earlier version',
  'not-marked': 'Could not be marked',
};

const SIGNS = {
  correct: '✓ correct',
  unsimplified: '≈ not simplified',
  incorrect: '✗ wrong',
  unreadable: '? unreadable',
};

export const marksStyles = css`
  .drop {
    align-items: center;
    justify-content: center;
    align-self: stretch;
    padding: 1em;
    border: 0.12em dashed var(--edge);
    border-radius: var(--radius);
    text-align: center;
  }
  .drop.over {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .marks {
    width: 100%;
  }
  .marks.data :is(td, th):not(:first-child) {
    text-align: center;
  }
  .marks.data :is(td, th) {
    padding-block: 0.15em;
  }
  .marks th button {
    min-height: 1.9em;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    text-align: left;
    text-decoration: underline;
    overflow-wrap: break-word;
  }
  .marks tfoot {
    color: var(--muted);
  }
  .full {
    background: var(--green-soft);
  }
  .part {
    background: var(--mark-soft);
  }
  .none {
    background: var(--right-soft);
  }
  .script {
    padding: 0.5em 0 0.5em 2em;
    overflow-wrap: anywhere;
  }
  .script li + li {
    margin-top: 0.5em;
  }
  .bar {
    height: 0.4em;
    border-radius: 0.2em;
    background: linear-gradient(to right, var(--green) var(--share), var(--line) 0);
  }
  .question {
    gap: 0.4em;
  }
  .mistake {
    display: flex;
    gap: 0.6em;
  }
  .mistake strong {
    min-width: 2ch;
    text-align: right;
  }
`;

function markCell({ points, tries }: MarkedAnswer, outOf: number): TemplateResult {
  if (tries.length === 0) return html`<td class="muted" title="Not answered">–</td>`;
  if (points === null) return html`<td title="Could not be marked">?</td>`;
  const right = tries.some(({ verdict }) => verdict === 'correct');
  return html`<td class=${right ? 'full' : points > 0 && points < outOf ? 'part' : 'none'}>${points}</td>`;
}

/** One student's questions, with every attempt. */
export function studentScript({ answers, source, time }: StudentMarks, variants?: Variant[]): TemplateResult {
  const item = ({ tries, hints, solution }: MarkedAnswer, index: number): TemplateResult => {
    const variant = variants?.[index]?.posed;
    const posed = variant instanceof GrundyError ? undefined : variant;
    const help = [hints > 0 && plural(hints, 'hint'), solution && 'the solution']
      .filter(Boolean)
      .join(' and ');
    return html`<li>
      <p>${posed?.prompt}</p>
      ${tries.map(
        ({ answer, verdict, mistake }) =>
          html`<p>
            <code>${answerLine(answer, posed)}</code>
            <span class="muted small">${SIGNS[verdict]}${mistake ? `: ${mistake.title}` : ''}</span>
          </p>`,
      )}
      <p class="muted small">${tries.length === 0 ? 'Not answered.' : ''} ${help ? `Opened ${help}.` : ''}</p>
    </li>`;
  };
  return html`<p class="muted small">
      From ${source}, made
      ${new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })} by the student’s
      clock.
    </p>
    <ol class="script">
      ${answers.map(item)}
    </ol>`;
}

export function marksTable(
  { students, questions, outOf }: Gradebook,
  shown: number,
  open: { student?: string; script: unknown },
  onOpen: (student?: string) => void,
): TemplateResult {
  const mean = (points: (marks: StudentMarks) => number): string =>
    (students.reduce((sum, marks) => sum + points(marks), 0) / students.length).toFixed(1);
  const row = ({ student, answers, points }: StudentMarks): TemplateResult => {
    const opened = student === open.student;
    return html`<tr>
        <th scope="row">
          <button aria-expanded=${opened} @click=${() => onOpen(opened ? undefined : student)}>
            <bdi>${student}</bdi>
          </button>
        </th>
        <td><strong>${points}</strong></td>
        ${answers.map((answer, index) => markCell(answer, questions[index]?.outOf ?? 0))}
      </tr>
      ${
        opened
          ? html`<tr>
              <td colspan=${questions.length + 2}>${open.script}</td>
            </tr>`
          : nothing
      }`;
  };
  return html`<div class="scroll" role="group" aria-label="Marks" tabindex="0">
    <table class="data marks">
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
        ${correct} of ${students.length} correct (${correctAtOnce} first
        time)${answered < students.length ? `, ${students.length - answered} blank` : ''}
      </p>
      ${mistakes.slice(0, MISTAKES_SHOWN).map(({ title, students: made }) => html`<p class="mistake"><strong>${made}</strong> ${title}</p>`)}
    </div>`;
  return html`<div class="cards">${questions.map(card)}</div>`;
}

export function noticeLists(notices: Notice[], { missing, unlisted }: Attendance): unknown {
  const line = ({ source, student, message }: Notice): TemplateResult =>
    html`<bdi><strong>${student ?? source}</strong></bdi
      >${student ? ` (${source})` : ''}: ${message}`;
  const lists: [string, unknown[]][] = [
    ...Object.entries(NOTICE_TITLES).map(([kind, title]): [string, unknown[]] => [
      title,
      notices.filter((notice) => notice.kind === kind).map(line),
    ]),
    ['No hand-in', missing],
    ['Not on the class list', unlisted],
  ];
  return lists.map(([title, items]) =>
    items.length === 0
      ? nothing
      : html`<details class="note warn" ?open=${items.length <= SHORT_LIST}>
          <summary>${title} (${items.length})</summary>
          <ul class="list">
            ${items.map((item) => html`<li>${item}</li>`)}
          </ul>
        </details>`,
  );
}
