/** A labelled game graph, read from the columns that the engine sends. */
import { textOf } from '../text/message';
import { say } from '../text/say';
import type { GraphColumns, GraphOutcome, GraphResult, Vertex } from './calls/graphs';

const NO_VALUE = 2 ** 32 - 1;

/** Looking for twins takes longer than labelling, and larger graphs are not typed by hand. */
const MOST_COMPARED = 10_000;

/** Two names that were probably meant as one, which would change the values without any sign. */
function twinNote(names: readonly string[]): string[] {
  const seen = new Map<string, string>();
  for (const name of names.slice(0, MOST_COMPARED)) {
    const key = name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/(\p{L}{2}|\p{N})\.$/u, '$1');
    const twin = seen.get(key);
    if (twin !== undefined)
      return [say('“{twin}” and “{name}” are spelt differently, so they are two vertices.', { twin, name })];
    seen.set(key, name);
  }
  return [];
}

export class LabelledGraph {
  readonly names: string[];
  readonly order: Uint32Array;
  readonly cycle: number[];
  readonly notes: string[];
  readonly arrowCount: number;
  private index?: Map<string, number>;

  constructor(private readonly columns: GraphColumns) {
    this.names = columns.names.split('\n').slice(0, -1);
    this.order = columns.order;
    this.cycle = [...columns.cycle];
    this.notes = [...columns.notes, ...twinNote(this.names)];
    this.arrowCount = columns.options.length;
  }

  /** The same notes in the reader's language. */
  get toldNotes(): string[] {
    const { notes } = this.columns.said;
    return [...notes.map((note) => textOf(note)), ...this.notes.slice(notes.length)];
  }

  name(vertex: number): string {
    return this.names[vertex] ?? '';
  }

  find(name: string): number | undefined {
    this.index ??= new Map(this.names.map((each, vertex) => [each, vertex]));
    return this.index.get(name);
  }

  options(vertex: number): number[] {
    const { starts, options } = this.columns;
    return [...options.subarray(starts[vertex], starts[vertex + 1])];
  }

  value(vertex: number): number | undefined {
    const value = this.columns.values[vertex];
    return value === NO_VALUE ? undefined : value;
  }

  /** Smith's extended value, if it is finite. */
  smith(vertex: number): number | undefined {
    const { smith } = this.columns;
    if (!smith) return this.value(vertex);
    return smith.ranks[vertex] === NO_VALUE ? undefined : smith.mexes[vertex];
  }

  /** Smith's finite values are found in this order, and the infinite ones all come last. */
  smithRank(vertex: number): number {
    return this.columns.smith?.ranks[vertex] ?? this.order.indexOf(vertex);
  }

  /** What an infinite value has as subscripts: the finite values of the options, ascending. */
  subscripts(vertex: number): number[] {
    const values = new Set(this.options(vertex).flatMap((to) => this.smith(to) ?? []));
    return [...values].sort((a, b) => a - b);
  }

  outcome(vertex: number): GraphOutcome {
    return this.columns.outcomes[vertex] as GraphOutcome;
  }

  /** The vertices that no arrow leads to. */
  starts(): number[] {
    const reached = new Set(this.columns.options);
    return [...this.names.keys()].filter((vertex) => !reached.has(vertex));
  }

  result(): GraphResult {
    const vertices = this.names.map((name, vertex): Vertex => {
      const [value, outcome] = [this.value(vertex), this.outcome(vertex)];
      const smith = String(this.smith(vertex) ?? `inf(${this.subscripts(vertex).join()})`);
      return value === undefined ? { name, outcome, smith } : { name, value, outcome, smith };
    });
    return { vertices, cycle: this.cycle.map((vertex) => this.name(vertex)), notes: this.notes };
  }
}
