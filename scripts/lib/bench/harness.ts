/** What a file in scripts/benchmarks measures with. Every time is CPU time, which a busy machine disturbs least. */
import { spawnSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { format } from 'prettier';
import type { ArgsOf, Calls, ResultOf } from '../../../web/src/engine/calls/index';
import type { Engine } from '../../../web/src/engine/engine';

export interface Timed<Result> {
  seconds: number;
  result: Result;
}

export interface Measured<Result> extends Timed<Result> {
  /** The size that the WebAssembly memory grew to. */
  megabytes: number;
}

/** A number is printed to three figures, and a missing one as a dash. */
export type Row = Record<string, string | number | undefined>;

export interface Settings {
  /** The program built from scripts/benchmarks/native. */
  nativeProgram?: string;
  /** A shell command, in which `{}` stands for the case. */
  peerCommand?: string;
  /** The `dist` folder of another build, such as an earlier release. */
  against?: string;
  /** Leave out the cases that take more than a few seconds. */
  quick: boolean;
}

export async function timed<Result>(work: () => Result | Promise<Result>): Promise<Timed<Result>> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return { seconds: (user + system) / 1e6, result };
}

/** Runs `work` on a new engine, so that nothing is cached. */
export async function withEngine<Result>(
  work: (engine: Engine) => Promise<Result>,
  dist = 'dist',
): Promise<Result> {
  const built = (await import(pathToFileURL(`${dist}/index.js`).href)) as { createEngine(): Promise<Engine> };
  const engine = await built.createEngine();
  try {
    return await work(engine);
  } finally {
    await engine.close();
  }
}

export function measure<Name extends keyof Calls>(
  name: Name,
  args: ArgsOf<Name>,
  dist?: string,
): Promise<Measured<ResultOf<Name>>> {
  return withEngine(async (engine) => {
    const run = await timed(() => engine.call(name, args));
    return { ...run, megabytes: (await engine.call('memory', {})).bytes / 2 ** 20 };
  }, dist);
}

function childSeconds(command: string, input = ''): number {
  const script = `TIMEFORMAT='%3U %3S'; time (${command}\n) >/dev/null`;
  const { status, stderr } = spawnSync('bash', ['-c', script], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const [, user, system] = /(\d+[.,]\d+) (\d+[.,]\d+)\n$/.exec(stderr) ?? [];
  if (status !== 0 || !user || !system) throw new Error(`“${command}” failed:\n${stderr}`);
  return Number(user.replace(',', '.')) + Number(system.replace(',', '.'));
}

/** The seconds of the same call in the native build, if `--native` was given. Arguments must be flat. */
export function nativeSeconds<Name extends keyof Calls>(
  { nativeProgram }: Settings,
  name: Name,
  args: ArgsOf<Name>,
): number | undefined {
  if (!nativeProgram) return undefined;
  const fields = Object.entries(args).map(([field, value]) => `${field}\0${String(value)}\0`);
  return childSeconds(`${nativeProgram} ${name}`, fields.join(''));
}

/** The seconds of another solver on one case, such as `0.16`, if `--peer` was given. */
export function peerSeconds({ peerCommand }: Settings, subject: string): number | undefined {
  if (!peerCommand) return undefined;
  return childSeconds(
    (peerCommand.includes('{}') ? peerCommand : `${peerCommand} {}`).replaceAll('{}', subject),
  );
}

export function ratio(numerator: number | undefined, denominator: number | undefined): number | undefined {
  return numerator === undefined || !denominator ? undefined : numerator / denominator;
}

/** Prints a Markdown table, ready for docs/performance.md. A column with no figure at all is left out. */
export async function printTable(title: string, rows: Row[]): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).filter((name) => rows.some((row) => row[name] !== undefined));
  const show = (cell: Row[string]): string =>
    typeof cell === 'number'
      ? cell.toLocaleString('en', Number.isInteger(cell) ? {} : { maximumSignificantDigits: 3 })
      : (cell?.replaceAll('|', '\\|') ?? '–');
  const lines = [
    columns,
    columns.map(() => '-'),
    ...rows.map((row) => columns.map((name) => show(row[name]))),
  ];
  const table = lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  console.log(await format(`### ${title}\n\n${table}`, { parser: 'markdown' }));
}
