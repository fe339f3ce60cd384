/** Seeded random games on strips and grids, as text in the rule language and as plain rewriting of strings. */

const DIRECTIONS = {
  across: [
    [0, 1],
    [0, -1],
  ],
  down: [
    [1, 0],
    [-1, 0],
  ],
  diagonally: [
    [1, 1],
    [-1, -1],
    [1, -1],
    [-1, 1],
  ],
};
const flip = (text) => text.replace(/[HT]/g, (coin) => (coin === 'H' ? 'T' : 'H'));

/** Each line of the grid as a list of its cells, from edge to edge. */
export function linesOf(rows, directions) {
  if (rows[0] === '') return directions.length === 0 || directions.includes('across') ? [[]] : [];
  const steps = directions.length ? directions.flatMap((name) => DIRECTIONS[name]) : [[0, 1]];
  const lines = [];
  for (const [down, across] of steps) {
    for (const [row, text] of rows.entries()) {
      for (let column = 0; column < text.length; column++) {
        if (rows[row - down]?.[column - across]) continue;
        const cells = [];
        for (let r = row, c = column; rows[r]?.[c]; r += down, c += across) cells.push([r, c]);
        lines.push(cells);
      }
    }
  }
  return lines;
}

/** A pattern is squares, a run, and more squares. Without a run it is just the first squares. */
function* matches(rule, text) {
  const [head, tail] = rule.before;
  for (let from = 0; from <= (rule.edge === 'first' ? 0 : text.length); from++) {
    for (let length = 0; length <= (rule.hasRun ? text.length : 0); length++) {
      const run = text.slice(from + head.length, from + head.length + length);
      const to = from + head.length + length + tail.length;
      if (to > text.length || text.slice(from, to) !== head + run + tail) continue;
      if ((rule.edge !== 'last' || to === text.length) && rule.allows(run)) yield { from, to, run };
    }
  }
}

function pattern(dice, squares, isGrid) {
  const hasRun = dice.oneIn(3);
  const word = (least, most) => dice.some(least, most, () => dice.pick(squares)).join('');
  const before = hasRun
    ? dice.pick([
        [word(1, 1), word(1, 1)],
        [word(1, 2), word(1, 1)],
        ['', word(1, 1)],
      ])
    : [word(1, dice.pick([2, 3])), ''];
  const directions = isGrid
    ? dice.pick([[], ['across'], ['down'], ['across', 'down'], ['across', 'down'], ['diagonally']])
    : dice.pick([[], ['across']]);
  const edge = dice.pick([null, null, null, null, null, null, 'first', 'last']);
  const [where, allows] = dice.pick([
    ['', () => true],
    ...(hasRun
      ? [
          [' where length(x) > 0', (run) => run.length > 0],
          [' where length(x) is even', (run) => run.length % 2 === 0],
          [' where count("H", x) = 0', (run) => !run.includes('H')],
        ]
      : []),
  ]);
  const spell = ([head, tail], run) =>
    [head && `"${head}"`, hasRun && run, tail && `"${tail}"`].filter(Boolean).join(' ') || '""';
  const text = `${edge === 'first' ? 'edge ' : ''}${spell(before, 'x')}${edge === 'last' ? ' edge' : ''}`;
  return {
    hasRun,
    before,
    directions,
    edge,
    allows,
    spell,
    text,
    ending: ` ${directions.join(' ')}${where}`,
  };
}

export function randomSquareGame(dice) {
  const squares = ['.', '.', 'H', 'T', 'o'].slice(0, 3 + dice.below(3));
  const isGrid = dice.oneIn(2);
  const partizan = dice.oneIn(4);
  // Squares mostly move on through this list, so that most games end.
  const later = (square) => dice.pick(dice.oneIn(8) ? squares : [...'.HTo#'.slice('.HTo#'.indexOf(square))]);
  const rules = dice.some(1, 3, () => {
    const rule = pattern(dice, squares, isGrid);
    const shrinks = !isGrid && dice.oneIn(6);
    let after = rule.before;
    while (after.join() === rule.before.join())
      after = rule.before.map((part) => [...part].map(later).join(''));
    if (shrinks) after = after.map((part) => part.slice(1));
    const run = dice.oneIn(4) ? 'flip(x)' : 'x';
    const side = partizan ? dice.pick(['left', 'right']) : null;
    return {
      ...rule,
      after,
      run,
      side,
      line: `${side ? `${side}: ` : ''}${rule.text} -> ${rule.spell(after, run)}${rule.ending}`,
    };
  });
  const bans = dice.some(0, dice.pick([0, 1, 2]), () => {
    const ban = pattern(dice, ['H', 'T', 'o', 'o', '#'], isGrid);
    const side = partizan && dice.oneIn(3) ? 'left' : null;
    return { ...ban, side, line: `${side ? 'Left: ' : ''}never ${ban.text}${ban.ending}` };
  });
  const textOf = (rows, cells) => cells.map(([row, column]) => rows[row][column]).join('');
  const isBanned = (rows, player) =>
    bans.some(
      (ban) =>
        (!ban.side || ban.side === player) &&
        linesOf(rows, ban.directions).some((cells) => !matches(ban, textOf(rows, cells)).next().done),
    );
  const columns = isGrid ? 2 + dice.below(2) : 3 + dice.below(6);
  return {
    text: `game{${[...rules, ...bans].map(({ line }) => line).join('; ')}}`,
    impartial: !partizan,
    start: dice.some(isGrid ? 2 : 1, isGrid ? 3 : 1, () =>
      dice.some(columns, columns, () => dice.pick(['.', ...squares])).join(''),
    ),
    spell: (rows) => `"${rows.join('|')}"`,
    moves(rows, player) {
      const found = [];
      for (const rule of rules.filter(({ side }) => !side || side === player)) {
        for (const cells of linesOf(rows, rule.directions)) {
          const text = textOf(rows, cells);
          for (const { from, to, run } of matches(rule, text)) {
            const made =
              text.slice(0, from) +
              rule.after[0] +
              (rule.run === 'x' ? run : flip(run)) +
              rule.after[1] +
              text.slice(to);
            const grid = rows.map((row) => [...row]);
            if (made.length === text.length)
              cells.forEach(([row, column], i) => (grid[row][column] = made[i]));
            else grid[0] = cells[0][1] === 0 ? [...made] : [...made].reverse();
            found.push(grid.map((row) => row.join('')));
          }
        }
      }
      return found.filter((next) => !isBanned(next, player)).map((next) => [next]);
    },
  };
}
