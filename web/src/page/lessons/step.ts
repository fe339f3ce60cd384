/** One step of a lesson: its text, widgets and choices, and the answer once it is revealed. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { questionIn, type Block, type Step } from '../../state/lessons/lesson';
import { writeAttributes } from '../../state/view-state';
import { say } from '../../text/say';
import { markdown } from '../../views/markdown';
import { typeset } from '../../views/typeset';

export interface StepState {
  games: string;
  answers?: Map<string, string>;
  revealed: boolean;
  /** The text of the choice that the reader made. */
  guess?: string;
  widgets: WeakMap<Block, HTMLElement>;
  onReveal: (guess?: string) => void;
}

export const asksSomething = ({ answer, blocks }: Step): boolean =>
  answer !== undefined || blocks.some(({ kind }) => kind === 'choices');

export function lessonText(text: string, answers?: Map<string, string>): unknown {
  return markdown(text, (code) => {
    if (!code.startsWith('=')) return html`<code>${code}</code>`;
    const question = questionIn(code);
    const answer = answers?.get(question) ?? '…';
    return html`<b class="math">${question.startsWith('value ') ? typeset(answer) : answer}</b>`;
  });
}

function blockView(block: Block, { games, answers, revealed, guess, widgets, onReveal }: StepState): unknown {
  if (block.kind === 'text')
    return html`<div class="stack prose">${lessonText(block.markdown, answers)}</div>`;
  if (block.kind === 'widget') {
    return guard([JSON.stringify(block), games], () => {
      const kept = widgets.get(block);
      if (kept) return kept;
      const widget = document.createElement(block.tag);
      const named = `${games}\n${block.attributes.games ?? ''}`.trim();
      const attributes = { ...block.attributes, ...(named && { games: named }) };
      // Only the widget knows which attributes it takes, and it may not have been fetched yet.
      void customElements.whenDefined(block.tag).then(() => writeAttributes(widget, attributes));
      widgets.set(block, widget);
      return widget;
    });
  }
  const made = block.choices.find(({ text }) => text === guess);
  const graded = block.choices.some(({ right }) => right);
  return html`<div class="row choices" role="group" aria-label=${say('Your prediction')}>
    ${block.choices.map(
      ({ text, right }) =>
        html`<button
          aria-pressed=${text === guess}
          class=${revealed && right ? 'right' : ''}
          @click=${() => onReveal(text)}
        >
          ${revealed && right ? '✓ ' : ''}${text}
        </button>`,
    )}
    <strong role="status">${made && graded ? (made.right ? say('Correct.') : say('Not right.')) : ''}</strong>
  </div>`;
}

export function stepView(step: Step, state: StepState): TemplateResult {
  const blocks = (list: Block[]): unknown => list.map((block) => blockView(block, state));
  const answer = step.answer && state.revealed;
  return html`<section class="stack step">
    <h2 tabindex="-1">
      ${step.label ? html`<span class="kind">${step.label}</span>` : nothing} ${step.title}
    </h2>
    ${blocks(step.blocks)}
    ${answer ? html`<div class="stack answer" tabindex="-1" role="group" aria-label=${say('Answer')}>${blocks(step.answer ?? [])}</div>` : nothing}
  </section>`;
}
