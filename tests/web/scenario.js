// What the tests of the site share.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, before, test } from 'node:test';
import { Machine } from './machine.js';
import { IS_FIREFOX, launch, Player, serve } from './site.js';

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Also fails on any error in a page, and on any request for another site. */
export function scenario(name, { needsChromium, ...device }, play) {
  test(name, { timeout: 240_000, skip: IS_FIREFOX && (needsChromium || device.isMobile) }, async () => {
    const site = await serve();
    const context = await browser.newContext({ locale: 'en-GB', ...device });
    context.setDefaultTimeout(40_000);
    const faults = [];
    context.on('weberror', (fault) => faults.push(fault.error().stack));
    // SDL tries to cancel even a touchcancel, which does no harm.
    const isFault = (message) => message.type() === 'error' && !message.text().includes('cancel a touchcancel');
    context.on('console', (message) => isFault(message) && faults.push(message.text()));
    context.on('request', (request) => request.url().includes(new URL(site.address).origin) || faults.push(request.url()));
    const newPlayer = async () => new Player(await context.newPage(), device.hasTouch);
    try {
      await play({ player: await newPlayer(), newPlayer, site, context });
    } catch (error) {
      for (const page of context.pages()) console.log(await page.locator('body').textContent().catch(() => ''));
      throw error;
    } finally {
      await context.close();
      site.stop();
      assert.deepEqual(faults, []);
    }
  });
}

/** For tests that need the native programs too. */
export function scenarioOnAMachine(name, play, { needsChromium } = {}) {
  test(name, { timeout: 240_000, skip: IS_FIREFOX && needsChromium }, async () => {
    const machine = new Machine();
    const faults = [];
    const newPlayer = async (device) => {
      const context = await browser.newContext({ locale: 'en-GB', ...device });
      context.setDefaultTimeout(40_000);
      context.on('weberror', (fault) => faults.push(fault.error().stack));
      return new Player(await context.newPage(), device.hasTouch);
    };
    try {
      await play(machine, newPlayer);
    } finally {
      await Promise.all(browser.contexts().map((context) => context.close()));
      await machine.stop();
    }
    assert.deepEqual(faults, []);
  });
}

/** Far from each other, so that the computer's reply is never on the next one. */
export async function playTheComputer(player, across, down, point) {
  await player.place(across, down);
  await player.hears(`Black stone on ${point}`);
  await player.page.getByRole('log').locator('p').last().getByText('Your move').waitFor({ state: 'attached' });
}

export async function saveAs(player, name) {
  await player.click('save');
  assert.ok(await player.isFocused('name'), 'a focused field is what brings up the keyboard');
  await player.page.keyboard.insertText(name);
  await player.page.keyboard.press('Enter');
}

export const pickFile = async (player, open, name, text) => {
  // Firefox's driver tells of no download, and of only the first picker.
  if (IS_FIREFOX) {
    await open();
    await player.node('pick').waitFor({ state: 'attached' });
    return player.page.setInputFiles('#picker', { name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  }
  const chosen = player.page.waitForEvent('filechooser');
  await open();
  await (await chosen).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
};

export const downloadOf = async (player, action) => {
  if (IS_FIREFOX) {
    await player.page.evaluate(() => {
      const { createObjectURL } = URL;
      let blob;
      URL.createObjectURL = (given) => createObjectURL((blob = given));
      window.download = new Promise((started) => (HTMLAnchorElement.prototype.click = async function () {
        started({ name: this.download, bytes: [...new Uint8Array(await blob.arrayBuffer())] });
      }));
    });
    await action();
    const { name, bytes } = await player.page.evaluate(() => window.download);
    return { name, bytes: Buffer.from(bytes) };
  }
  const started = player.page.waitForEvent('download');
  await action();
  const download = await started;
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
};
