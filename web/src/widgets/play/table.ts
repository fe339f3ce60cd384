/** The position as a row of cards, one for each term that the game began with. */
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { PlayMove, PositionDescription, Term } from '../../engine/calls/positions';
import type { Fault } from '../../engine/error';
import { say } from '../../text/say';
import type { PastMove, Scene } from '../../views/boards/board';
import { boardFor, isOfHeaps, rulesOf } from '../../views/boards/index';
import { roam } from '../../views/boards/roaming';
import { shortened, titleOf, worthBadge } from '../../views/boards/words';
import { faultNote } from '../../views/fault';
import { other, type Game } from './game';
import type { Hand } from './hand';
import type { Insight } from './questions';
import { isComputer, type Seats } from './seats';

export interface Table {
  game: Game;
  seats: Seats;
  hand: Hand;
  /** The move to show while the hand aims at none. */
  chosen?: PlayMove;
  /** Whether the reader may move now. */
  open: boolean;
  /** The computer is thinking. */
  waiting: boolean;
  insight?: Insight;
  rules: boolean;
  /** Why a typed move was refused, and in which term. */
  refusal?: { term: number; fault: Fault };
}

const nothingHappens = (): void => undefined;

export function stillScene(term: Term, more: Partial<Scene> = {}): Scene {
  return {
    term,
    part: term.parts[0] ?? { text: term.text, numbers: [], rows: [] },
    start: term,
    history: [],
    live: false,
    role: 'left',
    moves: [],
    unlisted: [],
    mostHeaps: 1,
    winning: [],
    values: [],
    explained: [],
    marks: [],
    draft: {},
    aim: nothingHappens,
    note: nothingHappens,
    play: nothingHappens,
    ...more,
  };
}

/** For each term now: the term that it began in, and its moves. A move may break a term into several. */
function lineages({ start, plies }: Game): { origin: number; history: PastMove[] }[] {
  const lines = start.terms.map((_, origin) => ({ origin, history: [] as PastMove[] }));
  for (const { player, move, before, after } of plies) {
    const [line, term] = [lines[move.term], before.terms[move.term]];
    const part = term?.parts[move.part];
    if (!line || !part) continue;
    const history = [...line.history, { move, role: term.negated ? other(player) : player, before: part }];
    const length = 1 + after.terms.length - before.terms.length;
    lines.splice(move.term, 1, ...Array.from({ length }, () => ({ origin: line.origin, history })));
  }
  return lines;
}

function scenesOf({ game, seats, hand, chosen, open, waiting, insight }: Table) {
  const aimed = hand.aimed ?? chosen;
  const mover = isComputer(seats, game.toMove) ? seats.side : game.toMove;
  const lines = lineages(game);
  return game.now.terms.map((term, index) => {
    const { origin = 0, history = [] } = lines[index] ?? {};
    const here = <Item extends { term: number }>(items: Item[] = []): Item[] =>
      items.filter((item) => item.term === index);
    const last = history.at(-1);
    // Both players have the same moves in an impartial term, so its controls need not come and go.
    const offered = open || (waiting && term.impartial);
    const scene = stillScene(term, {
      own: game.own.get(term.name),
      start: game.start.terms[origin] ?? term,
      history,
      latest: last?.move === game.plies.at(-1)?.move ? last : undefined,
      live: true,
      role: term.negated ? other(mover) : mover,
      moves: offered ? here(game.moves) : [],
      unlisted: offered ? here(game.unlisted).map(({ part }) => part) : [],
      mostHeaps: game.mostHeaps.get(term.name) ?? 1,
      winning: here(insight?.winningMoves),
      values: here(insight?.parts).map(({ value }) => value),
      explained: here(insight?.parts)[0]?.steps[0]?.marks ?? [],
      aimed: open && aimed?.term === index ? aimed : undefined,
      aim: hand.aim,
      draft: hand.drafts[index] ?? {},
      note: (changes) => hand.note(index, changes),
      play: (touch, part = 0) => {
        if (open) hand.play({ term: index, part, touch });
      },
    });
    return { origin, index, scene };
  });
}

