/** A whole lesson on paper: every step with room to answer, and if wanted the answers on a page of their own. */
import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { GrundyError } from '../../engine/error';
import { orRefusal } from '../../state/homework/fields';
import { readSheet, sheetOfAttributes } from '../../state/homework/sheet';
import { poseSheet, solveSheet, type SolvedVariant } from '../../state/homework/variants';
import type { Findings } from '../../state/lessons/facts';
import type { Block, Lesson, Step } from '../../state/lessons/lesson';
import type { Identity } from '../../state/lessons/memory';
import type { Attributes } from '../../state/link';
import { say } from '../../text/say';
import { tick } from '../../views/controls';
import { faultNote } from '../../views/fault';
import { markdownStyles } from '../../views/markdown';
import { fitsQrCode, qrCode, qrCodeStyles } from '../../views/qr-code';
import { Widget, type Changes } from '../../widgets/base/widget';
import { besidePage, isLocalOnly } from '../address';
import { keyList, questionList } from '../homework/paper';
import { answerStyles } from '../homework/paper-answers';
import { paperStyles } from '../homework/paper.styles';
import { teacherStyles } from '../homework/styles';
import { handoutStyles } from './handout.styles';
import { lessonLink } from './places';
import { attributesOf, blocksOf, createWidget, type WidgetBlock } from './sitting';
import { lessonText, stepHeading } from './step';

type Printed = Partial<Findings> & { lesson: Lesson; identity: Identity };

/** Nobody can play against paper, so a game is drawn as its position. */
function onPaper({ tag, attributes: { mode, hide = '' } }: WidgetBlock): Attributes {
  if (tag === 'grundy-play' || (tag === 'grundy-graph' && mode === 'play')) return { mode: 'picture' };
  return { hide: `${hide} controls modes examples ${tag === 'grundy-table' ? 'working guess count' : ''}` };
}

const isSheet = ({ tag, attributes }: WidgetBlock): boolean =>
  tag === 'grundy-homework' && ('sheet' in attributes || 'ask' in attributes);

const sheetsOf = (step: Step): WidgetBlock[] => blocksOf(step, 'widget').filter(isSheet);

@customElement('grundy-handout')
export class Handout extends Widget {
  static override styles: CSSResultGroup = [
    Widget.styles,
    markdownStyles,
    qrCodeStyles,
    teacherStyles,
    answerStyles,
    paperStyles,
    handoutStyles,
  ];

  @property({ attribute: false }) printed!: Printed;
  @property({ attribute: false }) withAnswers = false;

  /** The questions of each sheet, with the numbers that the lesson first shows on a screen. */
  private readonly questions = this.compute(
    () => {
      const { steps, games } = this.printed.lesson;
      const sheets = steps.flatMap(sheetsOf).map((block) => attributesOf(block, games));
      return { sheets, keys: this.withAnswers };
    },
    ({ sheets, keys }, engine, options) =>
      Promise.all(
        sheets.map(async (attributes): Promise<SolvedVariant[] | GrundyError> => {
          const { sheet: text, seed = '', games } = attributes;
          const sheet = orRefusal(() =>
            text === undefined ? sheetOfAttributes((name) => attributes[name] ?? null) : readSheet(text),
          );
          if (sheet instanceof GrundyError) return sheet;
          return (keys ? solveSheet : poseSheet)(sheet, seed, engine, { ...options, games });
        }),
      ),
  );

  private sheet(block: WidgetBlock, list: (variants: SolvedVariant[]) => unknown): unknown {
    const variants = this.questions.fresh?.[this.printed.lesson.steps.flatMap(sheetsOf).indexOf(block)];
    if (variants instanceof GrundyError) return faultNote(variants);
    return variants ? html`<div class="paper">${list(variants)}</div>` : nothing;
  }

  private readonly block = (block: Block): unknown => {
    const { lesson, answers } = this.printed;
    if (block.kind === 'text')
      return html`<div class="stack" data-content>${lessonText(block.markdown, answers)}</div>`;
    if (block.kind === 'choices') {
      return html`<ul class="options" data-content>
        ${block.choices.map(({ text }) => html`<li><span class="box"></span>${text}</li>`)}
      </ul>`;
    }
    if (isSheet(block)) return this.sheet(block, questionList);
    const attributes = { ...attributesOf(block, lesson.games), ...onPaper(block) };
    const widget = (): HTMLElement => {
      const made = createWidget(block.tag, attributes);
      made.toggleAttribute('bare', true);
      return made;
    };
    return html`<div class="drawn">${guard([JSON.stringify([block.tag, attributes])], widget)}</div>`;
  };

  private section(step: Step, index: number, content: unknown): TemplateResult {
    return html`<section class="stack">
      <h2 data-content>${index + 1}. ${stepHeading(step)}</h2>
      ${content}
    </section>`;
  }

  private answer(step: Step, index: number): unknown {
    const right = (block: Block): unknown =>
      block.kind === 'choices'
        ? block.choices.map(({ text, right }) =>
            right ? html`<p data-content><strong>✓ ${text}</strong></p>` : nothing,
          )
        : nothing;
    const keys = sheetsOf(step).map((block) => this.sheet(block, (variants) => keyList(variants, false)));
    const explained = step.answer?.map((block) => [this.block(block), right(block)]);
    const isAsked = explained ?? (keys.length > 0 || blocksOf(step, 'choices').length > 0);
    return isAsked ? this.section(step, index, [step.blocks.map(right), explained, keys]) : nothing;
  }

  protected content(): unknown {
    const { lesson, identity, answers } = this.printed;
    const link = besidePage(lessonLink(identity));
    const code = html`<figure>
      ${qrCode(link)}
      <figcaption class="muted small">${say('Play it online')}</figcaption>
    </figure>`;
    const room = (step: Step): unknown =>
      step.answer && blocksOf(step, 'choices').length === 0
        ? html`<div>
            <div class="ruled"></div>
            <div class="ruled"></div>
          </div>`
        : nothing;
    return html`<header>
        <div class="stack grow">
          <h1 data-content>${lesson.title}</h1>
          <div class="muted" data-content>${lessonText(lesson.summary, answers)}</div>
          <p>${say('Name')}: <span class="line"></span></p>
        </div>
        ${fitsQrCode(link) && !isLocalOnly() ? code : nothing}
      </header>
      ${faultNote(this.questions.error)}
      ${lesson.steps.map((step, index) => this.section(step, index, [step.blocks.map(this.block), room(step)]))}
      ${
        this.withAnswers
          ? html`<div class="answers">
              <h2 class="title">${say('Answers')}</h2>
              ${lesson.steps.map((step, index) => this.answer(step, index))}
            </div>`
          : nothing
      }`;
  }
}

export function handout(
  printed: Printed,
  withAnswers: boolean,
  change: (changes: Changes) => void,
): TemplateResult {
  return html`<div class="row no-print">
      <button class="primary" @click=${() => print()}>${say('Print')}</button>
      ${tick(say('With the answers, on a page of their own'), withAnswers, (answers) => change({ answers }))}
      <button @click=${() => change({ handout: false, answers: false })}>${say('Back to the lesson')}</button>
    </div>
    ${printed.problems?.map((problem) => html`<p class="note bad" role="alert">${say('This lesson has a mistake.')} ${problem}</p>`)}
    <grundy-handout bare .printed=${printed} .withAnswers=${withAnswers}></grundy-handout>`;
}
