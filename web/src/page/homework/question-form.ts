/** The form for one question of a sheet, or for one part of a question. */
import { html, noChange, nothing, type TemplateResult } from 'lit';
import type { Survey } from '../../engine/calls/homework';
import type { Fault } from '../../engine/error';
import type { Place } from '../../state/homework/parts';
import {
  fieldsUsedBy,
  isWorded,
  MOST_HINTS,
  type Field,
  type SheetQuestion,
  type TextField,
} from '../../state/homework/sheet';
import { isWritten } from '../../state/homework/work';
import { playerName, say } from '../../text/say';
import { select, textField, tick, type Choices } from '../../views/controls';
import { faultNote } from '../../views/fault';
import { markupGuide, slotGuide } from './form-guides';
import { keyPicker, withOptions } from './key-fields';
import { kindSelect } from './kind-select';
import { asKind, fieldLabel } from './kinds';

export interface QuestionForm {
  question: SheetQuestion;
  place: Place;
  /** Its `argument` is a field of this question. */
  fault?: Fault;
  onChange: (question: SheetQuestion) => void;
  /** Absent where the sheet or the question has no room for more. */
  onAddPart?: () => void;
  /** Absent on the first question. */
  onAttach?: (isPart: boolean) => void;
}

type Words = TextField | 'where' | 'prompt' | 'stem' | 'ownSolution';

const SWITCHES: Field[] = ['player', 'misere', 'outcomes'];
/** The student must see, or name, the game in these. */
const NEVER_HIDDEN = ['play', 'example', 'examples', 'find'];

/** Common numbers, and the present one, which a file may have set to any other. */
function numberChoice(
  label: string,
  value: number | undefined,
  usual: number[],
  unset: string | undefined,
  onChoose: (value?: number) => void,
): TemplateResult {
  const numbers = [...new Set([...usual, value ?? []].flat())].sort((a, b) => a - b);
  const choices: Choices<string> = [
    ...(unset ? [['', unset] as const] : []),
    ...numbers.map((number) => [`${number}`, `${number}`] as const),
  ];
  return select(label, choices, String(value ?? ''), (text) => onChoose(text ? Number(text) : undefined));
}

export function variety({ tried, satisfied, complete }: Survey): string {
  if (complete && satisfied === 1) return say('Every student gets the same question.');
  if (complete) return say('{satisfied, plural, one {# variant} other {# variants}}.', { satisfied });
  return say('Many variants: {satisfied, number} of {tried, number} tried fit.', { satisfied, tried });
}

/** It opens by itself for what is in use or at fault, and only the teacher closes it. */
const folded = (title: string, isInUse: unknown, content: unknown): TemplateResult =>
  html`<details .open=${isInUse ? true : noChange}>
    <summary class="small">${title}</summary>
    <div class="stack">${content}</div>
  </details>`;

/** The pieces of one form. Each field that is drawn takes the fault that is about it. */
class Form {
  private isFaultShown = false;

  constructor(private readonly given: QuestionForm) {}

  private readonly set = (changes: Partial<SheetQuestion>): void =>
    this.given.onChange({ ...this.given.question, ...changes });

  private faultIn(name: string): Fault | undefined {
    const { fault } = this.given;
    if (fault?.argument !== name) return undefined;
    this.isFaultShown = true;
    return fault;
  }

  private text(name: Words, label: string, more: object = {}): TemplateResult {
    const value = this.given.question[name] ?? '';
    const onInput = (text: string): void => this.set({ [name]: text });
    return textField({ label, value, fault: this.faultIn(name), onInput, ...more });
  }

  private passage(name: Words, label: string): TemplateResult {
    const lines = (this.given.question[name] ?? '').split('\n');
    const rows = lines.reduce((sum, line) => sum + Math.floor(line.length / 50) + 1, 0);
    return this.text(name, label, { prose: true, rows: Math.min(Math.max(rows, 2), 12) });
  }

  private field(name: Field): unknown {
    const { question } = this.given;
    if (name === 'misere')
      return tick(say('Misère play'), question.misere ?? false, (misere) => this.set({ misere }));
    if (name === 'outcomes')
      return tick(say('Ask for P and N only'), question.outcomes ?? false, (outcomes) =>
        this.set({ outcomes }),
      );
    if (name === 'player')
      return select(
        say('Side, in a partizan game'),
        (['left', 'right'] as const).map((side) => [side, playerName(side)]),
        question.player ?? 'left',
        (player) => this.set({ player }),
      );
    const label = fieldLabel(question.ask, name);
    if (name !== 'options') return this.text(name, label, { rows: name === 'graph' ? 6 : 1 });
    const onInput = (options: string): void => this.set(withOptions(question, options));
    return this.text(name, label, { prose: true, rows: 4, onInput });
  }

  private conditions(): unknown {
    return this.text('where', say('Conditions (optional)'), { prose: true });
  }

