// Exits with 0 if node_modules holds the versions that package.json pins. `npm ls` takes seconds to say so.
import { existsSync, readFileSync } from 'node:fs';

const manifest = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
const installed = ([name, version]) => manifest(`node_modules/${name}/package.json`).version === version;

process.exitCode = Object.entries(manifest('package.json').devDependencies).every(installed) ? 0 : 1;
