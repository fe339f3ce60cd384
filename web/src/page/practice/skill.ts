/** `#/skill`: endless questions on one skill, which grow harder. */
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keptNotebook, type Notebook } from '../../state/practice/notebook';
import { planSkill, RUN_LENGTH, standingIn, type Plan } from '../../state/practice/schedule';
import type { Skill } from '../../state/practice/skill';
import { findSkill, lessonLink, skillLink, SKILLS } from '../../state/practice/skills';
import { say } from '../../text/say';
import { choice } from '../../views/controls';
import { rich } from '../../views/sentences';
import { entitle } from '../title';
import { Run } from './run';

@customElement('grundy-skill')
export class SkillView extends Run {
  @property() name: string | null = null;
  @property() level: string | null = null;

  /** The level on show where the link names none. It follows the notebook only between questions. */
  private reached = 1;

  private get skill(): Skill | undefined {
    return this.name === null ? SKILLS[0] : findSkill(this.name);
  }

  private get shownLevel(): number {
    const level = Math.floor(Number(this.level)) || this.reached;
    return Math.max(1, Math.min(this.skill?.levels.length ?? 1, level));
  }

  private get earnedLevel(): number {
    return standingIn(keptNotebook.value, this.skill?.name ?? '').level;
  }

  /** Whether the answer on show has just ended a level below the hardest. */
  private get promoted(): boolean {
    const { streak, passed } = standingIn(keptNotebook.value, this.skill?.name ?? '');
    const { shownLevel: level } = this;
    const counted = this.finished && this.turn?.mistake === undefined;
    return counted && streak === 0 && passed >= level && this.earnedLevel === level + 1;
  }

  protected get place(): string | undefined {
    return this.skill && `${this.skill.name}/${this.shownLevel}`;
  }

  protected plan(notebook: Notebook): Plan | undefined {
    return this.skill && planSkill(notebook, this.skill, this.shownLevel);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!changed.has('name')) return;
    this.reached = this.earnedLevel;
    if (this.hasUpdated) scrollTo(0, 0);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    if (this.isConnected && this.skill) entitle(this.skill.title());
  }

  protected override next(): void {
    const { promoted, earnedLevel } = this;
    super.next();
    if (!promoted) return;
    if (this.level === null) this.reached = earnedLevel;
    else this.change({ level: earnedLevel });
  }

  private news(skill: Skill): unknown {
    const { level, streak, passed } = standingIn(keptNotebook.value, skill.name);
    if (this.promoted)
      return html`<p class="news">${say('That makes {count} in a row.', { count: RUN_LENGTH })}</p>`;
    const isDone = passed === skill.levels.length && level === passed && streak === 0;
    if (!this.finished || !isDone || this.shownLevel !== level) return nothing;
    const following = SKILLS[SKILLS.indexOf(skill) + 1];
    const link = following && html`<a href=${skillLink(following)}>${following.title()}</a>`;
    return html`<p class="news">
      ${say('You have done the hardest level.')} ${link ? rich('Next skill: {link}', { link }) : nothing}
    </p>`;
  }

  protected content(): unknown {
    const { skill, shownLevel } = this;
    const all = html`<a href="#/practice">${say('All skills')}</a>`;
    if (!skill) {
      return html`<h1>${say('Practice')}</h1>
        <p class="note bad" role="alert">${say('There is no skill of that name.')} ${all}</p>`;
    }
    const levels = skill.levels.map((_, index) => [index + 1, String(index + 1)] as const);
    const label = this.promoted
      ? say('On to level {level}', { level: shownLevel + 1 })
      : say('Next question');
    return html`<div class="row">
        <h1>${skill.title()}</h1>
        <div class="row no-print">
          <span class="label" aria-hidden="true">${say('Level')}</span>
          ${choice(say('Level'), levels, shownLevel, (level) => this.change({ level }))}
        </div>
      </div>
      ${this.questionPanel(label, this.news(skill))}
      <div class="row small links no-print">
        ${all} <a href=${lessonLink(skill)}>${say('The lesson')}</a>
        <button class="chip" aria-haspopup="dialog" @click=${() => this.emit('dialog', { kind: 'share' })}>
          ${say('Share')}
        </button>
      </div>`;
  }
}