  /** The engine words the question, and finds its answer. */
  private mathematics(): unknown {
    const { question } = this.given;
    const fields = fieldsUsedBy(question.ask);
    const switches = SWITCHES.filter((name) => fields.includes(name));
    const [subject, ...rest] = fields.filter((name) => !SWITCHES.includes(name) && name !== 'key');
    const isWordingAlone = !question.prompt?.trim() || question.hidden;
    return html`${subject && this.field(subject)}
    ${rest.length > 0 ? html`<div class="fields">${rest.map((name) => this.field(name))}</div>` : nothing}
    ${switches.length > 0 ? html`<div class="row baseline">${switches.map((name) => this.field(name))}</div>` : nothing}
    ${this.conditions()} ${folded(say('Give each student different numbers'), false, slotGuide())}
    ${this.passage('prompt', say('Your own wording (optional)'))}
    ${isWordingAlone ? nothing : tick(say('Follow it with the usual wording'), question.statement ?? true, (on) => this.set({ statement: on ? undefined : false }))}`;
  }

  /** The teacher does both. A key that has buttons can also be typed, under the slots on which it then depends. */
  private wording(): unknown {
    const { question, fault } = this.given;
    const fields = fieldsUsedBy(question.ask);
    const picker = keyPicker(question, this.set);
    const typed = fields.includes('key') ? this.field('key') : nothing;
    const isTypedBelow = question.ask !== 'number';
    const isInUse = [question.slots, question.where, fields.includes('key') && isTypedBelow && !picker];
    return html`${this.passage('prompt', say('Your question'))}
    ${fields.includes('options') ? this.field('options') : nothing} ${picker}
    ${isTypedBelow ? nothing : typed}
    ${folded(
      say('Give each student different numbers'),
      isInUse.some(Boolean) || (isTypedBelow && fault?.argument === 'key'),
      [this.field('slots'), this.conditions(), isTypedBelow ? typed : nothing, slotGuide()],
    )}`;
  }

  private settings(): unknown {
    const { question } = this.given;
    const hasSolution = !isWritten(question) || question.ownSolution?.trim();
    return html`<div class="row baseline">
      ${numberChoice(say('Points'), question.points ?? 1, [0, 0.5, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20], undefined, (points) => this.set({ points }))}
      ${isWritten(question) ? nothing : numberChoice(say('Attempts'), question.attempts, [1, 2, 3, 4, 5, 10], say('Any'), (attempts) => this.set({ attempts }))}
      ${numberChoice(say('Hints'), question.hints, [0, 1, 2], say('All'), (hints) => this.set({ hints }))}
      ${hasSolution ? tick(say('Worked solution'), question.solution ?? true, (on) => this.set({ solution: on ? undefined : false })) : nothing}
    </div>`;
  }

  /** There is always one blank hint to fill. */
  private hints(): unknown {
    const own = this.given.question.ownHints ?? [];
    const written = own.slice(0, own.findLastIndex((hint) => hint !== '') + 1);
    const shown = [...written, ''].slice(0, MOST_HINTS);
    const fields = shown.map((value, index) =>
      textField({
        label: say('Your hint {number}', { number: index + 1 }),
        value,
        prose: true,
        rows: 2,
        onInput: (text) => this.set({ ownHints: shown.map((hint, at) => (at === index ? text : hint)) }),
      }),
    );
    return [fields, faultNote(this.faultIn('ownHints'))];
  }

  private more(): unknown {
    const { question, fault, onAttach } = this.given;
    const canHide = !isWorded(question) && !NEVER_HIDDEN.includes(question.ask);
    const hasModel = !isWorded(question) && fieldsUsedBy(question.ask).includes('key');
    const { ownHints, ownSolution, hidden, key } = question;
    const isInUse = [ownHints?.length, ownSolution, hidden, hasModel && key, fault?.argument === 'hidden'];
    return folded(
      say('Your own hints and solution, and more'),
      isInUse.some(Boolean),
      html`${this.hints()} ${this.passage('ownSolution', say('Your worked solution'))} ${markupGuide()}
      ${hasModel ? this.field('key') : nothing}
      ${canHide || hidden ? tick(say('Hide the game behind your wording'), hidden ?? false, (on) => this.set({ hidden: on })) : nothing}
      ${faultNote(this.faultIn('hidden'))}
      ${onAttach ? tick(say('A part of the question above, with the same slots'), question.part ?? false, onAttach) : nothing}`,
    );
  }

  render(): TemplateResult {
    const { question, place, fault, onChange, onAddPart } = this.given;
    const hasStem = place.opens && (place.part ?? question.stem) !== undefined;
    const stem = hasStem ? this.passage('stem', say('Words above all the parts (optional)')) : nothing;
    const body = isWorded(question) ? this.wording() : this.mathematics();
    const more = this.more();
    // A fault in the sheet's games is shown beside them.
    const isPlaced = this.isFaultShown || fault?.argument === 'games';
    return html`<div class="stack form">
      ${stem} ${kindSelect(say('Ask for'), question.ask, (ask) => onChange(asKind(question, ask)))} ${body}
      ${isPlaced ? nothing : faultNote(fault)} ${this.settings()} ${more}
      ${onAddPart ? html`<p><button class="add-part" @click=${onAddPart}>${say('Add a part')}</button></p>` : nothing}
    </div>`;
  }
}

export const questionForm = (given: QuestionForm): TemplateResult => new Form(given).render();
