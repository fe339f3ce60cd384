/** The working of a value: each step is a form with an option struck out, and the reason in words. */
import { html, nothing, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import type { Player } from '../../engine/calls/common';
import type { ValueId, Working, WorkingStep } from '../../engine/calls/values';
import { math } from '../math';
import { pager, stepReached, type Paging } from '../pager';
import { valueList } from './summary';
import { boxed, opponent, PLAYERS, who } from './words';

/** A longer value goes by a letter. */
const LONGEST_NAME = 36;
const LETTERS = 'ABCDEFHJKMQ';

export interface WorkingActions {
  /** Opens an option as a game of its own. */
  open: (position: string) => void;
  /** Offers to play a − b. */
  difference: (a: string, b: string) => unknown;
  /** Offers the number line. */
  numberLine: unknown;
}

interface Line {
  title: string;
  form: TemplateResult;
  reason: unknown;
}

function braces(side: (player: Player) => unknown[]): TemplateResult {
  const [left, right] = PLAYERS.map((player) => join(side(player), ', '));
  return html`{ ${left} <span class="bar">|</span> ${right} }`;
}

/** The lines of one game's working. */
export class WorkingLines {
  private readonly lettered: ValueId[];

  constructor(
    private readonly game: string,
    private readonly working: Working,
    private readonly actions: WorkingActions,
  ) {
    const used = (id: ValueId): boolean =>
      id !== working.value || working.steps.some((step) => step.kind === 'reversible' && step.reply === id);
    this.lettered = working.names.flatMap((name, id) => (this.isLong(name) && used(id) ? [id] : []));
  }

  all(): Line[] {
    const lines = this.working.steps.map((step) => this.line(step));
    const opening = this.opening();
    return opening ? [opening, ...lines] : lines;
  }

  /** What the letters stand for. */
  legend(): unknown {
    if (this.lettered.length === 0) return nothing;
    return html`<details>
      <summary>Long values go by letters</summary>
      ${this.lettered.map((id) => {
        const name = this.working.names[id];
        return html`<p class="small">
          ${this.name(id)} ${name ? html`= ${boxed(name)}` : 'is too long to show.'}
        </p>`;
      })}
    </details>`;
  }

  private isLong(name: string | null | undefined): boolean {
    return !name || name.length > LONGEST_NAME;
  }

  private name(id: ValueId | undefined): unknown {
    const place = this.lettered.indexOf(id ?? -1);
    if (place < 0) return math(this.working.names[id ?? -1] ?? '');
    const round = Math.floor(place / LETTERS.length);
    return html`<var>${LETTERS[place % LETTERS.length]}${round > 0 ? round + 1 : ''}</var>`;
  }

  private difference(a: ValueId | undefined, b: string | null | undefined): unknown {
    const first = this.working.names[a ?? -1];
    return first && b ? this.actions.difference(first, b) : nothing;
  }

  /** The options as they are written, unless they are all values already. */
  private opening(): Line | undefined {
    const { working } = this;
    const worked = (player: Player): { text: string; value: unknown }[] =>
      working[player].flatMap((text, place, all) => {
        const id = working.steps[0]?.[player][place] ?? -1;
        return text === working.names[id] || all.indexOf(text) < place
          ? []
          : [{ text, value: this.name(id) }];
      });
    const movers = PLAYERS.filter((player) => worked(player).length > 0);
    if (movers.length === 0) return undefined;
    const alike = JSON.stringify(working.left) === JSON.stringify(working.right);
    const moves = (player?: Player): TemplateResult =>
      html`<p>${who(player)} can move to</p>
        ${valueList(worked(player ?? 'left'), this.actions.open)}`;
    return {
      title: 'Find the value of each option',
      form: braces((player) => working.steps[0]?.[player].map((id) => this.name(id)) ?? []),
      reason: html`${alike ? moves() : movers.map(moves)}
        <p class="muted small no-print">Choose an option to see its own working.</p>`,
    };
  }

  private form(step: WorkingStep): TemplateResult {
    return braces((player) =>
      step[player].map((id, place) => {
        const name = this.name(id);
        if (!('struck' in step) || step.player !== player) return name;
        if (step.kind === 'dominated' && step.by === place) return html`<mark>${name}</mark>`;
        if (!step.struck.includes(place)) return name;
        const added = step.kind === 'reversible' ? step.replacements.map((next) => this.name(next)) : [];
        return html`<del class="struck">${name}</del
          >${added.length > 0 ? html` <ins>${join(added, ', ')}</ins>` : nothing}`;
      }),
    );
  }

  private line(step: WorkingStep): Line {
    const form = this.form(step);
    if (step.kind === 'number' || step.kind === 'canonical') return this.ending(step, form);
    const { player } = step;
    if (step.kind === 'repeated') {
      return {
        title: 'Drop repeats',
        form,
        reason: html`<p>${who(player)} needs only one option of each value.</p>`,
      };
    }
    const struck = step[player][step.struck[0] ?? -1];
    if (step.kind === 'dominated') {
      const better = step[player][step.by];
      return {
        title: 'Strike out a dominated option',
        form,
        reason: html`<p>
            ${this.name(better)} ${player === 'left' ? '>' : '<'} ${this.name(struck)}, and ${who(player)}
            prefers ${player === 'left' ? 'greater' : 'smaller'} games. So ${this.name(struck)} is never
            needed.
          </p>
          ${this.difference(better, this.working.names[struck ?? -1])}`,
      };
    }
    const reply = this.name(step.reply);
    const added = step.replacements.map((id) => this.name(id));
    return {
      title: 'Bypass a reversible option',
      form,
      reason: html`<p>
          If ${who(player)} moves to ${this.name(struck)}, ${who(opponent(player))} can answer with ${reply},
          and ${reply} ${player === 'left' ? '≤' : '≥'} G: the answer undoes the move, or better.
        </p>
        <p>
          So ${this.name(struck)} gives way to ${who(player)}’s options from
          ${reply}${added.length > 0 ? html`: ${join(added, ', ')}.` : ', and there are none.'}
        </p>
        ${this.difference(step.reply, this.game)}`,
    };
  }

  private ending(step: WorkingStep, form: TemplateResult): Line {
    const value = this.working.names[this.working.value];
    const named = value && (!this.isLong(value) || step.kind === 'number') && !value.startsWith('{');
    const result = named ? html`${form} = <strong class="answer">${boxed(value)}</strong>` : form;
    if (step.kind === 'canonical') {
      return {
        title: 'The canonical form',
        form: result,
        reason: html`<p>No option is dominated or reversible, so no simpler form equals G.</p>`,
      };
    }
    const [low, high] = PLAYERS.map((player) => step[player].map((id) => this.name(id))[0]);
    const range =
      low && high
        ? html`strictly between ${low} and ${high}`
        : html`${low ? 'greater' : 'less'} than ${low ?? high}`;
    return {
      title: 'The simplicity rule',
      form: result,
      reason: html`<p>
          ${
            (low ?? high)
              ? html`G is the simplest number ${range}: the one born first.`
              : 'Neither player has a move. This is 0, the simplest number of all.'
          }
        </p>
        ${this.actions.numberLine}`,
    };
  }
}

function workingLine({ title, form, reason }: Line, number: number): TemplateResult {
  return html`<div class="panel stack line">
    <p class="label">${number}. ${title}</p>
    <p class="form">G = ${form}</p>
    ${reason}
  </div>`;
}

export function pagedWorking(book: WorkingLines, asked: Omit<Paging, 'steps'>): TemplateResult {
  const lines = book.all();
  const paging = { ...asked, steps: lines.map(({ title }) => `${title}.`) };
  const at = stepReached(paging);
  const shows = (number: number): boolean => asked.step === 'all' || number === at;
  return html`${pager(paging)}
  ${lines.map((line, index) => (shows(index + 1) ? workingLine(line, index + 1) : nothing))}
  ${at > 0 ? book.legend() : nothing}`;
}
