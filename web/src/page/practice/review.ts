/** `#/review`: this learner's mistakes from every skill, and questions that bring them back. */
import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Marking, Posed } from '../../engine/calls/homework';
import { GrundyError, orFault } from '../../engine/error';
import { keptNotebook, type Notebook } from '../../state/practice/notebook';
import { planReview, type Plan } from '../../state/practice/schedule';
import { findSkill } from '../../state/practice/skills';
import { say } from '../../text/say';
import { rich, told } from '../../views/sentences';
import { stepLink } from './notes';
import { Run } from './run';

interface Recalled {
  skill: string;
  mistake: string;
  posed: Posed;
  marking: Marking;
}

function entry({ skill, mistake, posed, marking }: Recalled): unknown {
  const title = marking.mistake && told(marking.mistake.said.title);
  const { reading, feedback } = marking.said;
  return html`<details class="slip">
    <summary>${title} <span class="muted small">${findSkill(skill)?.title()}</span></summary>
    <div class="stack">
      <p>${told(posed.said.prompt)}</p>
      <p class="note">
        ${reading ? rich('You answered {reading}.', { reading: told(reading) }) : nothing} ${told(feedback)}
      </p>
      <p>${stepLink(skill, mistake)}</p>
    </div>
  </details>`;
}

@customElement('grundy-review')
export class ReviewView extends Run {
  private readonly recalled = this.compute(
    () =>
      keptNotebook.value.slips.map(({ skill, mistake, question, answer }) => ({
        skill,
        mistake,
        question,
        answer,
      })),
    async (slips, engine, options) => {
      const entries = slips.map(async ({ question, answer, ...about }): Promise<Recalled[]> => {
        const posed = await orFault(engine.call('pose', { template: question, seed: '' }, options));
        if (posed instanceof GrundyError) return [];
        return [{ ...about, posed, marking: await engine.check(posed.question, answer, options) }];
      });
      return (await Promise.all(entries)).flat();
    },
  );

  protected get place(): string {
    return 'review';
  }

  protected plan(notebook: Notebook): Plan | undefined {
    return planReview(notebook);
  }

  protected content(): unknown {
    const { slips } = keptNotebook.value;
    const entries = this.recalled.value ?? [];
    const ending = html`<p class="note good ending" tabindex="-1">
      ${say('You have no mistakes to go back to.')}
    </p>`;
    const list = html`<div>
      <h2>${say('On your list')}</h2>
      ${entries.map(entry)}
    </div>`;
    return html`<h1>${say('Your mistakes')}</h1>
      ${this.turn || slips.length > 0 ? this.questionPanel(slips.length > 0 ? say('Next question') : say('Finish')) : ending}
      ${entries.length > 0 ? list : nothing}
      <div class="row small links no-print"><a href="#/practice">${say('All skills')}</a></div>`;
  }
}
