/**
 * Writes dist/ again after each edit, and makes the open pages reload.
 *
 * Arguments: the build folder, the number of compilers, and then the command that serves dist/.
 */
import { spawn, spawnSync } from 'node:child_process';
import { watch } from 'node:fs';
import { readBinaries, type BuiltBinary } from './dist/binaries';
import { writeDist } from './dist/write';

const [folder = '', jobs = '1', server = '', ...serverOptions] = process.argv.slice(2);
const COMPILE = ['--build', folder, '--parallel', jobs, '--target', 'grundy_quick'];

/** An editor saves a file in several steps. */
const SETTLE_MILLISECONDS = 80;

/** The page asks and the server need not tell, so the command's own server will do, for phones too. */
const RELOAD = `<script>
  let first;
  setInterval(async () => {
    const script = await fetch('service-worker.js').then((reply) => reply.text(), () => '');
    const release = /^\\/\\/ Release \\w+/.exec(script)?.[0];
    if (release && release !== (first ??= release)) location.reload();
  }, 250);
</script>
`;

let binaries: BuiltBinary[] | undefined;
let engineIsStale = false;
let queue = rebuild();
let settling: NodeJS.Timeout | undefined;

async function rebuild(): Promise<void> {
  const start = performance.now();
  if (engineIsStale) {
    if (spawnSync('cmake', COMPILE, { stdio: 'inherit' }).status !== 0) return;
    [engineIsStale, binaries] = [false, undefined];
  }
  await writeDist((binaries ??= await readBinaries(`${folder}/quick`)), RELOAD);
  console.log(`==> Wrote dist/ in ${((performance.now() - start) / 1000).toFixed(1)} s`);
}

function schedule(): void {
  clearTimeout(settling);
  settling = setTimeout(() => {
    queue = queue.then(rebuild).catch((error: unknown) => console.error(String(error)));
  }, SETTLE_MILLISECONDS);
}

watch('engine', { recursive: true }, () => {
  engineIsStale = true;
  schedule();
});
watch('web', { recursive: true }, (_event, file) => {
  // The host is bundled with each binary.
  if (file?.includes('engine')) binaries = undefined;
  schedule();
});

await queue;
const serving = spawn(server, serverOptions, { stdio: 'inherit' });
serving.on('exit', (status) => process.exit(status ?? 1));
process.on('SIGTERM', () => serving.kill());
