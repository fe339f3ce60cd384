// For each of the engine's limits in docs/limits.md, a call just past it and its refusal: the id, and
// the limit if the message must name it.
const list = (count, item, between = ',') => Array.from({ length: count }, (_, i) => item(i)).join(between);
const evaluate = (position, options) => ['evaluate', { position, ...options }];
const valued = (position) => ['thermograph', { position }];
const rule = (text) => ['rule', { rule: text }];
const family = (text, ...ranges) => ['family', { family: text, ranges }];
const graph = (text) => ['labelGraph', { text }];
const pose = (template) => ['pose', { template, seed: '' }];
const switches = (count) => list(count, (i) => `{${i + 1}|${-i - 1}}`);
const doublings = (count) => list(count, (i) => `+-${2 ** i}`, ' + ');
const choices = (depth) => (depth === 0 ? '1' : `[${choices(depth - 1)} or ${choices(depth - 1)}]`);
const stars = (count) => list(count, (i) => `*${i + 1}`);

/** The size alone is enough to refuse these. */
export const TOO_LARGE = [
  ['text-too-long 1,000,000', () => evaluate('0'.padEnd(1_000_001))],
  ['argument-too-deep', () => ['evaluate', JSON.parse(`${'['.repeat(40)}${']'.repeat(40)}`)]],

  ['number-too-large 1,000,000,000,000,000,000', () => evaluate('nim(1000000000000000001)')],
  ['number-too-large 1,000,000', () => rule('sub{1000001}')],
  ['number-too-large 1,000,000', () => rule('sub{powers of 1000001}')],
  ['set-too-large 1,000', () => rule(`sub{${list(1001, (i) => 2 * i + 1)}}`)],
  ['code-too-long 100', () => rule(`0.${'7'.repeat(101)}`)],
  ['table-too-large 200', () => pose({ ask: 'table', rule: 'wythoff', count: '3x67' })],
  ['text-too-long 8', () => pose({ ask: 'find', needs: list(9, () => 'G is N') })],
  ['game-too-long 4,000', () => evaluate(`game{${'n -> n - 1;'.repeat(400)}}(1)`)],
  ['too-many-choices 8', () => evaluate('game{n -> n - a - b - c - d - e - f - g - h - i}(1)')],
  ['too-many-options 20,000,000', () => evaluate('game{n -> n - k where k <= n/2}(10^18)')],
  ['position-too-long 1,024', () => evaluate(`game{"o" -> "oo"}("${'o'.repeat(1024)}")`)],
  ['region-too-large 1,100,000', () => ['valueTable', { rule: 'wythoff', size: [1100, 1001] }]],
  ['heap-out-of-reach', () => evaluate('sub{squares}(2000001)')],
  ['number-too-large 10,000,000', () => ['values', { rule: 'nim', count: 10_000_001 }]],
  ['number-too-large 10,000,000', () => ['heapOptions', { rule: 'nim', heap: 10_000_001 }]],
  ['number-too-large 1,000,000', () => ['scaleHeap', { heap: '1000001' }]],
  ['number-too-large 256', () => ['nimTable', { size: '257' }]],
  ['too-many-parts 100', () => ['nimSum', { heaps: list(101, String, ' ') }]],

  ['number-too-large 50,000,000', () => ['period', { rule: 'grundy', maxHeap: 50_000_001 }]],
  ['sequence-too-long 100,000', () => ['classify', { text: '1 '.repeat(100_001) }]],
  ['number-too-large 1,000,000,000', () => ['classify', { text: '1 1000000001' }]],
  ['number-too-large 10,000', () => family('sub{a}', [1, 10_001])],
  ['family-too-long 200', () => family(`sub{${list(201, () => 'a', '+')}}`, [1, 2])],

  ['too-many-parts 10,000', () => evaluate(`nim(${list(10_001, () => 1)})`)],
  ['board-too-large 1,024', () => evaluate('domineering(25x41)')],
  ['board-too-large 1,024', () => evaluate(`toads("T${'.'.repeat(1023)}F")`)],
  ['board-too-large 1,000', () => evaluate(`hackenbush("${'B'.repeat(1001)}")`)],
  ['search-too-large', () => ['analyse', { position: 'domineering(12x12)' }]],
  ['search-too-large 24', () => valued('domineering(6x6)')],
  ['search-too-large', () => valued('domineering(4x8)')],
  ['search-too-large', () => ['valueSummary', { position: 'clobber(8x8)' }]],
  ['search-too-large', () => evaluate('cram(9x9)')],
  ['board-too-large 10,000', () => evaluate('chomp(101x100)')],
  ['board-too-large 1,000', () => evaluate(`turtles("${'H'.repeat(1001)}")`)],
  ['board-too-large 200', () => evaluate(`ruler("${'H'.repeat(201)}")`)],
  ['value-out-of-reach', () => evaluate('wythoff(1001,1001) + nim(1)')],
  ['value-out-of-reach', () => evaluate('fibonacci_nim(5001) + nim(1)')],
  ['too-many-moves', () => ['winningMoves', { position: `nim(${list(5001, () => 1)})` }]],
  ['misere-too-large', () => evaluate('kayles(100000000)', { misere: true })],

  ['fraction-too-long 40,000', () => evaluate('9'.repeat(12_100))],
  ['number-too-large 40,000', () => evaluate('1/2^40001')],
  ['number-too-large 100', () => evaluate('^[101]')],
  ['number-too-large 2,000', () => valued('1 : 2001')],
  ['nested-too-deeply 200', () => evaluate(list(201, () => '1', ' : '))],
  ['too-many-ups 10^18', () => evaluate('^1000000000000000000 + ^')],
  ['number-too-large', () => evaluate('*18446744073709551616')],
  ['nested-too-deeply 200', () => evaluate(`${'{'.repeat(201)}0${'|}'.repeat(201)}`)],
  ['too-many-options 2,000', () => valued('Tiny(2) + *5000')],
  ['game-too-long 100,000', () => evaluate(`{${list(101, () => `{${list(1000, () => 0)}|}`)}|}`)],
  ['working-too-long 100', () => ['valueWorking', { position: `{${stars(101)}|0}` }]],
  ['too-many-options 500', () => ['numberLine', { position: `{${switches(501)}|}` }]],

  ['name-too-long 1,000', () => graph(`${'a'.repeat(1001)} -> b`)],
  [
    'graph-too-large 5,000,000',
    () => graph(`digraph { {${list(2300, (i) => `a${i}`, ' ')}} -> {${list(2300, String, ' ')}} }`),
  ],
  ['graph-too-large', () => graph('sub{1}(10000)')],
  ['too-many-tokens 20', () => ['graphTurn', { text: 'a -> b', tokens: Array(21).fill('a') }]],
  [
    'graph-too-large-to-play',
    () => ['graphTurn', { text: list(20_001, (i) => `a${i} -> b`, '\n'), tokens: ['b'] }],
  ],

  ['set-too-large 500', () => pose({ ask: 'mex', set: list(501, String) })],
  ['number-too-large 200', () => pose({ ask: 'values', rule: 'nim', count: 201 })],
  ['graph-too-large 200', () => pose({ ask: 'labels', graph: list(200, (i) => `a${i} -> b`, '\n') })],
  ['too-many-slots 200', () => pose({ ask: 'mex', set: list(201, () => '[1..2]') })],
  ['text-too-long 8', () => pose({ ask: 'mex', set: choices(9) })],
  ['text-too-long 50,000', () => pose({ ask: 'mex', set: `[1..2]${' '.repeat(50_000)},3` })],
  [
    'text-too-long 2,000',
    () => pose({ ask: 'grundy', position: 'nim([a=1..9])', where: 'a > 0,'.repeat(400) }),
  ],
];

