/** The kinds of question and their fields, in a teacher's words. */
import type { Ask } from '../../engine/calls/homework';
import { asNew } from '../../state/homework/identity';
import type { SheetQuestion, TextField } from '../../state/homework/sheet';

/** Each kind's name, and a template that works, to start from. */
export const KINDS: Record<Ask, [string, Omit<SheetQuestion, 'ask'>]> = {
  outcome: ['Who wins?', { position: 'nim([1..3],[4..7],[4..7])', attempts: 1 }],
  move: ['A winning move', { position: 'nim([3..9],[3..9],[3..9])', where: 'an N-position' }],
  moves: ['All winning moves', { position: 'nim([3..9],[3..9],[3..9])', where: 'an N-position' }],
  play: ['Beat the computer', { position: 'nim([2..4],[4..6],[5..8])', where: 'an N-position' }],
  mex: ['A mex', { set: '0, 1, [2..4], [5..8]' }],
  'nim-sum': ['A nim-sum', { set: '[5..15], [17..30]' }],
  grundy: ['A Grundy value', { position: 'sub{1,2}([7..14]) + sub{2,3}([6..12])' }],
  values: ['A row of values', { rule: 'sub{[1..2],[3..5]}', count: '12' }],
  labels: ['The labels of a graph', { graph: 'a -> b\na -> [c or d]\nb -> c\nc -> d' }],
  period: ['A period', { rule: 'sub{[1..3],[4..7]}', where: 'period at most 12' }],
  preperiod: [
    'A preperiod',
    { rule: 'sub{[1..3],[4..6],[7..10]}', where: 'preperiod > 0, preperiod at most 15, period at most 14' },
  ],
  'p-positions': ['The rule for P-positions', { rule: 'sub{1,[3..6]}' }],
  value: ['The value of a game', { position: '{[1 or 3 or 5]/4|[2..4]}' }],
  'canonical-form': ['A canonical form', { position: '{1/2,[2..7]|-[3..6],0}' }],
  compare: ['The order of two games', { a: '[^ or * or v]', b: '[0 or *2]' }],
  example: ['A position with a given value', { value: '[3 or 5 or 7]/4', game: 'hackenbush' }],
};

export const FIELD_LABELS: Record<TextField, string> = {
  set: 'Numbers',
  rule: 'Heap rule',
  count: 'Number of cells',
  position: 'Position',
  a: 'First game',
  b: 'Second game',
  value: 'Value',
  game: 'Game that must be used (optional)',
  graph: 'Graph, a move to a line',
};

export const newQuestion = (ask: Ask): SheetQuestion => asNew({ ask, ...KINDS[ask][1] });
