// Runs each js block that has a `// => VALUE` after a statement, and compares. A block may use `engine`
// without making one. In a VALUE, `…` stands for the other fields of an object or the rest of a list.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { join } from 'node:path';
import ts from 'typescript';
import { engine } from '../contract/support.mjs';
import { ROOT } from '../support/programs.mjs';
import { PAGES } from './markdown.mjs';

const PACKAGE = pathToFileURL(join(ROOT, 'dist/index.js')).href;
const MORE = '…';

/** As much of `actual` as `expected` shows, in plain lists and objects. */
function shownPart(actual, expected) {
  if (typeof actual !== 'object' || typeof expected !== 'object' || !actual || !expected) return actual;
  if (Array.isArray(expected)) {
    const items = Array.from(actual, (item, i) => shownPart(item, expected[i]));
    return expected.at(-1) === MORE ? [...items.slice(0, expected.length - 1), MORE] : items;
  }
  const names = Object.keys(MORE in expected ? expected : actual);
  return Object.fromEntries(
    names.map((name) => [name, name === MORE ? 0 : shownPart(actual[name], expected[name])]),
  );
}

function subjectOf(statement) {
  if (ts.isVariableStatement(statement)) return statement.declarationList.declarations[0].name;
  const { expression } = statement;
  return ts.isCallExpression(expression) && expression.expression.getText() === 'console.log'
    ? expression.arguments[0]
    : expression;
}

/** The program, with each statement that has a VALUE turned into a call of `shows`. */
function withChecks(program) {
  const edits = [];
  const visit = (node) => {
    const [, value] = /^\s*\/\/ => (.*)/.exec(program.slice(node.end)) ?? [];
    if (value && (ts.isExpressionStatement(node) || ts.isVariableStatement(node))) {
      const expected = value.replace(/…(?=\s*\})/g, `'${MORE}': 0`).replace(/…(?=\s*\])/g, `'${MORE}'`);
      const check = `shows((${subjectOf(node).getText()}), ${expected});`;
      edits.push([ts.isVariableStatement(node) ? node.end : node.getStart(), node.end, check]);
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('example.js', program, ts.ScriptTarget.Latest, true));
  return edits.reduceRight(
    (text, [from, to, check]) => text.slice(0, from) + check + text.slice(to),
    program,
  );
}

for (const { place, value } of PAGES.flatMap((page) => page.blocks('js'))) {
  const promised = value.split('// => ').length - 1;
  if (promised === 0) continue;
  test(`the program at ${place} gives what is shown`, async () => {
    let checked = 0;
    const shows = (actual, expected) => {
      assert.deepEqual(shownPart(actual, expected), expected);
      checked++;
    };
    const library = await import(PACKAGE);
    Object.assign(globalThis, library, { engine, shows, Grundy: library });
    const program = withChecks(value).replace("'grundy-playground'", JSON.stringify(PACKAGE));
    await import(`data:text/javascript,${encodeURIComponent(`${program}\n// ${place}`)}`);
    assert.equal(checked, promised);
  });
}
