/**
 * Linked numbers in a game of one's own, each a row of counters. A move may change several, so each press
 * narrows the moves down, until one is left or the player picks one from those on offer.
 */
import { html, nothing, type TemplateResult } from 'lit';
import type { PlayMove } from '../../engine/calls/positions';
import { grouped } from '../../text/format';
import { allOf, say } from '../../text/say';
import { cssVars } from '../css-vars';
import type { Board, Scene } from './board';
import { LARGEST_DRAWN_HEAP } from './counters';
import { moveChoices, stepper, typedMove } from './inputs';
import { crowding, fewCounters, numberRow, sizeLabel, type NumberRow } from './own-counters';
import { MOST_OFFERS } from './own-number';

const MOST_ROWS = 12;
/** So few are all on offer from the start. */
const FEW_MOVES = 6;

const isList = ({ term }: Scene): boolean => term.kind === 'own_list';

const isDrawn = ({ part: { numbers }, unlisted }: Scene): boolean =>
  numbers.length > 0 && numbers.length <= MOST_ROWS && fewCounters(numbers) && unlisted.length === 0;

const letterOf = ({ own }: Scene, row: number): string | undefined => own?.letters[row];

/** A number that a `start` line adds, such as the last move, follows from the others and has no counters. */
function isHidden({ own }: Scene, row: number): boolean {
  const { letters = [], startLetters = [] } = own ?? {};
  const typed = (letter = ''): boolean => startLetters.includes(letter);
  return letters.some(typed) && !typed(letters[row]);
}

const written = (numbers: readonly string[]): string => `(${numbers.join(', ')})`;

/** The numbers of each part that a move leaves. */
function partsLeft(scene: Scene, { touch }: PlayMove): string[][] {
  const parts = [];
  for (let at = 0; at < touch.length;) {
    const length = isList(scene) ? Number(touch[at++]) : scene.part.numbers.length;
    parts.push(touch.slice(at, (at += length)));
  }
  return parts;
}

/** The new numbers, if the move can be made on the counters. */
function drawnResult(scene: Scene, move: PlayMove): number[] | undefined {
  const { numbers } = scene.part;
  const [left = [], ...more] = partsLeft(scene, move);
  const alike =
    more.length === 0 &&
    left.length === numbers.length &&
    left.some((size, row) => size !== numbers[row] && !isHidden(scene, row));
  return alike && left.every((size) => Number(size) <= LARGEST_DRAWN_HEAP) ? left.map(Number) : undefined;
}

/** The new size that has been pressed in each row. */
const picksIn = ({ draft, part }: Scene): (number | undefined)[] =>
  part.numbers.map((_, row) => (draft[`row${row}`] === undefined ? undefined : Number(draft[`row${row}`])));

interface Drawn {
  move: PlayMove;
  left: number[];
}

const fitting = (drawn: Drawn[], picks: (number | undefined)[]): Drawn[] =>
  drawn.filter(({ left }) => picks.every((pick, row) => pick === undefined || pick === left[row]));

function targetsIn(scene: Scene, drawn: Drawn[], row: number): NumberRow['targets'] {
  const picks = picksIn(scene);
  const open = fitting(drawn, picks.with(row, undefined));
  const targets: NumberRow['targets'] = new Map();
  for (const size of new Set(open.flatMap(({ left }) => left[row] ?? []))) {
    if (size === Number(scene.part.numbers[row])) continue;
    const begins = open.filter(({ left }) => left[row] === size).map(({ move }) => move);
    const held = size === picks[row];
    const press = (): void => scene.note({ [`row${row}`]: held ? undefined : String(size) });
    targets.set(size, begins.length === 1 && !held ? { move: begins[0] } : { begins, held, press });
  }
  return targets;
}

function offers(scene: Scene, moves: readonly PlayMove[]): unknown {
  const caption = (move: PlayMove): string => `→ ${allOf(partsLeft(scene, move).map(written)) || '0'}`;
  return moveChoices(scene, moves, { caption, mostButtons: MOST_OFFERS });
}

