/** The kinds of question with their fields and points, in a teacher's words. */
import type { Ask } from '../../engine/calls/homework';
import { asNew } from '../../state/homework/identity';
import type { Sheet, SheetQuestion, TextField } from '../../state/homework/sheet';
import { pointsOf, total } from '../../state/homework/work';
import { say, type Label } from '../../text/say';
import type { Choices } from '../../views/controls';

/** Each kind's name, and a template that works, to start from. */
const KINDS: Record<Ask, [Label, Omit<SheetQuestion, 'ask'>]> = {
  outcome: [() => say('Who wins?'), { position: 'nim([1..3],[4..7],[4..7])', attempts: 1 }],
  move: [() => say('A winning move'), { position: 'nim([3..9],[3..9],[3..9])', where: 'an N-position' }],
  moves: [() => say('All winning moves'), { position: 'nim([3..9],[3..9],[3..9])', where: 'an N-position' }],
  play: [() => say('Beat the computer'), { position: 'nim([2..4],[4..6],[5..8])', where: 'an N-position' }],
  mex: [() => say('A mex'), { set: '0, 1, [2..4], [5..8]' }],
  'nim-sum': [() => say('A nim-sum'), { set: '[5..15], [17..30]' }],
  grundy: [() => say('A Grundy value'), { position: 'sub{1,2}([7..14]) + sub{2,3}([6..12])' }],
  values: [() => say('A row of values'), { rule: 'sub{[1..2],[3..5]}', count: '12' }],
  labels: [() => say('The labels of a graph'), { graph: 'a -> b\na -> [c or d]\nb -> c\nc -> d' }],
  period: [() => say('A period'), { rule: 'sub{[1..3],[4..7]}', where: 'period at most 12' }],
  preperiod: [
    () => say('A preperiod'),
    { rule: 'sub{[1..3],[4..6],[7..10]}', where: 'preperiod > 0, preperiod at most 15, period at most 14' },
  ],
  'p-positions': [() => say('The rule for P-positions'), { rule: 'sub{1,[3..6]}' }],
  value: [() => say('The value of a game'), { position: '{[1 or 3 or 5]/4|[2..4]}' }],
  'canonical-form': [() => say('A canonical form'), { position: '{1/2,[2..7]|-[3..6],0}' }],
  compare: [() => say('The order of two games'), { a: '[^ or * or v]', b: '[0 or *2]' }],
  example: [() => say('A position with a given value'), { value: '[3 or 5 or 7]/4', game: 'hackenbush' }],
};

export const FIELD_LABELS: Record<TextField, Label> = {
  set: () => say('Numbers'),
  rule: () => say('Heap rule'),
  count: () => say('Number of cells'),
  position: () => say('Position'),
  a: () => say('First game'),
  b: () => say('Second game'),
  value: () => say('Value'),
  game: () => say('Game that must be used (optional)'),
  graph: () => say('Graph, a move to a line'),
};

export const kindName = (ask: Ask): string => KINDS[ask][0]();

export const kindChoices = (): Choices<Ask> =>
  (Object.keys(KINDS) as Ask[]).map((ask) => [ask, kindName(ask)]);

export const pointsWords = (outOf: number): string =>
  say('{outOf, plural, one {# point} other {# points}}', { outOf });

export const pointsInAll = ({ questions }: Sheet): string =>
  say('{outOf, plural, one {# point} other {# points}} in all', { outOf: total(questions.map(pointsOf)) });

export const newQuestion = (ask: Ask): SheetQuestion => asNew({ ask, ...KINDS[ask][1] });
