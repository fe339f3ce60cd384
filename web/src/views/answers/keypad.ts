/** Keys for the signs that a phone's keyboard hides or lacks. Each types plain notation. */
import { html, nothing, type TemplateResult } from 'lit';
import { say } from '../../text/say';
import { roam } from '../boards/roaming';

export interface Key {
  /** What it types, unless it has an `action`. */
  text: string;
  face?: string;
  /** What a screen reader calls it, where the face is a sign. */
  name?: string;
  action?: 'delete' | 'next';
}

const keys = (texts: string[]): Key[] => texts.map((text) => ({ text }));
const key = (text: string, face: string, name: string): Key => ({ text, face, name });

export const DIGITS = keys('0 1 2 3 4 5 6 7 8 9'.split(' '));
export const deleteKey = (): Key => ({ ...key('', '⌫', say('Delete')), action: 'delete' });
export const nextKey = (): Key => ({ ...key('', '⇥', say('Next box')), action: 'next' });
const signs = (): Key[] => [key('-', '−', say('minus')), key('/', '/', say('over'))];

export const numberKeys = (): Key[] => [...DIGITS, ...signs(), key('.', '.', say('point')), deleteKey()];

export const valueKeys = (): Key[] => [
  ...DIGITS,
  ...signs(),
  key('+-', '±', say('plus or minus')),
  deleteKey(),
  key('*', '∗', say('star')),
  key('^', '↑', say('up')),
  key('v', '↓', say('down')),
  key('{', '{', say('open brace')),
  key('|', '|', say('bar')),
  key('}', '}', say('close brace')),
  key(',', ',', say('comma')),
];

export const genusKeys = (): Key[] => [
  ...DIGITS,
  key('^', '^', say('exponents')),
  key(',', ',', say('comma')),
  deleteKey(),
];

export const smithKeys = (): Key[] => [
  ...DIGITS,
  key('∞', '∞', say('infinity')),
  key(',', ',', say('comma')),
  deleteKey(),
];

/** These belong to the notation, which no translation changes. */
const words = (...list: string[]): Key[] => list.map((word) => ({ text: ` ${word} `, face: word }));

/** For a rule such as `0, 2 mod 5, except 2`. */
export const heapSetKeys = (): Key[] => [
  ...DIGITS,
  key(', ', ',', say('comma')),
  ...words('mod', 'except'),
  deleteKey(),
];

export function formulaKeys(kind: 'formula' | 'condition', letters: string[]): Key[] {
  const pieces = [...words('where'), key('; ', ';', say('next case'))];
  return [
    ...DIGITS,
    key(' + ', '+', say('plus')),
    key(' - ', '−', say('minus')),
    key('*', '×', say('times')),
    deleteKey(),
    key('/', '/', say('over')),
    key('^', '^', say('to the power')),
    key('(', '(', say('open bracket')),
    key(')', ')', say('close bracket')),
    key(', ', ',', say('comma')),
    ...words('mod', 'xor'),
    key(' = ', '=', say('equals')),
    key(' != ', '≠', say('is not equal to')),
    key(' < ', '<', say('is less than')),
    key(' <= ', '≤', say('is at most')),
    key(' > ', '>', say('is greater than')),
    ...words('and', 'or'),
    ...keys(letters),
    ...['floor', 'min', 'max'].map((name) => ({ text: `${name}(`, face: name })),
    ...(kind === 'formula' ? pieces : words('is even', 'is odd', 'is prime', 'is a power of')),
  ];
}

/** A word or a sign of two characters goes as it came, in one press. */
const LAST_PIECE = /\s*(?:[a-z]{2,}\(?|[<>!]=|\+-|\S)?\s*$/u;

/** Presses a key at the field's caret, and gives the new text. The focus stays, so no other keyboard opens. */
export function typeInto(input: HTMLInputElement, { text, action }: Key): string {
  const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
  const from = action === 'delete' && start === end ? input.value.slice(0, start).search(LAST_PIECE) : start;
  input.setRangeText(text, from, end, 'end');
  if (input.selectionEnd === input.value.length) input.scrollLeft = input.scrollWidth;
  return input.value;
}

/** One stop for Tab, and the arrow keys go among the keys. `onPress` gets the `.keyed` box around the pad. */
export function keypad(all: Key[], onPress: (key: Key, box: Element) => void): TemplateResult {
  const button = (each: Key, index: number): TemplateResult => {
    const face = each.face ?? each.text;
    const press = ({ currentTarget }: Event): void => {
      const box = (currentTarget as Element).closest('.keyed');
      if (box) onPress(each, box);
    };
    return html`<button
      class="spot ${face.length > 2 ? 'word' : ''} ${face.length > 7 ? 'long' : ''}"
      role="button"
      tabindex=${index === 0 ? 0 : -1}
      aria-label=${each.name ?? nothing}
      @click=${press}
    >
      <span translate="no">${face}</span>
    </button>`;
  };
  return html`<div
    class="keypad no-print ${all.length === DIGITS.length + 1 ? 'digits' : ''}"
    role="toolbar"
    aria-label=${say('Keypad')}
    @keydown=${roam}
    @mousedown=${(event: Event) => event.preventDefault()}
  >
    ${all.map(button)}
  </div>`;
}
