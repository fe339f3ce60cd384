/** Solves a game of number-games.mjs or square-games.mjs from the definitions, with no shortcut. */

export class TooLarge extends Error {}

/** Every position that play reaches, by its spelling, with each player's options as lists of spellings. */
export function reachable(game, most) {
  const options = new Map();
  const waiting = [game.start];
  while (waiting.length > 0) {
    const position = waiting.pop();
    if (options.has(game.spell(position))) continue;
    if (options.size === most || position.some((number) => number > 60)) throw new TooLarge();
    const sides = (game.impartial ? ['left'] : ['left', 'right']).map((player) =>
      game.moves(position, player),
    );
    options.set(
      game.spell(position),
      sides.map((moves) => moves.map((parts) => parts.map(game.spell))),
    );
    waiting.push(...sides.flat(2));
  }
  return options;
}

/** Positions after all their options. Those from which play can repeat are left out. */
export function fromTheEnd(options) {
  const done = new Set();
  for (let before = -1; done.size > before;) {
    before = done.size;
    for (const [name, sides] of options) if (sides.flat(2).every((part) => done.has(part))) done.add(name);
  }
  return done;
}

export function grundyValues(options) {
  const values = new Map();
  for (const name of fromTheEnd(options)) {
    const reached = new Set(
      options.get(name)[0].map((parts) => parts.reduce((sum, part) => sum ^ values.get(part), 0)),
    );
    let mex = 0;
    while (reached.has(mex)) mex++;
    values.set(name, mex);
  }
  return values;
}

/** P, N or D, for an impartial game whose every move leaves one game. */
export function outcomeOf(options, start, misere) {
  const outcomes = new Map();
  for (let before = -1; outcomes.size > before;) {
    before = outcomes.size;
    for (const [name, [moves]] of options) {
      const reached = moves.map(([part]) => outcomes.get(part));
      if (reached.includes('P') || (misere && moves.length === 0)) outcomes.set(name, 'N');
      else if (reached.every((outcome) => outcome === 'N')) outcomes.set(name, 'P');
    }
  }
  return outcomes.get(start) ?? 'D';
}

/** A partizan value, with `simplify` to put each position's options in canonical form. */
export async function partizanValue(options, start, simplify) {
  const values = new Map();
  const side = (moves) =>
    [
      ...new Set(moves.map((parts) => ['0', ...parts.map((part) => `(${values.get(part)})`)].join(' + '))),
    ].join(',');
  for (const name of fromTheEnd(options))
    values.set(name, await simplify(`{${options.get(name).map(side).join('|')}}`));
  return values.get(start);
}
