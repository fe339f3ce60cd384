// Takes the README and the docs apart, with the Markdown parser that Prettier carries.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parsers } from 'prettier/plugins/markdown';
import { ROOT } from '../support/programs.mjs';

const descendants = (node) => [node, ...(node.children ?? []).flatMap(descendants)];

export const textOf = (node) => node.value ?? (node.children ?? []).map(textOf).join('');

async function read(path) {
  const tree = await parsers.markdown.parse(readFileSync(join(ROOT, path), 'utf8'), {});
  const nodes = descendants(tree).map((node) => ({ ...node, place: `${path}:${node.position.start.line}` }));
  return {
    path,
    all: (...types) => nodes.filter(({ type }) => types.includes(type)),
    blocks: (...languages) => nodes.filter(({ type, lang }) => type === 'code' && languages.includes(lang)),
  };
}

const paths = readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => join('docs', name));

export const PAGES = await Promise.all(
  ['README.md', ...paths].filter((path) => path.endsWith('.md') && existsSync(join(ROOT, path))).map(read),
);
