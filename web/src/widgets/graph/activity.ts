/** What the modes of the graph widget have in common: stepping, trying, playing and drawing. */
import type { GraphSource } from '../../engine/calls/graphs';
import type { LabelledGraph } from '../../engine/graph';
import { parseNames } from '../../state/graph/names';
import type { Message } from '../../text/message';
import type { Marks, Scene } from '../../views/graph/scene';
import type { Computation, Task } from '../base/computation';
import type { ChangeOptions } from '../base/rescue';
import type { Changes } from '../base/widget';

/** A graph that the engine has labelled. */
export interface Loaded {
  graph: LabelledGraph;
  source: GraphSource;
  /** It tells graphs apart, where the text would be too long to compare. */
  id: number;
}

/** The widget, as its parts see it. */
export interface Host {
  attribute(name: string): string | null;
  masked(): boolean;
  /** Whether Smith's values are on show, which they are only on a graph with a cycle. */
  smith(): boolean;
  loaded(): Loaded | undefined;
  change(changes: Changes, options?: ChangeOptions): void;
  announce(text: string): void;
  emit(name: string, detail: object): void;
  /** Draws again after a change that is in no attribute. */
  update(): void;
  /** Puts the keyboard on a vertex, once it is drawn. */
  focus(name: string): void;
  /** Brings the panel into view, for on a phone it is below the picture. */
  showPanel(focus: boolean): void;
  compute<Input, Value>(inputs: () => Input | undefined, task: Task<Input, Value>): Computation<Input, Value>;
}

export interface Activity {
  marks(graph: LabelledGraph): Marks;
  /** The buttons above the panel. */
  tools(scene: Scene): unknown;
  /** The words beside the picture. */
  panel(scene: Scene): unknown;
  /** A vertex was touched, or nothing was. */
  choose(scene: Scene, vertex: number | undefined): void;
  /** A key was pressed on a vertex. True if it meant something. */
  key?(scene: Scene, vertex: number, key: string): boolean;
}

export function vertexNamed(graph: LabelledGraph, name: string | undefined): number | undefined {
  return name === undefined ? undefined : graph.find(name);
}

/** The vertices that an attribute lists. A name that the graph lacks is left out. */
export function verticesIn(graph: LabelledGraph, list: string | null): number[] {
  return parseNames(list).flatMap((name) => vertexNamed(graph, name) ?? []);
}

/** The engine's reason for the Smith value of a vertex that can reach a cycle. */
export function smithReasonOf(
  host: Host,
  chosen: (graph: LabelledGraph) => number | undefined,
): Pick<Computation<unknown, Message>, 'fresh'> {
  return host.compute(
    () => {
      const loaded = host.smith() ? host.loaded() : undefined;
      const vertex = loaded && chosen(loaded.graph);
      if (!loaded || vertex === undefined || loaded.graph.value(vertex) !== undefined) return undefined;
      return { ...loaded.source, vertex: loaded.graph.name(vertex) };
    },
    async (args, engine, options) => (await engine.call('smithReason', args, options)).said.reason,
  );
}
