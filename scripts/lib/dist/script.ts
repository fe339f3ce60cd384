/** Bundles an entry of web/src/entries into one file. */
import { build, type BuildOptions } from 'esbuild';
import { librariesIn } from './licences';

export interface Script {
  code: string;
  libraries: string[];
}

export const entryFile = (name: string): string => `web/src/entries/${name}.ts`;

export const BUNDLING = {
  bundle: true,
  minify: true,
  legalComments: 'none',
  target: 'es2022',
  // A host page's AMD loader must not see the libraries.
  define: { define: 'undefined' },
  metafile: true,
  write: false,
} satisfies BuildOptions;

export async function bundleScript(name: string, options: BuildOptions = {}): Promise<Script> {
  const entryPoints = [entryFile(name)];
  const { outputFiles, metafile } = await build({
    ...BUNDLING,
    entryPoints,
    ...options,
    define: { ...BUNDLING.define, ...options.define },
    metafile: true,
    write: false,
  });
  return { code: outputFiles[0]?.text ?? '', libraries: librariesIn(metafile) };
}
