/**
 * Splits the site at each `import()`. esbuild splits only into ES modules, so each is then made a classic
 * script for web/src/entries/loader.ts.
 */
import { basename } from 'node:path';
import { build, transform, type BuildOptions, type Metafile } from 'esbuild';
import { librariesIn, licenceComment } from './licences';
import { digest } from './release';
import { bundleScript, BUNDLING, entryFile } from './script';

type Output = Metafile['outputs'][string];

interface Part {
  /** As other parts import it. */
  name: string;
  code: string;
  imports: Output['imports'];
}

const nameOf = (path: string): string => `./${basename(path)}`;

async function toPart(path: string, text: string, { imports }: Output): Promise<Part> {
  let module = text;
  for (const { path: other } of imports.filter(({ kind }) => kind === 'dynamic-import')) {
    const call = `import("${nameOf(other)}")`;
    if (!text.includes(call)) throw new Error(`${path} has no ${call}.`);
    module = module.replaceAll(call, `loadPart("${nameOf(other)}")`);
  }
  const { code } = await transform(module, { format: 'cjs', minify: true, target: BUNDLING.target });
  return {
    name: nameOf(path),
    code: `function(require,module,loadPart,partsUrl){"use strict";${code}}`,
    imports,
  };
}

const needsOf = ({ imports }: Part): string[] =>
  imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => nameOf(path));

/** The parts that `next` leads to from the first, and that one. */
function reach(parts: Part[], first: string, next: (part: Part) => string[]): Part[] {
  const names = new Set([first]);
  for (const name of names) {
    for (const other of parts.filter((part) => part.name === name).flatMap(next)) names.add(other);
  }
  return parts.filter(({ name }) => names.has(name));
}

/** Gives a script for each entry, and a folder of parts that also holds the `others`, with the source of each. */
export async function bundleParts(
  entries: string[],
  { plugins, define }: Pick<BuildOptions, 'plugins' | 'define'>,
  others: [name: string, code: string][],
): Promise<{ files: [path: string, code: string][]; libraries: string[]; sources: Map<string, string> }> {
  const [loader, { outputFiles, metafile }] = await Promise.all([
    bundleScript('loader'),
    build({
      ...BUNDLING,
      entryPoints: entries.map(entryFile),
      plugins,
      define: { ...BUNDLING.define, ...define },
      splitting: true,
      format: 'esm',
      outdir: '.',
    }),
  ]);
  const texts = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  const parts = await Promise.all(
    Object.entries(metafile.outputs).map(([path, output]) => toPart(path, texts.get(path) ?? '', output)),
  );
  const libraries = librariesIn(metafile);
  const folder = `parts/${digest(JSON.stringify([loader.code, parts, others]))}/`;
  const fetched = new Set<Part>();

  const scripts = entries.map((entry): [string, string] => {
    const name = `./${entry}.js`;
    const inside = reach(parts, name, needsOf);
    const later = reach(parts, name, ({ imports }) => imports.map(({ path }) => nameOf(path))).filter(
      (part) => !inside.includes(part),
    );
    for (const part of later) fetched.add(part);
    const outside = (other: string): boolean => later.some((part) => part.name === other);
    const needs = Object.fromEntries(later.map((part) => [part.name, needsOf(part).filter(outside)]));
    const first = inside.map((part) => `"${part.name}":${part.code}`);
    const start = `(function(FOLDER,ENTRY,NEEDS,PARTS){${loader.code}})`;
    const data = `("${folder}","${name}",${JSON.stringify(needs)},{${first.join()}});\n`;
    return [`${entry}.js`, licenceComment(libraries) + start + data];
  });
  const files = [...fetched].map(({ name, code }): [string, string] => [
    basename(name),
    `document.currentScript.grundyPart=${code};\n`,
  ]);
  return {
    files: [
      ...scripts,
      ...[...files, ...others].map(([name, code]): [string, string] => [folder + name, code]),
    ],
    libraries,
    sources: new Map(
      Object.entries(metafile.outputs).map(([path, { entryPoint = '' }]) => [folder + path, entryPoint]),
    ),
  };
}