export const heading = (term: Term): TemplateResult =>
  html`<b>${term.negated && term.kind !== 'value' ? '− ' : ''}${shortened(titleOf(term), 60)}</b>`;

/** The board's spots are one stop for Tab, and the arrow keys go among them. */
export const arena = (term: Term, content: unknown): TemplateResult =>
  html`<div
    class="arena"
    role="toolbar"
    aria-roledescription=${say('board')}
    aria-label=${titleOf(term)}
    @keydown=${roam}
  >
    ${content}
  </div>`;

const sameRules = (a: Term, b: Term): boolean =>
  a.rules === b.rules && (a.kind === 'value' || a.impartial === b.impartial);

function piece(scene: Scene): TemplateResult {
  const [value] = scene.values;
  const worth = value !== undefined && !isOfHeaps(scene.term) && value !== scene.term.text;
  return html`<div class="piece">
    <div class="board">${boardFor(scene.term).draw(scene)}</div>
    ${worth ? worthBadge(value) : nothing}
  </div>`;
}

export function playTable(table: Table): TemplateResult {
  const { game, refusal, open, waiting } = table;
  const scenes = scenesOf(table);
  const hints = new Set<string>();
  const cards = game.start.terms.map((term, origin) => {
    const own = scenes.filter((each) => each.origin === origin);
    const { scene } = own.find((each) => each.scene.moves.length > 0) ?? own[0] ?? {};
    const stuck = open && own.every(({ scene }) => scene.moves.length + scene.unlisted.length === 0);
    const hint = scene && !game.winner ? boardFor(scene.term).hint(scene) : '';
    const said = hint === '' || hints.has(hint);
    hints.add(hint);
    const swapped = scene?.term.negated && !term.impartial;
    const rules = game.start.terms.findIndex((each) => sameRules(each, term)) === origin && table.rules;
    const notes = html`<span class="rules ${rules ? 'told' : ''}">
      ${rules ? rulesOf(term) : nothing}
      ${swapped ? say('The minus sign makes Left and Right change places.') : nothing}
    </span>`;
    const brief = isOfHeaps(term);
    const pieces = own.map(({ scene }) => piece(scene));
    return html`<div class="card of-${brief ? 'heaps' : term.kind}">
      <p class="title">${heading(term)} ${brief ? notes : nothing}</p>
      ${arena(term, pieces)}
      ${own.some(({ index }) => index === refusal?.term) ? faultNote(refusal?.fault) : nothing}
      ${said ? nothing : html`<p class="hint no-print">${stuck && !brief ? say('No move here.') : hint}</p>`}
      ${brief ? nothing : notes}
    </div>`;
  });
  const classes = classMap({ table: true, waiting, sum: cards.length > 1 });
  return html`<div class=${classes} tabindex="-1" role="group" aria-label=${say('Boards')}>${cards}</div>`;
}

/** Heaps look alike under every rule, so unless it is Nim the rule is named above them. */
export function pictureOf(
  { text, terms }: PositionDescription,
  { marks = [] as string[], rules = true, own = new Map() as Game['own'] } = {},
): TemplateResult {
  // A value draws its own sign.
  const minus = ({ negated, kind }: Term): boolean => negated && kind !== 'value';
  const named = rules && terms.some(({ name }) => name !== 'nim');
  const drawn = terms.map((term, index) => {
    const sign = minus(term) ? '−' : index > 0 ? '+' : '';
    return html`<div class="signed">
      ${sign && html`<span class="sign">${sign}</span>`}
      <div class="piece">
        ${isOfHeaps(term) && named ? heading({ ...term, negated: false }) : nothing}
        <div class="board">${boardFor(term).draw(stillScene(term, { marks, own: own.get(term.name) }))}</div>
      </div>
    </div>`;
  });
  return html`<div class="picture" role="img" aria-label=${shortened(text)}>${drawn}</div>`;
}
