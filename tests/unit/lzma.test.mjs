import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import fc from 'fast-check';
import { packLzma } from '../../scripts/lib/dist/lzma.ts';
import { unpackLzma } from '../../web/src/engine/host/lzma.ts';

const survives = (bytes) => assert.ok(bytes.equals(unpackLzma(packLzma(bytes))));

test('a megabyte of code comes back from xz byte for byte', () => {
  survives(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.js')));
});

test('so do no bytes, random bytes and long repeats', () => {
  survives(Buffer.alloc(0));
  const runs = fc.array(fc.tuple(fc.uint8Array({ maxLength: 40 }), fc.nat(300)));
  const repeated = ([bytes, times]) => Buffer.concat(Array(times).fill(bytes));
  fc.assert(
    fc.property(runs, (pieces) => survives(Buffer.concat(pieces.map(repeated)))),
    { seed: 1, numRuns: 30 },
  );
});
