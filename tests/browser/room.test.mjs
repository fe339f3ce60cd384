// What holds for every widget: a press shows its effect, no old answer stands, no press loses work, Back works.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WIDGET_ROUTES } from '../../web/src/state/routes.ts';
import { WIDGETS } from '../../web/src/widgets/index.ts';
import { linkTo } from './support/actions.mjs';
import { settled, useBrowser } from './support/browser.mjs';
import { ROOM } from './support/room.mjs';

const site = useBrowser({
  '/framed.html':
    '<iframe title="Scale" src="embed.html#/scale?mode=try&heap=7" width="360" height="500"></iframe>',
});
/** A phone, less the height of its keyboard. */
const SMALL = { viewport: { width: 390, height: 420 }, hasTouch: true, reducedMotion: 'reduce' };

/** Runs a check on each widget in turn. `open` shows it afresh with some attributes, and gives its element. */
function testEachWidget(name, check) {
  test(name, async () => {
    const page = await site.open('#/lessons', SMALL);
    const failures = [];
    for (const tag of WIDGETS.keys()) {
      const route = Object.keys(WIDGET_ROUTES).find((each) => WIDGET_ROUTES[each].tag === tag);
      const visit = async (link, view) => {
        await page.evaluate((hash) => (location.hash = hash), link);
        await page.locator(`grundy-page > ${view}`).waitFor();
        await settled(page);
        return page.locator(`grundy-page > ${view}`);
      };
      const open = async (attributes) => {
        await visit('#/lessons', 'grundy-lessons');
        return visit(linkTo(route, attributes), tag);
      };
      assert.ok(ROOM[tag], `${tag} needs a row in support/room.mjs`);
      await check(page, ROOM[tag], open).catch(({ message }) => failures.push(`${tag}: ${message}`));
    }
    assert.ok(failures.length === 0, failures.join('\n'));
  });
}

async function tap(page, control) {
  await control(page).tap();
  await settled(page);
}

async function type(page, field, text) {
  await field(page).fill(text);
  await settled(page);
}

testEachWidget('the effect of a press comes into view', async (page, { effects }, open) => {
  // So that any control can be scrolled to either edge.
  await page.evaluate(() => (document.body.style.paddingBlock = '100vh'));
  for (const [attributes, controls, effect, edge = 'end'] of effects) {
    await open(attributes);
    const steps = [controls].flat();
    for (const control of steps.slice(0, -1)) await tap(page, control);
    const control = steps.at(-1);
    await control(page).evaluate((element, block) => element.scrollIntoView({ block }), edge);
    const before = await page.evaluate(() => scrollY);
    await tap(page, control);
    const { y, height } = await page.locator(effect).first().boundingBox();
    assert.ok(y >= 0 && y + height <= SMALL.viewport.height, `${effect} is at ${y}`);
    assert.notEqual(await page.evaluate(() => scrollY), before, `${effect} was in view already`);
  }
});

test('an effect comes into view in a frame that is too short for it', async () => {
  const page = await site.newPage(SMALL);
  await page.goto(`${site.server.origin}/framed.html`);
  const frame = page.frameLocator('iframe');
  await frame.getByLabel('G(7)').fill('2');
  await page.keyboard.press('Enter');
  await frame.locator('.note.bad').waitFor();
  const { y, height } = await frame.locator('.note.bad').boundingBox();
  assert.ok(y >= 0 && y + height <= SMALL.viewport.height, `the note is at ${y}`);
});

/** How many of the matches are at full strength, or within reach. */
const standing = (page, selector) =>
  page.locator(selector).evaluateAll((all) => {
    const around = (node) => (node ? [node, ...around(node.parentElement ?? node.getRootNode().host)] : []);
    const isFaint = (node) =>
      Number(getComputedStyle(node).opacity) < 0.5 && node.getClientRects().length > 0;
    return all.map(around).filter((line) => !line.some(isFaint) || !line.some(({ inert }) => inert)).length;
  });

testEachWidget('no old answer stands under refused input', async (page, { refusals }, open) => {
  for (const [attributes, field, refused, answer, accepted] of refusals) {
    await open(attributes);
    const good = accepted ?? (await field(page).inputValue());
    await type(page, field, good);
    const shown = await standing(page, answer);
    assert.ok(shown > 0, `${answer} is not there to begin with`);
    await type(page, field, refused);
    assert.equal(await standing(page, answer), 0, `${answer} stands under ${refused}`);
    assert.ok(await field(page).evaluate((input) => input.matches(':focus')), 'the field keeps the focus');
    await type(page, field, good);
    assert.equal(await standing(page, answer), shown);
  }
});

/** In the page: presses each button and tick box from the same start, and names those that lose the work. */
async function pressEverything(widget, { kept, built, field }) {
  const deep = (root) =>
    [...root.querySelectorAll('*')].flatMap((node) => [
      node,
      ...(node.shadowRoot ? deep(node.shadowRoot) : []),
    ]);
  const all = () => [widget, ...deep(widget.shadowRoot)];
  const until = async (isBusy) => {
    do await new Promise((resolve) => setTimeout(resolve));
    while (all().some(isBusy));
  };
  const drawn = () => until((node) => node.isUpdatePending);
  const work = () => (field ? field.value : widget.getAttribute(kept ?? built));
  const start = new Map([...widget.attributes].map(({ name, value }) => [name, value]));
  const [before, losing] = [work(), []];
  const controls = () => all().filter((node) => node.matches('button, [type=checkbox]'));
  let pressed = 0;
  for (let control; (control = controls()[pressed]); pressed++) {
    const name = (control.labels[0] ?? control).textContent.trim();
    control.click();
    await drawn();
    const offer = all().find((node) => node.matches('.rescue button'));
    offer?.click();
    await drawn();
    if (kept || offer ? work() !== before : !work()) losing.push(name);
    for (const each of widget.constructor.observedAttributes) {
      if (!start.has(each)) widget.removeAttribute(each);
      else if (start.get(each) !== widget.getAttribute(each)) widget.setAttribute(each, start.get(each));
    }
    await until((node) => node.isUpdatePending || node.dataset.state === 'busy');
  }
  return { pressed, losing };
}

testEachWidget('no one press loses work', async (page, { work }, open) => {
  for (const { attributes, typed, kept, built } of work) {
    const widget = await open(attributes);
    if (typed) await type(page, ...typed);
    const field = kept || built ? undefined : await typed[0](page).elementHandle();
    const { pressed, losing } = await widget.evaluate(pressEverything, { kept, built, field });
    assert.ok(pressed > 1);
    assert.deepEqual(losing, []);
  }
});

testEachWidget(
  'Back undoes one press, however quick',
  async (page, { acts: [attributes, ...presses] }, open) => {
    const widget = await open(attributes);
    const state = () =>
      widget.evaluate((element) =>
        element
          .getAttributeNames()
          .sort()
          .map((name) => [name, element.getAttribute(name)]),
      );
    const back = async () => {
      await page.evaluate(
        () =>
          new Promise((resolve) => {
            addEventListener('hashchange', () => resolve(), { once: true });
            history.back();
          }),
      );
      await settled(page);
    };
    const states = [];
    for (const control of presses) {
      states.unshift(await state());
      await tap(page, control);
    }
    for (const earlier of states) {
      await back();
      assert.deepEqual(await state(), earlier);
    }
    await back();
    await page.locator('grundy-lessons').waitFor();
  },
);
