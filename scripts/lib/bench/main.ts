/** Runs the chosen files of scripts/benchmarks. Each exports, as its default, a function of the settings. */
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import type { Settings } from './harness';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    'native-program': { type: 'string' },
    peer: { type: 'string' },
    against: { type: 'string' },
    quick: { type: 'boolean' },
  },
});
const settings: Settings = {
  nativeProgram: flags['native-program'],
  peerCommand: flags.peer,
  against: flags.against,
  quick: flags.quick ?? false,
};

const subjects = readdirSync('scripts/benchmarks').flatMap((file) => /^(.*)\.ts$/.exec(file)?.[1] ?? []);
const unknown = positionals.find((name) => !subjects.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark named “${unknown}”. Choose from: ${subjects.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, Node ${process.versions.node}\n`);
for (const name of positionals.length > 0 ? positionals : subjects) {
  const subject = (await import(pathToFileURL(`scripts/benchmarks/${name}.ts`).href)) as {
    default(settings: Settings): Promise<void>;
  };
  await subject.default(settings);
}
