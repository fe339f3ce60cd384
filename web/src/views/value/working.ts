/** The working of a value: each step is a form with an option struck out, and the reason in words. */
import { html, nothing, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import type { Player } from '../../engine/calls/common';
import type { ValueId, Working, WorkingStep } from '../../engine/calls/values';
import { say } from '../../text/say';
import { math } from '../math';
import { pager, stepReached, type Paging } from '../pager';
import { rich } from '../sentences';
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

function simplest(low: unknown, high: unknown): unknown {
  if (low && high)
    return rich('G is the simplest number strictly between {low} and {high}: the one born first.', {
      low,
      high,
    });
  if (low) return rich('G is the simplest number greater than {low}: the one born first.', { low });
  if (high) return rich('G is the simplest number less than {high}: the one born first.', { high });
  return say('Neither player has a move. This is 0, the simplest number of all.');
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
      <summary>${say('Long values go by letters')}</summary>
      ${this.lettered.map((id) => {
        const name = this.working.names[id];
        return html`<p class="small">
          ${name ? html`${this.name(id)} = ${boxed(name)}` : rich('{value} is too long to show.', { value: this.name(id) })}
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
      html`<p>${rich('{player} can move to', { player: who(player) })}</p>
        ${valueList(worked(player ?? 'left'), this.actions.open)}`;
    return {
      title: say('Find the value of each option'),
      form: braces((player) => working.steps[0]?.[player].map((id) => this.name(id)) ?? []),
      reason: html`${alike ? moves() : movers.map(moves)}
        <p class="muted small no-print">${say('Choose an option to see its own working.')}</p>`,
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
        title: say('Drop repeats'),
        form,
        reason: html`<p>
          ${rich('{player} needs only one option of each value.', { player: who(player) })}
        </p>`,
      };
    }
    const struck = step[player][step.struck[0] ?? -1];
    if (step.kind === 'dominated') {
      const better = step[player][step.by];
      const args = { better: this.name(better), worse: this.name(struck), player: who(player) };
      const reason =
        player === 'left'
          ? rich('{better} > {worse}, and {player} prefers greater games. So {worse} is never needed.', args)
          : rich('{better} < {worse}, and {player} prefers smaller games. So {worse} is never needed.', args);
      return {
        title: say('Strike out a dominated option'),
        form,
        reason: html`<p>${reason}</p>
          ${this.difference(better, this.working.names[struck ?? -1])}`,
      };
    }
    const args = { player: who(player), option: this.name(struck), reply: this.name(step.reply) };
    const added = step.replacements.map((id) => this.name(id));
    const undone = rich(
      'If {player} moves to {option}, {other} can answer with {reply}, and {reply} {sign} G: the answer undoes the move, or better.',
      { ...args, other: who(opponent(player)), sign: player === 'left' ? '≤' : '≥' },
    );
    const replaced =
      added.length > 0
        ? rich('So {option} gives way to {player}’s options from {reply}: {options}.', {
            ...args,
            options: join(added, ', '),
          })
        : rich('So {option} gives way to {player}’s options from {reply}, and there are none.', args);
    return {
      title: say('Bypass a reversible option'),
      form,
      reason: html`<p>${undone}</p>
        <p>${replaced}</p>
        ${this.difference(step.reply, this.game)}`,
    };
  }

  private ending(step: WorkingStep, form: TemplateResult): Line {
    const value = this.working.names[this.working.value];
    const named = value && (!this.isLong(value) || step.kind === 'number') && !value.startsWith('{');
    const result = named ? html`${form} = <strong class="answer">${boxed(value)}</strong>` : form;
    if (step.kind === 'canonical') {
      return {
        title: say('The canonical form'),
        form: result,
        reason: html`<p>${say('No option is dominated or reversible, so no simpler form equals G.')}</p>`,
      };
    }
    const [low, high] = PLAYERS.map((player) => step[player].map((id) => this.name(id))[0]);

    return {
      title: say('The simplicity rule'),
      form: result,
      reason: html`<p>${simplest(low, high)}</p>
        ${this.actions.numberLine}`,
    };
  }
}

function workingLine({ title, form, reason }: Line, number: number): TemplateResult {
  return html`<div class="panel stack line">
    <p class="label">${number}. ${title}</p>
    <p class="form effect">G = ${form}</p>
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
