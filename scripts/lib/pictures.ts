/** Photographs one widget of dist/ for each picture in the teacher's guide. */
import { launchChromium, settled } from '../../tests/browser/support/browser.mjs';
import { serve } from '../../tests/browser/support/server.mjs';

interface Picture {
  link: string;
  width: number;
  /** To be typed into the widget's first field, and sent. */
  answer?: string;
}

const PICTURES: Record<string, Picture> = {
  'step-by-step': { link: 'scale?rule=sub{2,4,7}&mode=build&heap=7', width: 880 },
  analysis: { link: 'play?position=nim(3,4,5)&analysis=&hide=setup', width: 880 },
  periods: { link: 'period?hide=controls working', width: 880 },
  phone: { link: 'scale?mode=try&heap=7&readonly=&hide=modes', width: 360, answer: '2' },
};

const [browser, server] = await Promise.all([launchChromium(), serve()]);
for (const [name, { link, width, answer }] of Object.entries(PICTURES)) {
  const page = await browser.newPage({ viewport: { width, height: 900 }, reducedMotion: 'reduce' });
  await page.goto(`${server.origin}/embed.html#/${link}`);
  await settled(page);
  if (answer) {
    await page.getByRole('textbox').first().fill(answer);
    await page.keyboard.press('Enter');
    await page.locator('.note').waitFor();
  }
  await page.locator('main > [data-state]').screenshot({ path: `docs/pictures/${name}.webp`, quality: 85 });
  await page.close();
}
server.close();
await browser.close();
