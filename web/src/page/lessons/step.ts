/** One step of a lesson: its text, widgets and choices, and the answer once it is revealed. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { questionIn, type Block, type Lesson, type Step } from '../../state/lessons/lesson';
import { say } from '../../text/say';
import { markdown } from '../../views/markdown';
import { typeset } from '../../views/typeset';
import { blocksOf, type Sitting } from './sitting';

export interface StepState {
  lesson: Lesson;
  index: number;
  answers?: Map<string, string>;
  sitting: Sitting;
  onChoose: (prediction: number, choice: number) => void;
}

export function lessonText(text: string, answers?: Map<string, string>): unknown {
  return markdown(text, (code) => {
    if (!code.startsWith('=')) return html`<code>${code}</code>`;
    const question = questionIn(code);
    const answer = answers?.get(question) ?? '…';
    return html`<b class="math">${question.startsWith('value ') ? typeset(answer) : answer}</b>`;
  });
}

export const stepHeading = ({ label, title }: Step): TemplateResult =>
  html`${label ? html`<span class="kind">${label}</span>` : nothing} ${title}`;

type Choices = Extract<Block, { kind: 'choices' }>;

/** A list with nothing ticked is a poll, and no choice in it is wrong. */
function prediction({ choices }: Choices, number: number, { index, sitting, onChoose }: StepState): unknown {
  const guess = sitting.guess(index, number);
  const isOver = guess !== undefined;
  const graded = choices.some(({ right }) => right);
  const button = ({ text, right }: Choices['choices'][number], choice: number): unknown => {
    const isWrong = graded && !right && choice === guess;
    const isRight = isOver && right;
    return html`<button
      aria-pressed=${choice === guess}
      aria-disabled=${isOver}
      class=${isRight ? 'right' : isWrong ? 'wrong' : ''}
      @click=${() => onChoose(number, choice)}
    >
      ${isRight ? '✓ ' : isWrong ? '✗ ' : ''}${text}
    </button>`;
  };
  const made = graded && typeof guess === 'number' ? choices[guess] : undefined;
  const verdict = made?.right
    ? say('Correct.')
    : made && say('Not right: you chose “{choice}”.', { choice: made.text });
  return html`<div class="row choices" role="group" aria-label=${say('Your prediction')}>
    ${choices.map(button)}
    <strong role="status" class="verdict">${verdict ?? nothing}</strong>
  </div>`;
}

export function stepView(step: Step, state: StepState): TemplateResult {
  const { lesson, index, answers, sitting } = state;
  const blockView = (block: Block): unknown => {
    if (block.kind === 'text')
      return html`<div class="stack prose">${lessonText(block.markdown, answers)}</div>`;
    if (block.kind === 'choices') return prediction(block, blocksOf(step, 'choices').indexOf(block), state);
    return guard([JSON.stringify(block), lesson.games, sitting], () => sitting.widget(lesson, index, block));
  };
  const answer = sitting.isRevealed(index) && step.answer;
  return html`<section class="stack step">
    <h2 tabindex="-1">${stepHeading(step)}</h2>
    ${step.blocks.map(blockView)}
    ${answer ? html`<div class="stack answer" tabindex="-1" role="group" aria-label=${say('Answer')}>${answer.map(blockView)}</div>` : nothing}
  </section>`;
}
