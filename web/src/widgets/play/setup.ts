/** The choices before a game: which position, against whom, on which side, and who starts. */
import { html, nothing, type TemplateResult } from 'lit';
import { say } from '../../text/say';
import { choice, select, tick, type Choices } from '../../views/controls';
import { shelves, type Exhibit } from '../../views/gallery-games';
import type { Changes } from '../base/widget';
import { other } from './game';
import { writeHandovers, type Seats } from './seats';

export const OPENING = 'sub{1,2}(10) + sub{2,3}(6)';

const sums = (): Choices<string> => [
  [OPENING, say('Two subtraction games')],
  ['nim(1,2,3,4,5,6)', say('Nim on heaps 1 to 6')],
  ['nim(1000,2024,777)', say('Nim on large heaps')],
  ['{2|-1} + {1|0} + *2', say('Values')],
];

const exhibits = (): Exhibit[] => shelves().flatMap(({ games }) => games);

const asChoices = (games: Exhibit[]): Choices<string> =>
  games.map(({ position, title }) => [position, title]);

/** What may be added to a sum. */
export const exampleGames = (): Choices<string> => [
  ...sums(),
  ...asChoices(exhibits().filter(({ misere }) => !misere)),
];

const opponents = () =>
  [
    ['perfect', say('Perfect')],
    ['fallible', say('Fallible')],
    ['friend', say('A friend')],
  ] as const;
const sideChoices = () =>
  [
    ['left', say('Left')],
    ['right', say('Right')],
  ] as const;
const turnChoices = () =>
  [
    ['first', say('First')],
    ['second', say('Second')],
  ] as const;

const labelled = (label: string, control: unknown): TemplateResult =>
  html`<div class="field"><span class="label" aria-hidden="true">${label}</span>${control}</div>`;

export function examplePicker(
  position: string,
  misere: boolean,
  change: (changes: Changes) => void,
): unknown {
  const isMisere = (example: string): boolean =>
    exhibits().some((game) => game.position === example && game.misere);
  const listed = exampleGames().some(([example]) => example === position) || (misere && isMisere(position));
  return select(
    say('Game'),
    listed ? sums() : [['', say('Your own position')], ...sums()],
    listed ? position : '',
    (example) => change({ position: example, moves: null, misere: isMisere(example) }),
    shelves().map(({ title, games }) => [title, asChoices(games)]),
  );
}

export const misereTick = (misere: boolean, change: (changes: Changes) => void): TemplateResult =>
  tick(say('Misère: the last move loses'), misere, (on) => change({ misere: on, moves: null }));

export function setupPanel(
  { opponent, side, first, handovers = [] }: Seats,
  played: number,
  { impartial, misere, switchable }: Record<'impartial' | 'misere' | 'switchable', boolean>,
  change: (changes: Changes) => void,
): TemplateResult {
  const restart = (changes: Changes): void => change({ ...changes, moves: null });
  const group = <Value extends string>(
    label: string,
    choices: Choices<Value>,
    current: Value,
    onChoose: (value: Value) => void,
  ): TemplateResult => labelled(label, choice(label, choices, current, onChoose));
  const seat = (chosen: Seats['opponent']): void => {
    const passes = (chosen === 'friend' || opponent === 'friend') && played + handovers.length > 0;
    change({
      opponent: chosen,
      ...(passes && { handovers: writeHandovers([...handovers, played], played) }),
    });
  };
  const sides = group(say('You are'), sideChoices(), side, (chosen) => restart({ side: chosen }));
  const turns = group(say('You move'), turnChoices(), first === side ? 'first' : 'second', (turn) =>
    restart({ turn }),
  );
  const starter = group(say('Who starts'), sideChoices(), first, (chosen) =>
    restart({ turn: chosen === other(side) ? 'second' : 'first' }),
  );
  return html`<div class="row setup no-print">
    ${group(say('Opponent'), opponents(), opponent, seat)}
    ${impartial ? nothing : opponent === 'friend' ? starter : sides}
    ${opponent === 'friend' ? nothing : turns}
    ${switchable && (impartial || misere) ? misereTick(misere, change) : nothing}
  </div>`;
}
