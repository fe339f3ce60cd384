/** The form for one question of a sheet. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Ask, Survey } from '../../engine/calls/homework';
import { GrundyError } from '../../engine/error';
import { fieldsUsedBy, type Field, type SheetQuestion, type TextField } from '../../state/homework/sheet';
import { playerName, say } from '../../text/say';
import { select, textField, tick, type Choices } from '../../views/controls';
import { faultNote } from '../../views/fault';
import { rich } from '../../views/sentences';
import { FIELD_LABELS, kindChoices, newQuestion } from './kinds';

const guide = (): TemplateResult =>
  html`<details class="small">
    <summary>${say('Give each student different numbers')}</summary>
    <ul class="list">
      <li>${rich('<code>[3..9]</code> is a whole number from 3 to 9.')}</li>
      <li>${rich('<code>[kayles or officers]</code> is one of those.')}</li>
      <li>
        ${rich('<code>[n=3..9]</code> names the number, and <code>[n]</code> or <code>[n+1]</code> repeats it, also in the wording.')}
      </li>
      <li>
        ${rich('Conditions are words, such as <code>an N-position</code> or <code>period at most 12</code>.')}
      </li>
    </ul>
  </details>`;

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

/**
 * A new kind keeps the settings, and the mathematics if it is about the same thing. "Who wins?" drops the
 * conditions, because "an N-position" would give every student the same answer.
 */
function asKind(question: SheetQuestion, ask: Ask): SheetQuestion {
  const fresh = newQuestion(ask);
  const shared = fieldsUsedBy(ask).filter((name) => fieldsUsedBy(question.ask).includes(name));
  const { id, original, points, attempts = fresh.attempts, hints, solution } = question;
  const mathematics = {
    ...Object.fromEntries(shared.map((name) => [name, question[name]])),
    where: ask === 'outcome' ? undefined : question.where,
  };
  const isSameSubject = shared.some((name) => name === fieldsUsedBy(ask)[0]);
  return { ...fresh, ...(isSameSubject && mathematics), id, original, points, attempts, hints, solution };
}

export function variety({ tried, satisfied, complete }: Survey): string {
  if (complete && satisfied === 1) return say('Every student gets the same question.');
  if (complete) return say('{satisfied, plural, one {# variant} other {# variants}}.', { satisfied });
  return say('Many variants: {satisfied, number} of {tried, number} tried fit.', { satisfied, tried });
}

export function questionForm(
  question: SheetQuestion,
  survey: Survey | GrundyError | undefined,
  onChange: (question: SheetQuestion) => void,
): TemplateResult {
  const set = (changes: Partial<SheetQuestion>): void => onChange({ ...question, ...changes });
  const fault = survey instanceof GrundyError ? survey : undefined;
  const text = (name: TextField | 'where' | 'prompt', label: string, more: object = {}): TemplateResult =>
    textField({
      label,
      value: question[name] ?? '',
      fault: fault?.argument === name ? fault : undefined,
      onInput: (value) => set({ [name]: value }),
      ...more,
    });
  const field = (name: Field): unknown => {
    if (name === 'misere')
      return tick(say('Misère play'), question.misere ?? false, (misere) => set({ misere }));
    if (name === 'outcomes')
      return tick(say('Ask for P and N only'), question.outcomes ?? false, (outcomes) => set({ outcomes }));
    if (name === 'player')
      return select(
        say('Side, in a partizan game'),
        (['left', 'right'] as const).map((side) => [side, playerName(side)]),
        question.player ?? 'left',
        (player) => set({ player }),
      );
    return text(name, FIELD_LABELS[name](), { rows: name === 'graph' ? 6 : 1 });
  };
  const fields = fieldsUsedBy(question.ask);
  const switches = fields.filter((name) => !(name in FIELD_LABELS));
  const placed = [...fields, 'where', 'prompt', 'games'].includes(fault?.argument ?? '');
  return html`<div class="stack form">
    ${select(say('Ask for'), kindChoices(), question.ask, (ask) => onChange(asKind(question, ask)))}
    ${fields.filter((name) => name in FIELD_LABELS).map(field)}
    ${switches.length > 0 ? html`<div class="row baseline">${switches.reverse().map(field)}</div>` : nothing}
    ${text('where', say('Conditions (optional)'), { prose: true })} ${placed ? nothing : faultNote(fault)}
    ${guide()} ${text('prompt', say('Your own wording (optional)'), { prose: true, rows: 2 })}
    ${question.prompt?.trim() ? tick(say('Follow it with the usual wording'), question.statement ?? true, (on) => set({ statement: on ? undefined : false })) : nothing}
    <div class="row baseline">
      ${numberChoice(say('Points'), question.points ?? 1, [0, 0.5, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20], undefined, (points) => set({ points }))}
      ${numberChoice(say('Attempts'), question.attempts, [1, 2, 3, 4, 5, 10], say('Any'), (attempts) => set({ attempts }))}
      ${numberChoice(say('Hints'), question.hints, [0, 1, 2], say('All'), (hints) => set({ hints }))}
      ${tick(say('Worked solution'), question.solution ?? true, (on) => set({ solution: on ? undefined : false }))}
    </div>
  </div>`;
}
