/** The parts of a sum by temperature, and play in the hottest part beside perfect play. */
import { html, nothing, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import type { Player } from '../../engine/calls/common';
import type { HotPart, HottestPlay, LineOfPlay } from '../../engine/calls/theory';
import type { Name } from '../../engine/calls/values';
import { say } from '../../text/say';
import { cssVars } from '../css-vars';
import { rich } from '../sentences';
import { boxed, brief, opponent, PLAYERS, who } from './words';

function incentives(part: HotPart): unknown {
  const list = (player: Player): unknown =>
    join(
      part[player]?.map((gain) => brief(gain)),
      ', ',
    );
  const movers = PLAYERS.filter((player) => part[player]?.length);
  if (movers.length === 2 && String(part.left) === String(part.right))
    return rich('Incentive for both: {gains}', { gains: list('left') });
  return movers.map(
    (player) =>
      html`<span
        >${rich('Incentive for {player}: {gains}', { player: who(player), gains: list(player) })}</span
      >`,
  );
}

export function hotParts({ parts }: HottestPlay, onOpen: (position: string) => void): TemplateResult {
  const row = (part: HotPart): TemplateResult =>
    html`<li class=${part.heat === 1 ? 'hottest' : ''}>
      <button title=${say('Look inside')} @click=${() => onOpen(part.text)}>${brief(part.value)}</button>
      <div>
        <p class="heat" ${cssVars({ heat: part.heat })}>
          ${rich('Temperature {temperature}, mean {mean}', { temperature: html`<strong>${boxed(part.temperature)}</strong>`, mean: boxed(part.mean) })}
        </p>
        <p class="row small">${incentives(part)}</p>
      </div>
    </li>`;
  return html`<ul class="hot-parts">
      ${parts.map(row)}
    </ul>
    <p class="muted small">
      ${say('An incentive is what a move gains: the option minus the game for Left, and the game minus the option for Right.')}
    </p>`;
}

function line(title: string, start: Name[], { moves, stop }: LineOfPlay): TemplateResult {
  const parts = [...start];
  const turns = moves.map(({ player, part, to, loss }) => {
    parts[part] = to;
    const sum = parts.map((value, index) => {
      const term = value?.startsWith('-') && index > 0 ? `(${value})` : value;
      return index === part ? html`<mark>${brief(term)}</mark>` : brief(term);
    });
    return html`<li class=${loss ? 'losing' : ''}>
      ${who(player)}
      <span>
        ${join(sum, ' + ')}
        ${loss ? html`<strong class="loss">${rich('gives away {loss}', { loss: boxed(loss) })}</strong>` : nothing}
      </span>
    </li>`;
  });
  return html`<div class="panel stack grow line">
    <p class="label">${title}</p>
    <ol class="turns">
      ${turns}
    </ol>
    <p>${rich('Play stops at {stop}.', { stop: html`<strong class="answer">${boxed(stop)}</strong>` })}</p>
  </div>`;
}

export const hottestFails = (play: HottestPlay, first: Player): boolean =>
  play[first].hottest.stop !== play[first].perfect.stop;

export function linesOfPlay(play: HottestPlay, first: Player): TemplateResult {
  const { hottest, perfect } = play[first];
  const start = play.parts.map(({ value }) => value);
  const args = { player: who(first), stop: boxed(hottest.stop), best: boxed(perfect.stop) };
  const verdict = hottestFails(play, first)
    ? html`<p class="note warn effect">
        ${rich('<b>The hottest part is not the best here.</b> It brings {player} to {stop}, and perfect play reaches {best}.', args)}
      </p>`
    : html`<p class="note good effect">
        ${rich('Here the hottest part is good enough: {player} reaches {best}, as in perfect play.', { player: args.player, best: args.best })}
      </p>`;
  return html`${verdict}
    <div class="beside lines">
      ${line(say('Always in the hottest part'), start, hottest)} ${line(say('Perfect play'), start, perfect)}
    </div>
    <p class="muted small">
      ${rich('In both, {other} plays perfectly. Among the moves in the hottest parts, the best is taken.', { other: who(opponent(first)) })}
    </p>`;
}
