/** The controls of a working or a proof that is shown a step at a time. */
import { html, type TemplateResult } from 'lit';
import { say } from '../text/say';
import { tick } from './controls';
import { tool } from './tool';

export interface Paging {
  /** The attribute: a step's number, or `all`. */
  step: string | null;
  /** 0 where it starts with nothing shown. */
  first: 0 | 1;
  /** What a screen reader is told at each step. */
  steps: readonly string[];
  onStep: (step: number | 'all' | null, words: string) => void;
}

/** The number of the last step that is shown. */
export function stepReached({ step, first, steps: { length } }: Paging): number {
  return step === 'all' ? length : Math.min(Math.max(Math.trunc(Number(step)) || 0, first), length);
}

export function pager(paging: Paging): TemplateResult {
  const { step, first, steps, onStep } = paging;
  const at = stepReached(paging);
  const button = (text: string, to: number, style = ''): TemplateResult => {
    const words =
      to === 0
        ? say('No step is shown.')
        : say('Step {step} of {count}: {words}', {
            step: to,
            count: steps.length,
            words: steps[to - 1] ?? '',
          });
    return tool(text, to >= first && to <= steps.length, () => onStep(to, words), style);
  };
  return html`<div class="row pager no-print" ?hidden=${steps.length === first}>
    ${button(say('Back'), at - 1)} ${button(say('Next step'), at + 1, 'primary')}
    <span class="muted">${say('{step} of {count}', { step: at, count: steps.length })}</span>
    ${tick(say('All steps'), step === 'all', (on) => onStep(on ? 'all' : null, ''))}
  </div>`;
}
