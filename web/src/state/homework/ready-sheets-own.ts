/** Ready sheets with games of their own, parts, hints and written answers. */
import type { Sheet } from './sheet';

type Ready = Sheet & { title: string };

const ownRules: Ready = {
  id: 'own-rules',
  title: 'Games with their own rules',
  instructions:
    'A player who cannot move loses. Work out small heaps first, then **guess** a pattern, and then **prove** it.',
  games: [
    'game{\n  name "Half"\n  about "Take at least one counter, and at most half of the heap."\n  n -> n - k where k <= n/2\n}',
    'game{\n  name "Divisors"\n  about "Take a number of counters that divides the heap. That may be all of it."\n  n -> n - d where d divides n\n}',
  ].join('\n'),
  questions: [
    {
      id: 'half-row',
      stem: 'The game of **Half** is played on one heap.',
      ask: 'values',
      rule: 'half',
      count: '16',
      outcomes: true,
      points: 2,
    },
    {
      id: 'half-move',
      part: true,
      ask: 'move',
      position: 'half([n=33..60])',
      ownHints: [
        'Carry on the pattern of P-positions from part (a).',
        'Which P-position is the last before [n]?',
      ],
    },
    {
      id: 'half-condition',
      part: true,
      ask: 'condition',
      rule: 'half',
      key: 'n + 1 is a power of 2',
      points: 2,
    },
    {
      id: 'half-proof',
      part: true,
      ask: 'written',
      points: 4,
      solution: false,
      prompt: 'Prove that your condition is right.',
      ownHints: [
        'Show two things. No move joins two of your positions, and from every other heap some move reaches one.',
      ],
      ownSolution:
        'From $2^k-1$ a move leaves at least $2^{k-1}$, which is more than $2^{k-1}-1$. Any other heap has $2^k \\le n \\le 2^{k+1}-2$ for some $k \\ge 1$. Then $n-(2^k-1) \\le n/2$, so $2^k-1$ is one move away.',
    },
    {
      id: 'divisors-row',
      stem: 'The game of **Divisors** may be played on several heaps. A move is made in one of them.',
      ask: 'values',
      rule: 'divisors',
      count: '13',
      points: 2,
    },
    {
      id: 'divisors-count',
      part: true,
      ask: 'count',
      rule: 'divisors',
      from: '1',
      to: '[60 or 75 or 90 or 110]',
      value: '2',
    },
    {
      id: 'divisors-move',
      part: true,
      ask: 'move',
      position: 'divisors([10..16],[18..24])',
      where: 'an N-position',
      points: 2,
    },
    { id: 'divisors-examples', ask: 'examples', value: '*[3..4]', game: 'divisors' },
    {
      id: 'even-formula',
      ask: 'formula',
      rule: 'game{\n  name "Pairs"\n  about "Take any even number of counters."\n  n -> n - k where k is even\n}',
      key: 'floor(n/2)',
      points: 2,
    },
  ],
};

const twoHeaps: Ready = {
  id: 'two-heaps',
  title: 'Games on two heaps',
  instructions:
    'A position is a pair of numbers. Make a table, and fill it in from the corner where the game ends.',
  games:
    'game{\n  name "Share"\n  about "Throw one heap away, and split the other into two heaps. Neither may be empty."\n  any order\n  (a, b) -> (x, y) where x + y = a\n}',
  questions: [
    {
      id: 'wythoff-table',
      stem: 'These parts are about **Wythoff’s game**.',
      ask: 'table',
      rule: 'wythoff',
      count: '6',
      outcomes: true,
      points: 3,
    },
    {
      id: 'wythoff-moves',
      part: true,
      ask: 'moves',
      position: 'wythoff([6..9],[11..14])',
      where: 'an N-position',
      points: 2,
    },
    {
      id: 'wythoff-choice',
      part: true,
      ask: 'choices',
      attempts: 2,
      prompt: 'Which of these are true of the P-positions, in the whole endless table?',
      options:
        'Each row has exactly one.\nEach diagonal $a-b=d$ has exactly one.\n$a+b$ is always odd or zero.\nIf $(a,b)$ is one, then so is $(b,a)$.',
      key: 'A, B, D',
      ownHints: ['Could two P-positions be one move apart?'],
      ownSolution:
        'Two in one row or diagonal would be a move apart, and no row or diagonal is left without one. The rules treat the heaps alike. But $(3,5)$ is a P-position with an even sum.',
    },
    {
      id: 'share-table',
      stem: 'Two heaps lie on the table, for a game of **Share**.',
      ask: 'table',
      rule: 'share',
      from: '1',
      count: '5',
      outcomes: true,
      points: 3,
    },
    {
      id: 'share-condition',
      part: true,
      ask: 'condition',
      rule: 'share',
      from: '1',
      key: 'a is odd, b is odd',
      points: 2,
    },
    {
      id: 'share-play',
      part: true,
      ask: 'play',
      position: 'share([7 or 9 or 11 or 13],[8 or 10 or 12])',
      points: 2,
    },
    {
      id: 'share-proof',
      part: true,
      ask: 'written',
      points: 3,
      solution: false,
      prompt: 'Explain why your way of playing always wins.',
      ownSolution:
        'Split an even heap into two odd ones. The other player must split an odd heap, which leaves an even one, so you can always do it again. The heaps shrink, so the game ends, and not on your turn.',
    },
    {
      id: 'two-wins',
      ask: 'find',
      needs: 'G is N, H is N, G + H is N',
      game: 'nim',
      prompt: 'Two wins do not always cancel. Show this by an example.',
    },
  ],
};

