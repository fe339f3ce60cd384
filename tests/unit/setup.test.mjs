// The scripts on machines unlike the developer's.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { emptyFolder, ROOT } from '../support/programs.mjs';

const where = (name) => execFileSync('bash', ['-c', `type -P ${name}`], { encoding: 'utf8' }).trim();

test('Node 18 is refused before anything is installed, where Debian offers no later one', () => {
  const bin = emptyFolder();
  for (const name of 'bash dirname getconf mkdir grep head sort sed env'.split(' '))
    symlinkSync(where(name), join(bin, name));
  const installer = `: >${bin}/installed`;
  const programs = {
    node: 'echo v18.19.0',
    'apt-cache': 'echo Version: 18.19.0+dfsg-6',
    'apt-get': installer,
    sudo: installer,
    npm: installer,
  };
  for (const [name, script] of Object.entries(programs))
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  for (const script of ['build', 'run', 'test']) {
    const env = { PATH: bin, GRUNDY_TOOLS: bin };
    const { status, stderr } = spawnSync(join(ROOT, 'scripts', script), { env, encoding: 'utf8' });
    assert.equal(status, 1);
    assert.match(stderr, /v18\.19\.0[^]*Node\.js 20 or later/);
    assert.doesNotMatch(stderr, /apt-get/);
    assert.ok(!existsSync(join(bin, 'installed')));
  }
});

test('the scripts run in a checkout that asks for Windows line endings', () => {
  const cwd = emptyFolder();
  for (const name of ['.gitattributes', 'scripts'])
    cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  const git = (...words) =>
    execFileSync('git', words, { cwd, env: { PATH: process.env.PATH }, stdio: 'pipe' });
  git('init');
  git('add', '.');
  rmSync(join(cwd, 'scripts'), { recursive: true });
  git('-c', 'core.autocrlf=true', 'checkout', '--', '.');
  assert.match(execFileSync('scripts/run', ['--help'], { cwd, encoding: 'utf8' }), /^Usage/);
});
