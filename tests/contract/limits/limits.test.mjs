// Each list of calls runs in a process with little memory, which is ended if it hangs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { output } from '../../support/programs.mjs';
import * as lists from './cases.mjs';

const PROGRAM = fileURLToPath(new URL('refuse.mjs', import.meta.url));
const PAGES_TO_A_MEGABYTE = 16;

async function assertRefused(list, megabytes, wanted = 'limit') {
  const caps = [`--wasm-max-mem-pages=${megabytes * PAGES_TO_A_MEGABYTE}`, '--max-old-space-size=256'];
  const lines = (await output(process.execPath, [...caps, PROGRAM, list])).trim().split('\n');
  const faults = lists[list].flatMap(([refusal, request], index) => {
    const { code, id, message, next } = JSON.parse(lines[index]);
    const [wantedId, limit] = refusal.split(' ');
    const fits = id === wantedId && (!limit || message.match(/\d(?:[\d,^]*\d)?/g).includes(limit));
    return code === wanted && fits && next === '1*2' ? [] : [`${request}: ${lines[index]}`];
  });
  assert.deepEqual(faults, []);
}

test('what is too large is refused, and the engine works on', () => assertRefused('TOO_LARGE', 256));

test('a question with too long an answer is not set', () =>
  assertRefused('TOO_LONG_TO_ASK', 256, 'unsupported'));

test('a search that cannot succeed ends in a refusal, before memory does', () =>
  assertRefused('TOO_HARD', 512));

test('an engine that runs out of memory says so, and is replaced', () => assertRefused('TOO_HUNGRY', 24));
