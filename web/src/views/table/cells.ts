/** A table of values that is small enough to have a number or a letter in each cell. */
import { html, nothing, type TemplateResult } from 'lit';
import { say } from '../../text/say';
import { cssVars } from '../css-vars';
import { numbers } from '../numbers';
import { spoken, typeset } from '../typeset';
import { positionAt, written, type At } from './frame';
import { entryAt, hueScale, isWrong, optionMarks, type Entry, type TablePicture } from './picture';

export const LARGEST_WITH_TEXT = 24;
const LONGEST_NAME = 4;

function textOf({ outcome, nimber, name }: Entry): string {
  const shown = name ? typeset(name) : '';
  return String(nimber ?? (shown && shown.length <= LONGEST_NAME ? shown : (outcome ?? '')));
}

/** A cell as a screen reader says it. */
export function cellWords(picture: TablePicture, at: At): string {
  const entry = entryAt(picture, at);
  const position = written(at);
  const value = entry?.name ? spoken(entry.name) : entry && textOf(entry);
  if (!entry) return position;
  if (!value) return say('{position}: no position', { position });
  return isWrong(picture, at)
    ? say('{position}: {value}, against the guess', { position, value })
    : `${position}: ${value}`;
}

export function cellRows(picture: TablePicture): TemplateResult[] {
  const { frame, chosen } = picture;
  const hue = hueScale(picture);
  const marks = optionMarks(picture);
  const cell = (at: At): TemplateResult => {
    const entry = entryAt(picture, at);
    const selected = at.join() === chosen.join();
    const text = entry ? textOf(entry) : selected && picture.revealed ? '?' : '';
    const kind = entry ? `is-${entry.outcome ?? 'none'}` : '';
    const look = `${hue(entry?.nimber) ? 'hued' : ''} ${isWrong(picture, at) ? 'wrong' : ''}`;
    return html`<div
      role="gridcell"
      id=${selected ? 'chosen' : nothing}
      class="${kind} ${look} ${marks.get(at.join()) ?? ''}"
      data-at=${at.join()}
      aria-label=${cellWords(picture, at)}
      aria-selected=${selected}
      ${cssVars({ hue: hue(entry?.nimber) ?? 0, letters: Math.max(2, text.length) })}
    >
      ${text}
    </div>`;
  };
  const places = numbers(0, frame.side);
  const row = (index: number): TemplateResult =>
    html`<div role="row">${places.map((column) => cell(positionAt(frame, [index, column])))}</div>`;
  return places.map(row);
}
