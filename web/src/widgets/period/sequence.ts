/** The pattern in any typed sequence. */
import { html, nothing } from 'lit';
import type { Values } from '../../engine/calls/common';
import type { Classification } from '../../engine/calls/heaps';
import { say } from '../../text/say';
import { examples, textField } from '../../views/controls';
import { dimmed } from '../../views/dimmed';
import { numbers } from '../../views/numbers';
import { periodVerdict } from '../../views/period-verdict';
import { scrollingTiles } from '../../views/tiles';
import { preperiodNote, wrappedTiles } from './columns';
import type { Panel } from './panel';

const STRINGS = ['1231451671', '1123123123', '1122334455', '0123252729', '0120120120', '1112233445'] as const;
const EXAMPLES = STRINGS.map((string) => [string, string] as const);
const MOST_ROWS = 12;

function picture(values: Values, found?: Classification): unknown {
  const { period: width = 10, preperiod = 0 } = found ?? {};
  const firstRow = Math.max(0, Math.floor(preperiod / width) - MOST_ROWS / 2);
  const rows = numbers(firstRow, Math.min(MOST_ROWS, Math.ceil(values.length / width) - firstRow)).map(
    (row) => values.slice(row * width, (row + 1) * width),
  );
  return scrollingTiles(wrappedTiles(rows, { from: firstRow * width, width }, found));
}

function answer(found: Classification): unknown {
  return html`${periodVerdict(found, 'place')} ${picture(found.values, found)} ${preperiodNote(found)}
    <p class="small muted">
      ${say('A finite list fits many patterns. The one that is chosen has the least preperiod plus period, among those that show two whole periods. In a tie, periodic comes first, then arithmetic-periodic, then sapp (split: some columns repeat, and the others rise).')}
    </p>`;
}

export const sequencePanel: Panel = (desk) => {
  const text = (): string => desk.element.getAttribute('sequence') ?? STRINGS[0];
  const classified = desk.compute(text, (typed, engine, options) => engine.classify(typed, options));
  const onInput = (sequence: string): void => desk.change({ sequence });

  return () => {
    const { value: found, error: fault } = classified;
    const { readonly, masked } = desk.element;
    const label = say('Digits, or numbers with commas or spaces');
    return html`${textField({ label, value: text(), rows: 2, fault, readonly, onInput })}
    ${readonly ? nothing : examples<string>(EXAMPLES, text(), onInput)}
    ${dimmed(classified.stale, found && (masked ? picture(found.values) : answer(found)))}`;
  };
};
