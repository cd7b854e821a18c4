import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, before, test } from 'node:test';
import { DESKTOP, launch, nativeBench, PHONE, Player, serve } from './site.js';

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Also fails on any error in a page, and on any request for another site. */
function scenario(name, device, play) {
  test(name, { timeout: 240_000 }, async () => {
    const site = await serve();
    const context = await browser.newContext({ locale: 'en-GB', ...device });
    context.setDefaultTimeout(40_000);
    const faults = [];
    context.on('weberror', (fault) => faults.push(fault.error().stack));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('request', (request) => request.url().includes(new URL(site.address).origin) || faults.push(request.url()));
    const newPlayer = async () => new Player(await context.newPage(), device.hasTouch);
    try {
      await play({ player: await newPlayer(), newPlayer, site, context });
    } finally {
      await context.close();
      site.stop();
      assert.deepEqual(faults, []);
    }
  });
}

/** Far from each other, so that the computer's reply is never on the next one. */
async function playTheComputer(player, across, down, point) {
  await player.place(across, down);
  await player.hears(`Black stone on ${point}`);
  await player.page.getByRole('log').locator('p').last().getByText('Your move').waitFor({ state: 'attached' });
}

async function saveAs(player, name) {
  await player.click('save');
  assert.ok(await player.isFocused('name'), 'a focused field is what brings up the keyboard');
  await player.page.keyboard.insertText(name);
  await player.page.keyboard.press('Enter');
}

const pickFile = async (player, open, name, text) => {
  const chosen = player.page.waitForEvent('filechooser');
  await open();
  await (await chosen).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
};

const downloadOf = async (player, action) => {
  const started = player.page.waitForEvent('download');
  await action();
  const download = await started;
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
};

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  scenario(`${name}: play, save, reload, load, review, and play offline`, device, async ({ player, newPlayer, site, context }) => {
    await player.open(site.address);
    await player.click('one-player');
    await playTheComputer(player, -4, -4, 'd4');
    await playTheComputer(player, 4, 4, 'l12');
    await saveAs(player, '决赛 final');
    await player.hears('Saved as 决赛 final.txt');
    const backup = await downloadOf(player, () => player.click('save', 'download'));
    assert.equal(backup.name, '决赛 final.sgf');

    await player.page.reload();
    await player.click('load', 'game.决赛 final.txt');
    await player.sees(/^4\. /);
    await player.pick('more', 'review-now');
    await player.click('full-review');
    await player.sees(/% accuracy/);

    await player.page.evaluate(() => navigator.serviceWorker.ready);
    await player.page.close();
    site.stop();
    await context.setOffline(true);
    const offline = await newPlayer();
    await offline.open(`${site.address}index.html`);
    await offline.node('continue').waitFor({ state: 'attached' });
    await offline.click('one-player');
    await playTheComputer(offline, 0, 0, 'h8');
  });
}

scenario('a phone has a sharp canvas, can be turned, and goes back by its own button', PHONE, async ({ player, site }) => {
  await player.open(site.address);
  await player.click('two-players');
  const { page } = player;
  for (const [width, height] of [[390, 664], [750, 342]]) {
    await page.setViewportSize({ width, height });
    await page.waitForFunction(([x, y]) => window.canvas.width === 3 * x && window.canvas.height === 3 * y, [width, height]);
  }
  await player.place(2, 0);
  await player.hears('Black stone on h10');
  await page.goBack();
  await player.node('continue').waitFor({ state: 'attached' });
});

scenario('settings and progress outlive the tab, and the language follows the browser', { ...DESKTOP, locale: 'zh-TW' },
  async ({ player, newPlayer, site }) => {
    await player.open(site.address);
    assert.equal(await player.page.getAttribute('html', 'lang'), 'zh-TW');
    await player.page.evaluate(async () => {
      const { moreFonts } = await (await fetch('files.json')).json();
      for (const font of moreFonts) while (!(await caches.match(font))) await new Promise((again) => setTimeout(again, 100));
    });
    await player.click('settings');
    await player.pick('language', 'language.en');
    await player.click('back', 'one-player');
    await player.pick('more', 'resign');
    await player.click('confirm-resign');
    await player.hears('You lost');
    await player.click('menu', 'welcome');
    await player.sees('Finish your five.');
    await player.page.close();
    const again = await newPlayer();
    await again.open(site.address);
    assert.equal(await again.node('two-players').getAttribute('aria-label'), '2 players');
    assert.equal(await again.node('welcome').count(), 0);
  });

scenario('files come in through the picker and go out as downloads', DESKTOP, async ({ player, site }) => {
  await player.open(site.address);
  await player.click('study');
  const inGbk = Buffer.concat([Buffer.from('(;GM[4]CA[GBK]PB['), Buffer.from([0xcd, 0xf5]), Buffer.from(']PW[Jonas];B[hh](;W[ii])(;W[hi]))')]);
  await pickFile(player, () => player.click('open'), 'club.sgf', inGbk);
  await player.click('ok'); // The note on its encoding.
  await player.sees('王 – Jonas');
  await player.click('analyse');
  await player.page.locator('[aria-description*="%"]').first().waitFor({ state: 'attached' });
  await player.place(3, 3);
  const saved = await downloadOf(player, () => player.click('save'));
  assert.equal(saved.name, 'club.sgf');
  assert.match(saved.bytes.toString(), /PB\[王\][^]*\[kk\]/);
  await player.pick('more', 'diagram');
  const diagram = await downloadOf(player, () => player.click('download'));
  assert.equal(diagram.bytes.subarray(1, 4).toString(), 'PNG');
});

