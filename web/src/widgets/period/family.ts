/** The periods of a family of games as a heat map, for making conjectures. */
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Family, FamilyCell, Run } from '../../engine/calls/heaps';
import { GrundyError } from '../../engine/error';
import { choice, examples, textField } from '../../views/controls';
import { faultNote } from '../../views/fault';
import { pattern } from '../../views/period-verdict';
import { tiles, type Tile } from '../../views/tiles';
import { numbers } from '../../views/numbers';
import { saveSvgButton, type Panel } from './panel';

const FAMILIES = ['sub{1,a,b}', 'sub{a,b}', 'sub{2,4,a}', 'sub{a,b,a+b}', 'allbut{a,b}'] as const;
const MEASURES = [
  ['period', 'Period'],
  ['preperiod', 'Preperiod'],
] as const;
const ARROWS: Record<string, Run> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** More tiles than this take too long to draw. */
const MOST_GAMES = 2500;

type Measure = (typeof MEASURES)[number][0];

function readRanges(text: string): Run[] {
  const fail = (code: 'syntax' | 'limit', message: string): never => {
    throw new GrundyError({ code, message, argument: 'ranges', span: { start: 0, end: text.length } });
  };
  const ranges = text.split(/[,;]/).map((part): Run => {
    const [, first, last] =
      /^\s*(?:[a-z]\s*=\s*)?(\d{1,7})\s*(?:\.\.+|[…–-]|to)\s*(\d{1,7})\s*$/i.exec(part) ?? [];
    return first && last ? [Number(first), Number(last)] : fail('syntax', 'Write each range like 2..12.');
  });
  const games = ranges.reduce((product, [first, last]) => product * (last - first + 1), 1);
  return games > MOST_GAMES ? fail('limit', `The map can show at most ${MOST_GAMES} games.`) : ranges;
}

function describe({ rule, error, status, ...found }: FamilyCell): string {
  if (!rule || !status) return error ?? 'There is no such game.';
  if (status === 'none') return `${rule}: no period found in ${found.searched ?? 0} heaps.`;
  return `${rule}: ${status === 'proved' ? 'proved' : 'observed, not proved:'} ${pattern(found)}.`;
}

/** A family with one letter is one row, and not one column. */
const gridOf = ({ variables, cells }: Family): FamilyCell[][] =>
  variables.length > 1 ? cells : [cells.flat()];

function heatMap(family: Family, ranges: Run[], measure: Measure, [row, column]: Run): unknown {
  const grid = gridOf(family);
  const [down, across = ''] = family.variables.length > 1 ? family.variables : ['', ...family.variables];
  const largest = Math.max(1, ...grid.flat().map((cell) => cell[measure] ?? 0));
  const tile = (cell: FamilyCell, chosen: boolean): Tile => {
    const number = cell[measure];
    const look = chosen ? 'ringed' : cell.status === 'observed' ? 'dashed' : '';
    if (number === undefined) return { text: cell.status ? '–' : '', look };
    const hue = 240 - (240 * Math.log1p(number)) / Math.log1p(largest);
    return { text: `${number}${cell.status === 'proved' ? '' : '?'}`, hue, look };
  };
  return tiles({
    description: `The ${measure} of each game`,
    corner: `${across} =`,
    columns: numbers(ranges[down ? 1 : 0]?.[0] ?? 0, grid[0]?.length ?? 0).map(String),
    rows: grid.map((cells, i) => ({
      label: down ? `${down} = ${(ranges[0]?.[0] ?? 0) + i}` : '',
      tiles: cells.map((cell, j) => tile(cell, i === row && j === column)),
    })),
  });
}

export const familyPanel: Panel = (desk) => {
  const { element } = desk;
  let cursor: Run = [0, 0];
  const typed = (): { family: string; ranges: string } => ({
    family: element.getAttribute('family') ?? FAMILIES[0],
    ranges: element.getAttribute('ranges') ?? '2..12, 2..24',
  });
  const explored = desk.compute(typed, async ({ family, ranges: text }, engine, options) => {
    const ranges = readRanges(text);
    return { ranges, family: await engine.call('family', { family, ranges }, options) };
  });

  const cellAt = ([row, column]: Run): FamilyCell | undefined =>
    explored.value && gridOf(explored.value.family)[row]?.[column];
  const open = (): void => {
    const rule = cellAt(cursor)?.rule;
    if (rule) desk.change({ rule, mode: null, width: null, from: null, range: null, 'max-heap': null });
  };
  const onKey = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (event.key === 'Enter') open();
    if (!arrow) return;
    event.preventDefault();
    const next: Run = [cursor[0] + arrow[0], cursor[1] + arrow[1]];
    const cell = cellAt(next);
    if (!cell) return;
    cursor = next;
    desk.announce(describe(cell));
    element.shadowRoot
      ?.querySelector(`[data-row="${next[0]}"] [data-column="${next[1]}"]`)
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  };
  const onClick = ({ target }: Event): void => {
    const tile = (target as Element).closest<SVGElement>('[data-column]');
    if (!tile) return;
    cursor = [Number(tile.parentElement?.dataset.row), Number(tile.dataset.column)];
    open();
  };

  const fields = (): unknown => {
    const { error } = explored;
    const field = (label: string, name: 'family' | 'ranges'): unknown => {
      const fault = (error?.argument ?? 'family') === name ? error : undefined;
      const onInput = (text: string): void => desk.change({ [name]: text });
      return html`<div class="grow">${textField({ label, value: typed()[name], fault, onInput })}</div>`;
    };
    if (element.readonly)
      return html`<p><code>${typed().family}</code></p>
        ${faultNote(error)}`;
    return html`<div class="row fields">
        ${field('Family, with one or two letters', 'family')} ${field('Ranges of the letters', 'ranges')}
      </div>
      ${examples<string>(
        FAMILIES.map((family) => [family, family]),
        typed().family,
        (family) => desk.change({ family }),
      )}`;
  };

  return () => {
    if (!explored.value) return fields();
    const { family, ranges } = explored.value;
    const measure = element.getAttribute('measure') === 'preperiod' ? 'preperiod' : 'period';
    if (!cellAt(cursor)) cursor = [0, 0];
    const controls = html`<div class="row no-print">
      ${choice<Measure>('Show', MEASURES, measure, (chosen) => desk.change({ measure: chosen }))}
      ${saveSvgButton(desk, 'family')}
    </div>`;
    return html`${fields()}
      <div
        class="scroll map"
        role="application"
        tabindex="0"
        aria-label="The family. Arrow keys choose a game, and Enter opens it."
        @keydown=${onKey}
        @click=${onClick}
      >
        ${guard([family, measure, cursor], () => heatMap(family, ranges, measure, cursor))}
      </div>
      <p>${describe(cellAt(cursor) ?? {})}</p>
      <p class="small muted">
        Choose a cell to open its game. A number with ? is only observed, and – means that no period was
        found.
      </p>
      ${desk.hides('controls') ? nothing : controls}`;
  };
};
