/** `<grundy-graph>`: a game as a directed graph, to draw, to label and to play on. */
import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LabelledGraph } from '../../engine/graph';
import type { Point } from '../../state/graph/names';
import { say } from '../../text/say';
import { binarySumStyles } from '../../views/binary-sum';
import { choice, tick } from '../../views/controls';
import { dimmed } from '../../views/dimmed';
import { faultNote } from '../../views/fault';
import { isDrawable } from '../../views/graph/layout';
import type { Marks, Scene } from '../../views/graph/scene';
import { graphStyles } from '../../views/graph/styles';
import { graphTable, type TableView } from '../../views/graph/table';
import { cycleNote } from '../../views/graph/working';
import { showAcross } from '../base/effects';
import type { Work } from '../base/rescue';
import { flag, Widget } from '../base/widget';
import { vertexNamed, verticesIn, type Activity, type Host, type Loaded } from './activity';
import { Canvas, NARROW } from './canvas';
import { Drawing } from './drawing';
import { Playing } from './playing';
import { saveButtons } from './saving';
import { Source } from './source';
import { exampleChips, missingNote, sourcePanel, takeDroppedFile } from './source-panel';
import { labelledAfter, Stepping } from './stepping';
import { Trying } from './trying';

const allModes = () =>
  [
    ['values', say('Values')],
    ['try', say('You try')],
    ['play', say('Play')],
    ['edit', say('Draw')],
  ] as const;
type Mode = ReturnType<typeof allModes>[number][0];

