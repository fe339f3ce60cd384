/** What the teacher decides on the marks page: which hand-in counts, whose it is, and where its points go. */
import { html, nothing } from 'lit';
import { labelOf, rowText, type ListChoices } from '../../state/homework/class-list';
import type { Gradebook, StudentMarks } from '../../state/homework/gradebook';
import { widthOf } from '../../state/homework/list-shape';
import type { Register } from '../../state/homework/matching';
import { layoutOf, platformWarnings, pointsHeading } from '../../state/homework/platform-file';
import type { Sheet } from '../../state/homework/sheet';
import { studentKey } from '../../state/homework/student';
import { select } from '../../views/controls';
import { numbers, plural } from '../../views/numbers';
import { localTime } from './marks-views';

export function handInChoice(marks: StudentMarks, onChoose: (id: string) => void): unknown {
  const distinct = new Map([...marks.others, marks].map((paper) => [paper.id, paper]));
  const options = [...distinct.values()]
    .sort((a, b) => b.time.localeCompare(a.time) || a.id.localeCompare(b.id))
    .map(
      ({ id, time, late, points, source }) =>
        [id, `${plural(points, 'point')}, ${localTime(time)}${late ? ', late' : ''}: ${source}`] as const,
    );
  return options.length > 1 ? select('The hand-in that counts', options, marks.id, onChoose) : nothing;
}

export function rowChoice(
  { list, rowOf }: Register,
  student: string,
  onChoose: (choices: ListChoices) => void,
): unknown {
  const rows = list.students.map((row) => [row.id, `${rowText(row)} (row ${row.number})`] as const);
  return select(
    'Who this is on the class list',
    [['', 'Nobody'], ...rows],
    rowOf.get(student)?.id ?? '',
    (id) => {
      const others = Object.entries(list.choices.matches ?? {}).filter(([, other]) => !id || other !== id);
      onChoose({ matches: Object.fromEntries([...others, [studentKey(student), id]]) });
    },
  );
}

export function gradebookPanel(
  sheet: Sheet,
  gradebook: Gradebook,
  register: Register,
  onChoose: (choices: ListChoices) => void,
  button: unknown,
): unknown {
  const { list, rowOf } = register;
  const { kept, into } = layoutOf(register, sheet);
  const labels = numbers(0, widthOf(list.rows)).map((column) => labelOf(list, [column]));
  const options = labels.map((label) => [label, label] as const);
  const targets = [['', `A new column, “${pointsHeading(sheet)}”`] as const, ...options.slice(kept)];
  return html`<div class="panel stack no-print">
    <p>
      Your class list, with points out of ${gradebook.outOf} for ${rowOf.size} of its
      ${plural(list.students.length, 'student')}. Import it in Canvas, or in Moodle, where you match students
      by their email address or ID number.
    </p>
    <div class="columns">
      ${select('Keep the columns up to', options, labels[kept - 1] ?? '', (keep) => onChoose({ keep }))}
      ${select('Put the points in', targets, labels[into ?? -1] ?? '', (label) => onChoose({ into: label, intoFor: sheet.id }))}
    </div>
    ${platformWarnings(gradebook, register).map((warning) => html`<p class="note warn">${warning}</p>`)}
    <p>${button}</p>
  </div>`;
}
