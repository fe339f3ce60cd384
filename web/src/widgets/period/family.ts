/** The periods of a family of games as a heat map, for making conjectures. */
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Family, FamilyCell, Run } from '../../engine/calls/heaps';
import { GrundyError, type ErrorCode } from '../../engine/error';
import { textOf } from '../../text/message';
import { pattern } from '../../text/patterns';
import { currentLanguage } from '../../text/language';
import { fault, say, type Complaint } from '../../text/say';
import { choice, examples, textField } from '../../views/controls';
import { dimmed } from '../../views/dimmed';
import { faultNote } from '../../views/fault';
import type { Cell } from '../../views/keys';
import { numbers } from '../../views/numbers';
import { tilePicker, type Tile, type Tiles } from '../../views/tiles';
import type { Task } from '../base/computation';
import type { Panel } from './panel';

const FAMILIES = ['sub{1,a,b}', 'sub{a,b}', 'sub{2,4,a}', 'sub{a,b,a+b}', 'allbut{a,b}'] as const;
const EXAMPLES = FAMILIES.map((family) => [family, family] as const);
const measures = () =>
  [
    ['period', say('Period')],
    ['preperiod', say('Preperiod')],
  ] as const;
/** More tiles than this take too long to draw. */
const MOST_GAMES = 2500;

type Measure = ReturnType<typeof measures>[number][0];
type Typed = Record<'family' | 'ranges', string>;

function refuseRanges(code: ErrorCode, complaint: Complaint, text: string): never {
  throw new GrundyError({ code, ...complaint, argument: 'ranges', span: { start: 0, end: text.length } });
}

function readRanges(text: string): Run[] {
  return text.split(/[,;]/).map((part): Run => {
    const [, first, last] =
      /^\s*(?:[a-z]\s*=\s*)?(\d{1,7})\s*(?:\.\.+|[…–-]|to)\s*(\d{1,7})\s*$/i.exec(part) ?? [];
    if (Number(first) <= Number(last)) return [Number(first), Number(last)];
    return refuseRanges(
      'syntax',
      fault('family-range-unreadable', 'Write each range like 2..12, with the smaller end first.'),
      text,
    );
  });
}

const fetchFamily: Task<Typed, { family: Family; ranges: Run[] }> = async (typed, engine, options) => {
  const ranges = readRanges(typed.ranges);
  const survey = (over: Run[], maxHeap?: number): Promise<Family> =>
    engine.call('family', { family: typed.family, ranges: over, maxHeap }, options);
  // One game tells how many letters there are. A spare range adds no games.
  const { variables } = await survey(
    ranges.map(([first]) => [first, first]),
    0,
  );
  const games = ranges.slice(0, variables.length).reduce((all, [first, last]) => all * (last - first + 1), 1);
  if (games > MOST_GAMES)
    refuseRanges(
      'limit',
      fault('family-map-too-large', 'The map can show at most {most} games.', { most: MOST_GAMES }),
      typed.ranges,
    );
  return { ranges, family: await survey(ranges) };
};

function describe({ rule, said, status, ...found }: FamilyCell, masked: boolean): string {
  if (!rule || !status) return said ? textOf(said.error) : say('There is no such game.');
  if (masked) return rule;
  if (status === 'none')
    return say('{rule}: no period found up to heap {last, number}.', {
      rule,
      last: (found.searched ?? 1) - 1,
    });
  return status === 'proved'
    ? say('{rule}: proved {pattern}.', { rule, pattern: pattern(found) })
    : say('{rule}: observed, not proved, to be {pattern}.', { rule, pattern: pattern(found) });
}

/** A family with one letter is one row, and not one column. */
const gridOf = ({ variables, cells }: Family): FamilyCell[][] =>
  variables.length > 1 ? cells : [cells.flat()];

