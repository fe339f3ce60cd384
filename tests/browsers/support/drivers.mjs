// Three browsers behind one small interface: goto, run, click, type and close.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findProgram, launchChromium } from '../../browser/support/browser.mjs';

const SIZE = { width: 1200, height: 900 };

/** Playwright's and Puppeteer's pages agree on all of this. */
const driving = (browser, page) => ({
  goto: (url) => page.goto(url, { timeout: 120_000 }),
  run: (script) => page.evaluate(script),
  click: (x, y) => page.mouse.click(x, y),
  type: (text) => page.keyboard.type(text),
  close: () => browser.close(),
});

async function chromium() {
  const browser = await launchChromium();
  return driving(browser, await browser.newPage({ viewport: SIZE }));
}

async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'firefox'),
    defaultViewport: SIZE,
    timeout: 120_000,
    // Puppeteer relaxes this, and a user's Firefox does not.
    extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true },
  });
  return driving(browser, await browser.newPage());
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function miniBrowser() {
  const folders = readdirSync('/usr/lib').flatMap((name) =>
    ['4.1', '4.0'].map((api) => `/usr/lib/${name}/webkit2gtk-${api}`),
  );
  const program = folders.map((folder) => `${folder}/MiniBrowser`).find(existsSync);
  assert.ok(program, 'WebKitGTK is not installed: run scripts/test --all-browsers');
  return program;
}

async function webkit() {
  const port = await freePort();
  const screen = ['-a', '-s', `-screen 0 ${SIZE.width}x${SIZE.height}x24`];
  const driver = spawn('xvfb-run', [...screen, 'WebKitWebDriver', `--port=${port}`, '--host=127.0.0.1'], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' },
  });
  const stop = () => process.kill(-driver.pid);
  const send = async (path, body, method = body ? 'POST' : 'GET') => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `WebKit: ${value?.error} ${value?.message}`);
    return value;
  };
  let session;
  try {
    for (let tries = 0; tries < 300 && !(await send('/status').catch(() => false)); tries++) await sleep(200);
    const options = { 'webkitgtk:browserOptions': { binary: miniBrowser(), args: ['--automation'] } };
    session = `/session/${(await send('/session', { capabilities: { alwaysMatch: options } })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const act = (type, actions) => send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    run: (script) => send(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    close: () => send(session, undefined, 'DELETE').finally(stop),
  };
}

export const DRIVERS = { Chromium: chromium, Firefox: firefox, WebKit: webkit };
