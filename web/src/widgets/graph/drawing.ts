/** Draws the graph: adds, renames, moves and deletes vertices and arrows, and keeps the text in step. */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { LabelledGraph } from '../../engine/graph';
import { formatNames, formatPlaces, parseNames, parsePlaces, type Point } from '../../state/graph/names';
import { Sketch } from '../../state/graph/sketch';
import { say } from '../../text/say';
import { select } from '../../views/controls';
import type { Ends, Marks, Scene } from '../../views/graph/scene';
import { vertexName } from '../../views/graph/working';
import { rich } from '../../views/sentences';
import { tool } from '../../views/tool';
import { vertexNamed, type Activity, type Host } from './activity';
import type { Edit, Source } from './source';

const NUDGE = 20;
const nudges = () =>
  [
    ['←', say('Move left'), -1, 0],
    ['↑', say('Move up'), 0, -1],
    ['↓', say('Move down'), 0, 1],
    ['→', say('Move right'), 1, 0],
  ] as const;

export class Drawing implements Activity {
  private chosen?: string;
  private arrow?: [string, string];
  private refusal = '';
  /** The last edit, on which the next must build even if the engine has not answered yet. */
  private draft?: Sketch;

  constructor(
    private readonly host: Host,
    private readonly source: Source,
    private readonly drawnPlaces: () => Map<string, Point>,
  ) {}

  marks(graph: LabelledGraph): Marks {
    const [from, to] = (this.arrow ?? []).map((name) => vertexNamed(graph, name));
    const there = from !== undefined && to !== undefined && graph.options(from).includes(to);
    return {
      labelled: () => !this.host.masked(),
      chosen: vertexNamed(graph, this.chosen),
      arrow: there ? [from, to] : undefined,
    };
  }

  tools({ graph }: Scene): unknown {
    const { source } = this;
    const clear = (): void => {
      source.replace('');
      this.host.announce(say('The graph is empty.'));
    };
    return html`${tool(say('Add vertex'), true, () => this.host.focus(this.add(graph)), 'primary')}
    ${tool(say('Undo'), source.canUndo, () => source.undo())}
    ${tool(say('Redo'), source.canRedo, () => source.redo())}
    ${tool(say('Tidy'), this.host.attribute('places') !== null, () => source.edit({ places: null }))}
    ${tool(say('Clear'), graph.names.length > 0, clear)}`;
  }

  panel({ graph, chosen, arrow }: Scene): unknown {
    if (chosen !== undefined) return this.vertexPanel(graph, chosen);
    if (arrow) {
      return html`<p>
          ${rich('The arrow from {from} to {to}', { from: vertexName(graph, arrow[0]), to: vertexName(graph, arrow[1]) })}
        </p>
        <p>${tool(say('Delete arrow'), true, () => this.deleteArrow(graph, arrow))}</p>`;
    }
    return html`<p>
        ${say('Touch an empty spot to add a vertex, and one vertex and then another to add an arrow.')}
      </p>
      <p class="muted small">
        ${say('Drag a vertex to move it. Keys: arrows go to a vertex, Enter chooses it, Shift and an arrow moves it, F2 renames it, and Delete removes it.')}
      </p>`;
  }

  choose({ graph, chosen }: Scene, vertex: number | undefined): void {
    this.select(chosen === undefined && vertex !== undefined ? graph.name(vertex) : undefined);
    if (vertex === undefined || vertex === chosen) return;
    const name = graph.name(vertex);
    if (chosen === undefined) {
      this.host.announce(say('{name} is chosen. Choose another vertex to add an arrow.', { name }));
      return;
    }
    this.addArrow(graph, [chosen, vertex]);
    // The new text may name the vertices in another order, and one that is moved in the picture loses the focus.
    this.host.focus(name);
  }

  chooseArrow({ graph }: Scene, [from, to]: Ends): void {
    this.selectArrow(graph.name(from), graph.name(to));
  }

  chooseSpot({ graph }: Scene, spot: Point): void {
    this.add(graph, spot);
  }

  key({ graph, arrow }: Scene, vertex: number | undefined, key: string): boolean {
    if (key === 'F2' && vertex !== undefined) {
      this.select(graph.name(vertex));
      this.host.showPanel(true);
      return true;
    }
    if (key !== 'Delete' && key !== 'Backspace') return false;
    if (arrow) this.deleteArrow(graph, arrow);
    else if (vertex !== undefined) this.deleteVertex(graph, vertex);
    return true;
  }

  /** Once one vertex is placed by hand the others are too, so that no later edit makes them jump. */
  moveTo(name: string, place: Point, run?: string): void {
    this.source.edit({ places: formatPlaces(this.places().set(name, place)) }, run);
  }

  nudge(name: string, direction: Point): void {
    const { x, y } = this.places().get(name) ?? { x: 0, y: 0 };
    this.moveTo(name, { x: x + direction.x * NUDGE, y: y + direction.y * NUDGE }, `nudge ${name}`);
  }

  private places(): Map<string, Point> {
    return new Map([...this.drawnPlaces(), ...parsePlaces(this.host.attribute('places'))]);
  }

