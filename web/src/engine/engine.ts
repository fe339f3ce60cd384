/** The engine as callers see it: one typed promise for each call. */
import type { GraphResult } from './calls/graphs';
import type { ArgsOf, Calls, ResultOf } from './calls/index';
import type { CallOptions, Client } from './client';
import { LabelledGraph } from './graph';

type Options<Name extends keyof Calls, Positional extends string> = CallOptions &
  Omit<ArgsOf<Name>, Positional>;
type Answer<Name extends keyof Calls> = Promise<ResultOf<Name>>;

export class Engine {
  /** @internal */
  constructor(private readonly client: Client) {}

  /** G(0) to G(count − 1) of a heap rule such as `sub{2,3}`. */
  values(rule: string, count: number, options?: Options<'values', 'rule' | 'count'>): Answer<'values'> {
    return this.call('values', { ...options, rule, count }, options);
  }

  /** The least period of a heap rule, and whether it is proved. */
  period(rule: string, options?: Options<'period', 'rule'>): Answer<'period'> {
    return this.call('period', { ...options, rule }, options);
  }

  /** The pattern in a typed sequence. It is never `proved`. */
  classify(text: string, options?: CallOptions): Answer<'classify'> {
    return this.call('classify', { text }, options);
  }

  /** The value of a position, and who wins. */
  evaluate(position: string, options?: Options<'evaluate', 'position'>): Answer<'evaluate'> {
    return this.call('evaluate', { ...options, position }, options);
  }

  /** Every winning move, once each. */
  winningMoves(position: string, options?: Options<'winningMoves', 'position'>): Answer<'winningMoves'> {
    return this.call('winningMoves', { ...options, position }, options);
  }

  /** The order of two games. */
  compare(a: string, b: string, options?: CallOptions): Answer<'compare'> {
    return this.call('compare', { a, b }, options);
  }

  /** The value and outcome of each vertex of a game graph, or of the graph of an impartial position. */
  async graph(text: string, options?: CallOptions): Promise<GraphResult> {
    return new LabelledGraph(await this.call('labelGraph', { text }, options)).result();
  }

  /** Marks what a student typed. */
  check(question: ArgsOf<'check'>['question'], answer: string, options?: CallOptions): Answer<'check'> {
    return this.call('check', { question, answer }, options);
  }

  /**
   * Any call by name, as the widgets use them. It is no part of the stable interface.
   * @internal
   */
  call<Name extends keyof Calls>(name: Name, args: ArgsOf<Name>, options?: CallOptions): Answer<Name> {
    return this.client.request(name, args, options ?? {}) as Answer<Name>;
  }

  /** Cancels all work and frees the engine. */
  close(): Promise<void> {
    this.client.close();
    return Promise.resolve();
  }
}
