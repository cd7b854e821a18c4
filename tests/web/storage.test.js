import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { downloadOf, pickFile, playTheComputer, saveAs, scenario } from './scenario.js';
import { DESKTOP } from './site.js';

const sample = (name) => readFile(new URL(`../samples/${name}`, import.meta.url));

async function untilStored(player, pattern) {
  while (!Object.keys(await player.stored()).some((path) => pattern.test(path))) await player.page.waitForTimeout(50);
}

scenario('the files of release 2.0 move to the database, wherever that is cut off', DESKTOP, async ({ player, newPlayer, site }) => {
  const files = {};
  for (const [path, name] of Object.entries({ 'saves/old.sgf': 'game-2.sgf', 'saves/named.txt': 'named-2.txt', 'progress.json': 'progress-2.json' }))
    files[`/storage/${path}`] = await sample(name);
  await player.page.goto(`${site.address}style.css`);
  await player.page.evaluate((items) => items.forEach(([key, value]) => localStorage.setItem(key, value)),
    Object.entries(files).map(([path, bytes]) => [`gomoku-1:${path}`, `1700000000000:${bytes.toString('latin1')}`]));
  const oldItems = () => player.page.evaluate(() => Object.keys(localStorage).length);

  // The tab is killed before the copy is written, then before it is read back, and then after one item has gone.
  for (const [step, left] of [['commit', 3], ['cmp', 3], ['removeItem', 2]]) {
    const doomed = await newPlayer();
    await doomed.page.addInitScript((step) => {
      const owner = { commit: IDBTransaction, cmp: IDBFactory, removeItem: Storage }[step].prototype;
      const real = owner[step];
      owner[step] = function (...values) {
        if (step === 'commit') this.abort();
        if (step === 'removeItem') real.apply(this, values);
        window.isCutOff = true;
        throw new Error('killed');
      };
    }, step);
    await doomed.page.goto(site.address);
    await doomed.page.waitForFunction(() => window.isCutOff);
    await doomed.page.close();
    while ((await oldItems()) > left) await player.page.waitForTimeout(50);
    assert.equal(await oldItems(), left, step);
  }
  await player.open(site.address);
  assert.deepEqual(await player.stored(), Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, bytes.toString()])));
  assert.equal(await oldItems(), 0);
  await player.click('load', 'game.old.sgf');
  await player.node('prompt').or(player.node('status')).first().waitFor({ state: 'attached' });
});

scenario('full storage is told, the game can be downloaded, and all is stored once there is room', DESKTOP,
  async ({ player, site, context }) => {
    // A browser aborts a transaction that passes its quota.
    await context.addInitScript(() => {
      const { commit } = IDBTransaction.prototype;
      IDBTransaction.prototype.commit = function () {
        return window.isFull ? this.abort() : commit.call(this);
      };
    });
    await player.open(site.address);
    await player.page.evaluate(() => (window.isFull = true));
    await player.click('two-players');
    await player.place(0, 0);
    await player.hears('no more room');
    await player.click('ok');
    await saveAs(player, 'kept');
    await player.click('ok', 'save');
    assert.match((await downloadOf(player, () => player.click('download'))).bytes.toString(), /B\[hh\]/);
    const wouldAsk = () => player.page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    assert.ok(await wouldAsk());
    await player.page.evaluate(() => (window.isFull = false));
    await player.place(1, 1);
    await untilStored(player, /kept\.txt$/);
    assert.ok(!(await wouldAsk()));
  });

scenario('a draft stays stored for as long as its save is not', DESKTOP, async ({ player, site, context }) => {
  await context.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (file) {
      return file.path.includes('/saves/') ? this.transaction.abort() : put.call(this, file);
    };
  });
  await player.open(site.address);
  await player.click('study', 'new');
  await player.place(0, 0);
  await untilStored(player, /journal\.json$/);
  await saveAs(player, 'mine');
  await player.hears('no more room');
  await player.click('ok');
  await player.sees(/^Saved$/);
  assert.ok(Object.keys(await player.stored()).some((path) => path.endsWith('journal.json')));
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
  assert.match((await player.stored())['/storage/saves/mine.sgf'], /W\[ii\]/);
});

scenario('a large study has a draft, which is found again by the content of its file', DESKTOP, async ({ player, site }) => {
  const open = async (name) => {
    await player.click('study');
    await pickFile(player, () => player.click('open'), name, `(;GM[4]PB[Ann]PW[Bo];B[hh]${' '.repeat(8 << 20)})`);
    await player.sees('Ann – Bo');
  };
  await player.open(site.address);
  await open('large.sgf');
  await player.place(3, 3);
  await untilStored(player, /journal\.json$/);
  await player.page.reload();
  await open('large (1).sgf');
  await player.sees('Your unsaved edits are back.');
  await player.place(4, 4);
  await player.hears('stone on l12');
  assert.equal(Object.keys(await player.stored()).filter((path) => path.endsWith('original')).length, 1);
});

scenario('a desktop\'s backup is restored, shows in a second tab, and comes back equal', DESKTOP, async ({ player, newPlayer, site }) => {
  const made = await sample('1.gomoku-backup');
  const other = await newPlayer();
  await other.open(site.address);
  await other.click('progress');
  await other.sees(/^0 puzzles solved/);
  await player.open(site.address);
  await player.page.bringToFront();
  const choose = (id) => player.node(id).dispatchEvent('click');
  for (const added of [3, 0]) {
    await choose('settings');
    await pickFile(player, () => choose('restore'), 'a.gomoku-backup', made);
    await player.hears(`added: ${added}.`);
    await player.click('ok');
  }
  await other.sees(/^[1-9]\d* puzzles? solved/);
  await choose('settings');
  await choose('backup');
  const again = await downloadOf(player, () => player.click('download'));
  const partsOf = (backup) => {
    const [, heading, ...files] = gunzipSync(backup).toString().split('\n');
    const { settings, progress, ...lists } = JSON.parse(heading);
    return { settings: JSON.parse(settings), progress: JSON.parse(progress), lists, files };
  };
  const [before, after] = [partsOf(made), partsOf(again.bytes)];
  // The progress comes back in today's version, and the settings with those that are new.
  assert.deepEqual(after, {
    ...before,
    progress: { ...before.progress, version: 3 },
    settings: { ...after.settings, ...before.settings },
  });
});

scenario('forbidden storage is told, and the game goes on', DESKTOP, async ({ player, site, context }) => {
  await context.addInitScript(() =>
    Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('denied', 'SecurityError'); } }));
  await player.open(site.address);
  await player.hears('store nothing');
  await player.click('ok', 'one-player');
  await playTheComputer(player, 0, 0, 'h8');
});

async function shareBetweenTwoTabs({ player, newPlayer, site }) {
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
  await other.page.reload();
  await other.click('drafts');
  await player.click('drafts', 'draft.1');
  await player.hears('Black stone on h8');
  await other.page.waitForTimeout(500); // For the word of the claim to arrive.
  await other.click('draft.1');
  await other.hears('open in another window');
}

scenario('two tabs see each other\'s saves, and never edit one draft', DESKTOP, shareBetweenTwoTabs);

scenario('so too with no locks, as over plain HTTP', DESKTOP, async (parts) => {
  await parts.context.addInitScript(() => delete Navigator.prototype.locks);
  await shareBetweenTwoTabs(parts);
});
