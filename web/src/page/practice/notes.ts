/** What practice tells a learner about their notebook. */
import { html, nothing } from 'lit';
import type { Marking } from '../../engine/calls/homework';
import { keptNotebook, type Notebook, type Turn } from '../../state/practice/notebook';
import { slipOf } from '../../state/practice/schedule';
import { findSkill, lessonLink } from '../../state/practice/skills';
import { say } from '../../text/say';
import { rich, told } from '../../views/sentences';

export function stepLink(skillName: string, mistake: string): unknown {
  const skill = findSkill(skillName);
  return skill ? html`<a href=${lessonLink(skill, mistake)}>${say('See it explained')}</a>` : nothing;
}

/** The mistake that the last wrong answer showed, or else how the one that came back now stands. */
export function mistakeNote(notebook: Notebook, turn: Turn, markings: (Marking | undefined)[]): unknown {
  const mistake = markings.findLast((marking) => marking?.mistake)?.mistake;
  if (mistake) {
    return html`<p class="noted">
      ${rich('<b>{mistake}.</b> A question like this will come back.', { mistake: told(mistake.said.title) })}
      ${stepLink(turn.skill, mistake.id)}
    </p>`;
  }
  if (turn.mistake === undefined || markings[0]?.verdict !== 'correct' || turn.work.hints) return nothing;
  return html`<p class="noted">
    ${
      slipOf(notebook, turn.skill, turn.mistake)
        ? say('You avoided the mistake. It will come back once more.')
        : say('You avoided the mistake again, so it is off your list.')
    }
  </p>`;
}

export const unsavedNote = (): unknown =>
  keptNotebook.saving
    ? nothing
    : html`<p class="muted small unsaved">
        ${say('Your practice is not being saved. It lasts until you close or reload this page.')}
      </p>`;