@customElement('grundy-graph')
export class GraphWidget extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, binarySumStyles, graphStyles];

  @property() edges: string | null = null;
  @property() position: string | null = null;
  @property() mode: string | null = null;
  @property() labels: string | null = null;
  @property(flag) masked = false;
  @property() step: string | null = null;
  @property() marked: string | null = null;
  @property() solved: string | null = null;
  @property() unvalued: string | null = null;
  @property() omitted: string | null = null;
  @property() tokens: string | null = null;
  @property() moves: string | null = null;
  @property() opponent: string | null = null;
  @property() turn: string | null = null;
  @property() places: string | null = null;
  @property() direction: string | null = null;
  @state() private tableView: TableView = { find: '', page: 0 };

  private loads = 0;
  private wantsFocus = false;
  private narrow?: boolean;
  /** The vertex that a wide picture must not hide, and the one that it was last scrolled to. */
  private followed?: number;
  private reached?: number;

  private readonly host: Host = {
    attribute: (name) => this[name as 'edges'],
    masked: () => this.masked,
    smith: () => this.labels === 'smith' && Boolean(this.labelling.value?.graph.cycle.length),
    loaded: () => this.labelling.value,
    change: (changes, options) => this.change(changes, options),
    announce: (text) => this.announce(text),
    emit: (name, detail) => this.emit(name, detail),
    update: () => {
      this.dataset.state = 'busy';
      this.requestUpdate();
    },
    focus: (name) => {
      this.canvas.tabStop = name;
      this.wantsFocus = true;
      this.host.update();
    },
    showPanel: (focus) => {
      void this.updateComplete.then(() => {
        const panel = this.renderRoot.querySelector('.panel');
        panel?.scrollIntoView({ block: 'nearest' });
        if (focus) panel?.querySelector<HTMLElement>('input, button')?.focus();
        if (focus) panel?.querySelector('input')?.select();
      });
    },
    compute: (inputs, task) => this.compute(inputs, task),
  };

  private readonly source = new Source(this.host);

  private readonly labelling = this.compute(
    () => this.source.long?.id ?? this.source.args,
    async (_, engine, options): Promise<Loaded> => {
      const source = this.source.args;
      return {
        graph: new LabelledGraph(await engine.call('labelGraph', source, options)),
        source,
        id: ++this.loads,
      };
    },
  );

  // The width is read once, so that turning a phone does not rearrange the picture.
  private readonly canvas = new Canvas(
    this.host,
    () => (this.narrow ??= (this.clientWidth || innerWidth) < NARROW),
  );

  private readonly playing = new Playing(this.host, () => this.current === 'play' && this.drawable);

  private readonly activities: Record<Mode, Activity> = {
    values: new Stepping(this.host),
    try: new Trying(this.host),
    play: this.playing,
    edit: new Drawing(this.host, this.source, () =>
      this.labelling.value ? this.canvas.placesIn(this.labelling.value.graph) : new Map<string, Point>(),
    ),
  };

  protected override get work(): Work {
    return { built: ['solved', 'moves'] };
  }

  /** For whoever offers a link to it. */
  get linkWarning(): string | undefined {
    return (
      this.source.long &&
      say('This graph is too large for a link, which will open without it. Send its file too.')
    );
  }

  private get modes(): readonly ReturnType<typeof allModes>[number][] {
    return allModes().filter(([mode]) => mode !== 'edit' || !this.readonly);
  }

  private get current(): Mode {
    return this.modes.find(([mode]) => mode === this.mode)?.[0] ?? 'values';
  }

  private get drawable(): boolean {
    return this.labelling.value !== undefined && isDrawable(this.labelling.value.graph);
  }

  private sceneOf(graph: LabelledGraph, marks: Marks): Scene {
    const [outcomes, smith] = [this.labels === 'outcomes', this.host.smith()];
    return { ...marks, graph, outcomes, smith, marked: verticesIn(graph, this.marked) };
  }

  private table(scene: Scene): unknown {
    return graphTable(scene, this.tableView, (view) => (this.tableView = view));
  }

  /** A question's picture must give nothing away, so here labels are shown only on request. */
  private pictureAlone(graph: LabelledGraph): unknown {
    const labelled =
      this.masked || this.step === null ? () => false : labelledAfter(graph, this.step, this.host.smith());
    const scene = this.sceneOf(graph, { labelled, tokens: verticesIn(graph, this.tokens) });
    return this.drawable ? this.canvas.render(scene) : this.table(scene);
  }

  private header(): unknown {
    const { current, drawable } = this;
    const modes = choice(say('Mode'), this.modes, current, (mode) =>
      this.change({ mode: mode !== 'values' && mode }),
    );
    const maskable = !drawable || current === 'play' || current === 'edit';
    const options = html`<div class="row">
      ${maskable ? tick(say('Hide labels'), this.masked, (masked) => this.change({ masked })) : nothing}
      ${drawable ? tick(say('P and N only'), this.labels === 'outcomes', (on) => this.change({ labels: on && 'outcomes' })) : nothing}
      ${this.labelling.value?.graph.cycle.length ? tick(say('Smith’s values'), this.host.smith(), (on) => this.change({ labels: on && 'smith' })) : nothing}
    </div>`;
    if (this.hides('modes') && this.hides('options')) return nothing;
    return html`<div class="row spread no-print">
      ${this.hides('modes') || !drawable ? nothing : modes} ${this.hides('options') ? nothing : options}
    </div>`;
  }

  private textPanel(): unknown {
    const { source, readonly } = this;
    const { error: fault, fresh } = this.labelling;
    if (this.hides('text')) return faultNote(fault, source.text);
    const undo =
      this.labelling.stale ||
      !(this.drawable && (this.current === 'edit' || (this.current === 'play' && this.moves)));
    return sourcePanel(source, { fault, notes: fresh?.graph.toldNotes ?? [], readonly, undo });
  }

  private footer(scene?: Scene): unknown {
    const samples = !this.readonly && !this.hides('examples');
    const saves = scene && !this.hides('export');
    if (!samples && !saves) return nothing;
    return html`<div class="row spread no-print">
      ${samples ? exampleChips(this.source) : nothing}
      ${saves ? dimmed(this.labelling.stale, saveButtons(scene, this.renderRoot, this.drawable ? this.canvas.layout(scene.graph) : undefined)) : nothing}
    </div>`;
  }

  private onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const typing = (event.target as Element).matches('input, textarea');
    const [graph, { current }] = [this.labelling.value?.graph, this];
    if (!graph || typing || !(event.ctrlKey || event.metaKey) || !['y', 'z'].includes(key)) return;
    const again = key === 'y' || event.shiftKey;
    if (current === 'play' && !again) this.playing.undo(graph);
    else if (current !== 'edit') return;
    else if (again) this.source.redo();
    else this.source.undo();
    event.preventDefault();
    this.wantsFocus = (event.target as Element).closest('.canvas') !== null;
  }

  private onDrag(event: DragEvent): void {
    if (!this.readonly && !this.hides('text')) takeDroppedFile(event, this.source);
  }

  protected content(): unknown {
    const graph = this.labelling.value?.graph;
    if (this.mode === 'picture') {
      return html`${faultNote(this.labelling.error, this.source.text)}
      ${dimmed(this.labelling.stale, graph && this.pictureAlone(graph))}`;
    }
    const activity = graph && this.drawable ? this.activities[this.current] : undefined;
    const scene = graph && this.sceneOf(graph, activity?.marks(graph) ?? { labelled: () => !this.masked });
    this.followed = scene?.chosen ?? scene?.latest;
    const picture = scene && (activity ? this.canvas.render(scene, activity) : this.table(scene));
    const tools = scene && activity && html`<div class="row tools no-print">${activity.tools(scene)}</div>`;
    const panel =
      scene &&
      activity &&
      !this.hides('panel') &&
      html`<div class="panel stack ${this.current === 'edit' ? 'no-print' : ''}">
        ${activity.panel(scene)}
      </div>`;
    const side = panel || !this.hides('text') || this.labelling.error;
    return html`${missingNote(this.source)} ${graph ? this.header() : nothing}
      <div
        class="beside"
        data-stage=${this.step ?? ''}
        @keydown=${this.onKey}
        @dragover=${this.onDrag}
        @drop=${this.onDrag}
      >
        <div class="main stack" ?inert=${this.labelling.stale}>
          ${picture} ${scene ? cycleNote(scene) : nothing} ${side ? nothing : tools}
        </div>
        ${side ? html`<div class="side stack">${dimmed(this.labelling.stale, [tools, panel || nothing])} ${this.textPanel()}</div>` : nothing}
      </div>
      ${this.footer(scene)}`;
  }

  protected override updated(changed: PropertyValues): void {
    const graph = this.labelling.value?.graph;
    if (this.wantsFocus && graph && !this.labelling.busy) {
      this.wantsFocus = false;
      const vertex = vertexNamed(graph, this.canvas.tabStop) ?? 0;
      const target = this.renderRoot.querySelector<SVGElement>(`[data-vertex="${vertex}"]`);
      (target ?? this.renderRoot.querySelector<HTMLElement>('.canvas'))?.focus();
    }
    const canvas = this.renderRoot.querySelector('.canvas');
    const mark = canvas?.querySelector(`[data-vertex="${this.followed ?? ''}"]`);
    if (canvas && mark && this.followed !== this.reached) showAcross(canvas, mark);
    this.reached = this.followed;
    super.updated(changed);
  }
}
