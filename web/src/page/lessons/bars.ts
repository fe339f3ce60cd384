/** What stands above and below a step: the lesson's title, its steps and its tools, and the way onward. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Step } from '../../state/lessons/lesson';
import { say } from '../../text/say';
import type { CourseLesson } from './course';
import { lessonLink } from './places';

export interface Tool {
  text: string;
  act: () => void;
  opensDialog?: boolean;
}

export const toolBar = (tools: (Tool | false)[]): TemplateResult =>
  html`<div class="chips">
    ${tools.map((tool) =>
      tool
        ? html`<button class="chip" aria-haspopup=${tool.opensDialog ? 'dialog' : nothing} @click=${tool.act}>
            ${tool.text}
          </button>`
        : nothing,
    )}
  </div>`;

export function stepDots(steps: Step[], current: number, goTo: (index: number) => void): TemplateResult {
  const dot = ({ title }: Step, index: number): unknown =>
    html`<button
      aria-label=${say('Step {number}: {title}', { number: index + 1, title })}
      aria-current=${index === current ? 'step' : nothing}
      @click=${() => goTo(index)}
    >
      ${index + 1}
    </button>`;
  return html`<nav class="row dots no-print" aria-label=${say('Steps')}>${steps.map(dot)}</nav>`;
}

/** The link that leads out of a lesson's last step. */
export function wayOut(next: CourseLesson | undefined, presenter: boolean): TemplateResult {
  if (!next) return html`<a class="button" href="#/lessons">${say('All lessons')}</a>`;
  return html`<a
    class="button primary"
    href="${lessonLink({ id: next.name })}${presenter ? '&presenter=' : ''}"
    >${say('Next lesson: {title}', { title: next.title })}</a
  >`;
}

export interface Restart {
  confirming: boolean;
  onAsk: (confirming: boolean) => void;
  onRestart: () => void;
}

export function restartControl({ confirming, onAsk, onRestart }: Restart): TemplateResult {
  return html`<div class="row no-print restart">
    ${confirming ? html`<span class="effect">${say('Clear your answers in this lesson?')}</span>` : nothing}
    <button class="chip" @click=${() => onAsk(!confirming)}>
      ${confirming ? say('Keep them') : say('Start this lesson again')}
    </button>
    ${confirming ? html`<button class="chip" @click=${onRestart}>${say('Clear them')}</button>` : nothing}
  </div>`;
}
