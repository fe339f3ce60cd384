// The main journeys, in each browser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { formatLink } from '../../web/src/state/link.ts';
import { DIST, serve } from '../browser/support/server.mjs';
import { DRIVERS } from './support/drivers.mjs';
import { readerOf } from './support/reader.mjs';

const frozen = JSON.parse(
  readFileSync(new URL('../contract/samples/variants.json', import.meta.url), 'utf8'),
);

for (const [name, launch] of Object.entries(DRIVERS)) {
  describe(name, () => {
    let driver, page, site, library;
    const open = (route, attributes = {}) => page.open(`${site.origin}/${formatLink({ route, attributes })}`);
    before(async () => {
      [site, library] = await Promise.all([serve(), serve()]);
      driver = await launch();
      page = readerOf(driver);
    });
    after(async () => {
      site.close();
      library.close();
      await driver?.close();
    });

    test('a lecture: the scale, a proof, the nim table, a graph and a value', async () => {
      await open('scale');
      await page.press('Step');
      await page.texts('.headline', /G\(8\) = mex \{0\} = 1/);
      await page.press('Periods');
      await page.press('Kayles');
      await page.texts('.verdict', /^Proved: periodic, with period 12 and preperiod 71/);
      await page.press('Nim-sums');
      await page.click('.nim-grid td', /^5$/);
      await page.texts('.headline', /^0 \+ ∗5 = ∗5/);
      await open('graph', { edges: 'c → a → s; b → a, t' });
      assert.equal((await page.texts('svg text', /^2$/)).length, 1);
      await open('value', { position: '{0,*|0,*}' });
      await page.texts('.frame', /= ?∗2/);
    });

    test('a game is played to its end', async () => {
      await open('play', { position: 'sub{1,2}(4)' });
      await page.click('.counter', /^−1$/);
      const [left] = await page.texts('.size', /^[12]$/);
      await page.click('.counter', new RegExp(`^−${left}$`));
      await page.texts('.status', /You win!/);
    });

    test('a game of one’s own, a large board and the later theory are worked out', async () => {
      await open('your-game', { lines: 'n -> n - d where d divides n', at: '12' });
      await page.texts('.headline', /^G\(12\) = mex .* = 3$/);
      await open('value', { position: 'domineering(6x6)' });
      await page.texts('.verdict', /the player to move wins/);
      await open('value', { position: 'kayles(5)' });
      await page.press('Misère');
      await page.texts('.genus-headline', /^Genus 4146$/);
    });

    test('a lesson reveals its answer', async () => {
      await open('lesson', { name: 'sums', step: '4' });
      await page.press('Two');
      await page.texts('.answer', /raises the second value/);
    });

    test('homework is answered, saved and handed in', async () => {
      const sheet = JSON.stringify({
        id: 'one',
        title: 'Nim',
        questions: [{ ask: 'nim-sum', set: '10, 6' }],
      });
      await open('homework', { sheet });
      await page.type('.field input', 'ada');
      await page.press('Start');
      await page.type('.answer input', '12');
      await page.press('Check');
      await page.texts('.feedback', /Correct/);
      await page.open('about:blank');
      await open('homework', { sheet });
      await page.texts('.feedback', /Correct/);
      await page.texts('button', /Copy the code/);
    });

    test('a move is made on the board of a sheet in Spanish', async () => {
      const questions = [{ ask: 'move', position: 'sub{1,2}(4)' }];
      await open('homework', { sheet: JSON.stringify({ id: 'dos', language: 'es', questions }) });
      await page.type('.field input', 'ada');
      await page.press('Empezar');
      await page.click('.counter', /^−1$/);
      await page.press('Comprobar');
      await page.texts('.feedback', /Correcto/);
    });

    test('a seed gives the same homework', async () => {
      await open('nim-table');
      await page.texts('.headline');
      const cases = frozen.flatMap(({ template, variants }) =>
        Object.entries(variants).map(([seed, fields]) => ({ template, seed, fields })),
      );
      const posed = await page.call(
        (all) => Promise.all(all.map((args) => Grundy.engine.call('pose', args))),
        cases,
      );
      assert.deepEqual(
        posed.map(({ question }) => question),
        cases.map(({ fields }, index) => ({ ...posed[index].question, ...fields })),
      );
    });

    test('a widget works from a second origin with workers forbidden, and the page from a file', async () => {
      site.pages['/post.html'] = {
        body: `<script src="${library.origin}/grundy-light.js"></script><grundy-scale rule="kayles"></grundy-scale>`,
        headers: {
          'content-security-policy': `default-src 'none'; script-src ${library.origin} 'wasm-unsafe-eval'`,
        },
      };
      for (const address of [
        `${site.origin}/post.html`,
        `${pathToFileURL(DIST)}/index.html#/scale?rule=kayles`,
      ]) {
        await page.open(address);
        await page.texts('.headline', /G\(7\) = mex \{0, 1, 3, 4, 5\} = 2/);
      }
    });
  });
}
