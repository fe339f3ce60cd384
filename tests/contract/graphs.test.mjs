import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { LabelledGraph } from '../../web/src/engine/graph.ts';
import { formatNames, formatPlaces, parseNames, parsePlaces } from '../../web/src/state/graph/names.ts';
import { Sketch } from '../../web/src/state/graph/sketch.ts';
import { toDot, toTikz } from '../../web/src/views/graph/files.ts';
import { clearance, curveOf } from '../../web/src/views/graph/geometry.ts';
import { arranged, layered } from '../../web/src/views/graph/layout.ts';
import { engine } from './support.mjs';

const load = async (text) => new LabelledGraph(await engine.call('labelGraph', { text }));
const sceneOf = (graph) => ({ graph, labelled: () => true, outcomes: false, marked: [] });
const shapeOf = (graph) =>
  new Map(graph.names.map((name, vertex) => [name, graph.options(vertex).map((to) => graph.name(to))]));

const PIECES = [
  ...'ab1 ,;:|"\\\'#&(){}[]<>終“😀\t',
  '->',
  ' -> ',
  '--',
  '//',
  'from',
  'to',
  'digraph',
  'nim(1)',
];
const name = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 4 });
const names = fc.uniqueArray(name, { minLength: 1, maxLength: 5 });
const shape = names.chain((all) =>
  fc.tuple(...all.map(() => fc.subarray(all))).map((lists) => all.map((each, i) => [each, lists[i]])),
);

test('a vertex that can reach a cycle has an outcome and no value', async () => {
  assert.deepEqual(await engine.graph('from,to\na,b\nb,a\nc,a\nc,t'), {
    vertices: [
      { name: 'a', outcome: 'D', smith: 'inf()' },
      { name: 'b', outcome: 'D', smith: 'inf()' },
      { name: 'c', outcome: 'N', smith: 'inf(0)' },
      { name: 't', value: 0, outcome: 'P', smith: '0' },
    ],
    cycle: ['a', 'b'],
    notes: ['Line 1: “from,to” is read as a header.'],
  });
});

test('names that differ only in case or in how an accent is stored are pointed out', async () => {
  for (const twin of ['Été', 'e\u0301te\u0301', 'été.']) {
    const { notes } = await engine.graph(`a -> été\n${twin} -> b`);
    assert.deepEqual(notes, [`“été” and “${twin}” are spelt differently, so they are two vertices.`]);
  }
});

test('an error points into the text, and the engine works on', async () => {
  await assert.rejects(engine.graph('終 -> a\nb → '), { code: 'syntax', span: { start: 9, end: 10 } });
  await assert.rejects(engine.graph('graph { a -- b }'), { code: 'unsupported' });
  assert.deepEqual((await engine.graph('')).vertices, []);
});

test('the graph of a position agrees with its evaluation', async () => {
  for (const position of [
    'nim(1,2,3)',
    'sub{2,3}(10)',
    'dawson_chess(12) + grundy(9)',
    'hackenbush("GGG") + *2',
  ]) {
    const [start] = (await engine.graph(position)).vertices;
    const { value } = await engine.evaluate(position);
    assert.equal(start.value, value === '*' ? 1 : Number(value.replace('*', '')), position);
  }
});

test('a chain of 100,000 vertices is labelled, and the work can be cancelled', async () => {
  const text = Array.from({ length: 99_999 }, (_, i) => `v${i} -> v${i + 1}`).join('\n');
  const { vertices } = await engine.graph(text);
  assert.equal(vertices.length, 100_000);
  assert.ok(vertices.every(({ value }, i) => value === (i + 1) % 2));
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort() };
  await assert.rejects(engine.graph(`${text}\n`.repeat(10), options), { code: 'cancelled' });
});

test('a drawing reads back from its text and from its DOT file, whatever its names', async () => {
  const readsBack = async (entries) => {
    const graph = await load(new Sketch(entries).text());
    assert.deepEqual(shapeOf(graph), new Map(entries));
    assert.deepEqual(shapeOf(await load(toDot(sceneOf(graph)))), new Map(entries));
  };
  await fc.assert(fc.asyncProperty(shape, readsBack), { seed: 4, numRuns: 600 });
});

test('names and places read back from attributes', () => {
  const readsBack = (all) => {
    const places = new Map(all.map((each, i) => [each, { x: i, y: -20 }]));
    assert.deepEqual(parseNames(formatNames(all)), all);
    assert.deepEqual(parsePlaces(formatPlaces(places)), places);
  };
  fc.assert(fc.property(names, readsBack), { seed: 4 });
  assert.deepEqual([...parsePlaces('a 1 2, "b c" –3 4, d 1e99 0, e x y').keys()], ['a', 'b c']);
});

test('a name is only text in TikZ', async () => {
  const graph = await load(String.raw`"\\input{x} $50% <b> #_&" -> t`);
  const tikz = toTikz(sceneOf(graph), arranged(graph, layered(graph, 'down'), new Map()));
  const text = String.raw`{\textbackslash{}input\{x\} \$50\% \textless{}b\textgreater{} \#\_\&\\\textbf{1}};`;
  assert.ok(tikz.includes(text), tikz);
});

test('TikZ spells signs, Greek and accents as commands, and keeps other letters from pdfLaTeX', async () => {
  const graph = await load('"∅" -> "α₁" -> "año" -> "字"');
  const tikz = toTikz(sceneOf(graph), arranged(graph, layered(graph, 'down'), new Map()));
  for (const text of ['{$\\emptyset$', '{$\\alpha$\\textsubscript{1}', '{a\\~{n}o', 'U+5B57'])
    assert.ok(tikz.includes(text), text);
  assert.doesNotMatch(tikz.replace('\\ifdefined\\Umathcode 字\\else', ''), /[^\n -~]/);
});

test('an arrow that is led between vertices touches none, and hardly zigzags', async () => {
  for (const text of ['wythoff(3,4)', 'nim(1,2,3)']) {
    const graph = await load(text);
    const automatic = layered(graph, 'down');
    const { boxes, arrows } = arranged(graph, automatic, new Map());
    const turning = ({ from, to, guides }) => {
      const route = [boxes[from], ...guides, boxes[to]];
      const headings = route.slice(1).map(({ x, y }, i) => Math.atan2(x - route[i].x, y - route[i].y));
      return headings.slice(1).reduce((sum, heading, i) => sum + Math.abs(heading - headings[i]), 0);
    };
    let [slack, taut] = [0, 0];
    for (const [i, arrow] of arrows.entries()) {
      if (arrow.guides.length < 2) continue;
      slack += turning(automatic.arrows[i]);
      taut += turning(arrow);
      for (const { end } of curveOf(boxes[arrow.from], boxes[arrow.to], arrow.guides, [12, 12]).pieces)
        assert.ok(
          boxes.every((box) => clearance(end, box) > 0),
          text,
        );
    }
    assert.ok(taut < 0.75 * slack, `${text}: ${taut} of ${slack}`);
  }
});

test('the layout leaves no two vertices on top of each other, with or without cycles', async () => {
  for (const text of ['nim(2,3,4)', 'a -> a, b; b -> c -> a; d', 'sub{1..5}(60)']) {
    const graph = await load(text);
    const { boxes } = arranged(graph, layered(graph, 'fit'), new Map([[graph.name(0), { x: 0, y: 0 }]]));
    for (const [i, a] of boxes.entries()) {
      for (const b of boxes.slice(0, i)) {
        assert.ok(Math.abs(a.x - b.x) >= (a.width + b.width) / 2 || Math.abs(a.y - b.y) >= 54, text);
      }
    }
  }
});
