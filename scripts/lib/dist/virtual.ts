/** Gives the bundler the modules that web/src/virtual.d.ts declares. */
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
