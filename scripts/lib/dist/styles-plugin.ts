/** Takes the comments and indentation out of `css` templates, which the minifier sees only as text. */
import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

const squeeze = (template: string): string =>
  template
    .replace(/\/\*[^]*?\*\//g, '')
    .replace(/(?<=[{;,`])\n\s*/g, '')
    .replace(/\n\s*/g, ' ');

export const stylesPlugin: Plugin = {
  name: 'styles',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/, namespace: 'file' }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/(?<=\s|\[)css`[^`]*`/g, squeeze),
      loader: 'ts',
    }));
  },
};
