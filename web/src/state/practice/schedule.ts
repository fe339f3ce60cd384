/** Which question comes next, and what an answer does to the notebook. */
import type { Marking } from '../../engine/calls/homework';
import type { Mathematics } from '../homework/sheet-schema';
import type { Notebook, Slip, Standing, Turn } from './notebook';
import type { Skill } from './skill';
import { findSkill, SKILLS } from './skills';

/** So many clean answers in a row end a level. */
export const RUN_LENGTH = 3;
/** The other questions before a mistake comes back. It is dropped once it has been avoided after each gap. */
const GAPS = [1, 3];

/** A question that is yet to be dealt. */
export interface Plan extends Pick<Turn, 'skill' | 'level' | 'mistake'> {
  template: Mathematics;
}

const FRESH: Standing = { level: 1, streak: 0, passed: 0, dealt: 0 };

export const standingIn = ({ skills }: Notebook, skill: string): Standing => skills[skill] ?? FRESH;

export const slipOf = ({ slips }: Notebook, skill: string, mistake?: string): Slip | undefined =>
  slips.find((slip) => slip.skill === skill && slip.mistake === mistake);

const withStanding = (notebook: Notebook, skill: string, change: Partial<Standing>): Notebook => ({
  ...notebook,
  skills: { ...notebook.skills, [skill]: { ...standingIn(notebook, skill), ...change } },
});

/** A trap for the mistake, from its own skill if that has one. Failing that, the like of where it was made. */
function planReturn({ skill: name, level, mistake, question }: Slip): Plan {
  const skill = findSkill(name);
  const trap = [skill, ...SKILLS].map((each) => each?.traps?.[mistake]).find(Boolean);
  const templates = [skill?.levels[level - 1] ?? [], ...(skill?.levels ?? [])].flat();
  const template = trap ?? templates.find(({ ask }) => ask === question.ask) ?? question;
  return { skill: name, level, mistake, template };
}

const soonest = (slips: Slip[]): Slip | undefined => [...slips].sort((a, b) => a.due - b.due)[0];

/** A mistake of this skill if one is due, but never two running. */
export function planSkill(
  notebook: Notebook,
  { name: skill, levels }: Skill,
  level: number,
): Plan | undefined {
  const { slips, dealt, returned } = notebook;
  const slip = soonest(slips.filter((each) => each.skill === skill && each.due <= dealt));
  if (slip && returned < dealt) return planReturn(slip);
  const templates = levels[level - 1] ?? [];
  const template = templates[standingIn(notebook, skill).dealt % templates.length];
  return template && { skill, level, template };
}

export function planReview({ slips }: Notebook): Plan | undefined {
  const slip = soonest(slips);
  return slip && planReturn(slip);
}

/** Puts a question on the table, at `place`. */
export function withDeal(before: Notebook, place: string, turn: Turn): Notebook {
  const dealt = before.dealt + 1;
  const notebook = { ...before, dealt, turns: { ...before.turns, [place]: turn } };
  const { skill, mistake } = turn;
  if (mistake === undefined)
    return withStanding(notebook, skill, { dealt: standingIn(notebook, skill).dealt + 1 });
  // If it is skipped, it waits its turn again.
  const slip = slipOf(notebook, skill, mistake);
  const slips = notebook.slips.map((each) => (each === slip ? postponed(each, dealt, each.avoided) : each));
  return { ...notebook, slips, returned: dealt };
}

export function withoutTurn(notebook: Notebook, place: string): Notebook {
  const turns = Object.entries(notebook.turns).filter(([each]) => each !== place);
  return { ...notebook, turns: Object.fromEntries(turns) };
}

const postponed = (slip: Omit<Slip, 'due' | 'avoided'>, dealt: number, avoided: number): Slip => ({
  ...slip,
  due: dealt + (GAPS[avoided] ?? 0),
  avoided,
});

function withRun(notebook: Notebook, { skill, level }: Turn, clean: boolean): Notebook {
  const standing = standingIn(notebook, skill);
  const streak = clean ? (level === standing.level ? standing.streak : 0) + 1 : 0;
  if (streak < RUN_LENGTH) return withStanding(notebook, skill, { level, streak });
  const next = Math.min(level + 1, findSkill(skill)?.levels.length ?? level);
  return withStanding(notebook, skill, { level: next, streak: 0, passed: Math.max(standing.passed, level) });
}

function withReturn(notebook: Notebook, { skill, mistake }: Turn, clean: boolean): Notebook {
  const slip = slipOf(notebook, skill, mistake);
  const slips = notebook.slips.map((each) =>
    each === slip ? postponed(each, notebook.dealt, clean ? each.avoided + 1 : 0) : each,
  );
  return { ...notebook, slips: slips.filter(({ avoided }) => avoided < GAPS.length) };
}

/** A question counts once: by its first answer, or by giving up before that. */
export function withResult(notebook: Notebook, turn: Turn, clean: boolean): Notebook {
  if (turn.work.tries.length > 0) return notebook;
  return (turn.mistake === undefined ? withRun : withReturn)(notebook, turn, clean);
}

/** `turn` is as it stood before the answer. */
export function withAnswer(
  before: Notebook,
  turn: Turn,
  answer: string,
  { verdict, mistake }: Pick<Marking, 'verdict' | 'mistake'>,
): Notebook {
  if (verdict === 'unmarked') return before;
  const notebook = withResult(before, turn, verdict === 'correct' && !turn.work.hints);
  if (!mistake) return notebook;
  const { skill, level, question } = turn;
  const known = slipOf(notebook, skill, mistake.id);
  const slip = postponed({ mistake: mistake.id, skill, level, question, answer }, notebook.dealt, 0);
  return { ...notebook, slips: [...notebook.slips.filter((each) => each !== known), slip] };
}
