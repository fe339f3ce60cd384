/** `<grundy-period>`: the search for a period, and the panels that show what it found. */
import { css, html, nothing, type CSSResultGroup } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { PeriodDetails } from '../../engine/calls/heaps';
import type { Fault } from '../../engine/error';
import { sharedEngine } from '../../engine/global';
import { download } from '../../state/download';
import { say } from '../../text/say';
import { choice, tick } from '../../views/controls';
import { dimmed } from '../../views/dimmed';
import { faultNote } from '../../views/fault';
import { heapWorkingStyles } from '../../views/heap-working';
import { periodVerdict, periodVerdictStyles } from '../../views/period-verdict';
import { downloadSvg } from '../../views/svg-export';
import { tileStyles } from '../../views/tiles';
import { valuePlotStyles } from '../../views/value-plot';
import type { Work } from '../base/rescue';
import '../base/rule-editor';
import { flag, Widget } from '../base/widget';
import { columnsPanel } from './columns';
import { familyPanel } from './family';
import type { Desk, Panel, Search } from './panel';
import { plotPanel } from './plot';
import { proofPanel } from './proof';
import { sequencePanel } from './sequence';

interface View {
  mode: string;
  name: () => string;
  panel: Panel;
  /** It is about the widget's rule. */
  ofRule?: boolean;
  /** The name under which its picture is saved. */
  file?: string;
}

const VIEWS: [View, ...View[]] = [
  { mode: 'columns', name: () => say('Columns'), panel: columnsPanel, ofRule: true, file: 'values.svg' },
  { mode: 'plot', name: () => say('Plot'), panel: plotPanel, ofRule: true, file: 'plot.svg' },
  { mode: 'proof', name: () => say('Proof'), panel: proofPanel, ofRule: true },
  { mode: 'sequence', name: () => say('Any sequence'), panel: sequencePanel, file: 'sequence.svg' },
  { mode: 'family', name: () => say('Families'), panel: familyPanel, file: 'family.svg' },
];
const exampleRules = () =>
  [
    ['sub{2,4,7}', say('Take 2, 4 or 7')],
    ['kayles', say('Kayles')],
    ['dawson_chess', say('Dawson’s Chess')],
    ['allbut{2,3}', say('All but 2 or 3')],
    ['0.16', '0.16'],
    ['grundy', say('Grundy’s game')],
  ] as const;
/** The attributes that only a panel reads. */
const PANEL_ATTRIBUTES = [
  'width',
  'from',
  'heap',
  'range',
  'step',
  'sequence',
  'family',
  'ranges',
  'measure',
];
/** What was set for one rule, and would not suit the next. */
const AFRESH = { width: null, from: null, heap: null, range: null, step: null, 'max-heap': null };
const MOST_SAVED_VALUES = 1_000_000;

const styles = css`
  .tools {
    align-items: flex-end;
  }
  .tools input[type='range'] {
    flex-basis: 8em;
    height: 2.4em;
    margin: 0;
  }
  .short {
    width: 7em;
  }
  .modes {
    justify-content: space-between;
  }
  .steps {
    padding-left: 1.5em;
  }
  /* The steps pile up under it, and the page follows the last. */
  .pager {
    position: sticky;
    z-index: 1;
    top: 0;
    margin-block: -0.4em;
    padding-block: 0.4em;
    background: var(--paper);
  }
  .steps .effect {
    scroll-margin-top: 6em;
  }
  .steps li + li {
    margin-top: 0.75em;
  }
  /* The picture sets the width, and the sentences under it wrap to that. */
  .wrapped {
    min-width: min(100%, 20em);
  }
  .wrapped > p {
    contain: inline-size;
  }
  .why {
    flex: 1 1 16em;
  }
`;

@customElement('grundy-period')
export class PeriodWidget extends Widget {
  static override styles: CSSResultGroup = [
    Widget.styles,
    tileStyles,
    heapWorkingStyles,
    valuePlotStyles,
    periodVerdictStyles,
    styles,
  ];
  static override properties = Object.fromEntries(PANEL_ATTRIBUTES.map((name) => [name, {}]));

  @property() rule: string | null = null;
  @property() mode: string | null = null;
  @property({ attribute: 'max-heap' }) maxHeap: string | null = null;
  @property(flag) masked = false;
  @state() private savingFault?: Fault;

  private readonly described = this.compute(
    () => (this.shown.ofRule ? { rule: this.ruleText } : undefined),
    (args, engine, options) => engine.call('rule', args, options),
  );

  private readonly search = this.compute(
    () => {
      const rule = this.shown.ofRule ? this.described.value?.text : undefined;
      // The engine reads the digits, and says what is wrong with anything else.
      return rule ? { rule, maxHeap: this.maxHeap?.replaceAll(',', '') as number | undefined } : undefined;
    },
    (args, engine, options) => engine.call('periodDetails', args, options),
  );

  private readonly draw = new Map(VIEWS.map(({ mode, panel }) => [mode, panel(this.desk(mode))]));

  protected override get work(): Work {
    return { typed: ['rule', 'sequence', 'family'] };
  }

  private get ruleText(): string {
    return this.rule ?? 'sub{2,4,7}';
  }

