/** Links that carry a game to the playground's other views, named once. */
import { html, type TemplateResult } from 'lit';
import type { GameDescription } from '../../engine/calls/own-games';
import { formatLink, type Attributes } from '../../state/link';
import { say } from '../../text/say';
import { titled } from './model';

/** Each student gets numbers a little below those on show. */
const varied = (at: string): string =>
  /^[\d\s,]+$/.test(at) ? at.replace(/\d+/g, (size) => (+size > 4 ? `[${+size - 3}..${size}]` : size)) : at;

function sheetOf(game: GameDescription, at: string, misere: boolean): string {
  const name = game.word ?? 'my_game';
  const questions = [
    ...(game.hasScale ? [{ ask: 'values', rule: name, count: '12', misere }] : []),
    { ask: 'outcome', position: `${name}(${varied(at)})`, misere, attempts: 1 },
  ];
  return JSON.stringify({
    title: game.title,
    games: game.word ? game.rule : titled(game, 'My game', ''),
    questions,
  });
}

export function onwardLinks(game: GameDescription, at: string, misere: boolean): TemplateResult {
  const rule = game.word ?? game.rule;
  const position = `${rule}(${at})`;
  const link = (words: string, route: string, attributes: Attributes): TemplateResult =>
    html`<a class="button" href=${formatLink({ route, attributes })}>${words}</a>`;
  const view = (words: string, route: string, attributes: Attributes): TemplateResult =>
    link(words, route, { ...(game.word && { games: game.rule }), ...attributes });
  const links = [
    view(say('Add it to other games'), 'play', { position, ...(misere && { misere: '' }) }),
    game.hasScale && view(say('Look for a period'), 'period', { rule }),
    game.impartial
      ? view(say('Draw its graph'), 'graph', { position })
      : view(say('Work out its value'), 'value', { position }),
    link(say('Set it as homework'), 'set-homework', { sheet: sheetOf(game, at, misere) }),
  ];
  return html`<nav class="row onward small no-print" aria-label=${say('More with this game')}>
    ${links.filter(Boolean)}
  </nav>`;
}
