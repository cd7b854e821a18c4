// The player's files in IndexedDB, and their move there from the localStorage of release 2.0.

/** @typedef {{path: string, time: number, bytes: Uint8Array}} StoredFile */

const FILES = 'files';
/** Each old item is a file: this and its path, then its time, a colon and a character for each byte. */
const OLD_PREFIX = 'gomoku-1:';

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open('gomoku', 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES, { keyPath: 'path' });
  const connection = await answerTo(request);
  connection.onversionchange = () => connection.close();
  return connection;
}

export class Database {
  #connection;

  /** Rejects if the browser allows no storage, or if a newer version has stored the files. */
  static async open() {
    return new Database(await connect());
  }

  /** @param {IDBDatabase} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /**
   * @param {string} [path] Otherwise all of them.
   * @returns {Promise<StoredFile[]>}
   */
  read(path) {
    return answerTo(this.#connection.transaction(FILES).objectStore(FILES).getAll(path));
  }

  /**
   * All of it or nothing. It is under way when this returns.
   * @param {StoredFile[]} files
   * @param {string[]} removed
   */
  async write(files, removed = []) {
    try {
      await this.#commit(files, removed);
    } catch (error) {
      // Safari drops the connection of a page that has been in the background.
      if (!(error instanceof DOMException && ['InvalidStateError', 'UnknownError'].includes(error.name))) throw error;
      this.#connection = await connect();
      await this.#commit(files, removed);
    }
    for (const path of removed) if (oldKeys().includes(OLD_PREFIX + path)) localStorage.removeItem(OLD_PREFIX + path);
  }

  /**
   * @param {StoredFile[]} files
   * @param {string[]} removed
   * @returns {Promise<unknown>}
   */
  #commit(files, removed) {
    return new Promise((resolve, reject) => {
      const transaction = this.#connection.transaction(FILES, 'readwrite', { durability: 'strict' });
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      const store = transaction.objectStore(FILES);
      for (const file of files) store.put(file);
      for (const path of removed) store.delete(path);
      transaction.commit();
    });
  }

  /**
   * An old item goes only once its copy has been read back, so this may be cut off anywhere. Returns those that
   * could not be copied.
   */
  async takeOverOldFiles() {
    const old = oldKeys().map(oldFile);
    const held = async (/** @type {StoredFile} */ { path }) => (await this.read(path))[0];
    const isOlder = (await Promise.all(old.map(held))).map((copy, index) => copy?.time > old[index].time);
    await this.write(old.filter((_, index) => !isOlder[index])).catch(console.warn);
    const copies = await Promise.all(old.map(held));
    return old.filter((file, index) => {
      const isSafe = isOlder[index] || (copies[index] && indexedDB.cmp(copies[index].bytes, file.bytes) === 0);
      if (isSafe) localStorage.removeItem(OLD_PREFIX + file.path);
      return !isSafe;
    });
  }
}

function oldKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(`${OLD_PREFIX}/storage/`));
  } catch {
    return [];
  }
}

/** @param {string} key */
function oldFile(key) {
  const item = localStorage.getItem(key) ?? '';
  const colon = item.indexOf(':');
  const bytes = Uint8Array.from(item.slice(colon + 1), (byte) => byte.charCodeAt(0));
  return { path: key.slice(OLD_PREFIX.length), time: Number(item.slice(0, colon)), bytes };
}
