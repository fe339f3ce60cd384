/** Gives the bundler the modules that web/src/virtual.d.ts declares. */
import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

/** `modules` holds the code of each, by its name after `virtual:`. */
export function virtualModules(modules: Record<string, string>): Plugin {
  return {
    name: 'virtual',
    setup(bundler) {
      bundler.onResolve({ filter: /^virtual:/ }, ({ path }) => ({
        path: path.replace('virtual:', ''),
        namespace: 'virtual',
      }));
      bundler.onLoad({ filter: /./, namespace: 'virtual' }, ({ path }) => ({ contents: modules[path] }));
    },
  };
}

export const exporting = (value: unknown): string => `export default ${JSON.stringify(value)};`;

/** Every file in web/lessons, so that a new lesson needs no code. */
export function lessons(): { file: string; text: string }[] {
  return readdirSync('web/lessons')
    .filter((file) => file.endsWith('.md'))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((file) => ({ file, text: readFileSync(`web/lessons/${file}`, 'utf8') }));
}