scenario('a link carries a game, and a damaged one gets a reason', { ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] },
  async ({ player, newPlayer, site }) => {
    await player.open(site.address);
    await player.click('two-players');
    await player.place(0, 0);
    await player.place(1, -2);
    await player.page.keyboard.press('Home');
    await player.pick('more', 'link');
    await player.hears('The link is copied.');
    const link = await player.page.evaluate(() => navigator.clipboard.readText());
    const friend = await newPlayer();
    await friend.open(link);
    await friend.hears('White stone on f9');
    assert.equal(friend.page.url(), site.address);
    await friend.page.goto(`${site.address}#game=%28junk`);
    await friend.hears('cannot be opened');
    await friend.click('ok');
    await friend.page.evaluate(() => navigator.clipboard.writeText('h8 i9 j10'));
    await friend.pick('more', 'paste');
    await friend.hears('Black stone on f10');
  });

scenario('full storage is told, and the game can still be downloaded', DESKTOP, async ({ player, site }) => {
  await player.open(site.address);
  await player.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; ++key) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.click('two-players');
  await player.place(0, 0);
  await player.hears('no more room');
  await player.click('ok');
  await saveAs(player, 'kept');
  await player.hears('Not saved');
  assert.match((await downloadOf(player, () => player.click('download'))).bytes.toString(), /B\[hh\]/);
});

scenario('a download is only a copy of a study that is saved in the browser', DESKTOP, async ({ player, site }) => {
  await player.open(site.address);
  await player.click('study', 'new');
  await player.place(0, 0);
  await saveAs(player, 'mine');
  await player.sees(/^Saved$/);
  await player.place(1, 1);
  await player.pick('more', 'save-as');
  assert.match((await downloadOf(player, () => player.click('download'))).bytes.toString(), /W\[ii\]/);
  await player.sees('Unsaved changes');
  await player.click('save');
  await player.sees(/^Saved$/);
  assert.match(await player.page.evaluate(() => localStorage['gomoku-1:/storage/saves/mine.sgf']), /W\[ii\]/);
});

scenario('a study too large for a draft is not closed without a question', DESKTOP, async ({ player, site }) => {
  await player.open(site.address);
  await player.click('study');
  await pickFile(player, () => player.click('open'), 'large.sgf', `(;GM[4]PB[Ann]PW[Bo];B[hh]${' '.repeat(2 << 20)})`);
  await player.sees('Ann – Bo');
  await player.place(3, 3);
  await player.hears('limit of 1 MB');
  const asked = player.page.waitForEvent('dialog');
  await player.page.close({ runBeforeUnload: true });
  assert.equal((await asked).type(), 'beforeunload');
  await (await asked).dismiss();
});

scenario('forbidden storage is told, and the game goes on', DESKTOP, async ({ player, site, context }) => {
  await context.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('denied', 'SecurityError'); } }));
  await player.open(site.address);
  await player.hears('store nothing');
  await player.click('ok', 'one-player');
  await playTheComputer(player, 0, 0, 'h8');
});

scenario('two tabs see each other\'s saves, and never edit one draft', DESKTOP, async ({ player, newPlayer, site }) => {
  await player.open(site.address);
  await player.click('study', 'new');
  await player.place(0, 0);
  await player.sees('Unsaved changes');
  const other = await newPlayer();
  await other.open(site.address);
  assert.equal(await other.node('drafts').count(), 0);
  await other.click('two-players');
  await other.place(1, 1);
  await saveAs(other, 'theirs');
  await player.page.bringToFront();
  await player.click('back', 'later', 'back', 'load');
  await player.node('game.theirs.txt').waitFor({ state: 'attached' });
  await player.page.reload();
  await player.click('drafts', 'draft.1');
  await player.hears('Black stone on h8');
});

scenario('a screen reader can press what is out of sight', { ...PHONE, viewport: { width: 750, height: 342 } }, async ({ player, site }) => {
  await player.open(site.address);
  await player.page.getByRole('button', { name: 'Settings' }).dispatchEvent('click');
  const sound = player.page.getByRole('switch', { name: 'Sound' });
  await sound.dispatchEvent('click');
  assert.equal(await sound.getAttribute('aria-checked'), 'false');
});

scenario('a screen reader can read the board and play on it', PHONE, async ({ player, site }) => {
  await player.open(site.address);
  await player.click('two-players');
  const point = (name) => player.page.getByRole('button', { name, exact: true });
  await point('f9').dispatchEvent('click');
  await player.hears('Black stone on f9');
  const box = await point('h8').boundingBox();
  for (let tap = 0; tap < 2; ++tap) await player.point(box.x + box.width / 2, box.y + box.height / 2);
  await point('White stone on h8').waitFor({ state: 'attached' });
});

scenario('the browser takes it for an app', DESKTOP, async ({ player, site, context }) => {
  await player.open(site.address);
  const devTools = await context.newCDPSession(player.page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);
  assert.equal(JSON.parse((await devTools.send('Page.getAppManifest')).data).display, 'standalone');
});

scenario('the engine uses vectors, and searches the same nodes as on a desktop', DESKTOP, async ({ player, site }) => {
  await player.open(site.address);
  const report = await player.bench(8);
  assert.match(report, /WASM \(in use\)/);
  assert.equal(/nodes: \d+/.exec(report)[0], /nodes: \d+/.exec(nativeBench(8))[0]);
});
