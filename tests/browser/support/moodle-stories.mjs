// A package on the stand-in for Moodle, and the steps of a student's story with it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { strFromU8, unzipSync } from 'fflate';
import { scormPackage } from '../../../web/src/state/homework/scorm-package.ts';
import { readSuspendData } from '../../../web/src/state/homework/scorm-suspend.ts';
import { settled, useBrowser } from './browser.mjs';
import { answer } from './homework.mjs';
import { startMoodle } from './moodle.mjs';
import { DIST } from './server.mjs';

/** The answer to question n is n. */
const SHEET = {
  id: 'moodle',
  title: 'Mex',
  questions: ['0', '0, 1', '0, 1, 2', '0, 1, 2, 3'].map((set) => ({ ask: 'mex', set })),
};
const zip = unzipSync(scormPackage(SHEET, readFileSync(`${DIST}/grundy.js`, 'utf8')));
export const moodle = await startMoodle(
  Object.fromEntries(Object.entries(zip).map(([name, bytes]) => [name, strFromU8(bytes)])),
);
export const site = useBrowser();
site.origins.push(moodle.origin);
after(moodle.close);

/** Runs a story in one new browser, whose clock the story may move on. Failed requests are part of it. */
export function story(name, tell) {
  test(name, async () => {
    moodle.reset();
    const browser = (await site.newPage()).context();
    await browser.clock.install();
    await tell(browser);
    await browser.close();
    site.problems = site.problems.filter((problem) => !problem.startsWith('Failed to load resource'));
  });
}

export async function ready(page) {
  await page.frameLocator('iframe').locator('grundy-homework').waitFor();
  await settled(page.frame('sco'));
  return page.frame('sco');
}

export async function open(browser, student = 'a', options = {}) {
  const page = await browser.newPage();
  await page.goto(moodle.player(student, options));
  return ready(page);
}

export async function solve(sco, ...numbers) {
  for (const number of numbers) assert.match(await answer(sco, number, String(number)), /Correct/);
}

/** What is sent on leaving arrives after the page has gone. */
export async function leave(sco) {
  await sco.page().goto('about:blank');
  for (let seen = -1; seen !== moodle.commits; await pause(250)) seen = moodle.commits;
}

/** Waits for the gradebook to have this grade and status, and the work on this many questions. */
export async function holds(grade, status, answered, student = 'a') {
  const held = () => {
    const data = moodle.attempts(student).at(-1)['cmi.suspend_data'];
    const answers = data ? readSuspendData(data).answers.filter(({ tries }) => tries.length > 0) : [];
    return [moodle.grade(student), moodle.status(student), answers.length];
  };
  const wanted = [grade, status, answered];
  for (let turn = 0; turn < 200 && !isDeepStrictEqual(held(), wanted); turn++) await pause(50);
  assert.deepEqual(held(), wanted);
}

export const score = (sco) => sco.locator('.score').innerText();
export const warningUnder = (sco, number) =>
  sco
    .locator('.questions > li')
    .nth(number - 1)
    .getByRole('alert');
