/** The notices that the licences of bundled libraries ask for. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { version } from '../../../package.json';

/** The bundler cannot see inside the WebAssembly and its host. */
const ENGINE_NOTICES = [
  'Emscripten (MIT) Copyright (c) 2010-2014 Emscripten authors',
  'musl libc (MIT) Copyright (c) 2005-2020 Rich Felker, et al.',
  'libc++ and libc++abi (Apache-2.0 WITH LLVM-exception) The LLVM Project',
  'Boost.Multiprecision (BSL-1.0) John Maddock, Christopher Kormanyos and others',
];
const ENGINE = 'the engine';

/** The npm packages of which some code is in a bundle, and `ENGINE` if the WebAssembly is. */
export function librariesIn({ outputs }: Metafile): string[] {
  const names = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => {
      if (/^virtual:.*engine/.test(path)) return ENGINE;
      return /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [];
    });
  return [...new Set(names)].sort();
}

function licenceOf(name: string): { kind: string; text: string } {
  const folder = join('node_modules', name);
  const { license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { license: string };
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return { kind: license, text: file ? readFileSync(join(folder, file), 'utf8').trim() : '' };
}

function notices(name: string): string[] {
  if (name === ENGINE) return ENGINE_NOTICES;
  const { kind, text } = licenceOf(name);
  return [`${name} (${kind}) ${/^\s*(Copyright .*)/m.exec(text)?.[1] ?? ''}`.trim()];
}

/** A script is often copied alone, so it names its own authors. */
export function licenceComment(libraries: string[]): string {
  const lines = libraries.flatMap(notices).map((line) => ` * ${line}\n`);
  return `/*! Grundy Playground ${version} (MIT). The full licences are in licences.txt.\n${lines.join('')} */\n`;
}

export function licenceFile(libraries: string[]): string {
  const section = (title: string, text: string): string =>
    `${title}\n${'='.repeat(title.length)}\n\n${text}\n`;
  const packages = [...new Set(libraries)].filter((name) => name !== ENGINE).sort();
  return [
    section('Grundy Playground', readFileSync('LICENSE', 'utf8').trim()),
    section('Compiled into the engine', `${ENGINE_NOTICES.join('\n')}\n\nThe MIT licence is the one above.`),
    ...packages.map((name) => section(name, licenceOf(name).text || notices(name).join())),
  ].join('\n');
}