const circle: Ready = {
  id: 'circle',
  title: 'Maths circle: symmetry and working backwards',
  instructions:
    'Two players take turns, and whoever cannot move loses. A position is **W** if the player to move can make sure of winning, and **L** if not.',
  letters: 'WL',
  questions: [
    {
      id: 'sweets-row',
      stem: 'A bowl holds some sweets. In each turn you eat at least 1 and at most [k]. Start from the empty bowl, and **work backwards**.',
      ask: 'values',
      rule: 'sub{1..[k=3..5]}',
      count: '13',
      outcomes: true,
      points: 2,
      hidden: true,
      prompt: 'Mark each number of sweets, from 0 to 12, as W or L.',
    },
    {
      id: 'sweets-number',
      part: true,
      ask: 'number',
      slots: '[m=11..19] [r=1..3]',
      key: '[r]',
      prompt:
        'Now the bowl holds $[m] \\times [k+1] + [r]$ sweets, and it is your turn. How many should you eat?',
      ownHints: ['How far apart are the L positions in part (a)?'],
      ownSolution:
        'The L positions are the multiples of [k+1]. Eat [r] to leave one. After that, make each pair of turns add up to [k+1].',
    },
    {
      id: 'rook',
      ask: 'outcome',
      position: 'nim([a=4..7],[b=4..7])',
      hidden: true,
      attempts: 1,
      prompt:
        'A rook stands [a] squares to the right of the corner of a chessboard, and [b] squares above it. A move slides it any distance left, or any distance down. Is this position W or L?',
      ownHints: ['The corner is L. Mark every square from which it can be reached.', 'Look at the diagonal.'],
      ownSolution:
        'Every move from the diagonal leaves it, and from any other square one move returns to it. So the position is L just when the two distances are equal. Here they are [a] and [b].',
    },
    {
      id: 'pins-play',
      stem: 'Some skittles stand in a row. In each turn you knock down one, or two that stand side by side.',
      ask: 'play',
      position: 'kayles([n=9..14])',
      points: 2,
      ownHints: ['Can you leave two rows that look the same?'],
    },
    {
      id: 'pins-circle',
      part: true,
      ask: 'true-false',
      key: 'false',
      attempts: 1,
      prompt: 'If the [n] skittles stand in a **ring**, the first player can still make sure of winning.',
      ownSolution: 'Any first move opens the ring into a row, and a row is W for the player who moves next.',
    },
    {
      id: 'pins-proof',
      part: true,
      ask: 'written',
      points: 3,
      solution: false,
      prompt: 'Explain how the first player wins on a row of any length. Why is there always a reply?',
      ownSolution:
        'Knock down the middle skittle, or the middle two, to leave two equal rows. Then copy each move in the other row. After your turn the rows match, so whatever is possible in one is possible in the other.',
    },
    {
      id: 'coins',
      ask: 'choice',
      attempts: 2,
      key: 'B',
      prompt:
        'Two players lay equal coins on a round table, with no overlap. The table is larger than a coin. Which plan is sure to win?',
      options:
        'Go second, and always play opposite the last coin.\nGo first, in the centre, and then play opposite the last coin.\nGo first, and always play as near to the edge as you can.',
      ownHints: ['What is opposite the centre?'],
      ownSolution:
        'Once the centre is taken, a half turn of the table pairs each free place with another that does not overlap it. So the first player always has a reply.',
    },
  ],
};

const hot: Ready = {
  id: 'hot-games',
  title: 'Stops, means and temperatures',
  instructions:
    'For numbers $a > b$, the switch $\\{a \\mid b\\}$ has mean $\\frac{a+b}{2}$ and temperature $\\frac{a-b}{2}$.',
  questions: [
    { id: 'switch', ask: 'temperature', position: '{[3..9]|-[1..6]}' },
    {
      id: 'left',
      stem: 'All four parts are about one game.',
      ask: 'left-stop',
      position: '{{[a=8..12]|[b=4..6]}|-[c=2..5]}',
    },
    { id: 'right', part: true, ask: 'right-stop', position: '{{[a]|[b]}|-[c]}' },
    { id: 'mean', part: true, ask: 'mean', position: '{{[a]|[b]}|-[c]}', points: 2 },
    { id: 'heat', part: true, ask: 'temperature', position: '{{[a]|[b]}|-[c]}', points: 2 },
    { id: 'born', ask: 'birthday', position: '[3 or 5 or 7 or 9]/[4 or 8]' },
  ],
};

export const OWN_SHEETS = [ownRules, twoHeaps, circle, hot];
