// A language in which every letter of the catalogue has an accent, and a search for the English that is left.
import assert from 'node:assert/strict';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { gather } from '../../../scripts/lib/catalogue/gather.ts';
import { keyOf, withoutContext } from '../../../web/src/text/language.ts';
import { settled } from './browser.mjs';

const LETTERS = [...'áƀçďéƒǵĥíĵķĺḿñóṕɋŕšţúṽŵẋýž'];

/** Text as the pseudo-language spells it, such as the name of a button to press. */
export const accented = (text) =>
  text.replace(/[a-z]/gi, (letter) => {
    const twin = LETTERS[parseInt(letter, 36) - 10];
    return letter < 'a' ? twin.toUpperCase() : twin;
  });

function translate(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = accented(element.value);
    translate(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value));
  }
  return elements;
}

let patterns;

/** Every page that opens in this one's context will be in the pseudo-language. */
export async function speakPseudoLanguage(page) {
  patterns ??= Object.fromEntries(
    gather()
      .filter(({ isText }) => !isText)
      .map(({ pattern }) => [keyOf(pattern), printAST(translate(parse(withoutContext(pattern))))]),
  );
  await page.context().addInitScript((patterns) => {
    globalThis[Symbol.for('grundy.catalogues')] = { en: patterns };
  }, patterns);
}

/** Runs in the page. Hidden text counts too, since it may be shown, printed or spoken. */
function allText() {
  const LABELS = /^(?:aria-(?:label|description|roledescription|valuetext)|title|placeholder|alt|label)$/;
  const walk = (node, place) => {
    if (node instanceof Text) return [[place, node.data]];
    if (
      !(node instanceof Element) ||
      node.matches('script, style, noscript, #unstarted, [translate="no"], [data-content]')
    )
      return [];
    const inner = node.shadowRoot ? node.localName : place;
    const labels = [...node.attributes].filter(({ name }) => LABELS.test(name));
    const children = node.matches('code, textarea, [role="math"]')
      ? []
      : [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])];
    return [
      ...labels.map(({ name, value }) => [`${place} ${name}`, value]),
      ...children.flatMap((child) => walk(child, inner)),
    ];
  };
  return walk(document.documentElement, 'page');
}

/** What no language changes, where a label cannot mark it: a game in the notation, and the operators. */
const NOTATION =
  /"[^"]*"|[a-z_]+\{[^}]*\}|[a-z_]+\((?:"[^"]*"|[\d\s,x×]*)\)|\bmex\b|\b(?:cool|heat|reduced|atomic_weight)\(/g;
/** The browser itself puts these between the items of a list. */
const CONJUNCTIONS = / (?:and|or) /g;

/** Each text with two plain letters together. `data` is what the test gave the page, such as a student's name. */
export async function plainEnglish(page, data = []) {
  const found = (await page.evaluate(allText)).filter(([, text]) => {
    const rest = data.reduce((left, each) => left.replaceAll(each, ' '), text);
    return /[a-z]{2}/i.test(rest.replace(NOTATION, ' ').replace(CONJUNCTIONS, ' '));
  });
  return [...new Set(found.map(([place, text]) => `${place}: ${text.replace(/\s+/g, ' ').trim()}`))];
}

const named = (page, name) => page.getByRole('button', { name: accented(name), exact: true });

/** Steps of a visit, by the English names of their controls. */
export const press = (name) => (page) => named(page, name).first().click();
export const fill = (label, text) => (page) => page.getByLabel(accented(label), { exact: true }).fill(text);
export const type = (selector, text) => (page) => page.locator(selector).first().fill(text);
export const click = (selector) => (page) => page.locator(selector).first().click();

/**
 * Opens an address such as `#/scale?rule=nim`, takes the steps, and gives the plain English that showed at any
 * point. A step is a function of the page. Any string among them is `data`, as for `plainEnglish`.
 */
export async function visit(page, address, ...stepsAndData) {
  const data = stepsAndData.filter((each) => typeof each === 'string');
  const steps = stepsAndData.filter((each) => typeof each === 'function');
  const found = new Set();
  for (const step of [() => page.goto(address), ...steps]) {
    await step(page);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    if ((await page.locator('[data-state]').count()) > 0) await settled(page);
    for (const text of await plainEnglish(page, data)) found.add(text);
  }
  return [...found];
}

/** Each of `visits` is the arguments of `visit`, without the page. */
export async function assertTranslated(site, visits) {
  const page = await site.newPage();
  await speakPseudoLanguage(page);
  page.setDefaultTimeout(20_000);
  const found = [];
  for (const [address, ...rest] of visits) {
    const texts = await visit(page, new URL(address, site.server.origin).href, ...rest);
    found.push(...texts.map((text) => `${address} ${text}`));
  }
  assert.deepEqual(found, []);
}
