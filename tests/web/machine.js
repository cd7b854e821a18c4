// The native programs on loopback, for the tests that play against them.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { SITE } from './site.js';

const program = (name) => fileURLToPath(new URL(`../../build/${name}`, import.meta.url));
const firstWords = async (child) => String((await once(child.stdout, 'data'))[0]).trim();

/** The first thing that `look` gives, other than nothing or an error. */
export async function until(look) {
  for (let round = 0; round < 800; ++round) {
    const found = await Promise.resolve().then(look).catch(() => undefined);
    if (found) return found;
    await sleep(50);
  }
  throw new Error(`waited in vain for ${look}`);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

async function end(child, signal) {
  if (child.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, 'exit');
}

export class Machine {
  folder = mkdtempSync(`${tmpdir()}/gomoku-`);
  #children = [];

  start(file, words, env = process.env) {
    this.#children.unshift(spawn(file, words, { env, stdio: ['ignore', 'pipe', 'ignore'] }));
    return this.#children[0];
  }

  async serve(name, ...flags) {
    const words = ['--data', `${this.folder}/${name}`, '--port', '0', '--site', fileURLToPath(SITE), ...flags];
    return { port: (await firstWords(this.start(program('gomoku-server'), words))).split(' ').at(-1) };
  }

  async stop() {
    // Xvfb must be let remove its lock.
    for (const child of this.#children) await end(child, child.spawnfile === 'Xvfb' ? 'SIGTERM' : 'SIGKILL');
    rmSync(this.folder, { recursive: true });
  }
}

/** The real window on a display of its own. It lists its nodes in GOMOKU_BOXES_FILE. */
export class Desktop {
  static async start(machine, name, friends, environment = {}) {
    const desktop = new Desktop();
    const home = `${machine.folder}/${name}`;
    desktop.data = `${home}/.local/share/gomoku`;
    mkdirSync(desktop.data, { recursive: true });
    writeFileSync(`${desktop.data}/friends.json`, JSON.stringify({ version: 1, ...friends }));
    const display = await firstWords(machine.start('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', '1280x900x24']));
    desktop.env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${display}`, SDL_AUDIODRIVER: 'dummy',
      GOMOKU_BOXES_FILE: `${home}/boxes`, ...environment };
    desktop.child = machine.start(program('gomoku'), [], desktop.env);
    await desktop.waitFor('friend');
    await until(() => desktop.#xdotool('search', '--onlyvisible', '--name', 'Gomoku', 'windowmove', 0, 0, 'windowfocus', 'sleep', 0.3));
    return desktop;
  }

  #xdotool(...words) {
    return execFileSync('xdotool', words.map(String), { env: this.env });
  }

  #line(id) {
    const lines = readFileSync(this.env.GOMOKU_BOXES_FILE, 'utf8').split('\n').map((line) => line.split('\t'));
    return lines.find(([name]) => name === id);
  }

  async waitFor(id) {
    return (await until(() => this.#line(id))).slice(1, 5).map(Number);
  }

  label(id) {
    return this.#line(id)[5];
  }

  async #clickIn(id, across, down) {
    const [x, y, width, height] = await this.waitFor(id);
    this.#xdotool('mousemove', Math.round(x + width * across), Math.round(y + height * down), 'sleep', 0.1, 'click', 1, 'sleep', 0.2);
  }

  async click(...ids) {
    for (const id of ids) await this.#clickIn(id, 0.5, 0.5);
  }

  place(across, down) {
    return this.#clickIn('board', 0.5 + across / 16, 0.5 + down / 16);
  }

  type(text) {
    this.#xdotool('type', text);
  }

  press(...keys) {
    this.#xdotool('key', '--delay', 200, ...keys);
  }

  /** The item may lie below the end of the menu. */
  async pick(menu, id) {
    await this.click(menu);
    this.#xdotool('key', 'End', 'sleep', 0.2);
    await this.click(id);
  }

  clipboard() {
    return execFileSync('xclip', ['-selection', 'clipboard', '-o'], { env: this.env }).toString();
  }

  copy(machine, text) {
    writeFileSync(`${this.env.HOME}/copied`, text);
    machine.start('xclip', ['-selection', 'clipboard', '-quiet', `${this.env.HOME}/copied`], this.env);
  }

  link() {
    return this.label('room-link');
  }

  record() {
    const name = readdirSync(`${this.data}/recent`).find((each) => each.endsWith('.sgf'));
    return readFileSync(`${this.data}/recent/${name}`, 'utf8');
  }

  stop() {
    return end(this.child, 'SIGKILL');
  }
}