  private get shown(): View {
    return VIEWS.find(({ mode }) => mode === this.mode) ?? VIEWS[0];
  }

  /** An earlier, shorter search of the same rule still stands while a longer one runs. */
  private get found(): PeriodDetails | undefined {
    return this.search.input?.rule === this.described.value?.text ? this.search.value : undefined;
  }

  private desk(mode: string): Desk {
    const search = (): Search | undefined => {
      const rule = this.described.value?.text;
      const { progress, error } = this.search;
      const found = progress ? undefined : this.found;
      // A quick search is waited for, so that the picture changes once and not twice.
      const maxHeap = found && found.searched - 1;
      return rule && (found ?? progress ?? error) ? { rule, found, maxHeap, progress } : undefined;
    };
    return {
      element: this,
      search,
      compute: (inputs, task) => this.compute(() => (this.shown.mode === mode ? inputs() : undefined), task),
      change: (changes) => this.change(changes),
      open: (rule) => void this.open(rule),
      announce: (text) => this.announce(text),
      hides: (part) => this.hides(part),
    };
  }

  private async open(rule: string): Promise<void> {
    this.change({ rule, mode: null, ...AFRESH });
    // The control that asked for this is gone.
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.modes button')?.focus();
  }

  private async saveValues(rule: string, { searched }: PeriodDetails): Promise<void> {
    this.savingFault = undefined;
    try {
      const wanted = Math.min(MOST_SAVED_VALUES, Math.max(searched, 100));
      const values = await sharedEngine().values(rule, wanted, { maxHeap: searched - 1 });
      const lines = Array.from(values, (value, heap) => `${heap},${value}\r\n`);
      download('values.csv', 'text/csv', `heap,value\r\n${lines.join('')}`);
    } catch (error) {
      this.savingFault = error as Fault;
    }
  }

  private searchFurther(): unknown {
    const [{ found }, rule] = [this, this.described.value];
    if (!found || !rule || found.status === 'proved' || this.hides('controls')) return nothing;
    const further = Math.min(rule.largestMaxHeap, 10 * Math.max(100, found.searched - 1));
    if (further < found.searched)
      return html`<p class="muted">${say('The search has reached its limit for this rule.')}</p>`;
    const search = (): void => this.change({ 'max-heap': further, range: null });
    return html`<p class="no-print">
      <button class="primary" @click=${search}>
        ${say('Search further, to {heap, number}', { heap: further })}
      </button>
    </p>`;
  }

  private saveButtons({ file, ofRule }: View): unknown {
    const [{ found }, rule] = [this, this.described.value];
    const savePicture = (name: string): void => {
      const picture = this.renderRoot.querySelector<SVGSVGElement>('svg.tiles, svg.plot');
      if (picture) downloadSvg(name, picture);
    };
    const button = (text: string, save: () => unknown): unknown =>
      html`<button class="chip" @click=${save}>${text}</button>`;
    return html`<div class="chips">
        ${file ? button(say('Save as SVG'), () => savePicture(file)) : nothing}
        ${ofRule && found && rule ? button(say('Save the values as CSV'), () => this.saveValues(rule.text, found)) : nothing}
      </div>
      ${faultNote(this.savingFault)}`;
  }

  private ruleEditor(): unknown {
    const { value: rule, error } = this.described;
    const onRule = ({ detail }: CustomEvent<string>): void => this.change({ rule: detail, ...AFRESH });
    const editor = html`<grundy-rule-editor
      .text=${this.ruleText}
      .rule=${rule}
      .fault=${error}
      .examples=${exampleRules()}
      ?readonly=${this.readonly}
      @rule-input=${onRule}
    ></grundy-rule-editor>`;
    return this.hides('rule') ? faultNote(error, this.ruleText) : editor;
  }

  private verdict(): unknown {
    const { found } = this;
    return html`${faultNote(this.search.error)}
      <div aria-live="polite" ?hidden=${!found || this.masked || this.hides('verdict')}>
        ${found && !this.masked ? periodVerdict(found) : nothing}
      </div>
      ${this.searchFurther()}`;
  }

  private modes(): unknown {
    // A reader who cannot type has no use for a sequence or a family, unless the author began with it.
    const offered = VIEWS.filter((view) => view.ofRule ?? (!this.readonly || view === this.shown));
    const choices = offered.map(({ mode, name }) => [mode, name()] as const);
    return html`<div class="row modes no-print">
      ${choice(say('View'), choices, this.shown.mode, (mode) => this.change({ mode }))}
      ${tick(say('Hide answers'), this.masked, (masked) => this.change({ masked, step: null }))}
    </div>`;
  }

  protected content(): unknown {
    const { shown } = this;
    const answer = html`${shown.ofRule ? this.verdict() : nothing} ${this.draw.get(shown.mode)?.()}
    ${this.hides('controls') ? nothing : this.saveButtons(shown)}`;
    return html`<div class="stack" data-stage=${shown.mode}>
      ${this.hides('modes') ? nothing : this.modes()} ${shown.ofRule ? this.ruleEditor() : nothing}
      ${dimmed(this.described.stale, answer)}
    </div>`;
  }
}
