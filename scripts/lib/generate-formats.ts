/**
 * Writes the files that follow from the engine's table of question kinds and from the schema of a sheet.
 * After a change to either, build, run `node --import tsx scripts/lib/generate-formats.ts`, and build again.
 */
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { toJsonSchema } from '@valibot/to-json-schema';
import { format, resolveConfig } from 'prettier';
import * as v from 'valibot';
import type { Engine } from '../../web/src/engine/engine';

const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

async function kindsSource(): Promise<string> {
  const built = new URL('../../dist/index.js', import.meta.url).href;
  const { createEngine } = (await import(built)) as { createEngine: () => Promise<Engine> };
  const engine = await createEngine();
  const kinds = await engine.call('kinds', {});
  await engine.close();
  return `// Written by scripts/lib/generate-formats.ts from the engine's table of kinds. Change that table, not this.

/** The kinds of question, and the fields that each uses. */
export const FIELDS_OF = {
${kinds.map(({ ask, fields }) => `${JSON.stringify(ask)}: ${JSON.stringify(fields)},`).join('\n')}
} as const;`;
}

/** Imported late, because it reads the file of kinds. */
async function schemaSource(): Promise<string> {
  const { MOST_QUESTIONS, questionSchema, SHEET_VERSION, sheetSchema } =
    await import('../../web/src/state/homework/sheet-schema');
  const whole = v.pipe(
    v.strictObject({
      ...sheetSchema.entries,
      questions: v.pipe(v.array(questionSchema), v.maxLength(MOST_QUESTIONS)),
    }),
    v.title(`A Grundy Playground homework sheet, up to version ${SHEET_VERSION}`),
  );
  return JSON.stringify(toJsonSchema(whole, { typeMode: 'input' }));
}

/** The path and the text of each file, in the order in which they must be written. */
export async function* generatedFiles(): AsyncGenerator<[path: string, text: string]> {
  for (const [name, source] of [
    ['web/src/engine/calls/kinds.ts', kindsSource],
    ['web/static/sheet.schema.json', schemaSource],
  ] as const) {
    const filepath = fromRoot(name);
    yield [filepath, await format(await source(), { ...(await resolveConfig(filepath)), filepath })];
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for await (const [path, text] of generatedFiles()) writeFileSync(path, text);
}
