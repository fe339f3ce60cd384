// The files that follow from the engine's kinds of question and from the schema of a sheet.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { generatedFiles } from '../../scripts/lib/generate-formats.ts';

test('the list of kinds and the published schema are as scripts/lib/generate-formats.ts writes them', async () => {
  for await (const [path, text] of generatedFiles()) assert.equal(readFileSync(path, 'utf8'), text, path);
});
