/** cli.js: the `grundy` command. The bundler leaves the engine in index.js, beside it. */
import { main } from '../cli/main';
import { createEngine } from './index';

await main(process.argv.slice(2), createEngine);
