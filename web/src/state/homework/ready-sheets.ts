/** Sheets to start from, one for each part of the course. */
import { currentLanguage, ENGLISH, translated } from '../../text/language';
import { newId, questionKeys } from './identity';
import { OWN_SHEETS } from './ready-sheets-own';
import { THEORY_SHEETS } from './ready-sheets-theory';
import type { Sheet } from './sheet';
import { reworded } from './sheet-words';

/** Before any change of wording, from which a question with no id may take one. */
function withIds(ready: Sheet): Sheet {
  const ids = questionKeys(ready.questions);
  return { ...ready, questions: ready.questions.map((question, index) => ({ id: ids[index], ...question })) };
}

/** A teacher's own sheet, with the numbers that the ready one gives wherever it is chosen. */
export const fromReady = (ready: Sheet): Sheet => ({ ...withIds(ready), id: newId(), seed: ready.id });

/** In the reader's language, which each then fixes, so that the engine's words match its own. */
export function readySheets(): Sheet[] {
  const language = currentLanguage();
  if (language === ENGLISH) return READY_SHEETS;
  return READY_SHEETS.map((ready) => reworded({ ...withIds(ready), language }, translated));
}

export const READY_SHEETS: (Sheet & { title: string })[] = [
  {
    id: 'who-wins',
    title: 'Who wins? P and N',
    instructions:
      'A P-position is lost by the player to move, and an N-position is won. Work up from the empty heap.',
    questions: [
      { ask: 'values', rule: 'sub{1,[3..6]}', count: '14', outcomes: true, points: 2 },
      { ask: 'outcome', position: 'sub{1..[3..6]}([20..40])', attempts: 1 },
      { ask: 'move', position: 'sub{1..[4..7]}([40..99])', where: 'an N-position' },
      { ask: 'p-positions', rule: 'sub{1,[3..4],[5..7]}', points: 2 },
      { ask: 'play', position: 'sub{1,3,4}([15..24])', where: 'an N-position', points: 2 },
    ],
  },
  {
    id: 'nim',
    title: 'Nim and nim-sums',
    instructions: 'Write each heap in binary, or as a sum of different powers of 2.',
    questions: [
      { ask: 'nim-sum', set: '[5..15], [17..30]' },
      { ask: 'nim-sum', set: '[9..15], [17..31], [33..60]' },
      { ask: 'outcome', position: 'nim([1..3],[4..7],[4..7])', attempts: 1 },
      { ask: 'move', position: 'nim([3..7],[8..12],[9..15])', where: 'an N-position' },
      { ask: 'moves', position: 'nim([8..10],[11..12],[13..15])', points: 2 },
      { ask: 'play', position: 'nim([2..4],[4..6],[5..8])', where: 'an N-position', points: 2 },
    ],
  },
  {
    id: 'grundy-values',
    title: 'Mex and Grundy values',
    instructions: 'The value of a position is the mex of its options’ values.',
    questions: [
      { ask: 'mex', set: '0, 1, [2..3], [4..5], [6..9]' },
      { ask: 'mex', set: '[1..2], [3..4], [5..8]' },
      {
        ask: 'labels',
        graph: 'a -> b\na -> [c or d]\nb -> c\nb -> [e or f]\nc -> [d or e]\nd -> e\nd -> f\ne -> f',
        points: 2,
      },
      { ask: 'values', rule: 'sub{[1..2],[3..4],[5..7]}', count: '15', points: 2 },
      { ask: 'grundy', position: 'sub{2,[3..5]}([12..20])' },
    ],
  },
  {
    id: 'periods',
    title: 'Periods of subtraction games',
    instructions: 'Work each scale until a block as long as the largest move comes round again.',
    questions: [
      { ask: 'values', rule: 'sub{[2..3],[4..6]}', count: '20', points: 2 },
      { ask: 'period', rule: 'sub{[1..3],[4..5],[6..8]}', where: 'period at most 12', points: 2 },
      {
        ask: 'preperiod',
        rule: 'sub{[1..3],[4..6],[7..10]}',
        where: 'preperiod > 0, preperiod at most 15, period at most 14',
        points: 2,
      },
      { ask: 'grundy', position: 'sub{[1..2],[3..5]}([500..999])' },
      { ask: 'p-positions', rule: 'sub{2,[3..7]}', points: 2 },
    ],
  },
  {
    id: 'sums',
    title: 'Sums of games',
    instructions: 'Find the value of each part, and then nim-add the values.',
    questions: [
      { ask: 'grundy', position: 'sub{1,2}([7..14]) + sub{2,3}([6..12])' },
      { ask: 'outcome', position: 'sub{1..3}([9..15]) + nim([1..3]) + sub{1,2}([5..10])', attempts: 1 },
      { ask: 'move', position: 'sub{1,3,4}([8..14]) + nim([2..6])', where: 'an N-position' },
      { ask: 'moves', position: 'sub{1,2}([8..14]) + sub{2,3}([5..12])', where: 'an N-position', points: 2 },
      { ask: 'play', position: 'sub{1,2}([7..11]) + sub{2,3}([6..9])', where: 'an N-position', points: 2 },
    ],
  },
  {
    id: 'splitting',
    title: 'Kayles and other splitting games',
    instructions: 'A move that leaves two heaps is worth the nim-sum of their values.',
    questions: [
      { ask: 'values', rule: '[kayles or dawson_kayles or officers]', count: '10', points: 2 },
      { ask: 'values', rule: 'grundy', count: '[10..13]', points: 2 },
      { ask: 'grundy', position: 'kayles([3..5],[6..9])' },
      { ask: 'move', position: 'kayles([2..4],[5..8])', where: 'an N-position', points: 2 },
      { ask: 'example', value: '*[2..4]', game: 'kayles' },
    ],
  },
  {
    id: 'numbers',
    title: 'Numbers and the simplicity rule',
    instructions: 'Give each value in its simplest form. Write a fraction as 5/4.',
    questions: [
      { ask: 'value', position: '{[n=1..8]|[n+1]}' },
      { ask: 'value', position: '{-[2..19]|[2..9]}' },
      { ask: 'value', position: '{[1 or 3 or 5 or 7]/4|[2..4]}' },
      { ask: 'value', position: '{-[1..4],[1 or 3]/8|[5 or 7]/8,[1..5]}', points: 2 },
      { ask: 'value', position: 'hackenbush("BR[B or R][B or R]")', points: 2 },
      { ask: 'example', value: '[3 or 5 or 7 or 9]/4', game: 'hackenbush', points: 2 },
    ],
  },
  {
    id: 'partizan',
    title: 'Partizan games and canonical forms',
    instructions: 'Remove dominated options, and bypass reversible ones.',
    questions: [
      { ask: 'outcome', position: '{[1..4]|-[1..4]} + [-3 or -2 or 2 or 3]', attempts: 2 },
      { ask: 'compare', a: '[^ or * or ^* or v]', b: '[0 or *2 or 1/4]', attempts: 2 },
      { ask: 'canonical-form', position: '{-3,1/2,[4..9]|-[4..8],-2,0}', points: 2 },
      { ask: 'value', position: 'domineering([2x2 or 2x3 or 3x2])', points: 2 },
      { ask: 'move', position: '{[3..6]|-[1..2]} + {1|0}' },
      { ask: 'play', position: 'domineering([3x3 or 3x4])', points: 2 },
    ],
  },
  {
    id: 'misere',
    title: 'Misère play',
    instructions: 'On this sheet the player who makes the last move loses.',
    questions: [
      { ask: 'values', rule: 'sub{1..[2..4]}', count: '12', outcomes: true, misere: true, points: 2 },
      { ask: 'outcome', position: 'nim(1,1,[1..3],[0..1])', misere: true, attempts: 1 },
      { ask: 'move', position: 'nim(1,1,[3..9])', misere: true },
      { ask: 'p-positions', rule: 'sub{1..[3..7]}', misere: true, points: 2 },
      { ask: 'play', position: 'nim([2..3],[3..5],[4..6])', misere: true, where: 'an N-position', points: 2 },
    ],
  },
  ...OWN_SHEETS,
  ...THEORY_SHEETS,
];
