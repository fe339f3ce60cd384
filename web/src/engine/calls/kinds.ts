// Written by scripts/lib/generate-formats.ts from the engine's table of kinds. Change that table, not this.

/** The kinds of question, and the fields that each uses. */
export const FIELDS_OF = {
  mex: ['set'],
  'nim-sum': ['set'],
  values: ['rule', 'count', 'outcomes', 'misere'],
  period: ['rule'],
  preperiod: ['rule'],
  'p-positions': ['rule', 'misere'],
  grundy: ['position'],
  outcome: ['position', 'misere'],
  move: ['position', 'misere', 'player'],
  moves: ['position', 'misere', 'player'],
  play: ['position', 'misere', 'player'],
  value: ['position'],
  'canonical-form': ['position'],
  compare: ['a', 'b'],
  example: ['value', 'game'],
  labels: ['graph', 'outcomes'],
} as const;
