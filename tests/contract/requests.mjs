// A broad set of requests to every call, good and faulty, and how the built package answers them.
import { readFileSync } from 'node:fs';
import { READY_SHEETS } from '../../web/src/state/homework/ready-sheets.ts';
import { templateOf } from '../../web/src/state/homework/parts.ts';

const linesOf = (path) =>
  readFileSync(new URL(path, import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.replaceAll('⏎', '\n'));

/** The first field of each of the fuzzer's inputs on these subjects. */
const seeds = (...subjects) =>
  linesOf('../fuzz/seeds.txt')
    .map((line) => line.split('`'))
    .filter(([subject]) => subjects.includes(subject))
    .map(([, text]) => text);

/** The text, and what it might be after a slip: cut short, or with a character lost or mistyped. */
const withSlips = (text) => [
  text,
  ...[...text].flatMap((_, at, all) => {
    const [before, after] = [all.slice(0, at).join(''), all.slice(at + 1).join('')];
    return [before, before + after, before + 'q-0,.9{'[at % 7] + after];
  }),
];

const RULES = [
  ...seeds('rule'),
  'nim',
  'grundy',
  'kayles',
  '0.137',
  '0.07',
  '0.1',
  '0.26',
  'C.12F',
  '0.0',
  '0.51',
  'sub{1}',
  'sub{2,4,7}',
  'sub{1..6,9}',
  'sub{1,1200}',
  'sub{primes}',
  'sub{powers of 3}',
  'allbut{1}',
];
const POSITIONS = [
  ...seeds('position', 'value', 'pictures'),
  'nim(0)',
  'nim(1,1)',
  'nim(1,1,1)',
  'nim(2,2)',
  'nim(1000000000000000000,5)',
  'sub{1,2}(4,7)',
  'sub{1,2}(5,2)',
  'kayles(5)',
  'lasker(4)',
  'cram(2x4)',
  'cram(2x3)',
  'chomp(3x3)',
  'chomp(2x3)',
  'chomp(3,1)',
  'cutcake(4x7)',
  'cutcake(7x2)',
  'cutcake(2x2)',
  'wythoff(3,5)',
  'wythoff(4,4)',
  'fibonacci_nim(20)',
  'fibonacci_nim(13)',
  'fibonacci_nim(8,8)',
  'ruler("HHH")',
  'mock_turtles("THH")',
  'turtles("HTH")',
  'hackenbush("BRRB")',
  'hackenbush("G(G,GG),G")',
  'Toads and Frogs("T.FTF.")',
  'Turning Turtles("H")',
  'Wythoff’s game(1,2)',
  '1 - {2|0}',
];
const GRAPHS = [
  ...seeds('graph'),
  'a -> b -> c; a -> c',
  'a -> b -> a; b -> c',
  'Title\nfrom,to,note\na,b,x',
  'a -> b, b -> c',
  'digraph { a -> b [dir=back]; c -> a [style=invis] }',
  '2\na -> b',
  'a -> none',
  'nim(1,2)',
];

function* aboutHeaps() {
  for (const rule of RULES) {
    for (const text of withSlips(rule)) yield ['rule', { rule: text }];
    for (const name of ['period', 'periodDetails', 'proofSteps'])
      yield [name, { rule, maxHeap: rule.includes('1200') ? 9000 : 400 }];
    yield ['values', { rule, count: 9 }];
    yield ['misereRow', { rule, count: 6 }];
    yield ['genusRow', { rule, from: 2, count: 6 }];
    yield ['heapValue', { rule, heap: 9 }];
    yield ['heapOptions', { rule, heap: 6 }];
    yield ['plot', { rule, from: 0, to: 9, buckets: 3 }];
    yield ['scaleStrips', { rule, heap: 6, from: 0, count: 7 }];
    for (const answer of ['0', '1', '2', '3', '9', '1 xor 2'])
      yield ['scaleAnswer', { rule, heap: 6, answer }];
  }
  for (const family of withSlips('sub{a-1, 2..b}'))
    yield [
      'family',
      {
        family,
        ranges: [
          [1, 2],
          [1, 2],
        ],
      },
    ];
  for (const text of [...seeds('numbers'), '0 1 5 2 3 2 3 2 3', '0 1\n1 2\n2 0\n4 1'].flatMap(withSlips)) {
    yield ['classify', { text }];
    yield ['nimSum', { heaps: text }];
  }
  for (const text of ['4', '0', '-1', 'x', '1,000', '2,000,000']) {
    yield ['scaleHeap', { heap: text }];
    yield ['nimTable', { size: text }];
  }
  for (const a of [6, 300, -1, [], undefined]) yield ['nimProduct', { a, b: 7 }];
  for (const factors of [...withSlips('(*6, 21 x 0)'), '1 2 3 4 5 6 7 8 9', []])
    yield ['nimProductWorking', { factors }];
}

function* aboutPositions() {
  yield ['rulesets', {}];
  for (const position of [
    '0',
    'kayles(5,2)',
    'kayles(6)',
    'kayles(8)',
    'nim(2,3)',
    'nim(5000)',
    'kayles(5) + *9999',
    '^',
  ])
    for (const name of ['genus', 'genusWorking']) yield [name, { position }];
  for (const position of POSITIONS) {
    for (const text of withSlips(position)) yield ['describePosition', { position: text }];
    for (const name of ['valueSummary', 'valueWorking', 'numberLine', 'thermograph', 'gameTree'])
      yield [name, { position }];
    yield ['compare', { a: position, b: '*' }];
    for (const turn of [{ position }, { position, player: 'right' }, { position, misere: true }]) {
      for (const name of ['outcome', 'evaluate', 'winningMoves', 'legalMoves', 'chooseMove', 'analyse'])
        yield [name, turn];
      yield ['reviewMove', { ...turn, to: '*' }];
      for (const touch of [[0], [1], [3], [99]]) yield ['makeMove', { ...turn, term: 0, part: 0, touch }];
    }
    for (const ask of ['outcome', 'moves', 'value']) {
      yield ['pose', { template: { ask, position }, seed: '' }];
      yield ['solve', { question: { ask, position } }];
    }
  }
}

function* aboutOperations() {
  for (const position of [
    'cool({7|3||-2}, 1)',
    'reduced({2*,{3|2},{4||1*|-9}|-1^})',
    'overheat(3/4, 1*, 1)',
    'atomic_weight({^|*} + {1|^^||^})',
    '{-1|1} : *',
    '{2|-2} + {9|1||0} + *',
    'clobber("xox|ox.") + v',
    'hackenbush("G(B,RB),B")',
  ]) {
    for (const name of ['operationWorking', 'reducedWorking', 'weightWorking', 'hottestPlay', 'colonWorking'])
      yield [name, { position }];
    for (const tax of ['1', '9', '*', '-1']) yield ['cooling', { position, tax }];
    yield ['solve', { question: { ask: 'value', position } }];
    yield ['check', { question: { ask: 'value', position }, answer: '1/8' }];
  }
}

function* aboutOwnGames() {
  yield ['startingPoints', {}];
  for (const lines of seeds('game')) {
    for (const text of withSlips(lines)) yield ['describeGame', { lines: text }];
    yield ['previewGame', { lines }];
  }
  for (const rule of ['wythoff', 'cutcake', 'game{(a, b) -> (a - 1, b) or (b, a) where a != 3}']) {
    const region = { rule, size: [4, 4] };
    yield ['describeTable', { rule }];
    for (const name of ['valueTable', 'countP']) yield [name, region];
    yield ['tableCell', { rule, at: [3, 2] }];
    for (const guess of [{ formula: '0' }, { condition: '1 = 1' }])
      yield ['testGuess', { ...region, ...guess }];
  }
}

function* aboutGraphs() {
  for (const text of GRAPHS) {
    for (const typed of withSlips(text)) yield ['labelGraph', { text: typed }];
    yield ['graphTurn', { text, tokens: ['a', 'b'] }];
    for (const vertex of 'abc')
      for (const answer of '0123PND') yield ['judgeLabel', { text, vertex, answer }];
    for (const vertex of 'abc') {
      yield ['smithReason', { text, vertex }];
      for (const answer of ['0', '1', '2', 'inf'])
        yield ['judgeLabel', { text, vertex, answer, smith: true }];
    }
  }
}

function* aboutHomework() {
  yield ['kinds', {}];
  let question;
  for (const line of ['answers', 'more-answers'].flatMap((name) => linesOf(`samples/${name}.txt`))) {
    if (line.startsWith('{')) {
      question = JSON.parse(line);
      yield ['pose', { template: question, seed: '' }];
      yield ['solve', { question }];
      continue;
    }
    const answers = line.slice(line.indexOf(': ') + 2).split(' ¦ ');
    yield ['readAnswer', { question, answer: answers[0] }];
    for (const answer of answers) yield ['check', { question, answer }];
  }
  for (const [asked, ...answers] of [
    [{ ask: 'genus', position: 'kayles(5)' }, '4^146', '4^46', '4^046', '4^102', '3^31', '4'],
    [{ ask: 'tame', position: 'kayles(4,3)' }, 'tame', 'wild', 'yes'],
    [
      { ask: 'smith', graph: 'x -> a, t; a -> a, s; s -> t' },
      '1 ∞1 0 1',
      '1 ∞ 0 1',
      '1 0 0 1',
      '∞ ∞1 0 1',
      '∞(',
    ],
    [{ ask: 'tokens', graph: 'x -> a, t; a -> a, s; s -> t', set: 'a s' }, 'P', 'N', 'D'],
    [{ ask: 'nim-product', set: '6, 7' }, '3', '42', '18', '1', '0'],
  ]) {
    yield ['solve', { question: asked }];
    for (const answer of answers) yield ['check', { question: asked, answer }];
  }
  const drawn = {
    ask: 'grundy',
    position: 'nim([n=1..3],[2 or n])',
    where: 'n < 3, an N-position',
    prompt: 'Solve for [n].',
  };
  const faulty = Object.keys(drawn).flatMap((field) =>
    withSlips(drawn[field]).map((text) => ({ ...drawn, [field]: text })),
  );
  for (const template of faulty) yield ['survey', { template }];
  const templates = [
    drawn,
    { ask: 'mex' },
    ...READY_SHEETS.flatMap(({ questions, games }) =>
      games ? [] : questions.filter(({ part }) => !part).map((each) => templateOf(each)),
    ),
  ];
  for (const template of templates) yield ['pose', { template, seed: 'Student A' }];
  const submissions = templates.flatMap((_, template) =>
    ['0', '3', 'P', 'none'].map((answer) => ({ template, seed: 'Student A', answer })),
  );
  yield ['checkAll', { templates, submissions }];
}

/** Each request, with its `result` or its `error`. */
export async function repliesOf(engine) {
  const replies = [];
  for (const [name, args] of [
    ['memory', {}],
    ...aboutHeaps(),
    ...aboutPositions(),
    ...aboutOperations(),
    ...aboutOwnGames(),
    ...aboutGraphs(),
    ...aboutHomework(),
  ]) {
    const ending = await engine.call(name, args).then(
      (result) => ({ result }),
      (error) => ({ error }),
    );
    replies.push({ name, args, ...ending });
  }
  return replies;
}
