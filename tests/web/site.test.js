import assert from 'node:assert/strict';
import { downloadOf, pickFile, playTheComputer, saveAs, scenario } from './scenario.js';
import { DESKTOP, nativeBench, PHONE } from './site.js';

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

scenario('a pinch and a cancelled touch do nothing', PHONE, async ({ player, site, context }) => {
  await player.open(site.address);
  await player.click('two-players');
  await player.place(0, 0);
  await player.hears('Black stone on h8');
  const devTools = await context.newCDPSession(player.page);
  const touch = (type, ...places) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
  await touch('touchStart', [150, 150]);
  await touch('touchStart', [150, 150], [250, 250]);
  await touch('touchMove', [100, 100], [300, 300]);
  await touch('touchEnd');
  await touch('touchStart', [10, 200]);
  await touch('touchMove', [120, 200]);
  await touch('touchCancel');
  const undo = await player.node('undo').boundingBox();
  await touch('touchStart', [undo.x + undo.width / 2, undo.y + undo.height / 2]);
  await touch('touchCancel');
  await player.place(1, 0);
  await player.hears('White stone on h9');
  assert.equal(await player.page.getByRole('button', { name: /stone on/ }).count(), 2);
});

scenario('each Back goes back one screen, and pushes nothing that the next would skip', DESKTOP, async ({ player, site }) => {
  await player.open(site.address);
  await player.click('study', 'new');
  await player.node('board').waitFor({ state: 'attached' });
  await player.page.evaluate(() => (history.pushState = () => console.error('an entry was pushed')));
  for (const id of ['new', 'two-players']) {
    await player.page.waitForFunction(() => history.state === 'inside');
    await player.page.evaluate(() => history.back());
    await player.node(id).waitFor({ state: 'attached' });
  }
});

scenario('the page has the keys that the game uses, and leaves the rest to the browser', DESKTOP, async ({ player, site }) => {
  await player.open(site.address);
  await player.click('study', 'new');
  const isTaken = (key) =>
    player.page.evaluate((key) => !dispatchEvent(new KeyboardEvent('keydown', { key, ctrlKey: true, cancelable: true })), key);
  await player.node('analyse').waitFor({ state: 'attached' });
  assert.deepEqual([await isTaken('m'), await isTaken('l')], [true, false]);
});

scenario('a screen reader is told which point a hint means', DESKTOP, async ({ player, site }) => {
  await player.open(site.address);
  await player.click('welcome', 'hint');
  await player.hears(/Try [a-o]\d+\./);
});

scenario('Japanese as Windows writes it is read whole, and a file that is no game gets a reason', DESKTOP, async ({ player, site }) => {
  await player.open(site.address);
  await player.click('study');
  await pickFile(player, () => player.click('open'), 'empty.sgf', '');
  await player.hears('empty.sgf cannot be opened');
  await player.click('ok');
  const name = Buffer.from([0x87, 0x40, 0xfb, 0xfc]);
  await pickFile(player, () => player.click('open'), 'a.sgf', Buffer.concat([Buffer.from('(;CA[Shift_JIS]PB['), name, Buffer.from(']PW[Bo];B[hh])')]));
  await player.click('ok');
  await player.sees('①髙 – Bo');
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
  await player.page.locator('[aria-label*="%"]').first().waitFor({ state: 'attached' });
  await player.place(3, 3);
  const saved = await downloadOf(player, () => player.click('save'));
  assert.equal(saved.name, 'club.sgf');
  assert.match(saved.bytes.toString(), /PB\[王\][^]*\[kk\]/);
  await player.pick('more', 'diagram');
  const diagram = await downloadOf(player, () => player.click('download'));
  assert.equal(diagram.bytes.subarray(1, 4).toString(), 'PNG');
});

scenario('the proof of the classic game is there offline, and results outlive the tab', DESKTOP, async ({ player, newPlayer, site, context }) => {
  await player.open(site.address);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await player.click('study', 'solved');
  await player.sees('Proved: Black wins');
  while (!Object.keys(await player.stored()).some((path) => path.startsWith('/storage/positions/'))) await player.page.waitForTimeout(100);
  await player.page.close();
  const again = await newPlayer();
  await again.open(site.address);
  await again.click('study', 'new');
  await again.page.locator('[aria-label*="Proved: Black wins"]').first().waitFor({ state: 'attached' });
});

scenario('a link carries a game, and a damaged one gets a reason', { ...DESKTOP, needsChromium: true, permissions: ['clipboard-read', 'clipboard-write'] },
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
    await friend.page.reload();
    await friend.click('continue');
    await friend.hears('White stone on f9');
    await friend.page.goto(`${site.address}#game=%28junk`);
    await friend.hears('cannot be opened');
    await friend.click('ok');
    await friend.page.evaluate(() => navigator.clipboard.writeText('h8 i9 j10'));
    await friend.pick('more', 'paste');
    await friend.hears('Black stone on f10');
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

scenario('the browser takes it for an app', { ...DESKTOP, needsChromium: true }, async ({ player, site, context }) => {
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
