/** A graph as it is being drawn. Each edit gives a new sketch. */
import type { LabelledGraph } from '../../engine/graph';
import { spell } from './names';

type Entry = readonly [name: string, options: readonly string[]];

export class Sketch {
  constructor(private readonly entries: readonly Entry[]) {}

  static of(graph: LabelledGraph): Sketch {
    return new Sketch(
      graph.names.map((name, vertex) => [name, graph.options(vertex).map((to) => graph.name(to))]),
    );
  }

  has(name: string): boolean {
    return this.entries.some(([other]) => other === name);
  }

  hasArrow(from: string, to: string): boolean {
    return this.entries.some(([name, options]) => name === from && options.includes(to));
  }

  /** a to z, and then v27, v28 and so on. */
  freeName(): string {
    for (let count = 1; ; count++) {
      const name = count <= 26 ? (count + 9).toString(36) : `v${count}`;
      if (!this.has(name)) return name;
    }
  }

  withVertex(name: string): Sketch {
    return new Sketch([...this.entries, [name, []]]);
  }

  withoutVertex(gone: string): Sketch {
    const rest = this.entries.filter(([name]) => name !== gone);
    return new Sketch(rest.map(([name, options]) => [name, options.filter((to) => to !== gone)]));
  }

  withArrow(from: string, to: string): Sketch {
    return this.withOptions(from, (options) => [...options.filter((other) => other !== to), to]);
  }

  withoutArrow(from: string, to: string): Sketch {
    return this.withOptions(from, (options) => options.filter((other) => other !== to));
  }

  renamed(old: string, fresh: string): Sketch {
    const rename = (name: string): string => (name === old ? fresh : name);
    return new Sketch(this.entries.map(([name, options]) => [rename(name), options.map(rename)]));
  }

  /** A line of arrows for each vertex that has any, and then the vertices that no arrow meets. */
  text(): string {
    const reached = new Set(this.entries.flatMap(([, options]) => options));
    const arrows = this.entries
      .filter(([, options]) => options.length > 0)
      .map(([name, options]) => `${spell(name)} -> ${options.map(spell).join(', ')}`);
    const lone = this.entries
      .filter(([name, options]) => options.length === 0 && !reached.has(name))
      .map(([name]) => (spell(name) === name ? name : `${spell(name)}:`));
    return [...arrows, ...lone].join('\n');
  }

  private withOptions(from: string, change: (options: readonly string[]) => string[]): Sketch {
    return new Sketch(
      this.entries.map(([name, options]) => [name, name === from ? change(options) : options]),
    );
  }
}
