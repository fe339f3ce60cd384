/**
 * Runs clang-tidy on every unit of a build. That is slow, so a unit that passed is not read again until a file
 * of ours that it includes, its flags or the checks change.
 *
 * Arguments: the program, the build folder, the folder of passes, and the number of jobs.
 */
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';

interface Unit {
  file: string;
  command: string;
}

const [program = 'clang-tidy', buildFolder = '', passes = '', jobs = '1'] = process.argv.slice(2);
// The rest of the output names the processor.
const version = /version \S+/.exec(execFileSync(program, ['--version'], { encoding: 'utf8' }))?.[0] ?? '';

function withHeaders(file: string): Set<string> {
  const files = new Set([file]);
  for (const each of files) {
    for (const [, name = ''] of readFileSync(each, 'utf8').matchAll(/^\s*#\s*include\s+"(.+?)"/gm)) {
      const header = [dirname(each), 'engine', 'tests']
        .map((folder) => resolve(folder, name))
        .find(existsSync);
      if (header) files.add(header);
    }
  }
  return files;
}

function fingerprint({ file, command }: Unit): string {
  const texts = ['.clang-tidy', ...withHeaders(file)].flatMap((each) => [each, readFileSync(each, 'utf8')]);
  const inAnyClone = [version, command, ...texts].join('\0').replaceAll(process.cwd(), '');
  return createHash('sha256').update(inAnyClone).digest('hex');
}

/** What clang-tidy has against the file, if anything. */
function complaints(file: string): Promise<string | undefined> {
  return new Promise((done) => {
    execFile(
      program,
      ['--quiet', '--config-file=.clang-tidy', '-p', buildFolder, file],
      { maxBuffer: 2 ** 26 },
      (error, stdout) => done(error ? stdout || error.message : undefined),
    );
  });
}

const units = (JSON.parse(readFileSync(join(buildFolder, 'compile_commands.json'), 'utf8')) as Unit[])
  .map((unit) => ({ ...unit, file: relative('.', unit.file) }))
  .map((unit) => ({ file: unit.file, pass: join(passes, fingerprint(unit)) }));
const waiting = units.filter(({ pass }) => !existsSync(pass));
console.log(`clang-tidy: ${waiting.length} of ${units.length} units are new or changed`);
mkdirSync(passes, { recursive: true });

async function work(): Promise<void> {
  for (let unit = waiting.shift(); unit; unit = waiting.shift()) {
    const found = await complaints(unit.file);
    console.log(found ?? `ok ${unit.file}`);
    if (found === undefined) writeFileSync(unit.pass, '');
    else process.exitCode = 1;
  }
}

await Promise.all(Array.from({ length: Number(jobs) }, work));
