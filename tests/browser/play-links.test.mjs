import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { allWords, press } from './support/actions.mjs';
import { settled, useBrowser } from './support/browser.mjs';
import { playLink, status, take, widget } from './support/play.mjs';

const site = useBrowser();

test('a game saved in a link replays to the same position for ever', async () => {
  const { reaches, ...saved } = JSON.parse(readFileSync(new URL('samples/play-moves.json', import.meta.url)));
  const page = await site.open(playLink({ ...saved, mode: 'picture' }));
  assert.equal(await widget(page).getByRole('img').getAttribute('aria-label'), reaches);
});

test('a long analysis can be cancelled, and the game is still there to play', async () => {
  const page = await site.open(playLink({ position: 'domineering(9x9)', opponent: 'friend' }));
  await widget(page).getByRole('button', { name: 'Analysis' }).click();
  await press(page, 'Cancel');
  assert.equal(await widget(page).locator('.worth, .wins').count(), 0);
  await press(page, 'Analysis');
  await widget(page).locator('.square').first().click();
  await settled(page);
  assert.equal(await status(page), 'Right’s move');
});

test('a reply that is still on its way never lands in another game', async () => {
  const page = await site.open(playLink({ position: 'nim(3,4,5)' }));
  await widget(page).evaluate((play) => {
    const replace = () => {
      play.removeAttribute('moves');
      play.setAttribute('position', 'nim(7,7)');
    };
    play.addEventListener('grundy-move', replace, { once: true });
  });
  await widget(page).locator('.counter').first().click();
  await settled(page);
  await page.waitForTimeout(1000);
  assert.deepEqual([await allWords(page, '.size'), await status(page)], [['7', '7'], 'Your move']);
});

test('misère play of a partizan game is refused, and can be switched off', async () => {
  const page = await site.open(playLink({ position: 'domineering(2x2)', misere: '' }));
  assert.match((await allWords(page, '.fault'))[0], /impartial/);
  await widget(page).getByRole('checkbox', { name: 'Misère' }).click();
  await settled(page);
  assert.equal(await status(page), 'Your move, as Left');
});

test('a damaged list of moves is played as far as it is legal, and the game goes on from there', async () => {
  const page = await site.open(playLink({ opponent: 'friend' }));
  for (const damaged of ['0.0.9.0', '7.7.1', '0.0.<b>']) {
    await widget(page).evaluate(
      (play, moves) => play.setAttribute('moves', moves),
      `0.0.1.9,${damaged},0.0.1.8`,
    );
    await settled(page);
    assert.match((await allWords(page, '.fault'))[0], /stops before move 2/);
    await take(page, 0, 2);
    assert.equal(await widget(page).getAttribute('moves'), '0.0.1.9,0.0.2.7');
    assert.equal(await widget(page).getAttribute('data-state'), 'ready');
  }
});
