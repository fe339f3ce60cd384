/** A class list as it was read: every row, with a tick on those that are students. */
import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { rowText, type ClassList, type Columns } from '../../state/homework/class-list';
import { widthOf } from '../../state/homework/list-shape';
import { NAME_COLUMNS, type Row } from '../../state/homework/list-table';
import { say } from '../../text/say';
import { numbers } from '../../views/numbers';

export const classTableStyles = css`
  .class-list {
    min-width: 0;
  }
  .class-list .scroll {
    max-height: 17em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .class-list table {
    min-width: 100%;
    white-space: nowrap;
  }
  .class-list .data :is(th, td) {
    max-width: 18em;
    padding: 0 0.6em;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .class-list .data th {
    width: 1%;
    color: var(--muted);
    font-weight: normal;
  }
  .class-list .typed {
    background: var(--accent-soft);
  }
  .class-list .headings td {
    font-weight: bold;
  }
`;

export function classTable(
  list: ClassList,
  typed: Columns,
  shown: number,
  onTick: (id: string, isStudent: boolean) => void,
): TemplateResult {
  const width = widthOf(list.rows);
  const columns = numbers(0, Math.min(width, NAME_COLUMNS));
  const line = (row: Row): TemplateResult => {
    const isStudent = !list.aside.has(row);
    return html`<tr class=${isStudent ? nothing : row === list.headings ? 'muted headings' : 'muted'}>
      <th scope="row">
        <label class="tick">
          <input
            type="checkbox"
            aria-label=${say('Row {number} is a student: {cells}', { number: row.number, cells: rowText(row) })}
            .checked=${live(isStudent)}
            @change=${() => onTick(row.id, !isStudent)}
          />${row.number}
        </label>
      </th>
      ${columns.map(
        (column) =>
          html`<td class=${isStudent && typed.includes(column) ? 'typed' : nothing}>
            <bdi translate="no">${row.cells[column]}</bdi>
          </td>`,
      )}
      ${width > NAME_COLUMNS ? html`<td>…</td>` : nothing}
    </tr>`;
  };
  return html`<div class="scroll" role="group" aria-label=${say('The list as it was read')} tabindex="0">
    <table class="data">
      <tbody>
        ${list.rows.filter((row, index) => index < shown || list.aside.has(row)).map(line)}
      </tbody>
    </table>
  </div>`;
}
