// Keeps the program's folder /storage in the database, and in step with other tabs.
import { Database } from './database.js';
import { putFile } from './files.js';

/** @typedef {import('./database.js').StoredFile} StoredFile */
/** @typedef {import('./gomoku.js').FileSystem} FileSystem */

const STORAGE = '/storage/';

export class Storage {
  /** Until the browser has promised to keep the files. */
  mayBeCleared = false;
  #database;
  #files;
  #channel = new BroadcastChannel('gomoku');
  /** @type {Set<string>} The paths that have changed since the last write began. */
  #changed = new Set();
  /** @type {Set<string>} Those that could not be written. */
  #unkept = new Set();
  /** @type {Map<string, number>} How often this tab has changed each. */
  #revisions = new Map();
  #hasAskedToKeep = false;

  /** Undefined if the browser allows none. */
  static async open() {
    try {
      const database = await Database.open();
      const storage = new Storage(database);
      const unmoved = await database.takeOverOldFiles();
      storage.#files = [...(await database.read()), ...unmoved];
      return storage;
    } catch (error) {
      console.warn(error);
      return undefined;
    }
  }

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
    this.#files = /** @type {StoredFile[]} */ ([]);
  }

  get hasUnkeptFiles() {
    return this.#unkept.size > 0;
  }

  /**
   * The program writes a file under another name and then renames it, so a rename is what counts.
   * @param {FileSystem} fs
   * @param {{onFull(): void, onChange(): void}} listener
   */
  connect(fs, listener) {
    const { rename, unlink } = fs;
    const put = (/** @type {StoredFile} */ { path, time, bytes }) => {
      putFile(fs, path, bytes);
      fs.utime(path, time, time);
    };
    this.#files.splice(0).forEach(put);
    const note = (/** @type {string} */ path) => {
      if (!path.startsWith(STORAGE) || path.endsWith('.part')) return;
      // All that one frame changes is written together.
      if (this.#changed.size === 0) queueMicrotask(() => this.#write(fs, listener));
      this.#changed.add(path);
      this.#revisions.set(path, (this.#revisions.get(path) ?? 0) + 1);
    };
    fs.rename = (from, to) => {
      rename(from, to);
      [from, to].forEach(note);
    };
    fs.unlink = (path) => {
      unlink(path);
      note(path);
    };
    this.#channel.onmessage = async (/** @type {MessageEvent<string[]>} */ { data: paths }) => {
      const revisions = paths.map((path) => this.#revisions.get(path));
      const stored = await Promise.all(paths.map((path) => this.#database.read(path)));
      paths.forEach((path, index) => {
        if (this.#unkept.has(path) || this.#revisions.get(path) !== revisions[index]) return; // Ours is later.
        if (fs.analyzePath(path).exists) unlink(path);
        stored[index].forEach(put);
      });
      listener.onChange();
    };
    this.#learn(navigator.storage?.persisted(), listener);
  }

  /**
   * @param {Promise<boolean> | undefined} isKept There is no asking on a page that came by plain HTTP.
   * @param {{onChange(): void}} listener
   */
  async #learn(isKept, listener) {
    this.mayBeCleared = !(await isKept?.catch(() => false));
    listener.onChange();
  }

  /**
   * @param {FileSystem} fs
   * @param {{onFull(): void, onChange(): void}} listener
   */
  async #write(fs, listener) {
    const paths = [...this.#changed];
    this.#changed.clear();
    const isSave = paths.some((path) => path.startsWith(`${STORAGE}saves/`));
    const wasFull = this.hasUnkeptFiles;
    if (!(await this.#tryToWrite(fs, paths))) {
      if (isSave || !wasFull) listener.onFull();
      return;
    }
    // There may be room again.
    if (this.hasUnkeptFiles) await this.#tryToWrite(fs, [...this.#unkept]);
    // Some browsers ask the player, so not before there is something to lose.
    if (this.#hasAskedToKeep || paths.every((path) => path.endsWith('settings.json'))) return;
    this.#hasAskedToKeep = true;
    this.#learn(navigator.storage?.persist(), listener);
  }

  /**
   * @param {FileSystem} fs
   * @param {string[]} paths
   */
  async #tryToWrite(fs, paths) {
    const exists = (/** @type {string} */ path) => fs.analyzePath(path).exists;
    const files = paths.filter(exists).map((path) => ({ path, time: fs.stat(path).mtime.getTime(), bytes: fs.readFile(path) }));
    try {
      await this.#database.write(files, paths.filter((path) => !exists(path)));
    } catch {
      for (const path of paths) this.#unkept.add(path);
      return false;
    }
    for (const path of paths) this.#unkept.delete(path);
    this.#channel.postMessage(paths);
    return true;
  }
}
