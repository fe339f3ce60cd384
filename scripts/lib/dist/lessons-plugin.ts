/** The module `virtual:lessons`: every file in web/lessons, so that a new lesson needs no code. */
import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

function lessons(): { file: string; text: string }[] {
  return readdirSync('web/lessons')
    .filter((file) => file.endsWith('.md'))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((file) => ({ file, text: readFileSync(`web/lessons/${file}`, 'utf8') }));
}

export const lessonsPlugin: Plugin = {
  name: 'lessons',
  setup(bundler) {
    bundler.onResolve({ filter: /^virtual:lessons$/ }, ({ path }) => ({ path, namespace: 'lessons' }));
    bundler.onLoad({ filter: /./, namespace: 'lessons' }, () => ({
      contents: JSON.stringify(lessons()),
      loader: 'json',
    }));
  },
};
