/** The kinds of question with their fields and points, in a teacher's words. */
import type { Ask } from '../../engine/calls/homework';
import { asNew } from '../../state/homework/identity';
import {
  fieldsUsedBy,
  isWorded,
  type Sheet,
  type SheetQuestion,
  type TextField,
} from '../../state/homework/sheet';
import { pointsOf, total } from '../../state/homework/work';
import { say, type Label } from '../../text/say';

type Start = Omit<SheetQuestion, 'ask'>;

const LOOPY = 'a -> b, [d or e]\nb -> a, c\nc -> c, [d or t]\nd -> t\ne -> d, t';
const SWITCH = '{[3..9]|-[1..6]}';

/** Each kind's name, and a template that works, to start from. A worded one starts in the teacher's language. */
const KINDS: Record<Ask, [Label, Start | (() => Start)]> = {
  outcome: [() => say('Who wins?'), { position: 'nim([1..3],[4..7],[4..7])', attempts: 1 }],
  move: [() => say('A winning move'), { position: 'nim([3..9],[3..9],[3..9])', where: 'an N-position' }],
  moves: [() => say('All winning moves'), { position: 'nim([3..9],[3..9],[3..9])', where: 'an N-position' }],
  play: [() => say('Beat the computer'), { position: 'nim([2..4],[4..6],[5..8])', where: 'an N-position' }],
  mex: [() => say('A mex'), { set: '0, 1, [2..4], [5..8]' }],
  'nim-sum': [() => say('A nim-sum'), { set: '[5..15], [17..30]' }],
  grundy: [() => say('A Grundy value'), { position: 'sub{1,2}([7..14]) + sub{2,3}([6..12])' }],
  values: [() => say('A row of values'), { rule: 'sub{[1..2],[3..5]}', count: '12' }],
  labels: [() => say('The labels of a graph'), { graph: 'a -> b\na -> [c or d]\nb -> c\nc -> d' }],
  'nim-product': [() => say('A nim-product'), { set: '[2..7], [4..15]' }],
  genus: [() => say('A genus'), { position: 'kayles([4..9])' }],
  tame: [() => say('Tame or wild?'), { position: '[kayles or dawson_kayles]([4..12])', attempts: 1 }],
  smith: [() => say('Smith’s values on a graph'), { graph: LOOPY }],
  tokens: [
    () => say('Who wins, with tokens on a graph?'),
    { graph: LOOPY, set: '[a or b or c] [d or e]', attempts: 1 },
  ],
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
  table: [() => say('A table, for two heaps'), { rule: 'wythoff', count: '4' }],
  condition: [() => say('A condition for P-positions'), { rule: 'sub{1..[3..6]}' }],
  formula: [() => say('A formula for the values'), { rule: 'sub{1..[3..6]}' }],
  count: [() => say('A count over a range'), { rule: 'sub{1,[3..6]}', from: '1', to: '[50..99]' }],
  'left-stop': [() => say('A Left stop'), { position: SWITCH }],
  'right-stop': [() => say('A Right stop'), { position: SWITCH }],
  mean: [() => say('A mean value'), { position: SWITCH }],
  temperature: [() => say('A temperature'), { position: SWITCH }],
  cool: [() => say('A cooled game'), { position: '{[7..9]|[3..4] || -[1..3]}', by: '[1..2]' }],
  freeze: [() => say('A game cooled by its temperature'), { position: SWITCH }],
  heat: [() => say('A heated game'), { position: '[* or ^ or v or 1*]', by: '[1..4]' }],
  overheat: [() => say('An overheated game'), { position: '[1 or 3 or 5]/[2 or 4]', from: '1', to: '1' }],
  reduced: [() => say('A reduced canonical form'), { position: '{[n=2..5]*, [n]^ | -[1..4] + [* or v]}' }],
  'atomic-weight': [() => say('An atomic weight'), { position: '{[0 or ^^ or ^3] | [v* or vv or *2]}' }],
  'ordinal-sum': [() => say('An ordinal sum'), { a: '[1 or -1 or 1/2]', b: '[-2 or -1/2 or 3/4 or 2]' }],
  birthday: [() => say('A birthday'), { position: '[3 or 5 or 7]/[2 or 4 or 8]' }],
  examples: [() => say('Two positions with a given value'), { value: '*[2..4]', game: 'kayles' }],
  find: [() => say('An example or counterexample'), { needs: 'G is N, H is N, G + H is N', game: 'nim' }],
  number: [
    () => say('A number'),
    () => ({
      slots: '[n=3..9]',
      prompt: say('How many moves are there from a Nim heap of [n]?'),
      key: '[n]',
    }),
  ],
  choice: [
    () => say('One of several options'),
    () => ({ prompt: say('Which is a P-position in Nim?'), options: '1, 2\n2, 2\n2, 3', key: 'B' }),
  ],
  choices: [
    () => say('All the options that are right'),
    () => ({ prompt: say('Which are P-positions in Nim?'), options: '1, 2, 3\n2, 3\n4, 4', key: 'A, C' }),
  ],
  'true-false': [
    () => say('True or false'),
    () => ({ prompt: say('The sum of two P-positions is a P-position.'), key: 'true', attempts: 1 }),
  ],
  written: [
    () => say('A written answer, which you mark'),
    () => ({ prompt: say('Explain your answer.'), points: 3, solution: false }),
  ],
};