function asCounters(scene: Scene): TemplateResult {
  const { part, start, moves, aimed, latest, live } = scene;
  const results = moves.map((move) => ({ move, left: drawnResult(scene, move) }));
  const drawn = results.filter((each): each is Drawn => each.left !== undefined);
  const picks = picksIn(scene);
  const offered = picks.some((pick) => pick !== undefined)
    ? fitting(drawn, picks)
    : results.filter(({ left }) => !left || moves.length <= FEW_MOVES);
  const alike = (numbers: string[] = []): string[] => (numbers.length === part.numbers.length ? numbers : []);
  const first = alike(start.parts[0]?.numbers);
  const before = latest && partsLeft(scene, latest.move).length === 1 ? alike(latest.before.numbers) : [];
  const whole = scene.history.every(({ move }) => partsLeft(scene, move).length === 1);
  const rows = part.numbers.map((size, row) =>
    isHidden(scene, row)
      ? sizeLabel({ letter: letterOf(scene, row), size })
      : numberRow(scene, {
          letter: letterOf(scene, row),
          size,
          targets: targetsIn(scene, drawn, row),
          aimed: (aimed && drawnResult(scene, aimed)?.[row]) ?? picks[row],
          before: Number(before[row] ?? size),
          places: whole ? Number(first[row] ?? 0) : 0,
        }),
  );
  const buttons = offers(
    scene,
    offered.map(({ move }) => move),
  );
  return html`<div class="stack own">
    <div class="heaps ${crowding([...part.numbers, ...first])}" ${cssVars({ heaps: rows.length })}>
      ${rows}
    </div>
    ${live ? html`<div class="offers no-print">${buttons}</div>` : nothing}
  </div>`;
}

/** A field for each number. One that is left empty stays as it is. */
function typed(scene: Scene): unknown {
  const { numbers } = scene.part;
  const labels = numbers.map((_, row) => letterOf(scene, row) ?? say('Number {place}', { place: row + 1 }));
  return typedMove(scene, 0, labels, (texts) => [
    ...(isList(scene) ? [numbers.length] : []),
    ...texts.map((text, row) => text || (numbers[row] ?? '')),
  ]);
}

const asNumbers = (scene: Scene): TemplateResult =>
  html`<div class="stack written own">
    <b class="number">${written(scene.part.numbers)}</b>
    ${scene.unlisted.length > 0 ? typed(scene) : offers(scene, scene.moves)}
  </div>`;

const draw = (scene: Scene): TemplateResult => (isDrawn(scene) ? asCounters(scene) : asNumbers(scene));

function edit(scene: Scene, replace: (text: string) => void, picture: Board['draw']): unknown {
  // Hidden numbers are not the player's to set.
  if (scene.own?.startLetters) return undefined;
  const { numbers } = scene.part;
  const write = (sizes: string[]): void => replace(`${scene.term.name}(${sizes.join()})`);
  const resize = (size: string, row: number): TemplateResult => {
    const name = letterOf(scene, row) ?? say('Number {place}', { place: row + 1 });
    const words = {
      fewer: say('Lower {name}', { name }),
      more: say('Raise {name}', { name }),
      caption: `${name} = ${grouped(size)}`,
    };
    const step = (by: number): void => write(numbers.with(row, String(BigInt(size) + BigInt(by))));
    return stepper(words, 0, [size === '0' ? 0 : -1, 1], step);
  };
  const length = {
    fewer: say('Fewer numbers'),
    more: say('More numbers'),
    caption: say('Numbers: {count}', { count: numbers.length }),
  };
  const recount = (to: number): void => write([...numbers, '1'].slice(0, to));
  return html`<div class="board">${picture({ ...scene, live: false })}</div>
    <div class="row">${numbers.slice(0, MOST_ROWS).map(resize)}</div>
    ${isList(scene) ? stepper(length, numbers.length, [1, MOST_ROWS], recount) : nothing}`;
}

export const tupleEditor =
  (picture: Board['draw']): Board['edit'] =>
  (scene, replace) =>
    edit(scene, replace, picture);

export const ownTuple: Board = {
  draw,
  hint(scene) {
    if (scene.unlisted.length > 0) return say('Type the numbers that change.');
    if (picksIn(scene).some((pick) => pick !== undefined))
      return say('Now choose what to leave, or press a number in another row.');
    return isDrawn(scene) && scene.moves.some((move) => drawnResult(scene, move))
      ? say('Press a number to change its row by that many.')
      : say('Choose what to leave.');
  },
  edit: tupleEditor(draw),
};
