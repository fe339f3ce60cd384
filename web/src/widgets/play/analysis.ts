/** The analysis panel: who wins, each part's value, the nim-sum, and the winning moves. */
import { html, nothing, type TemplateResult } from 'lit';
import type { PlayMove } from '../../engine/calls/positions';
import { abridged } from '../../text/game-names';
import { say } from '../../text/say';
import { binarySum, star } from '../../views/binary-sum';
import { isOfHeaps } from '../../views/boards/index';
import { asCaption, formula, LONGEST_LABEL, shortened, wordsIn } from '../../views/boards/words';
import { outcomeBadge, outcomeSentence, outcomeWords } from '../../views/outcome';
import { rich, told } from '../../views/sentences';
import type { DrawnStep, Insight } from './questions';
import { bySeat, type SeatWords } from './seats';
import { pictureOf, type Table } from './table';

const LONGEST_BOARD_LABEL = 17;

function values({ game }: Table, { parts, sum, value }: Insight): unknown {
  const valued = parts.filter((part) => part.value !== undefined);
  if (valued.length < 2) return nothing;
  const label = ({ text, term }: (typeof parts)[number]): TemplateResult => {
    const { negated, kind = '', said } = game.now.terms[term] ?? {};
    const title = said && told(said.title);
    if (kind === 'value') return formula(text, LONGEST_LABEL);
    const short = abridged(text);
    const bare = short.replace(/^-\s*/, '');
    return html`<code
      >${negated ? '−' : ''}${bare.length > (isOfHeaps({ kind }) ? LONGEST_LABEL : LONGEST_BOARD_LABEL) ? title : negated ? bare : short}</code
    >`;
  };
  if (sum) {
    const labels = parts.map(
      (part) => html`<span class="part">${label(part)} = </span>${star(part.nimber ?? 0)}`,
    );
    return binarySum(sum, labels);
  }
  const row = (head: unknown, worth = ''): TemplateResult =>
    html`<tr>
      <th scope="row">${head}</th>
      <td>${formula(worth)}</td>
    </tr>`;
  return html`<table class="data" aria-label=${say('The value of each part')}>
    <tbody>
      ${valued.map((part) => row(label(part), part.value))}
      ${value === undefined ? nothing : row(say('Sum'), value)}
    </tbody>
  </table>`;
}

function listTitles({ complete, winningMoves: { length: count } }: Insight, player: string): SeatWords {
  if (!complete) {
    return {
      you: say('Some winning moves for you'),
      computer: say('Some winning moves for the computer'),
      named: say('Some winning moves for {player}', { player }),
    };
  }
  return {
    you: say('{count, plural, one {The winning move} other {Winning moves}} for you', { count }),
    computer: say('{count, plural, one {The winning move} other {Winning moves}} for the computer', {
      count,
    }),
    named: say('{count, plural, one {The winning move} other {Winning moves}} for {player}', {
      count,
      player,
    }),
  };
}

function winningMoves({ game, seats, hand, open }: Table, insight: Insight): unknown {
  if (game.winner) return nothing;
  if (!insight.wins) {
    const words = bySeat(seats, game, game.toMove, (player) => ({
      you: say('You have no winning move.'),
      computer: say('The computer has no winning move.'),
      named: say('{player} has no winning move.', { player }),
    }));
    return html`<p>${words}</p>`;
  }
  const item = (move: PlayMove): TemplateResult => {
    const aim = (): void => hand.aim(open ? move : undefined);
    const leave = (): void => hand.aim();
    return html`<li>
      <button
        class="line"
        aria-disabled=${!open}
        @click=${() => open && hand.play(move)}
        @mouseenter=${aim}
        @focus=${aim}
        @mouseleave=${leave}
        @blur=${leave}
      >
        <span class="star" aria-hidden="true">★</span>
        <span>${asCaption(wordsIn(game.now, move))}</span>
      </button>
    </li>`;
  };
  const moves = insight.winningMoves;
  return html`<p class="label">
      ${bySeat(seats, game, game.toMove, (player) => listTitles(insight, player))}
    </p>
    <ul class="lines scroll winning">
      ${moves.map(item)}
    </ul>`;
}

function account(steps: DrawnStep[], text: string, part: number, unfolded: Set<number>): unknown {
  if (steps.length === 0) return nothing;
  const remember = (event: Event): void => {
    if ((event.target as HTMLDetailsElement).open) unfolded.add(part);
    else unfolded.delete(part);
  };
  return html`<details ?open=${unfolded.has(part)} @toggle=${remember}>
    <summary>
      ${rich('The working for <code>{part}</code>', { part: shortened(text, LONGEST_LABEL) })}
    </summary>
    <ol class="stack steps">
      ${steps.map(({ said, picture, marks }) => html`<li>${told(said.text)}${picture && pictureOf(picture, { marks })}</li>`)}
    </ol>
  </details>`;
}

/** `unfolded` keeps the parts whose working is open, from one move to the next. */
export function analysisOf(table: Table, insight: Insight, unfolded: Set<number>): TemplateResult {
  const { outcome, value, said, parts, accounts } = insight;
  const verdict =
    value === undefined
      ? outcomeSentence(outcome)
      : rich('Value <b>{value}</b>: {meaning}.', { value: formula(value), meaning: outcomeWords(outcome) });
  return html`<p class="verdict">${outcomeBadge(outcome)} <span>${verdict}</span></p>
    ${said ? html`<p>${told(said.reason)}</p>` : nothing} ${values(table, insight)}
    ${winningMoves(table, insight)}
    ${accounts.map((steps, index) => account(steps, parts[index]?.text ?? '', index, unfolded))}`;
}
