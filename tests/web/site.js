// The built site on a plain file server, and a player at a page of it.
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, firefox } from 'playwright-core';

export const SITE = new URL('../../build-web/site/', import.meta.url);
const SUB_PATH = '/club/games/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** It sends no special headers. `requests` lists the files that it was asked for. */
export async function serve() {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname;
    const name = path.slice(SUB_PATH.length) || 'index.html';
    const bytes = path.startsWith(SUB_PATH) && (await readFile(new URL(name, SITE)).catch(() => undefined));
    if (!bytes) return response.writeHead(path === '/favicon.ico' ? 204 : 404).end();
    requests.push(name);
    response.writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' }).end(bytes);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, requests, stop };
}

/** BROWSER=firefox runs those tests there that need no tool of Chromium's. A Playwright after 1.64 cannot drive Debian's Firefox. */
export const IS_FIREFOX = process.env.BROWSER === 'firefox';
export const onPath = (program) => execFileSync('sh', ['-c', `command -v ${program}`]).toString().trim();

export function launch() {
  if (IS_FIREFOX) return firefox.launch({ channel: 'moz-firefox', executablePath: onPath('firefox-esr'), headless: false });
  const executablePath = process.env.CHROMIUM ?? onPath('chromium');
  return chromium.launch({ executablePath, args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'] });
}

export function nativeBench(depth) {
  return execFileSync(fileURLToPath(new URL('../../build/gomoku-tool', import.meta.url)), ['bench', '--depth', depth]).toString();
}

/** Finds things by the elements that lie over the canvas, and then points at the canvas as a person would. */
export class Player {
  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
    this.last = { x: -100, y: -100 };
  }

  async open(address) {
    await this.page.goto(address);
    await this.page.locator('#loading').waitFor({ state: 'hidden' });
  }

  node(id) {
    return this.page.locator(`[data-id=${JSON.stringify(id)}]`);
  }

  async point(x, y) {
    // Two presses within half a second and a few pixels are a double one, which a new scene ignores.
    const isAgain = Math.hypot(x - this.last.x, y - this.last.y) < 12;
    await this.page.waitForTimeout(isAgain ? 600 : this.hasTouch ? 100 : 0);
    this.last = { x, y };
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async click(...ids) {
    for (const id of ids) {
      let box = null;
      while (!box) box = await this.node(id).boundingBox(); // A frame may have replaced it meanwhile.
      await this.point(box.x + box.width / 2, box.y + box.height / 2);
    }
  }

  /** So many lines right of and below the centre of a 15x15 board, and not near its edge. */
  async place(across, down) {
    const box = await this.node('board').boundingBox();
    const cell = box.width / 15.8;
    for (let tap = 0; tap < (this.hasTouch ? 2 : 1); ++tap)
      await this.point(box.x + box.width / 2 + across * cell, box.y + box.height / 2 + down * cell);
  }

  /** Waits until it has been announced. */
  hears(text) {
    return this.page.getByRole('log').getByText(text).last().waitFor({ state: 'attached' });
  }

  sees(text) {
    return this.page.getByRole('main').getByText(text).first().waitFor({ state: 'attached' });
  }

  async pick(menu, id) {
    await this.click(menu);
    // The item may lie below the end of the menu, so it is reached by keys.
    for (let step = 0; step < 40 && !(await this.isFocused(id)); ++step) await this.page.keyboard.press('Tab');
    await this.click(id);
  }

  /** The text of each file in the browser's database, by its path. */
  stored() {
    return this.page.evaluate(async () => {
      const files = await (await (await import('./database.js')).Database.open()).read();
      return Object.fromEntries(files.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]));
    });
  }

  bench(depth) {
    return this.page.evaluate(async (plies) => {
      const { startProgram } = await import('./program.js');
      const module = await WebAssembly.compile(await (await fetch('gomoku.wasm')).arrayBuffer());
      return (await startProgram(module)).bench(plies);
    }, depth);
  }

  isFocused(id) {
    return this.page.evaluate((wanted) => document.activeElement.dataset.id === wanted, id);
  }
}
