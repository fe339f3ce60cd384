/** An atomic weight on its scale, and what it and a remote star say about who wins. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Outcome } from '../../engine/calls/common';
import type { WeightWorking } from '../../engine/calls/theory';
import { abridged } from '../../text/game-names';
import { say } from '../../text/say';
import { numbers } from '../numbers';
import { outcomeBadge, outcomeWords } from '../outcome';
import { rich } from '../sentences';
import { spoken } from '../typeset';
import { boxed, brief, label, opponent, PLAYERS, who } from './words';

/** The scale runs from −REACH to REACH, and a weight beyond that is drawn at its end. */
const REACH = 5;
/** In em. */
const AXIS = 4.2;

const across = (weight: number): number => 50 + (Math.min(Math.max(weight, -REACH), REACH) / REACH) * 48;

function scale({ weight, left, right }: WeightWorking): TemplateResult {
  const [from, to] = [across(right.stop), across(left.stop)];
  const middle = (from + to) / 2;
  const zone = (side: string, start: number, words: string): unknown =>
    svg`<rect class="zone ${side}" x="${start}%" y="${AXIS - 1.7}em" width="${across(-2)}%" height="1.7em" />
      <text class="middle bare ${side}" x="${start + across(-2) / 2}%" y="${AXIS - 0.85}em">${words}</text>`;
  const tick = (at: number): unknown =>
    svg`<line class="axis" x1="${across(at)}%" x2="${across(at)}%" y1="${AXIS}em" y2="${AXIS + 0.3}em" />
      <text class="middle minor" x="${across(at)}%" y="${AXIS + 1.1}em">${label(String(at))}</text>`;
  const summary = say('The weight {weight}, on a scale where Left wins from 2 up, and Right from −2 down', {
    weight: spoken(weight),
  });
  return html`<div class="drawing balance">
    <svg width="100%" height="${AXIS + 1.9}em" role="img" aria-label=${summary}>
      ${zone('right', 0, say('Right wins'))} ${zone('left', across(2), say('Left wins'))}
      <line class="axis" x1="0" x2="100%" y1="${AXIS}em" y2="${AXIS}em" />
      ${numbers(0, 2 * REACH - 1).map((index) => tick(index + 1 - REACH))}
      <g class="answer">
        <line class="span" x1="${from}%" x2="${to}%" y1="${AXIS}em" y2="${AXIS}em" />
        <line x1="${middle}%" x2="${middle}%" y1="1.6em" y2="${AXIS - 1.8}em" />
        <text class="passed ${middle < 15 ? '' : middle > 85 ? 'last' : 'middle'}" x="${middle}%" y="0.8em">
          ${label(weight, 16)}
        </text>
      </g>
    </svg>
  </div>`;
}

function twoAhead(working: WeightWorking, outcome: Outcome): TemplateResult {
  const [leader, second] = PLAYERS.filter((player) => working[player].wins);
  if (leader && working[leader].wins === 'always') {
    return rich(
      '<b>The two-ahead rule:</b> {player} is at least two ups ahead, and so wins whoever starts.',
      {
        player: who(leader),
      },
    );
  }
  if (second) return rich('The weight is confused with 0, so whoever starts wins.');
  const fact = html`${outcomeBadge(outcome)} ${outcomeWords(outcome)}`;
  if (!leader) return rich('A weight of 0 does not say who wins. The game itself does: {fact}.', { fact });
  return rich(
    '{player} is ahead, and so wins by moving first. But the lead is not two or more, so it does not say who wins if {other} starts. The game itself does: {fact}.',
    { player: who(leader), other: who(opponent(leader)), fact },
  );
}

function remoteStar({ star, order }: WeightWorking): TemplateResult {
  const args = { star: boxed(star) };
  if (order === '>')
    return rich('<b>The remote star:</b> G > {star}, as is any game that weighs 1 or more.', args);
  if (order === '<')
    return rich('<b>The remote star:</b> G < {star}, as is any game that weighs −1 or less.', args);
  return rich('<b>The remote star:</b> G ‖ {star}, so G weighs neither 1 or more, nor −1 or less.', args);
}

function weighedParts({ parts }: WeightWorking, onOpen: (position: string) => void): unknown {
  if (parts.length === 0) return nothing;
  const part = ({ text, value }: WeightWorking['parts'][number]): TemplateResult => {
    const game = brief(abridged(text), `${abridged(text).slice(0, 60)}…`);
    return html`<li>
      <button title=${say('Look inside')} @click=${() => onOpen(text)}>
        ${rich('{option} weighs {weight}', { option: game, weight: brief(value) })}
      </button>
    </li>`;
  };
  return html`<p>${say('Weights add, so each part can be weighed by itself.')}</p>
    <ul class="value-list">
      ${parts.map(part)}
    </ul>`;
}

export function weightView(
  working: WeightWorking,
  outcome: Outcome,
  onOpen: (position: string) => void,
): TemplateResult {
  return html`<div class="beside weighed">
    ${scale(working)}
    <div class="stack grow">
      ${weighedParts(working, onOpen)}
      <p>${twoAhead(working, outcome)}</p>
      <p>
        ${remoteStar(working)}
        <span class="muted"
          >${say('A star is remote if its heap is larger than that of every nimber inside the game.')}</span
        >
      </p>
    </div>
  </div>`;
}
