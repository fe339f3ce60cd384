// The built package, for one test file.
import { after } from 'node:test';
import { createEngine } from '../../dist/index.js';

export const engine = await createEngine();
after(() => engine.close());