  private select(name: string | undefined): void {
    this.chosen = name;
    this.arrow = undefined;
    this.refusal = '';
    this.host.update();
  }

  private selectArrow(from: string, to: string): void {
    this.select(undefined);
    this.arrow = [from, to];
    this.host.announce(say('The arrow from {from} to {to} is chosen. Delete removes it.', { from, to }));
  }

  private sketch(graph: LabelledGraph): Sketch {
    return this.draft?.text() === this.source.text && !this.source.long ? this.draft : Sketch.of(graph);
  }

  private commit(sketch: Sketch, words: string, edit: Edit = {}): void {
    this.draft = sketch;
    this.source.edit({ ...edit, edges: sketch.text(), position: null });
    this.host.announce(words);
  }

  private add(graph: LabelledGraph, spot?: Point): string {
    const sketch = this.sketch(graph);
    const name = sketch.freeName();
    const edit = spot && { places: formatPlaces(this.places().set(name, spot)) };
    this.select(undefined);
    this.commit(sketch.withVertex(name), say('Added the vertex {name}.', { name }), edit);
    return name;
  }

  private addArrow(graph: LabelledGraph, ends: Ends): void {
    const [from, to] = [graph.name(ends[0]), graph.name(ends[1])];
    const sketch = this.sketch(graph);
    if (!sketch.hasArrow(from, to)) {
      this.commit(sketch.withArrow(from, to), say('Added an arrow from {from} to {to}.', { from, to }));
      return;
    }
    this.selectArrow(from, to);
  }

  private deleteArrow(graph: LabelledGraph, ends: Ends): void {
    const [from, to] = [graph.name(ends[0]), graph.name(ends[1])];
    this.arrow = undefined;
    this.commit(
      this.sketch(graph).withoutArrow(from, to),
      say('Deleted the arrow from {from} to {to}.', { from, to }),
    );
    this.host.focus(from);
  }

  private deleteVertex(graph: LabelledGraph, vertex: number): void {
    const name = graph.name(vertex);
    this.select(undefined);
    this.commit(
      this.sketch(graph).withoutVertex(name),
      say('Deleted the vertex {name}.', { name }),
      this.renaming(name, []),
    );
    this.host.focus(graph.name(vertex === 0 ? 1 : vertex - 1));
  }

  /** The other attributes that speak of a vertex, with its new name or without it. */
  private renaming(old: string, fresh: string[]): Edit {
    const rename = (name: string): string[] => (name === old ? fresh : [name]);
    const list = (attribute: string): string | null =>
      formatNames(parseNames(this.host.attribute(attribute)).flatMap(rename)) || null;
    const places = [...parsePlaces(this.host.attribute('places'))].flatMap(([name, place]) =>
      rename(name).map((kept) => [kept, place] as const),
    );
    return { places: formatPlaces(new Map(places)) || null, tokens: list('tokens'), marked: list('marked') };
  }

  private rename(graph: LabelledGraph, old: string, name: string): void {
    const sketch = this.sketch(graph);
    if (name === old || !sketch.has(old)) return;
    this.refusal =
      name === ''
        ? say('A vertex needs a name.')
        : sketch.has(name)
          ? say('Another vertex is named {name}.', { name })
          : '';
    this.host.update();
    if (this.refusal) return;
    this.chosen = undefined;
    this.commit(
      sketch.renamed(old, name),
      say('{old} is now {name}.', { old, name }),
      this.renaming(old, [name]),
    );
    this.host.focus(name);
  }

  private vertexPanel(graph: LabelledGraph, vertex: number): unknown {
    const name = graph.name(vertex);
    const options = graph.options(vertex);
    const onName = (event: Event): void => {
      this.rename(graph, name, (event.target as HTMLInputElement).value.trim());
    };
    const others = graph.names.flatMap((other, to) =>
      options.includes(to) ? [] : [[String(to), other] as const],
    );
    const arrowButton = (to: number): unknown =>
      html`<button
        aria-label=${say('Delete the arrow to {name}', { name: graph.name(to) })}
        @click=${() => this.deleteArrow(graph, [vertex, to])}
      >
        → ${vertexName(graph, to)} ×
      </button>`;
    return html`<p class="muted">${say('Touch another vertex to add an arrow to it.')}</p>
      <div class="field">
        <label>
          <span class="label">${say('Name')}</span>
          <input
            .value=${this.refusal ? live(name) : name}
            maxlength="200"
            autocapitalize="off"
            @change=${onName}
          />
        </label>
        ${this.refusal ? html`<p class="note bad" role="alert">${this.refusal}</p>` : nothing}
      </div>
      ${select(say('Add an arrow to'), [['', '…'], ...others], '', (to) => to && this.addArrow(graph, [vertex, Number(to)]))}
      ${options.length > 0 ? html`<div class="row tools">${options.map(arrowButton)}</div>` : nothing}
      <div class="row tools">
        ${nudges().map(
          ([sign, label, x, y]) =>
            html`<button aria-label=${label} @click=${() => this.nudge(name, { x, y })}>${sign}</button>`,
        )}
        ${tool(say('Delete vertex'), true, () => this.deleteVertex(graph, vertex))}
      </div>`;
  }
}
