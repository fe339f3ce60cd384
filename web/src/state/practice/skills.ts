/** The skills in the order of the course, and the lesson step that explains each mistake. */
import { say, type Label } from '../../text/say';
import { formatLink } from '../link';
import { GRUNDY_SKILLS } from './grundy-skills';
import { PARTIZAN_SKILLS } from './partizan-skills';
import { PATTERN_SKILLS } from './pattern-skills';
import type { LessonStep, Skill } from './skill';

export const SKILL_GROUPS: [title: Label, skills: Skill[]][] = [
  [(): string => say('Grundy values'), GRUNDY_SKILLS],
  [(): string => say('Patterns'), PATTERN_SKILLS],
  [(): string => say('Left and Right'), PARTIZAN_SKILLS],
];

export const SKILLS = SKILL_GROUPS.flatMap(([, skills]) => skills);

export const findSkill = (name: string | null): Skill | undefined =>
  SKILLS.find((skill) => skill.name === name?.toLowerCase());

export const skillLink = ({ name }: Skill): string => formatLink({ route: 'skill', attributes: { name } });

/** Any other mistake, such as a losing move, is best explained by the step of the skill in which it was made. */
export const MISTAKE_STEPS = new Map<string, LessonStep>([
  ['largest-plus-one', ['graphs', 3]],
  ['counted-from-one', ['graphs', 3]],
  ['not-least', ['graphs', 3]],
  ['p-n-swapped', ['graphs', 2]],
  ['shifted-row', ['scale', 3]],
  ['ordinary-sum', ['nim', 4]],
  ['number-for-nimber', ['nim', 4]],
  ['sizes-for-values', ['sums', 3]],
  ['n-plus-n', ['sums', 2]],
  ['must-lower', ['sums', 4]],
  ['preperiod-overlooked', ['periods', 1]],
  ['misere-flip', ['misere', 3]],
  ['wild-as-tame', ['misere', 6]],
  ['middle-number', ['numbers', 2]],
  ['not-simplest', ['numbers', 2]],
  ['not-between', ['numbers', 2]],
  ['smallest-number', ['numbers', 4]],
  ['not-a-number', ['numbers', 5]],
  ['remote-star-ignored', ['all-small', 5]],
  ['gap-not-halved', ['hot', 4]],
  ['average-of-stops', ['hot', 5]],
]);

export function lessonLink(skill: Skill, mistake = ''): string {
  const [name, step] = MISTAKE_STEPS.get(mistake) ?? skill.step;
  return formatLink({ route: 'lesson', attributes: { name, step: String(step) } });
}
