// The page against a real window, through the real server, and through nginx as docs/server.md has it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Desktop, freePort, until } from './machine.js';
import { scenarioOnAMachine as scenario } from './scenario.js';
import { DESKTOP, PHONE } from './site.js';

const SWAP2 = { opening: 'swap2', minutes: 10, increment_seconds: 5 };

scenario('a window and a phone play Swap2 with clocks to the end, through a reload', async (machine, newPlayer) => {
  const { port } = await machine.serve('rooms');
  const mei = await Desktop.start(machine, 'mei', { name: 'Mei', server: `127.0.0.1:${port}`, uses_server: true, terms: SWAP2 });
  await mei.click('friend', 'invite');
  const phone = await newPlayer(PHONE);
  await phone.open(await until(() => mei.link()));
  await phone.click('name');
  await phone.page.keyboard.insertText('小明');
  await phone.click('join');
  await mei.waitFor('prompt');

  const meiPlays = async (across, down, point) => {
    await mei.place(across, down);
    await phone.hears(`stone on ${point}`);
  };
  await meiPlays(0, 0, 'h8');
  await meiPlays(-4, -4, 'd4');
  await meiPlays(1, 0, 'h9');
  await phone.click('choose.black');
  await until(() => mei.record().includes('PB[小明]'));
  await meiPlays(-2, -4, 'd6');
  await phone.page.reload();
  await phone.hears('Your move');
  for (const across of [2, 3, 4]) {
    await phone.place(across, 0);
    await until(() => mei.record().includes(`B[${'hijkl'[across]}h]`));
    if (across < 4) await meiPlays(2 * across - 4, -4, `d${4 + 2 * across}`);
  }
  await phone.hears('You win!');
  await mei.waitFor('review');
  await phone.click('review');
  await phone.node('full-review').waitFor({ state: 'attached' });
  const kept = Object.keys(await phone.stored()).filter((path) => path.includes('/recent/'));
  assert.equal(kept.length, 1);
});

scenario('one page invites another by its code', async (machine, newPlayer) => {
  const { port } = await machine.serve('rooms');
  const [host, guest] = [await newPlayer(DESKTOP), await newPlayer(DESKTOP)];
  for (const player of [host, guest]) await player.open(`http://127.0.0.1:${port}/`);
  await host.click('friend', 'invite');
  await guest.click('friend', 'way.join', 'code');
  await guest.page.keyboard.insertText((await host.node('room-code').textContent()).trim());
  await guest.click('join');
  await host.hears('Your move');
  await host.place(0, 0);
  await guest.hears('Black stone on h8');
});

function startNginx(machine, port, servers) {
  const file = (name) => `${machine.folder}/${name}`;
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=localhost', '-addext',
    'subjectAltName=DNS:localhost', '-keyout', file('key'), '-out', file('pem')], { stdio: 'ignore' });
  const site = readFileSync(new URL('../../packaging/server/nginx.conf', import.meta.url), 'utf8')
    .replace(':8555', `:${servers[0].port}`).replace(':8556', `:${servers[1].port}`).replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(/\/etc\/ssl\/\S+\.(pem|key)/g, (_, kind) => file(kind));
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${file(kind)};`);
  writeFileSync(file('nginx.conf'), `daemon off; master_process off; pid ${file('pid')}; events {}
    http { access_log off; ${folders.join(' ')} ${site} }`);
  machine.start('/usr/sbin/nginx', ['-e', file('log'), '-c', file('nginx.conf')]);
  return until(() => readdirSync(machine.folder).includes('pid'));
}

scenario('nginx serves every page while one of the two servers is down', async (machine, newPlayer) => {
  const servers = [await machine.serve('one', '--behind-proxy'), { port: await freePort() }];
  const port = await freePort();
  await startNginx(machine, port, servers);
  const { page } = await newPlayer({ ...DESKTOP, ignoreHTTPSErrors: true });
  for (let round = 0; round < 4; ++round) assert.equal((await page.request.get(`https://127.0.0.1:${port}/`)).status(), 200);
});

scenario('windows play by wss through nginx and two servers, if they trust its certificate', async (machine) => {
  const servers = [await machine.serve('one', '--behind-proxy'), await machine.serve('two', '--behind-proxy')];
  const port = await freePort();
  await startNginx(machine, port, servers);
  const trusting = { SSL_CERT_FILE: `${machine.folder}/pem` };
  const at = (host) => ({ server: `wss://${host}:${port}`, uses_server: true });
  const stored = (name) => readFileSync(`${machine.folder}/${name}/rooms.sqlite-wal`, 'latin1');

  for (const [name, host, environment] of [['wary', 'localhost', {}], ['misled', '127.0.0.1', trusting]]) {
    const refuser = await Desktop.start(machine, name, at(host), environment);
    await refuser.click('friend', 'invite');
    await until(() => refuser.label('status').includes('certificate that cannot be trusted'));
    await refuser.stop();
  }

  const mei = await Desktop.start(machine, 'mei', at('localhost'), trusting);
  const jonas = await Desktop.start(machine, 'jonas', {}, trusting);
  const used = new Set();
  for (let round = 0; used.size < 2; ++round) {
    assert.ok(round < 25, 'every room went to one server');
    await mei.click('friend', 'invite');
    await mei.waitFor('room-link');
    const link = mei.label('room-link');
    const holders = ['one', 'two'].filter((name) => stored(name).includes(link.slice(-6)));
    assert.equal(holders.length, 1);
    if (used.has(holders[0])) {
      await mei.press('Escape', 'Escape');
      continue;
    }
    used.add(holders[0]);
    await jonas.click('friend', 'way.join', 'code');
    await jonas.type(link);
    await jonas.click('join');
    await mei.waitFor('prompt');
    await mei.place(0, 0);
    await until(() => jonas.label('status') === 'Your move');
    for (const player of [mei, jonas]) await player.click('menu');
  }
});