function heatMap(family: Family, ranges: Run[], measure: Measure, masked: boolean): Tiles {
  const grid = gridOf(family);
  const [down, across = ''] = family.variables.length > 1 ? family.variables : ['', ...family.variables];
  const largest = Math.max(1, ...grid.flat().map((cell) => cell[measure] ?? 0));
  const tile = (cell: FamilyCell): Tile => {
    if (masked) return { text: '' };
    const number = cell[measure];
    const look = cell.status === 'observed' ? 'dashed' : '';
    if (number === undefined) return { text: cell.status ? '–' : '', look };
    const hue = 240 - (240 * Math.log1p(number)) / Math.log1p(largest);
    return { text: `${number}${cell.status === 'proved' ? '' : '?'}`, hue, look };
  };
  return {
    description: measure === 'period' ? say('The period of each game') : say('The preperiod of each game'),
    corner: `${across} =`,
    columns: numbers(ranges[down ? 1 : 0]?.[0] ?? 0, grid[0]?.length ?? 0).map(String),
    rows: grid.map((cells, i) => ({
      label: down ? `${down} = ${(ranges[0]?.[0] ?? 0) + i}` : '',
      tiles: cells.map(tile),
    })),
  };
}

export const familyPanel: Panel = (desk) => {
  const { element } = desk;
  let cursor: Cell = [0, 0];
  const typed = (): Typed => ({
    family: element.getAttribute('family') ?? FAMILIES[0],
    ranges: element.getAttribute('ranges') ?? '2..12, 2..24',
  });
  const explored = desk.compute(typed, fetchFamily);

  const cellAt = ([row, column]: Cell): FamilyCell | undefined =>
    explored.value && gridOf(explored.value.family)[row]?.[column];
  const onChoose = (cell: Cell): void => {
    cursor = cell;
    desk.announce(describe(cellAt(cell) ?? {}, element.masked));
  };
  /** Without the choice of view there would be no way back to the map. */
  const openable = (): string | undefined =>
    element.readonly || desk.hides('modes') ? undefined : cellAt(cursor)?.rule;
  const open = (): void => {
    const rule = openable();
    if (rule) desk.open(rule);
  };
  const onKey = ({ key }: KeyboardEvent): void => {
    if (key === 'Enter') open();
  };

  const fields = (): unknown => {
    const { error } = explored;
    const field = (label: string, name: keyof Typed): unknown => {
      const mistake = (error?.argument ?? 'family') === name ? error : undefined;
      const onInput = (text: string): void => desk.change({ [name]: text });
      return html`<div class="grow">
        ${textField({ label, value: typed()[name], fault: mistake, onInput })}
      </div>`;
    };
    if (element.readonly)
      return html`<p><code>${typed().family}</code></p>
        ${faultNote(error)}`;
    return html`<div class="row fields">
        ${field(say('Family, with one or two letters'), 'family')}
        ${field(say('Ranges of the letters'), 'ranges')}
      </div>
      ${examples<string>(EXAMPLES, typed().family, (family) => desk.change({ family }))}`;
  };

  const results = (family: Family, ranges: Run[]): unknown => {
    const measure = element.getAttribute('measure') === 'preperiod' ? 'preperiod' : 'period';
    if (!cellAt(cursor)) cursor = [0, 0];
    const { masked } = element;
    const label = openable()
      ? say('The family. Arrow keys choose a game, and Enter opens it.')
      : say('The family. Arrow keys choose a game.');
    const map = (): unknown =>
      tilePicker({ ...heatMap(family, ranges, measure, masked), chosen: cursor }, { label, onChoose });
    const onMeasure = (chosen: Measure): void => desk.change({ measure: chosen });
    return html`${desk.hides('controls') ? nothing : choice(say('Show'), measures(), measure, onMeasure)}
      <div @keydown=${onKey}>${guard([family, measure, masked, cursor, label, currentLanguage()], map)}</div>
      <p class="row">
        <span class="effect">${describe(cellAt(cursor) ?? {}, masked)}</span>
        ${openable() ? html`<button class="small no-print" @click=${open}>${say('Open this game')}</button>` : nothing}
      </p>
      <p class="small muted">
        ${say('A number with ? is only observed, and – means that no period was found.')}
      </p>`;
  };

  return () => {
    // A mistake in the text leaves the last map. A new family that is slow to come must not borrow it.
    const shown = explored.kept(() => !explored.progress && explored.error?.code !== 'cancelled');
    return html`${fields()} ${dimmed(explored.stale, shown && results(shown.family, shown.ranges))}`;
  };
};
