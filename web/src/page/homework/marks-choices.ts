/** What the teacher decides on the marks page: which hand-in counts, whose it is, and where its points go. */
import { html, nothing } from 'lit';
import { columnName, labelOf, rowText, type ListChoices } from '../../state/homework/class-list';
import type { Gradebook, StudentMarks } from '../../state/homework/gradebook';
import { widthOf } from '../../state/homework/list-shape';
import type { Register } from '../../state/homework/matching';
import { layoutOf, platformWarnings, pointsHeading } from '../../state/homework/platform-file';
import type { Sheet } from '../../state/homework/sheet';
import { studentKey } from '../../state/homework/student';
import { say } from '../../text/say';
import { select } from '../../views/controls';
import { briefInstant } from '../../views/instant';
import { numbers } from '../../views/numbers';

export function handInChoice(marks: StudentMarks, onChoose: (id: string) => void): unknown {
  const distinct = new Map([...marks.others, marks].map((paper) => [paper.id, paper]));
  const options = [...distinct.values()]
    .sort((a, b) => b.time.localeCompare(a.time) || a.id.localeCompare(b.id))
    .map(({ id, time, late, points, final, source }) => {
      const args = { points, time: briefInstant(time), source };
      const label = !final
        ? say('Not fully marked, {time}: {source}', args)
        : late
          ? say('{points, plural, one {# point} other {# points}}, {time}, late: {source}', args)
          : say('{points, plural, one {# point} other {# points}}, {time}: {source}', args);
      return [id, label] as const;
    });
  return options.length > 1 ? select(say('The hand-in that counts'), options, marks.id, onChoose) : nothing;
}

export function rowChoice(
  { list, rowOf }: Register,
  student: string,
  onChoose: (choices: ListChoices) => void,
): unknown {
  const rows = list.students.map(
    (row) => [row.id, say('{cells} (row {number})', { cells: rowText(row), number: row.number })] as const,
  );
  return select(
    say('Who this is on the class list'),
    [['', say('Nobody')], ...rows],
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
  const options = numbers(0, widthOf(list.rows)).map(
    (column) => [labelOf(list, [column]), columnName(list, [column])] as const,
  );
  const marked = gradebook.students.filter(({ student, final }) => final && rowOf.has(student)).length;
  const targets = [
    ['', say('A new column, “{heading}”', { heading: pointsHeading(sheet) })] as const,
    ...options.slice(kept),
  ];
  return html`<div class="panel stack no-print">
    <p>
      ${say('Your class list, with points out of {outOf} for {marked} of its {students, plural, one {# student} other {# students}}. ' + 'Import it in Canvas, or in Moodle, where you match students by their email address or ID number.', { outOf: gradebook.outOf, marked, students: list.students.length })}
    </p>
    <div class="columns">
      ${select(say('Keep the columns up to'), options, options[kept - 1]?.[0] ?? '', (keep) => onChoose({ keep }))}
      ${select(say('Put the points in'), targets, options[into ?? -1]?.[0] ?? '', (label) => onChoose({ into: label, intoFor: sheet.id }))}
    </div>
    ${platformWarnings(gradebook, register).map((warning) => html`<p class="note warn">${warning}</p>`)}
    <p>${button}</p>
  </div>`;
}
