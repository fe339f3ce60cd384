/** The pattern in any typed sequence. */
import { html, nothing } from 'lit';
import type { Classification } from '../../engine/calls/heaps';
import { examples, textField } from '../../views/controls';
import { periodVerdict } from '../../views/period-verdict';
import { scrollingTiles } from '../../views/tiles';
import { numbers } from '../../views/numbers';
import { preperiodNote, wrappedTiles } from './columns';
import { saveSvgButton, type Panel } from './panel';

const STRINGS = ['1231451671', '1123123123', '1122334455', '0123252729', '0120120120', '1112233445'] as const;
const MOST_ROWS = 12;

function picture(found: Classification): unknown {
  const { values, period: width = 10, preperiod = 0 } = found;
  const firstRow = Math.max(0, Math.floor(preperiod / width) - MOST_ROWS / 2);
  const rows = numbers(firstRow, Math.min(MOST_ROWS, Math.ceil(values.length / width) - firstRow)).map(
    (row) => values.slice(row * width, (row + 1) * width),
  );
  return scrollingTiles(wrappedTiles(rows, { from: firstRow * width, width }, found));
}

export const sequencePanel: Panel = (desk) => {
  const text = (): string => desk.element.getAttribute('sequence') ?? STRINGS[0];
  const classified = desk.compute(text, (typed, engine, options) => engine.classify(typed, options));
  const type = (sequence: string): void => desk.change({ sequence });

  return () => {
    const { value: found, error: fault } = classified;
    const { readonly, masked } = desk.element;
    const answer =
      found &&
      html`${periodVerdict(found, 'value')} ${picture(found)} ${preperiodNote(found)}
        <p class="small muted">
          A finite list fits many patterns. This is the one with the least preperiod plus period that shows
          two whole periods. In a tie, periodic comes first, then arithmetic-periodic, then sapp. Places count
          from 0.
        </p>
        ${desk.hides('controls') ? nothing : html`<p class="no-print">${saveSvgButton(desk, 'sequence')}</p>`}`;
    return html`${textField({ label: 'Digits, or numbers with commas or spaces', value: text(), rows: 2, fault, readonly, onInput: type })}
    ${
      readonly
        ? nothing
        : examples<string>(
            STRINGS.map((string) => [string, string]),
            text(),
            type,
          )
    }
    ${masked ? nothing : answer}`;
  };
};
