// Runs programs as a user would, in folders that are removed afterwards.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.js');

/** A program that hangs fails its test, and is not left running. */
const PATIENCE = 180_000;

const folders = [];
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function emptyFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'grundy-')));
  return folders.at(-1);
}

/** Starts a program in a process group of its own. `ended` gives its status and all that it printed. */
export function start(program, words, { input = '', ...options } = {}) {
  const child = spawn(program, words, { detached: true, ...options });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text));
  }
  child.stdin.on('error', () => {}).end(input);
  const hung = setTimeout(() => process.kill(-child.pid, 'SIGKILL'), PATIENCE);
  const ended = once(child, 'close')
    .then(([status]) => ({ status, ...printed }))
    .finally(() => clearTimeout(hung));
  return {
    child,
    ended,
    /** Waits until the stream has printed a match, and gives it. */
    async shows(name, pattern) {
      while (!pattern.test(printed[name])) {
        const result = await Promise.race([once(child[name], 'data'), ended]);
        assert.ok(Array.isArray(result), `It ended without printing ${pattern}: ${printed.stderr}`);
      }
      return pattern.exec(printed[name]);
    },
    /** Presses Ctrl-C, which a terminal sends to the whole group. */
    interrupt() {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGINT');
      return ended;
    },
  };
}

export const run = (program, words, options) => start(program, words, options).ended;

/** The output of a program that must succeed. */
export async function output(program, words, options) {
  const { status, stdout, stderr } = await run(program, words, options);
  assert.equal(status, 0, `${program} ${words.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}
