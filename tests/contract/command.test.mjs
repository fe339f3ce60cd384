import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { CLI, emptyFolder, output, ROOT, run, start } from '../support/programs.mjs';
import { engine } from './support.mjs';

const grundy = (words, options) => run('node', [CLI, ...words], options);
const printed = (words, options) => output('node', [CLI, ...words], options);
const lines = (text) => text.trimEnd().split('\n');
const GRAPH = 'a -> b\nb -> c\na -> c\n';

describe('tables', () => {
  test('values gives each heap its value and outcome', async () => {
    assert.deepEqual(lines(await printed(['values', 'sub{1,2}', '--count', '4'])), [
      'heap  value  outcome',
      '0     0      P',
      '1     1      N',
      '2     2      N',
      '3     0      P',
    ]);
  });

  test('values reaches a heap of 10^18', async () => {
    const text = await printed(['values', 'sub{1,2}', '--from', '10^18', '--count=1']);
    assert.match(text, /^1000000000000000000 +1 +N$/m);
  });

  test('period tells a proof from a search that found nothing', async () => {
    assert.match(await printed(['period', 'kayles']), /^status +proved\n[^]*^period +12\npreperiod +71\n/m);
    assert.match(await printed(['period', 'officers', '--max-heap', '1,000']), /^status +none/);
  });

  test('eval gives the temperature of a hot game only', async () => {
    assert.match(await printed(['eval', '{2|-1}']), /^temperature +3\/2$/m);
    assert.doesNotMatch(await printed(['eval', 'nim(3,4)']), /temperature/);
  });

  test('moves lists each winning move, or says that there is none', async () => {
    assert.equal(await printed(['moves', 'nim(3,4,5)']), 'nim(1,4,5)\n');
    assert.equal(await printed(['moves', 'nim(1,2,3)']), 'There is no winning move.\n');
  });

  test('a negative game is an operand, and not an option', async () => {
    assert.match(await printed(['compare', '-1', '-v']), /^A < B/);
  });

  test('a name in a file cannot send control codes to the terminal', async () => {
    const { stdout, stderr } = await grundy(['graph', '-'], { input: '"\x1b[2Ja" -> "\x1b[2JA"' });
    assert.match(stderr, /spelt differently/);
    assert.ok(!(stdout + stderr).includes('\x1b'));
  });
});

describe('--json prints the result of the matching call', () => {
  const CASES = [
    [['values', 'kayles', '--count', '70000'], async () => Array.from(await engine.values('kayles', 70000))],
    [['period', '0.07', '--max-heap', '500'], () => engine.period('0.07', { maxHeap: 500 })],
    [['eval', 'domineering(2x3)'], () => engine.evaluate('domineering(2x3)')],
    [['eval', 'nim(1,1)', '--misere'], () => engine.evaluate('nim(1,1)', { misere: true })],
    [['moves', '{1|-1}', '--player', 'Right'], () => engine.winningMoves('{1|-1}', { player: 'right' })],
    [['compare', '^', '*'], () => engine.compare('^', '*')],
    [['graph', '-'], () => engine.graph(GRAPH)],
  ];
  const listsForRows = (_name, item) => (ArrayBuffer.isView(item) ? Array.from(item) : item);
  for (const [words, call] of CASES) {
    test(words.join(' '), async () => {
      const json = await printed([...words, '--json'], { input: GRAPH });
      assert.equal(json, `${JSON.stringify(await call(), listsForRows)}\n`);
    });
  }
});

describe('input', () => {
  test('- stands for standard input', async () => {
    assert.equal(await printed(['compare', '*3', '-', '--json'], { input: 'nim(1,2)\r\n' }), '"="\n');
  });

  test('a file reads the same however Windows saved it', async () => {
    const folder = emptyFolder();
    const marked = `\ufeff${GRAPH.replaceAll('\n', '\r\n')}`;
    for (const encoding of ['utf8', 'utf16le']) {
      writeFileSync(join(folder, 'game.txt'), marked, encoding);
      assert.match(await printed(['graph', 'game.txt'], { cwd: folder }), /^a +2 +N$/m);
    }
  });
});

describe('failures go to standard error', () => {
  test('a caret stands under the fault', async () => {
    const { status, stdout, stderr } = await grundy(['values', 'sub{1,x}']);
    assert.deepEqual([status, stdout, lines(stderr).slice(1)], [1, '', ['  sub{1,x}', '        ^']]);
  });

  test('the caret is in the operand that is at fault, and counts columns', async () => {
    const { stderr } = await grundy(['compare', '1', '½ + ∗2 + ?']);
    assert.deepEqual(lines(stderr).slice(1), ['  ½ + ∗2 + ?', '           ^']);
  });

  test('a fault in a file names its line', async () => {
    const { stderr } = await grundy(['graph', '-'], { input: 'a -> b\nb -> -> c\n' });
    assert.match(stderr, /^ {2}line 2: b -> -> c\n +\^+\n$/m);
  });

  const CASES = [
    [['nimber'], 2, /no command “nimber”.*values, period/],
    [['eval'], 2, /needs POSITION/],
    [['eval', '1', '+', '1'], 2, /Put quotes round/],
    [['eval', '1', '--count', '3'], 2, /no option --count/],
    [['eval', '1', '--misère'], 2, /no option --misère/],
    [['values', 'nim', '--count'], 2, /needs a value/],
    [['values', 'nim', '--count', '-3'], 2, /whole number/],
    [['moves', '1', '--player', 'up'], 2, /left or right/],
    [['compare', '-', '-'], 2, /Only one operand/],
    [['serve', '--port', '70000'], 2, /at most 65535/],
    [['values', 'kayles', '--count', '1e12'], 1, /\d,000/],
    [['graph', 'missing.dot'], 1, /“missing.dot”: there is no such file/],
    [['graph', '.'], 1, /it is a folder/],
  ];
  for (const [words, expected, message] of CASES) {
    test(words.join(' '), async () => {
      const { status, stdout, stderr } = await grundy(words);
      assert.match(stderr, message);
      assert.deepEqual([status, stdout], [expected, '']);
    });
  }
});

describe('manners', () => {
  test('--version is the version of the package', async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    assert.equal(await printed(['--version']), `${version}\n`);
  });

  test('every example in the help that needs no file runs', async () => {
    for (const name of ['values', 'period', 'eval', 'moves', 'compare']) {
      assert.match(await printed(['--help']), new RegExp(`^  grundy ${name} `, 'm'));
      const [, examples] = (await printed([name, '--help'])).split('Examples:\n');
      await output('bash', ['-ec', `grundy() { node "$0" "$@"; }\n${examples}`, CLI]);
    }
  });

  test('a reader that closes the pipe is no failure', async () => {
    const program = start('node', [CLI, 'values', 'sub{1,2}', '--count', '1e6']);
    await program.shows('stdout', /heap/);
    program.child.stdout.destroy();
    const { status, stderr } = await program.ended;
    assert.deepEqual([status, stderr], [0, '']);
  });

  test('a terminal sees progress, and Ctrl-C erases it and stops the search', async () => {
    const terminal = '--import=data:text/javascript,process.stderr.isTTY=true';
    const words = [terminal, CLI, 'period', '0.007', '--max-heap', '2e6'];
    const program = start('node', words, { env: { ...process.env, TERM: 'xterm' } });
    await program.shows('stderr', /\d heaps/);
    const { status, stdout, stderr } = await program.interrupt();
    assert.deepEqual([status, stdout, stderr.slice(-4)], [130, '', '\r\x1b[K']);
  });
});
