// The figures of docs/quality.md for the browser. Run it on an idle machine, after `make test` and `make web`.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { DESKTOP, launch, nativeBench, Player, serve, SITE } from './site.js';

const RUNS = 5;
const DEPTH = 16;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const speedIn = (report) => Number(/\(in use\): (\d+)/.exec(report)[1]);

const site = await serve();
const starts = [];
const replies = [];
const speeds = { browser: [], native: [] };
for (let run = 0; run < RUNS; ++run) {
  const browser = await launch();
  const player = new Player(await (await browser.newContext({ locale: 'en-GB', ...DESKTOP })).newPage(), false);
  let since = performance.now();
  await player.open(site.address);
  await player.click('one-player');
  await player.hears('Your move');
  starts.push(performance.now() - since);
  await player.page.evaluate(() => navigator.serviceWorker.ready);
  since = performance.now();
  await player.place(0, 0);
  await player.hears('White stone');
  replies.push(performance.now() - since);
  await player.click('menu');
  const report = await player.bench(DEPTH);
  await browser.close();
  const native = nativeBench(DEPTH);
  speeds.browser.push(speedIn(report));
  speeds.native.push(speedIn(native));
  if (run === 0) console.log(`In the browser:\n${report}\nNative:\n${native}`);
}
site.stop();

const megabytes = (names) => (names.reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, SITE))).length, 0) / 1e6).toFixed(2);
const fetched = [...new Set(site.requests)];
const awaited = fetched.filter((name) => !name.startsWith('languages/') && name !== 'strategy.bin');
console.log(`Gzipped: ${megabytes(awaited)} MB before the first move in English, and ${megabytes(fetched)} MB with the offline copy`);
console.log(`From the address to "Your move": ${median(starts).toFixed(0)} ms`);
console.log(`From the first move to its reply: ${median(replies).toFixed(0)} ms`);
console.log(`Nodes a second: ${median(speeds.browser)} in the browser, ${median(speeds.native)} native`);
