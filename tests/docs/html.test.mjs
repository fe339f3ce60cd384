// Opens each html block that holds a widget. Every widget must know its attributes, and become ready.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { settled, useBrowser } from '../browser/support/browser.mjs';
import { PAGES } from './markdown.mjs';

const site = useBrowser();
const SCRIPT = '<script src="/grundy.js"></script>';
const ANY_ELEMENT_HAS = /^(id|class|style|title|lang|dir|hidden|data-.*|aria-.*)$/;

function describeWidgets() {
  // An attribute may act through the widget's style sheet alone.
  const knows = ({ observedAttributes, elementStyles }, name) =>
    observedAttributes?.includes(name) || String(elementStyles).includes(`[${name}`);
  return [...document.querySelectorAll('*')]
    .filter(({ localName }) => localName.startsWith('grundy-'))
    .map((widget) => ({
      html: widget.outerHTML,
      state: widget.dataset.state,
      unknown: widget.getAttributeNames().filter((name) => !knows(widget.constructor, name)),
    }));
}

for (const { place, value } of PAGES.flatMap((page) => page.blocks('html'))) {
  if (!/<grundy-|embed\.html#/.test(value)) continue;
  test(`the widgets at ${place} work`, async () => {
    // The examples name an imaginary host.
    const body = value.replace(/(?<=src=")[^"#]*?(?=grundy\.js|embed\.html)/g, '/');
    site.server.pages['/example.html'] =
      `<!doctype html><meta charset="utf-8">${body.includes('<script src="grundy') ? '' : SCRIPT}<body>${body}`;
    const page = await site.newPage({ viewport: { width: 900, height: 4000 } });
    await page.goto(`${site.server.origin}/example.html`);
    const frames = page.frames().filter((frame) => frame.parentFrame() || value.includes('<grundy-'));
    for (const frame of frames) {
      await settled(frame);
      for (const { html, state, unknown } of await frame.evaluate(describeWidgets)) {
        const strays = unknown.filter((name) => !ANY_ELEMENT_HAS.test(name));
        assert.deepEqual({ state, strays }, { state: 'ready', strays: [] }, html);
      }
    }
  });
}
