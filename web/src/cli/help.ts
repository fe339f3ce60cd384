/** The text of `--help`. */
import type { Command } from './command';
import { table } from './table';

const section = (title: string, body: string): string => `${title}:\n${body.replace(/^/gm, '  ')}`;
const usage = ({ name, operands }: Command): string => [name, ...operands].join(' ');
const example = (command: Command, words = ''): string => `grundy ${command.name} ${words}`.trimEnd();

export function generalHelp(commands: Command[]): string {
  return [
    'Grundy values, periods and {L|R} values of combinatorial games.',
    section('Usage', 'grundy COMMAND [OPTIONS]\ngrundy COMMAND --help\ngrundy --version'),
    section('Commands', table(commands.map((command) => [usage(command), command.summary]))),
    'An operand “-” is read from standard input. With --json, the result is printed as JSON.',
    section('Examples', commands.map((command) => example(command, command.examples[0])).join('\n')),
  ].join('\n\n');
}

export function commandHelp(command: Command): string {
  const options = Object.entries(command.options).map(([name, { value, help }]) => [
    value ? `--${name} ${value}` : `--${name}`,
    help,
  ]);
  return [
    command.summary,
    section('Usage', `grundy ${usage(command)} [OPTIONS]`),
    section('Options', table(options)),
    section('Examples', command.examples.map((words) => example(command, words)).join('\n')),
  ].join('\n\n');
}