/** These can be solved, but no student could be asked to type the answer. */
export const TOO_LONG_TO_ASK = [
  ['too-many-moves', () => pose({ ask: 'moves', position: `nim(${list(101, (i) => 128 + i)})` })],
  ['game-too-long 300', () => ['solve', { question: { ask: 'play', position: 'sub{1}(1001)' } }]],
  ['value-too-long', () => pose({ ask: 'value', position: doublings(10) })],
  ['value-too-long', () => pose({ ask: 'example', value: doublings(7) })],
];

/** These are refused only when a search has used up what it may. */
export const TOO_HARD = [
  ['heap-out-of-reach', () => evaluate('treblecross(1000000000000)')],
  ['misere-too-large', () => evaluate('kayles(40,50,60)', { misere: true })],
  ['memory-limit', () => valued(`toads("T${'.'.repeat(1000)}F")`)],
  ['memory-limit', () => evaluate(list(60, (i) => `{${i * i + 1}|{0|-${i + 3}}}`, ' + '))],
];

/** These are within the limits, but not within the memory of a device that has very little. */
export const TOO_HUNGRY = [
  ['out-of-memory', () => ['values', { rule: 'nim', count: 10_000_000 }]],
  ['out-of-memory', () => graph('a -> b\n'.repeat(4_000_000))],
  ['out-of-memory', () => evaluate(doublings(17))],
];
