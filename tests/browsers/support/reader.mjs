// Reads and works a page through any driver, with real clicks and keys.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE = 60_000;

/** Runs in the page: the visible matches, inside shadow roots too, once no widget is busy. */
function look(selector, pattern, scroll) {
  const all = (root) =>
    [...root.querySelectorAll('*')].flatMap((node) => [
      node,
      ...(node.shadowRoot ? all(node.shadowRoot) : []),
    ]);
  const nodes = all(document);
  if (nodes.some((node) => node.dataset?.state === 'busy' || node.isUpdatePending)) return [];
  const text = (node) => node.textContent.replace(/\s+/g, ' ').trim();
  const found = nodes.filter(
    (node) =>
      node.matches(selector) && new RegExp(pattern).test(text(node)) && node.getClientRects().length > 0,
  );
  if (scroll) found[0]?.scrollIntoView({ block: 'center' });
  return found.map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return { text: text(node), x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  });
}

export function readerOf(driver) {
  const call = (action, ...args) => driver.run(`(${action})(...${JSON.stringify(args)})`);
  const find = async (selector, pattern = /^/, scroll = false) => {
    for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(50)) {
      const found = await call(look, selector, pattern.source, scroll);
      if (found.length > 0) return found;
    }
    const instead = (await call(look, `${selector}, .fault`, '')).map(({ text }) => text);
    return assert.fail(`No ${selector} matches ${pattern}. There is: ${instead.join(' | ')}`);
  };
  const click = async (selector, pattern) => {
    const [{ x, y }] = await find(selector, pattern, true);
    await driver.click(x, y);
  };
  return {
    call,
    click,
    open: driver.goto,
    texts: async (selector, pattern) => (await find(selector, pattern)).map(({ text }) => text),
    press: (name) => click('button, a', new RegExp(`^${name}$`)),
    async type(selector, text) {
      await click(selector);
      await driver.type(text);
    },
  };
}
