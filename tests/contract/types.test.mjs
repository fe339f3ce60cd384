// Real results of every call, compiled against the types that the page and the package declare.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { repliesOf } from './requests.mjs';
import { engine } from './support.mjs';

const FILE = resolve('web/src/engine/calls/results.ts');
const OPTIONS = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  types: [],
  lib: ['lib.es2023.d.ts'],
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
};

/** The value as source. What no type can tell apart is made alike, so that few are left to compile. */
function literal(value) {
  if (typeof value === 'number') return [1, 2, 3].includes(value) ? '1' : '0';
  if (typeof value === 'string') return JSON.stringify(/^[a-z_|<>=-]{1,20}$/i.test(value) ? value : '');
  if (typeof value !== 'object' || value === null) return String(value);
  if (ArrayBuffer.isView(value)) return `new ${value.constructor.name}(0)`;
  if (!Array.isArray(value))
    return `{${Object.entries(value)
      .map(([name, inner]) => `${name}:${literal(inner)}`)
      .join()}}`;
  const items = value.map(literal);
  return `[${(items.length > 2 ? [...new Set(items)] : items).join()}]`;
}

const declaration = (name, result) => `{ const _: ResultOf<'${name}'> = ${literal(result)}; }`;

/** What the compiler says against each line that it refuses. */
function complaintsAbout(lines) {
  const source = ["import type { Calls, ResultOf } from './index';", ...lines].join('\n');
  const host = ts.createCompilerHost(OPTIONS);
  const { readFile } = host;
  host.readFile = (path) => (resolve(path) === FILE ? source : readFile(path));
  const program = ts.createProgram([FILE], OPTIONS, host);
  return ts
    .getPreEmitDiagnostics(program, program.getSourceFile(FILE))
    .map(({ file, start, messageText }) => ({
      line: lines[file.getLineAndCharacterOfPosition(start).line - 1].slice(0, 80),
      complaint: ts.flattenDiagnosticMessageText(messageText, ' ').slice(0, 600),
    }));
}

const answered = (await repliesOf(engine)).filter(({ error }) => !error);
const sampled = new Set(answered.map(({ name }) => name));
const everyCall = (names) =>
  `{ const _: Record<keyof Calls, 0> = { ${names.map((name) => `${name}: 0`).join()} }; }`;

test('every call has a sample, and every result has its declared type', () => {
  const results = new Set(answered.map(({ name, result }) => declaration(name, result)));
  assert.deepEqual(complaintsAbout([everyCall([...sampled]), ...results]).slice(0, 10), []);
});

test('the engine has no call without a sample, but for a second name', () => {
  const files = readdirSync('engine/api').filter((file) => file.endsWith('_calls.cpp'));
  const tables = files.map((file) =>
    readFileSync(`engine/api/${file}`, 'utf8').split('to_array<Call>').slice(1).join(),
  );
  const names = [...tables.join().matchAll(/\{"(\w+)", \w+\}/g)].map(([, name]) => name);
  assert.deepEqual(
    names.filter((name) => !sampled.has(name)),
    ['plainValues'],
  );
});

test('a call with no sample is noticed, and so is a field that is missing, extra or mistyped', async () => {
  const result = await engine.call('legalMoves', { position: 'nim(1)' });
  const [move] = result.moves;
  const { said, ...unsaid } = move;
  const moves = [unsaid, { ...move, extra: said }, { ...move, term: 'first' }];
  const lines = [
    everyCall([...sampled].slice(1)),
    ...moves.map((each) => declaration('legalMoves', { ...result, moves: [each] })),
  ];
  assert.equal(complaintsAbout(lines).length, lines.length);
});
