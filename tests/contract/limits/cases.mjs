// For each of the engine's limits in docs/limits.md, a call just past it and the words of its refusal.
const list = (count, item, between = ',') => Array.from({ length: count }, (_, i) => item(i)).join(between);
const evaluate = (position, options) => ['evaluate', { position, ...options }];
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
  [/1,000,000 characters/, () => evaluate('0'.padEnd(1_000_001))],
  [/nested too deeply/, () => ['evaluate', JSON.parse(`${'['.repeat(40)}${']'.repeat(40)}`)]],

  [/at most 1,000,000,000,000,000,000/, () => evaluate('nim(1000000000000000001)')],
  [/at most 1,000,000\./, () => rule('sub{1000001}')],
  [/at most 1,000,000\./, () => rule('sub{powers of 1000001}')],
  [/1,000 separate amounts/, () => rule(`sub{${list(1001, (i) => 2 * i + 1)}}`)],
  [/100 places/, () => rule(`0.${'7'.repeat(101)}`)],
  [/no period has been proved/, () => evaluate('sub{squares}(2000001)')],
  [/10,000,000\./, () => ['values', { rule: 'nim', count: 10_000_001 }]],
  [/10,000,000\./, () => ['heapOptions', { rule: 'nim', heap: 10_000_001 }]],
  [/scale can be at most 1,000,000/, () => ['scaleHeap', { heap: '1000001' }]],
  [/at most 256/, () => ['nimTable', { size: '257' }]],
  [/100 heaps/, () => ['nimSum', { heaps: list(101, String, ' ') }]],

  [/50,000,000/, () => ['period', { rule: 'grundy', maxHeap: 50_000_001 }]],
  [/100,000 values/, () => ['classify', { text: '1 '.repeat(100_001) }]],
  [/1,000,000,000\./, () => ['classify', { text: '1 1000000001' }]],
  [/at most 10,000\./, () => family('sub{a}', [1, 10_001])],
  [/200 terms/, () => family(`sub{${list(201, () => 'a', '+')}}`, [1, 2])],

  [/10,000 heaps, values and boards/, () => evaluate(`nim(${list(10_001, () => 1)})`)],
  [/1,024 squares/, () => evaluate('domineering(25x41)')],
  [/1,024 squares/, () => evaluate(`toads("T${'.'.repeat(1023)}F")`)],
  [/1,000 edges/, () => evaluate(`hackenbush("${'B'.repeat(1001)}")`)],
  [/24 blocks/, () => ['analyse', { position: 'domineering(12x12)' }]],
  [/24 blocks/, () => evaluate('domineering(6x6)')],
  [/24 blocks/, () => ['valueSummary', { position: 'clobber(8x8)' }]],
  [/24 blocks/, () => evaluate('cram(9x9)')],
  [/10,000 squares/, () => evaluate('chomp(101x100)')],
  [/1,000/, () => evaluate(`turtles("${'H'.repeat(1001)}")`)],
  [/200/, () => evaluate(`ruler("${'H'.repeat(201)}")`)],
  [/Only who wins/, () => evaluate('wythoff(1001,1001) + nim(1)')],
  [/Only who wins/, () => evaluate('fibonacci_nim(5001) + nim(1)')],
  [/winning moves, too many/, () => ['winningMoves', { position: `nim(${list(5001, () => 1)})` }]],
  [/too large for misère/, () => evaluate('kayles(100000000)', { misere: true })],

  [/40,000 binary digits/, () => evaluate('9'.repeat(12_100))],
  [/40,000/, () => evaluate('1/2^40001')],
  [/10\^18 ups/, () => evaluate('^1000000000000000000 + ^')],
  [/too large/, () => evaluate('*18446744073709551616')],
  [/200 levels/, () => evaluate(`${'{'.repeat(201)}0${'|}'.repeat(201)}`)],
  [/the limit is 2,000/, () => evaluate('Tiny(2) + *5000')],
  [/100,000 terms/, () => evaluate(`{${list(101, () => `{${list(1000, () => 0)}|}`)}|}`)],
  [/200,000 characters/, () => evaluate(`{${list(20, (i) => `1/2^39000 + *${i + 1}`)}|-1}`)],
  [/100 options/, () => ['valueWorking', { position: `{${stars(101)}|0}` }]],
  [/500 options/, () => ['numberLine', { position: `{${switches(501)}|}` }]],

  [/1,?000 characters/, () => graph(`${'a'.repeat(1001)} -> b`)],
  [
    /5,000,000 arrows/,
    () => graph(`digraph { {${list(2300, (i) => `a${i}`, ' ')}} -> {${list(2300, String, ' ')}} }`),
  ],
  [/open as a graph/, () => graph('sub{1}(10000)')],
  [/20 tokens/, () => ['graphTurn', { text: 'a -> b', tokens: Array(21).fill('a') }]],
  [/to play on/, () => ['graphTurn', { text: list(20_001, (i) => `a${i} -> b`, '\n'), tokens: ['b'] }]],

  [/500 numbers/, () => pose({ ask: 'mex', set: list(501, String) })],
  [/heaps can be at most 200/, () => pose({ ask: 'values', rule: 'nim', count: 201 })],
  [/200 vertices/, () => pose({ ask: 'labels', graph: list(200, (i) => `a${i} -> b`, '\n') })],
  [/200 slots/, () => pose({ ask: 'mex', set: list(201, () => '[1..2]') })],
  [/8 deep/, () => pose({ ask: 'mex', set: choices(9) })],
  [/50,000 characters/, () => pose({ ask: 'mex', set: `[1..2]${' '.repeat(50_000)},3` })],
  [/2,000 characters/, () => pose({ ask: 'grundy', position: 'nim([a=1..9])', where: 'a > 0,'.repeat(400) })],
];

/** These can be solved, but no student could be asked to type the answer. */
export const TOO_LONG_TO_ASK = [
  [/too many winning/, () => pose({ ask: 'moves', position: `nim(${list(101, (i) => 128 + i)})` })],
  [/300 moves/, () => ['solve', { question: { ask: 'play', position: 'sub{1}(1001)' } }]],
  [/too long to type/, () => pose({ ask: 'value', position: doublings(10) })],
  [/too long to ask for/, () => pose({ ask: 'example', value: doublings(7) })],
];

/** These are refused only when a search has used up what it may. */
export const TOO_HARD = [
  [/no period has been proved/, () => evaluate('treblecross(1000000000000)')],
  [/too large for misère/, () => evaluate('kayles(40,50,60)', { misere: true })],
  [/too large to solve/, () => evaluate(`toads("T${'.'.repeat(1000)}F")`)],
  [/too complicated/, () => evaluate(list(60, (i) => `{${i * i + 1}|{0|-${i + 3}}}`, ' + '))],
];

/** These are within the limits, but not within the memory of a device that has very little. */
export const TOO_HUNGRY = [
  [/memory/, () => ['values', { rule: 'nim', count: 10_000_000 }]],
  [/memory/, () => graph('a -> b\n'.repeat(4_000_000))],
  [/memory/, () => evaluate(doublings(17))],
];
