/** Gives a question the control that the engine names for it, with the button that sends the answer. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Marking, Posed } from '../../engine/calls/homework';
import type { Message } from '../../text/message';
import { say } from '../../text/say';
import { answerCells, type Cells } from '../../views/answers/cells';
import { choiceButtons, isChosen } from '../../views/answers/choices';
import type { AnswerField } from '../../views/answers/field';
import {
  formulaKeys,
  genusKeys,
  heapSetKeys,
  numberKeys,
  smithKeys,
  valueKeys,
  type Key,
} from '../../views/answers/keypad';
import { answerBox, writtenAnswer } from '../../views/answers/typed';
import { rich, told } from '../../views/sentences';

/** The controls that draw boards or graphs. Each is fetched when a question needs it. */
export const BOARDS: Record<'move' | 'positions' | 'labels', () => Promise<unknown>> = {
  move: () => import('./boards/move'),
  positions: () => import('./boards/position'),
  labels: () => import('./boards/labels'),
};

export function boardOf({ control, question }: Posed): keyof typeof BOARDS | undefined {
  if (question.hidden) return undefined;
  if (control?.kind === 'move' || control?.kind === 'positions') return control.kind;
  if (question.ask === 'example') return 'positions';
  return control?.kind === 'cells' && question.graph ? 'labels' : undefined;
}

/** Where the student is in the control, which is no part of the work. */
export interface Place {
  /** Set once the student has chosen between typing and pointing. */
  typing?: boolean;
  cell?: number;
}

export interface Answering {
  posed: Posed;
  field: AnswerField;
  /** Whether the question's board is wanted, and has been fetched. */
  board: 'none' | 'coming' | 'ready';
  marking?: Marking;
  /** How the engine reads the draft. */
  reading?: Message;
  place: Place;
  onPlace: (place: Place) => void;
}

function sendButton({ field, posed }: Answering): unknown {
  // The second tap of a pair may land here when the page has shifted under the first.
  const send = ({ detail }: MouseEvent): void => {
    if (detail < 2) field.onEnter();
  };
  const label = posed.control?.kind === 'written' ? say('Save') : say('Check');
  return field.readonly ? nothing : html`<button class="primary no-print" @click=${send}>${label}</button>`;
}

const advice = ({ field }: Answering, words: unknown): unknown =>
  field.readonly ? nothing : html`<p class="muted small">${words}</p>`;

function preview({ field, reading }: Answering): unknown {
  const words = reading ? rich('Read as: <b>{reading}</b>', { reading: told(reading) }) : nothing;
  return field.readonly ? nothing : html`<p class="reading" aria-live="polite">${words}</p>`;
}

const ending = (answering: Answering, words: unknown, more?: unknown): TemplateResult =>
  html`${advice(answering, words)}
    <div class="row" ?hidden=${answering.field.readonly}>${sendButton(answering)}${more}</div>`;

function keysFor({ control, question }: Posed): Key[] | undefined {
  if (question.ask === 'genus') return genusKeys();
  if (question.ask === 'p-positions') return heapSetKeys();
  if (control?.kind === 'formula' || control?.kind === 'condition')
    return formulaKeys(control.kind, control.letters);
  if (control?.kind === 'number' && !control.whole) return numberKeys();
  return control?.kind === 'value' ? valueKeys() : undefined;
}

function line(answering: Answering): TemplateResult {
  const { field, posed } = answering;
  const { control } = posed;
  // A field would run the lines of a list of moves together.
  const box = answerBox(
    { ...field, value: field.value.replaceAll('\n', '; ') },
    {
      keys: keysFor(posed),
      inputMode: control?.kind === 'number' && control.whole ? 'numeric' : undefined,
      beside: sendButton(answering),
      preview: preview(answering),
    },
  );
  const ups = control?.kind === 'value' && /\d\s*[\^v↑↓]/.test(field.value);
  const words = ups ? say('3↑ means 3 + ↑. For three ups, write ↑↑↑ or 3·↑.') : told(posed.said.wanted);
  return html`${box}${advice(answering, words)}`;
}