export const kindGroups = (): [heading: string, asks: Ask[]][] => [
  [say('Winning'), ['outcome', 'move', 'moves', 'play']],
  [say('In your own words'), ['number', 'choice', 'choices', 'true-false', 'written']],
  [say('Grundy values'), ['mex', 'nim-sum', 'nim-product', 'grundy', 'values', 'table', 'labels']],
  [say('Patterns'), ['p-positions', 'condition', 'formula', 'period', 'preperiod', 'count']],
  [say('Misère play and cycles'), ['genus', 'tame', 'smith', 'tokens']],
  [
    say('Partizan values'),
    ['value', 'canonical-form', 'compare', 'birthday', 'ordinal-sum', 'atomic-weight'],
  ],
  [
    say('Hot games'),
    ['left-stop', 'right-stop', 'mean', 'temperature', 'cool', 'freeze', 'heat', 'overheat', 'reduced'],
  ],
  [say('Examples'), ['example', 'examples', 'find']],
];

const FIELD_LABELS: Record<TextField, Label> = {
  set: () => say('Numbers'),
  rule: () => say('Heap rule'),
  count: () => say('Number of cells'),
  position: () => say('Position'),
  a: () => say('First game'),
  b: () => say('Second game'),
  by: () => say('Heated by'),
  value: () => say('Value'),
  game: () => say('Game that must be used (optional)'),
  graph: () => say('Graph, a move to a line'),
  from: () => say('From (0 if blank)'),
  to: () => say('Up to'),
  needs: () => say('What the games must meet'),
  slots: () => say('Slots'),
  options: () => say('Options, one to a line'),
  key: () => say('The right answer'),
};

export function fieldLabel(ask: Ask, name: TextField): string {
  if (name === 'set' && ask === 'tokens') return say('The vertex of each token');
  if (name === 'set' && ask === 'nim-product') return say('Two factors');
  if (name === 'count' && ask === 'table') return say('Size, such as 4 or 4x6');
  if (name === 'value' && ask === 'count') return say('Grundy value to count (P-positions if blank)');
  if (name === 'by' && ask === 'cool') return say('Cooled by');
  if (name === 'from' && ask === 'overheat') return say('From: what 1 becomes');
  if (name === 'to' && ask === 'overheat') return say('To: what each move earns');
  if (name === 'rule' && fieldsUsedBy(ask).includes('from')) return say('Rule');
  if (name !== 'key') return FIELD_LABELS[name]();
  if (ask === 'number') return say('The right answer: a number, or a formula in the slots');
  if (ask === 'true-false') return say('True where, such as n mod 3 = 0');
  if (ask === 'choice' || ask === 'choices') return say('Right options, such as A where n is even; B');
  return say('Your answer, for the printed key (optional)');
}

export const kindName = (ask: Ask): string => KINDS[ask][0]();

export const pointsWords = (outOf: number): string =>
  say('{outOf, plural, one {# point} other {# points}}', { outOf });

export const pointsInAll = ({ questions }: Sheet): string =>
  say('{outOf, plural, one {# point} other {# points}} in all', { outOf: total(questions.map(pointsOf)) });

export function newQuestion(ask: Ask): SheetQuestion {
  const [, start] = KINDS[ask];
  return asNew({ ask, ...(typeof start === 'function' ? start() : start) });
}

/**
 * A new kind keeps the settings, the teacher's own words, and the mathematics if it is about the same thing.
 * "Who wins?" drops the conditions, because "an N-position" would give every student the same answer.
 * The usual wording follows the teacher's again, since theirs may still ask for the old thing.
 */
export function asKind(question: SheetQuestion, ask: Ask): SheetQuestion {
  const [fresh, untouched] = [newQuestion(ask), newQuestion(question.ask)];
  const shared = fieldsUsedBy(ask).filter(
    (name) => name !== 'key' && fieldsUsedBy(question.ask).includes(name),
  );
  const { id, original, part, stem, hints, ownHints, ownSolution } = question;
  const changed = (['points', 'attempts', 'solution'] as const).filter(
    (name) => question[name] !== untouched[name],
  );
  const taken = (names: (keyof SheetQuestion)[]): object =>
    Object.fromEntries(names.map((name) => [name, question[name]]));
  const isOwn = (name: 'prompt' | 'options'): boolean =>
    Boolean(question[name]) && question[name] !== untouched[name];
  const isSameSubject = isWorded(fresh)
    ? isOwn('prompt') || isOwn('options')
    : shared.some((name) => name === fieldsUsedBy(ask)[0]);
  const subject = {
    ...taken(shared),
    where: ask === 'outcome' || isWorded(fresh) !== isWorded(question) ? undefined : question.where,
    // A key that was made for another question must not pass for this one's.
    ...(isWorded(fresh) ? { prompt: question.prompt, key: undefined } : { hidden: question.hidden }),
  };
  const wording = isOwn('prompt') && { prompt: question.prompt };
  // A part draws no slot of its own unasked, since its name might be taken.
  const unslotted = part && fresh.slots && { slots: undefined, prompt: undefined, key: undefined };
  const kept = { id, original, part, stem, hints, ownHints, ownSolution, ...taken(changed) };
  return { ...fresh, ...unslotted, ...(isSameSubject && subject), ...wording, ...kept };
}
