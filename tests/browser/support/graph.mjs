// What a reader does and sees in the graph widget.
import { linkTo, words } from './actions.mjs';
import { settled } from './browser.mjs';

export const link = (attributes) => linkTo('graph', attributes);
export const SMALL = 'c -> a -> s; b -> a, t';

export const vertex = (page, name) => page.locator(`.vertex[aria-label^="${name};"]`);
export const attribute = (page, name) => page.locator('grundy-graph').getAttribute(name);
export const panel = (page) => words(page, 'grundy-graph .panel');
export const said = (page) => words(page, 'grundy-graph .frame > .spoken');
export const labels = (page) =>
  page.locator('.vertex').evaluateAll((all) =>
    all
      .filter((each) => each.querySelector('.value'))
      .map((each) => `${each.querySelector('.name').textContent}=${each.querySelector('.value').textContent}`)
      .sort()
      .join(' '),
  );

export async function touch(page, ...names) {
  for (const name of names) {
    await vertex(page, name).click();
    await settled(page);
  }
}
