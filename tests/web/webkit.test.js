// Playwright cannot drive the system's WebKit, so this short run goes by WebDriver. It needs a display.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { test } from 'node:test';
import { Builder, By, Key, until } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { onPath, serve } from './site.js';

const PATIENCE = 60_000;

async function play(driver, address) {
  const find = (locator) => driver.wait(until.elementLocated(locator), PATIENCE);
  const node = (id) => find(By.css(`[data-id="${id}"]`));
  const hears = (text) => find(By.xpath(`//*[@role="log"]/p[contains(., "${text}")]`));
  const click = async (id, across = 0, down = 0) => {
    const { x, y, width, height } = await driver.executeScript('return arguments[0].getBoundingClientRect().toJSON()', await node(id));
    const place = { x: Math.round(x + width * (0.5 + across / 15.8)), y: Math.round(y + height * (0.5 + down / 15.8)) };
    await driver.actions().move({ ...place, duration: 0 }).click().perform();
  };
  await driver.get(address);
  await click('one-player');
  await click('board', -4, -4);
  await hears('White stone on');
  await click('save');
  await (await node('name')).sendKeys('final', Key.ENTER);
  await hears('Saved as final.txt');
  await driver.wait(() => driver.executeAsyncScript(`import('./database.js').then(({ Database }) => Database.open())
    .then((database) => database.read('/storage/saves/final.txt')).then(({ length }) => arguments[0](length))`), PATIENCE);
  await driver.navigate().refresh();
  await click('continue');
  await hears('Your move');
  await click('board', 4, 4);
  await hears('Black stone on l12');
  await click('menu');
  await click('load');
  assert.ok(await node('game.final.txt'));
}

test('WebKit: play, save, reload and continue', { timeout: 240_000 }, async () => {
  const site = await serve();
  const url = new URL(`http://127.0.0.1:${await findFreePort('127.0.0.1')}`);
  const server = spawn(onPath('WebKitWebDriver'), [`--port=${url.port}`, `--host=${url.hostname}`], { stdio: 'ignore' });
  let driver;
  try {
    await waitForServer(url.href, PATIENCE);
    driver = await new Builder().usingServer(url.href).withCapabilities({ browserName: 'MiniBrowser' }).build();
    await play(driver, site.address);
  } finally {
    await driver?.quit();
    server.kill();
    site.stop();
  }
});
