/** The question's graph, with the student's own labels on it. It is a second view of the answer's cells. */
import type { CSSResultGroup, PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LabelledGraph } from '../../../engine/graph';
import { currentOf, enter, entriesOf, shownAs, wholeEntries, type Cells } from '../../../views/answers/cells';
import { faultNote } from '../../../views/fault';
import { isDrawable } from '../../../views/graph/layout';
import type { Scene } from '../../../views/graph/scene';
import { graphStyles } from '../../../views/graph/styles';
import { letterOf } from '../../../views/outcome';
import { Widget } from '../../base/widget';
import { Canvas, NARROW, type Pointing } from '../../graph/canvas';
import { questionPicture } from '../picture';

@customElement('grundy-labels-answer')
export class LabelsAnswer extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, graphStyles];

  @property() edges = '';
  @property({ attribute: false }) cells!: Cells;
  private narrow?: boolean;
  private wantsFocus = false;

  private readonly graph = this.compute(
    () => this.edges,
    async (text, engine, options) => new LabelledGraph(await engine.call('labelGraph', { text }, options)),
  );

  private readonly canvas: Canvas = new Canvas(
    {
      attribute: () => null,
      update: () => this.requestUpdate(),
      focus: (name) => {
        this.canvas.tabStop = name;
        this.wantsFocus = true;
        this.cells.onGo(this.cells.labels.indexOf(name));
        this.requestUpdate();
      },
    },
    () => (this.narrow ??= (this.clientWidth || innerWidth) < NARROW),
  );

  private readonly pointing: Pointing = {
    choose: (scene, vertex) => {
      if (vertex !== undefined) this.cells.onGo(this.cellOf(scene, vertex));
    },
    key: (scene, vertex, key) => {
      const cell = this.cellOf(scene, vertex);
      const entry = ['Backspace', 'Delete'].includes(key) ? '' : this.entryAfter(cell, key.toUpperCase());
      if (entry !== undefined) enter(this.cells, [[cell, entry]]);
      return entry !== undefined;
    },
  };

  private cellOf({ graph }: Pick<Scene, 'graph'>, vertex: number): number {
    return this.cells.labels.indexOf(graph.name(vertex));
  }

  /** A key is a whole label, except that I is ∞ and what follows that is its subscripts. */
  private entryAfter(cell: number, key: string): string | undefined {
    const { cells } = this;
    const entry = entriesOf(cells)[cell] ?? '';
    if (cells.keys && key === 'I') return '∞';
    if (entry.startsWith('∞') && /^[\d,]$/.test(key)) return entry + key;
    return wholeEntries(cells).find(({ text }) => text === key)?.text;
  }

  protected content(): unknown {
    const { cells } = this;
    const graph = this.graph.fresh;
    if (!graph) return faultNote(this.graph.error);
    if (!isDrawable(graph)) return questionPicture({ ask: 'labels', graph: this.edges });
    const entries = entriesOf(cells);
    const vertexOf = (cell = -1): number | undefined => graph.find(cells.labels[cell] ?? '');
    const scene: Scene = {
      graph,
      outcomes: false,
      labelled: () => false,
      written: (vertex) => {
        const entry = entries[this.cellOf({ graph }, vertex)];
        if (entry && /^(?:∞|inf)/i.test(entry))
          return { text: '∞', subscript: entry.replace(/[^\d,]/g, ''), outcome: 'D' };
        const outcome = entry === 'P' || entry === 'D' ? entry : letterOf(Number(entry));
        return entry ? { text: shownAs(cells, entry), outcome } : undefined;
      },
      chosen: cells.readonly ? undefined : vertexOf(currentOf(cells)),
      marked: [vertexOf(cells.wrong) ?? []].flat(),
    };
    return this.canvas.render(scene, cells.readonly ? undefined : this.pointing);
  }

  protected override updated(changed: PropertyValues): void {
    if (this.wantsFocus) this.renderRoot.querySelector<SVGElement>('.vertex[tabindex="0"]')?.focus();
    this.wantsFocus = false;
    super.updated(changed);
  }
}
