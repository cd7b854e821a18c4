// Keeps the program's folder /storage in the database, and in step with other tabs.
import { Database } from './database.js';
import { putFile } from './files.js';

/** @typedef {import('./database.js').StoredFile} StoredFile */
/** @typedef {import('./gomoku.js').FileSystem} FileSystem */

const STORAGE = '/storage/';

const isSave = (/** @type {string} */ path) => path.startsWith(`${STORAGE}saves/`);
const canBeMadeAgain = (/** @type {string} */ path) => /^\/storage\/(positions|databases)\//.test(path);
const draftOf = (/** @type {string} */ path) => /^\/storage\/drafts\/[^/]+\//.exec(path)?.[0];

export class Storage {
  /** Until the browser has promised to keep the files. */
  mayBeCleared = false;
  #database;
  #files;
  #channel = new BroadcastChannel('gomoku');
  /** @type {Set<string>} The paths that have changed since the last write began. */
  #changed = new Set();
  /** @type {string[][]} The writes that have failed. Each is all or nothing. */
  #failed = [];
  /** @type {Promise<unknown>} Until all writes so far have ended. */
  #written = Promise.resolve();
  #draftsUnderWay = 0;
  /** @type {string[]} What other tabs have changed while this one was starting. */
  #missed = [];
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
    this.#channel.onmessage = ({ data }) => this.#missed.push(...data);
  }

  get hasUnkeptFiles() {
    return this.#failed.length > 0 || this.#draftsUnderWay > 0;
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
    const follow = async (/** @type {string[]} */ paths) => {
      const revisions = paths.map((path) => this.#revisions.get(path));
      const stored = await Promise.all(paths.map((path) => this.#database.read(path)));
      paths.forEach((path, index) => {
        if (this.#failed.flat().includes(path) || this.#revisions.get(path) !== revisions[index]) return; // Ours is later.
        if (fs.analyzePath(path).exists) unlink(path);
        stored[index].forEach(put);
      });
      listener.onChange();
    };
    this.#channel.onmessage = ({ data }) => follow(data);
    follow(this.#missed);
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
    const changed = [...this.#changed];
    this.#changed.clear();
    const wasFull = this.#failed.length > 0;
    // These are written apart, and no failure of theirs is told.
    const paths = changed.filter((path) => !canBeMadeAgain(path));
    this.#store(fs, changed.filter(canBeMadeAgain));
    if (paths.length === 0) return;
    const games = paths.filter((path) => !draftOf(path));
    const writes = [this.#tryToWrite(fs, games)];
    for (const folder of new Set(paths.map(draftOf))) {
      if (folder) writes.push(this.#writeDraft(fs, paths.filter((path) => draftOf(path) === folder), Promise.all([this.#written, writes[0]])));
    }
    this.#written = Promise.all([this.#written, ...writes]).then(() => undefined);
    if ((await Promise.all(writes)).includes(false)) {
      if (games.some(isSave) || !wasFull) listener.onFull();
      return;
    }
    // There may be room again. A draft may be waiting for its save.
    const again = this.#failed.slice().sort((one, other) => Number(Boolean(draftOf(one[0]))) - Number(Boolean(draftOf(other[0]))));
    for (const batch of again) await (draftOf(batch[0]) ? this.#writeDraft(fs, batch, this.#written) : this.#tryToWrite(fs, batch));
    // Some browsers ask the player, so not before there is something to lose.
    if (this.#hasAskedToKeep || paths.every((path) => path.endsWith('settings.json'))) return;
    this.#hasAskedToKeep = true;
    this.#learn(navigator.storage?.persist(), listener);
  }

  /**
   * A journal is never stored without its original, and never removed before the study's save is stored.
   * @param {FileSystem} fs
   * @param {string[]} paths Of one draft.
   * @param {Promise<unknown>} earlier
   */
  async #writeDraft(fs, paths, earlier) {
    ++this.#draftsUnderWay;
    await earlier;
    const failed = this.#failed.flat();
    const whole = [...new Set([...paths, ...failed.filter((path) => draftOf(path) === draftOf(paths[0]))])];
    const mustWait = failed.some(isSave) && whole.some((path) => !fs.analyzePath(path).exists);
    const isWritten = mustWait ? this.#settle(whole, false) : await this.#tryToWrite(fs, whole);
    --this.#draftsUnderWay;
    return isWritten;
  }

  /**
   * @param {FileSystem} fs
   * @param {string[]} paths
   */
  async #tryToWrite(fs, paths) {
    return paths.length === 0 || this.#settle(paths, await this.#store(fs, paths));
  }

  /**
   * @param {FileSystem} fs
   * @param {string[]} paths
   */
  async #store(fs, paths) {
    if (paths.length === 0) return true;
    const exists = (/** @type {string} */ path) => fs.analyzePath(path).exists;
    const files = paths.filter(exists).map((path) => ({ path, time: fs.stat(path).mtime.getTime(), bytes: fs.readFile(path) }));
    const isWritten = await this.#database.write(files, paths.filter((path) => !exists(path))).then(() => true, () => false);
    if (isWritten) this.#channel.postMessage(paths);
    return isWritten;
  }

  /**
   * @param {string[]} paths
   * @param {boolean} isWritten
   */
  #settle(paths, isWritten) {
    // Failures that share a file become one, so that no removal is parted from the file that takes its place.
    const touched = this.#failed.filter((batch) => batch.some((path) => paths.includes(path)));
    const rest = touched.flat().filter((path) => !paths.includes(path));
    const left = isWritten ? rest : [...rest, ...paths];
    this.#failed = this.#failed.filter((batch) => !touched.includes(batch));
    if (left.length > 0) this.#failed.push(left);
    return isWritten;
  }
}
