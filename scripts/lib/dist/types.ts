/** Writes dist/index.d.ts, and into dist/types the declarations that it refers to. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';

const SOURCES = resolve('web/src');
const ENTRY = join(SOURCES, 'entries/index');
const RELATIVE_IMPORT = /(?<=from |import\()(['"])(\.[^'"]*)\1/g;

const { config } = ts.readConfigFile('tsconfig.json', (path) => ts.sys.readFile(path)) as { config: unknown };
const program = ts.createProgram([`${ENTRY}.ts`, join(SOURCES, 'virtual.d.ts')], {
  ...ts.parseJsonConfigFileContent(config, ts.sys, '.').options,
  noEmit: false,
  incremental: false,
  declaration: true,
  emitDeclarationOnly: true,
  stripInternal: true,
});

const declarations = new Map<string, string>();
program.emit(undefined, (path, text) => declarations.set(resolve(path).replace(/\.d\.ts$/, ''), text));

const reached = new Set([ENTRY]);
for (const module of reached) {
  const text = declarations.get(module);
  if (text === undefined) throw new Error(`TypeScript wrote no declarations for ${module}.`);
  // Node's rules of resolution want an extension on each import.
  const portable = text.replace(RELATIVE_IMPORT, (_import, _quote, name: string) => {
    reached.add(resolve(dirname(module), name));
    return `'${name}.js'`;
  });
  const target = join('dist/types', `${relative(SOURCES, module)}.d.ts`);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, portable);
}
writeFileSync('dist/index.d.ts', "export * from './types/entries/index.js';\n");
