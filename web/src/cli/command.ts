/** What a subcommand of `grundy` is, and what it is given. */
import type { ArgsOf, Calls, ResultOf } from '../engine/calls/index';
import type { CallOptions } from '../engine/client';
import type { Engine } from '../engine/engine';
import type { Arguments, Syntax } from './arguments';

export interface Context {
  /** Calls the engine with progress on the terminal. A syntax error gets a caret under the fault. */
  ask: <Name extends keyof Calls>(name: Name, args: ArgsOf<Name>) => Promise<ResultOf<Name>>;
  /** The engine itself, and the options that show progress, for code that is shared with the page. */
  engine: () => Promise<Engine>;
  callOptions: CallOptions;
}

export interface Report {
  /** What `--json` prints. */
  json: unknown;
  /** What is printed otherwise, whole or in pieces. A line end is added if there is none. */
  text: () => string | Iterable<string>;
  /** The exit status, if it is not 0. */
  status?: number;
}

export interface Command extends Syntax {
  /** One sentence, for the list of commands. */
  summary: string;
  /** Command lines, without the leading `grundy NAME`. */
  examples: string[];
  run(args: Arguments, context: Context): Promise<Report>;
}
