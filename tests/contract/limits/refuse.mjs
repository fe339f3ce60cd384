// Makes the calls of one list in cases.mjs, and prints how each ended, as a line of JSON.
import { createEngine } from '../../../dist/index.js';
import * as lists from './cases.mjs';

const engine = await createEngine();
for (const [, request] of lists[process.argv[2]]) {
  const ending = await engine.call(...request()).then(
    () => ({ message: 'It was not refused.' }),
    ({ code, id, message }) => ({ code, id, message }),
  );
  const { value: next } = await engine.evaluate('nim(1,2) + {1|1}');
  console.log(JSON.stringify({ ...ending, next }));
}
await engine.close();
