/** `<grundy-period>`: the search for a period, and the panels that show what it found. */
import { css, html, nothing, type CSSResultGroup } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { PeriodDetails } from '../../engine/calls/heaps';
import type { Fault } from '../../engine/error';
import { sharedEngine } from '../../engine/global';
import { download } from '../../state/download';
import { choice, tick } from '../../views/controls';
import { faultNote } from '../../views/fault';
import { count } from '../../views/numbers';
import { periodVerdict, periodVerdictStyles } from '../../views/period-verdict';
import { tileStyles } from '../../views/tiles';
import { valuePlotStyles } from '../../views/value-plot';
import '../base/rule-editor';
import { flag, Widget } from '../base/widget';
import { columnsPanel } from './columns';
import { familyPanel } from './family';
import type { Desk, Panel, Search } from './panel';
import { plotPanel } from './plot';
import { proofPanel } from './proof';
import { sequencePanel } from './sequence';

const PANELS: { mode: string; name: string; panel: Panel; ofRule?: boolean }[] = [
  { mode: 'columns', name: 'Columns', panel: columnsPanel, ofRule: true },
  { mode: 'plot', name: 'Plot', panel: plotPanel, ofRule: true },
  { mode: 'proof', name: 'Proof', panel: proofPanel, ofRule: true },
  { mode: 'sequence', name: 'Any sequence', panel: sequencePanel },
  { mode: 'family', name: 'Families', panel: familyPanel },
];
const EXAMPLES = [
  ['sub{2,4,7}', 'Take 2, 4 or 7'],
  ['kayles', 'Kayles'],
  ['dawson_chess', 'Dawson’s Chess'],
  ['allbut{2,3}', 'All but 2 or 3'],
  ['0.16', '0.16'],
  ['grundy', 'Grundy’s game'],
] as const;
/** The attributes that only a panel reads. */
const PANEL_ATTRIBUTES = ['width', 'from', 'range', 'step', 'sequence', 'family', 'ranges', 'measure'];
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
  .modes > .choice {
    margin-right: auto;
  }
  .steps {
    padding-left: 1.5em;
  }
  .steps li + li {
    margin-top: 0.75em;
  }
  .map [data-column] {
    cursor: pointer;
  }
`;

@customElement('grundy-period')
export class PeriodWidget extends Widget {
  static override styles: CSSResultGroup = [
    Widget.styles,
    tileStyles,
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
    () => (this.shown?.ofRule ? { rule: this.ruleText } : undefined),
    (args, engine, options) => engine.call('rule', args, options),
  );

  private readonly search = this.compute(
    () => {
      const rule = this.shown?.ofRule ? this.described.value?.text : undefined;
      // The engine reads the digits, and says what is wrong with anything else.
      return rule ? { rule, maxHeap: this.maxHeap?.replaceAll(',', '') as number | undefined } : undefined;
    },
    (args, engine, options) => engine.call('periodDetails', args, options),
  );

  private readonly draw = new Map(PANELS.map(({ mode, panel }) => [mode, panel(this.desk(mode))]));

  private get ruleText(): string {
    return this.rule ?? 'sub{2,4,7}';
  }

  private get shown(): (typeof PANELS)[number] | undefined {
    return PANELS.find(({ mode }) => mode === this.mode) ?? PANELS[0];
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
      return rule && (found ?? progress ?? error) ? { rule, found, progress } : undefined;
    };
    return {
      element: this,
      search,
      compute: (inputs, task) => this.compute(() => (this.shown?.mode === mode ? inputs() : undefined), task),
      change: (changes) => this.change(changes),
      announce: (text) => this.announce(text),
      hides: (part) => this.hides(part),
    };
  }

  private async saveValues(rule: string, { searched }: PeriodDetails): Promise<void> {
    this.savingFault = undefined;
    try {
      const values = await sharedEngine().values(rule, Math.min(MOST_SAVED_VALUES, Math.max(searched, 100)));
      const lines = Array.from(values, (value, heap) => `${heap},${value}\r\n`);
      download('values.csv', 'text/csv', `heap,value\r\n${lines.join('')}`);
    } catch (error) {
      this.savingFault = error as Fault;
    }
  }

  private searchFurther(): unknown {
    const [{ found }, rule] = [this, this.described.value];
    if (!found || !rule || found.status === 'proved' || this.masked || this.hides('controls')) return nothing;
    const further = Math.min(rule.largestMaxHeap, 10 * Math.max(100, found.searched - 1));
    if (further < found.searched)
      return html`<p class="muted">The search has reached its limit for this rule.</p>`;
    const search = (): void => this.change({ 'max-heap': further, range: null });
    return html`<p class="no-print">
      <button class="primary" @click=${search}>Search further, to ${count(further)}</button>
    </p>`;
  }

  private saveButton(): unknown {
    const [{ found }, rule] = [this, this.described.value];
    if (!found || !rule || this.hides('controls')) return nothing;
    return html`<p class="no-print">
        <button class="chip" @click=${() => this.saveValues(rule.text, found)}>Save the values as CSV</button>
      </p>
      ${faultNote(this.savingFault)}`;
  }

  private ruleAndVerdict(): unknown {
    const { value: rule, error } = this.described;
    const onRule = ({ detail }: CustomEvent<string>): void =>
      this.change({ rule: detail, width: null, from: null, range: null, step: null, 'max-heap': null });
    const editor = html`<grundy-rule-editor
      .text=${this.ruleText}
      .rule=${rule}
      .fault=${error}
      .examples=${EXAMPLES}
      ?readonly=${this.readonly}
      @rule-input=${onRule}
    ></grundy-rule-editor>`;
    const { found } = this;
    return html`${this.hides('rule') ? faultNote(error, this.ruleText) : editor}
      ${faultNote(this.search.error)}
      <div aria-live="polite" ?hidden=${!found || this.masked || this.hides('verdict')}>
        ${found && !this.masked ? periodVerdict(found) : nothing}
      </div>
      ${this.searchFurther()}`;
  }

  private modes(): unknown {
    const choices = PANELS.filter(({ ofRule }) => ofRule ?? !this.readonly).map(
      ({ mode, name }) => [mode, name] as const,
    );
    return html`<div class="row modes no-print">
      ${choice('Show', choices, this.shown?.mode, (mode) => this.change({ mode: mode ?? null }))}
      ${['proof', 'family'].includes(this.mode ?? '') && !this.masked ? nothing : tick('Hide the answer', this.masked, (masked) => this.change({ masked }))}
    </div>`;
  }

  protected content(): unknown {
    const { mode = '', ofRule } = this.shown ?? {};
    return html`${this.hides('modes') ? nothing : this.modes()} ${ofRule ? this.ruleAndVerdict() : nothing}
    ${this.draw.get(mode)?.()} ${ofRule ? this.saveButton() : nothing}`;
  }
}
