// Runs each `$ grundy …` of a console block, and compares what it prints with the lines under it.
import assert from 'node:assert/strict';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { CLI, emptyFolder, ROOT, run } from '../support/programs.mjs';
import { PAGES } from './markdown.mjs';

/** `…` stands for any text, and for any lines where it is a line. */
function patternOf(shown) {
  const line = (text) =>
    text.trim() === '…'
      ? '(?:.*\n)*'
      : `${text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('…', '.*')} *\n`;
  return new RegExp(`^${shown.map(line).join('')}$`);
}

async function follow(step, cwd) {
  const [command, ...shown] = step.trimEnd().split('\n');
  const [, file] = /^cat (\S+)$/.exec(command) ?? [];
  if (file && !existsSync(join(cwd, file))) return writeFileSync(join(cwd, file), `${shown.join('\n')}\n`);
  const script = command.replace(/\bnpx grundy /, 'grundy ');
  if (!file && !/(^|\| )grundy (?!serve)/.test(script)) return;
  const prelude = 'exec 2>&1; set -o pipefail; grundy() { node "$0" "$@"; }';
  const { status, stdout } = await run('bash', ['-c', `${prelude}\n${script}`, CLI], { cwd });
  if (shown.length === 0) assert.equal(status, 0, `${command}\n${stdout}`);
  else assert.match(stdout, patternOf(shown), `${command} printed:\n${stdout}`);
}

for (const page of PAGES) {
  // The commands of one page share a folder, which starts with the files in tests/docs/files/PAGE.
  const cwd = emptyFolder();
  const files = join(ROOT, 'tests/docs/files', basename(page.path, '.md'));
  if (existsSync(files)) cpSync(files, cwd, { recursive: true });
  for (const { place, value } of page.blocks('console')) {
    test(`the commands at ${place} print what is shown`, async () => {
      for (const step of value.split(/^\$ /m).slice(1)) await follow(step, cwd);
    });
  }
}
