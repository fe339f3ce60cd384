/**
 * The head of each script that comes in parts. It stands in for the browser's own `import`, which works neither
 * from another origin, nor from a file, nor in a sandbox. A classic script added by a tag works in them all.
 */

/** One module of the split bundle, as scripts/lib/dist/parts.ts wraps it. */
type Part = (
  require: (name: string) => unknown,
  module: { exports: unknown },
  loadPart: (name: string) => Promise<unknown>,
  partsUrl: string,
) => void;

/** The entry words the failure, so that the loader needs no catalogue of its own. */
export interface Entry {
  notLoaded: () => Error;
}

/** The bundler fills these in. The folder is named after its content, so its files are all of one release. */
declare const FOLDER: string;
declare const ENTRY: string;
/** The parts that each part imports. */
declare const NEEDS: Record<string, string[] | undefined>;
/** The parts that have arrived. At first, those that the entry needs. */
declare const PARTS: Record<string, Part | undefined>;

const { src, nonce } = document.currentScript as HTMLScriptElement;
const partsUrl = new URL(FOLDER, src).href;
const coming = new Map<string, Promise<void>>();
const modules = new Map<string, { exports: unknown }>();

function fetchPart(name: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script: HTMLScriptElement & { grundyPart?: Part } = document.createElement('script');
    script.onload = script.onerror = () => {
      script.remove();
      coming.delete(name);
      PARTS[name] = script.grundyPart;
      if (script.grundyPart) resolve();
      else reject((run(ENTRY) as Entry).notLoaded());
    };
    document.head.append(Object.assign(script, { nonce, src: new URL(name, partsUrl).href }));
  });
}

function run(name: string): unknown {
  let module = modules.get(name);
  if (!module) {
    modules.set(name, (module = { exports: {} }));
    PARTS[name]?.(run, module, loadPart, partsUrl);
  }
  return module.exports;
}

async function loadPart(name: string): Promise<unknown> {
  const needed = new Set([name]);
  for (const each of needed) for (const other of NEEDS[each] ?? []) needed.add(other);
  const missing = [...needed].filter((each) => !PARTS[each]);
  for (const each of missing) if (!coming.has(each)) coming.set(each, fetchPart(each));
  await Promise.all(missing.flatMap((each) => coming.get(each) ?? []));
  return run(name);
}

run(ENTRY);
