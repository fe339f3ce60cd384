/** The small pieces that the sentences about a value are made of. */
import { html, type TemplateResult } from 'lit';
import type { Player } from '../../engine/calls/common';
import type { Name } from '../../engine/calls/values';
import { byName } from '../../text/game-names';
import { playerName, say } from '../../text/say';
import { math } from '../math';
import { typeset } from '../typeset';

export const PLAYERS = ['left', 'right'] as const;

export const opponent = (player: Player): Player => (player === 'left' ? 'right' : 'left');

/** With no `player`, it stands for both. */
export function who(player?: Player): TemplateResult {
  return html`<strong class=${player ?? ''}>${player ? playerName(player) : say('Either player')}</strong>`;
}

/** Stands in for a picture while the answers are hidden. */
export const givesAway = (): TemplateResult =>
  html`<p class="muted">${say('This picture would give the answer away.')}</p>`;

/** A value, unless it would swamp the sentence. */
export function brief(name: Name, otherwise = say('a long value')): unknown {
  return name !== null && name.length <= 80 ? math(name) : otherwise;
}

/** A label for a picture, which has room for only so many characters. */
export function label(ascii: string, longest = 12): string {
  const text = typeset(ascii);
  return text.length > longest ? `${text.slice(0, 3)}…${text.slice(4 - longest)}` : text;
}

/** Long text scrolls, and so must be reachable by keyboard. */
export function boxed(ascii: string): TemplateResult {
  if (byName(ascii).length <= 80) return math(ascii);
  return html`<span class="long scroll" tabindex="0">${math(ascii)}</span>`;
}
