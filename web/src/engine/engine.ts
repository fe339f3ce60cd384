/** The engine as callers see it: one typed promise for each call. */
import type { GraphResult } from './calls/graphs';
import type { ArgsOf, Calls, ResultOf } from './calls/index';
import type { Evaluation } from './calls/positions';
import type { CallOptions } from './client';
import { LabelledGraph } from './graph';
import { readOptions } from './options';
import type { Router } from './router';

type Options<Name extends keyof Calls, Positional extends string> = CallOptions &
  Omit<ArgsOf<Name>, Positional>;
type EvaluateOptions = Options<'evaluate', 'position'>;
type Answer<Name extends keyof Calls> = Promise<ResultOf<Name>>;

export class Engine {
  /** @internal */
  constructor(private readonly router: Router) {}

  /** G(0) to G(count − 1) of a heap rule such as `sub{2,3}`. */
  values(rule: string, count: number, options?: Options<'values', 'rule' | 'count'>): Answer<'values'> {
    const read = readOptions('values', options, { from: true, maxHeap: true });
    return this.call('values', { ...read, rule, count }, read);
  }

  /** The least period of a heap rule, and whether it is proved. */
  period(rule: string, options?: Options<'period', 'rule'>): Answer<'period'> {
    const read = readOptions('period', options, { maxHeap: true });
    return this.call('period', { ...read, rule }, read);
  }

  /** The pattern in a typed sequence. It is never `proved`. */
  classify(text: string, options?: CallOptions): Answer<'classify'> {
    return this.call('classify', { text }, readOptions('classify', options, {}));
  }

  /** Who wins. On a large board this is far quicker than `evaluate`. */
  outcome(position: string, options?: Options<'outcome', 'position'>): Answer<'outcome'> {
    const read = readOptions('outcome', options, { misere: true });
    return this.call('outcome', { ...read, position }, read);
  }

  /** Who wins a position, and its value where that is within reach. */
  evaluate(position: `${string}game{${string}`, options?: EvaluateOptions): Answer<'evaluate'>;
  evaluate(position: string, options: EvaluateOptions & { games: string }): Answer<'evaluate'>;
  /** The type leaves out `D`, which only a game of one's own can have. */
  evaluate(position: string, options?: EvaluateOptions): Promise<Evaluation>;
  evaluate(position: string, options?: EvaluateOptions): Answer<'evaluate'> {
    const read = readOptions('evaluate', options, { misere: true });
    return this.call('evaluate', { ...read, position }, read);
  }

  /** Every winning move, once each. */
  winningMoves(position: string, options?: Options<'winningMoves', 'position'>): Answer<'winningMoves'> {
    const read = readOptions('winningMoves', options, { player: true, misere: true });
    return this.call('winningMoves', { ...read, position }, read);
  }

  /** The order of two games. */
  compare(a: string, b: string, options?: CallOptions): Answer<'compare'> {
    return this.call('compare', { a, b }, readOptions('compare', options, {}));
  }

  /** The value and outcome of each vertex of a game graph, or of the graph of an impartial position. */
  async graph(text: string, options?: CallOptions): Promise<GraphResult> {
    const read = readOptions('graph', options, {});
    return new LabelledGraph(await this.call('labelGraph', { text }, read)).result();
  }

  /** The genus of an impartial position, which tells how it behaves under misère play. */
  genus(position: string, options?: CallOptions): Answer<'genus'> {
    return this.call('genus', { position }, readOptions('genus', options, {}));
  }

  /** Marks what a student typed. */
  check(question: ArgsOf<'check'>['question'], answer: string, options?: CallOptions): Answer<'check'> {
    return this.call('check', { question, answer }, readOptions('check', options, {}));
  }

  /**
   * Any call by name, as the widgets use them. It is no part of the stable interface.
   * @internal
   */
  call<Name extends keyof Calls>(name: Name, args: ArgsOf<Name>, options?: CallOptions): Answer<Name> {
    const named = options?.games ? { ...args, games: options.games } : args;
    return this.router.request(name, named, options ?? {}) as Answer<Name>;
  }

  /**
   * Fetches and starts the binary that answers this call.
   * @internal
   */
  prepare(name: keyof Calls): Promise<void> {
    return this.router.prepare(name);
  }

  /** Cancels all work and frees the engine. */
  close(): Promise<void> {
    this.router.close();
    return Promise.resolve();
  }
}