/** A control with no field in it, and the way from it to a field and back. */
function pointedOrTyped(
  answering: Answering,
  pointed: unknown,
  words: unknown,
  shows = true,
): TemplateResult {
  const { field, place, onPlace } = answering;
  const typing = field.readonly ? !shows : (place.typing ?? !shows);
  const toggle = html`<button class="chip no-print way" @click=${() => onPlace({ typing: !typing })}>
    ${typing ? say('Point instead') : say('Type instead')}
  </button>`;
  const typed = (): unknown =>
    line({
      ...answering,
      field: {
        ...field,
        onInput: (value) => {
          onPlace({ typing });
          field.onInput(value);
        },
      },
    });
  return typing
    ? html`${pointed}${typed()}${field.readonly ? nothing : html`<p>${toggle}</p>`}`
    : html`${pointed}${ending(answering, words, toggle)}`;
}

function filling(answering: Answering, control: Cells['control']): TemplateResult {
  const { field, posed, marking, board, place, onPlace } = answering;
  const { graph, ask } = posed.question;
  const cells: Cells = {
    ...field,
    control,
    labels: posed.cells ?? [],
    ofVertices: Boolean(graph),
    keys: ask === 'smith' ? smithKeys() : undefined,
    wrong: marking?.cell,
    lookAt: marking?.lookAt,
    current: place.cell,
    onGo: (cell) => onPlace({ cell }),
  };
  const picture =
    board === 'ready'
      ? html`<grundy-labels-answer bare edges=${graph ?? ''} .cells=${cells}></grundy-labels-answer>`
      : nothing;
  const words = [
    board === 'none' ? say('The keys fill the marked box.') : say('Touch a vertex, and then its label.'),
    ' ',
    ask === 'smith' ? say('For an infinite value, press ∞ and then its subscripts, as in ∞0,1.') : nothing,
    (control.choices ?? control.values) ? nothing : say('For a number above 9, type in its box.'),
  ];
  return html`${answerCells(cells, picture)}${ending(answering, words)}`;
}

function positions(answering: Answering, names: string[]): TemplateResult {
  const { field, posed, board } = answering;
  const { game = '' } = posed.question;
  const typed = field.value.split('\n');
  const texts = names.map((_, index) =>
    index + 1 < names.length ? (typed[index] ?? '') : typed.slice(index).join(' '),
  );
  const one = (name: string, index: number): TemplateResult => {
    const own = {
      ...field,
      value: texts[index] ?? '',
      onInput: (text: string) => field.onInput(texts.with(index, text).join('\n').replace(/^\n+$/, '')),
    };
    const label = names.length > 1 ? name : say('Your answer');
    return html`<div
      class="stack work"
      role="group"
      aria-label=${label}
      translate=${names.length > 1 ? 'no' : nothing}
    >
      ${answerBox(own, { label, keys: game || /\w\(/.test(own.value) ? undefined : valueKeys() })}
      ${board === 'ready' ? html`<grundy-position-answer bare translate="yes" game=${game} .field=${own}></grundy-position-answer>` : nothing}
    </div>`;
  };
  return html`${names.map(one)}${preview(answering)}${ending(answering, told(posed.said.wanted))}`;
}

export function answerControl(answering: Answering): unknown {
  const { field, posed, board } = answering;
  const { control } = posed;
  if (control?.kind === 'cells') return filling(answering, control);
  if (control?.kind === 'positions') return positions(answering, control.names);
  if (posed.question.ask === 'example') return positions(answering, ['']);
  if (control?.kind === 'written')
    return html`${writtenAnswer(field)}${ending(answering, say('Your teacher marks this. You can change it until you hand in.'))}`;
  if (control?.kind === 'choice') {
    const { choices, several } = control;
    const words = several ? say('Choose all that are right') : nothing;
    return pointedOrTyped(
      answering,
      choiceButtons(field, choices, { several, own: posed.question.ask.startsWith('choice') }),
      words,
      isChosen(field.value, choices, several),
    );
  }
  if (control?.kind !== 'move' || board === 'none') return line(answering);
  const table = html`<grundy-move-answer bare .control=${control} .field=${field}></grundy-move-answer>`;
  const words = control.several ? say('Make each winning move on the board. It joins your list.') : nothing;
  return pointedOrTyped(answering, board === 'ready' ? table : nothing, words);
}
