/** Runs one command line, and turns its result or failure into output and an exit status. */
import { version } from '../../../package.json';
import type { Engine } from '../engine/engine';
import { GrundyError } from '../engine/error';
import type { Progress } from '../engine/protocol';
import { Arguments } from './arguments';
import type { Command, Context } from './command';
import { COMMANDS } from './commands/index';
import { faultIn, InputError, pointAt, UsageError } from './failure';
import { commandHelp, generalHelp } from './help';
import { print, toJson } from './output';
import { ProgressLine } from './progress';
import { printable } from './table';

const STATUS = { failed: 1, usage: 2, interrupted: 130 };
const HELP_WORDS = ['--help', '-h'];

interface Output {
  text: string | Iterable<string>;
  status?: number;
}

function makeContext(createEngine: () => Promise<Engine>, line: ProgressLine): Context {
  let started: Promise<Engine> | undefined;
  const engine = (): Promise<Engine> => (started ??= createEngine());
  const callOptions = { onProgress: (progress: Progress) => line.show(progress) };
  return {
    engine,
    callOptions,
    async ask(name, args) {
      try {
        return await (await engine()).call(name, args, callOptions);
      } catch (error) {
        if (!(error instanceof GrundyError)) throw error;
        const text = (args as Record<string, unknown>)[error.argument ?? ''];
        throw typeof text === 'string' ? faultIn(text, error) : error;
      }
    },
  };
}

function commandNamed(name: string): Command {
  const command = COMMANDS.find((each) => each.name === name);
  if (command) return command;
  const names = COMMANDS.map((each) => each.name).join(', ');
  throw new UsageError(`There is no command “${name}”. The commands are ${names}.`);
}

async function run([name = 'help', ...words]: string[], context: Context): Promise<Output> {
  if (name === '--version') return { text: version };
  if (['help', ...HELP_WORDS].includes(name)) {
    return { text: words[0] ? commandHelp(commandNamed(words[0])) : generalHelp(COMMANDS) };
  }
  const command = commandNamed(name);
  if (words.some((word) => HELP_WORDS.includes(word))) return { text: commandHelp(command) };
  const args = new Arguments(command, words);
  const { json, text, status } = await command.run(args, context);
  return { text: args.has('json') ? toJson(json) : text(), status };
}

function complain(error: unknown, name = ''): number {
  if (!(error instanceof UsageError || error instanceof InputError || error instanceof GrundyError))
    throw error;
  console.error(`grundy: ${printable(error.message)}`);
  if (error instanceof InputError && error.source)
    console.error(pointAt(error.source.text, error.source.span));
  if (!(error instanceof UsageError)) return STATUS.failed;
  console.error(`Try “grundy ${COMMANDS.some((each) => each.name === name) ? `${name} ` : ''}--help”.`);
  return STATUS.usage;
}

export async function main(words: string[], createEngine: () => Promise<Engine>): Promise<void> {
  const line = new ProgressLine();
  process.on('SIGINT', () => {
    line.erase();
    process.exit(STATUS.interrupted);
  });
  // A reader such as `head` that has seen enough is no failure.
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    process.exit(code === 'EPIPE' ? 0 : complain(new InputError(`Cannot write the result: ${message}.`)));
  });
  try {
    const { text, status } = await run(words, makeContext(createEngine, line)).finally(() => line.erase());
    process.exitCode = status;
    await print(text);
  } catch (error) {
    process.exitCode = complain(error, words[0]);
  }
}
