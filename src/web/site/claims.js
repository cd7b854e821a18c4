// The page's side of os::claim_folder, which keeps two tabs from editing one draft. A browser answers
// questions about locks only later, so the other tabs' are looked up whenever they may have changed.

const ROLL_CALL_MS = 150;

export class Claims {
  /** @type {Map<string, () => void>} What ends each of this tab's claims. */
  #ours = new Map();
  /** @type {Set<string | undefined>} */
  #theirs = new Set();
  #channel = new BroadcastChannel('gomoku-claims');

  constructor() {
    // A tab that is closed lets go without a word.
    for (const type of ['focus', 'pointermove', 'pointerdown']) addEventListener(type, () => this.#theirs.size > 0 && this.refresh());
    this.#channel.onmessage = ({ data }) => {
      if (data === 'changed') this.refresh();
      if (data === 'who') this.#channel.postMessage([...this.#ours.keys()]);
    };
  }

  async refresh() {
    // There are no locks on a page that came by plain HTTP, or that may store nothing.
    const locks = await navigator.locks?.query().catch(() => undefined);
    const held = locks?.held?.map((lock) => lock.name) ?? (await this.#callTheRoll());
    this.#theirs = new Set(held.filter((name) => !this.#ours.has(name ?? '')));
  }

  async #callTheRoll() {
    /** @type {string[]} */
    const held = [];
    const hear = (/** @type {MessageEvent} */ { data }) => Array.isArray(data) && held.push(...data);
    this.#channel.addEventListener('message', hear);
    this.#channel.postMessage('who');
    await new Promise((over) => setTimeout(over, ROLL_CALL_MS));
    this.#channel.removeEventListener('message', hear);
    return held;
  }

  /** @param {string} folder */
  take(folder) {
    if (this.#ours.has(folder) || this.#theirs.has(folder)) return false;
    /** @type {Promise<void>} */
    const released = new Promise((release) => this.#ours.set(folder, release));
    // Listing the drafts claims each for a moment, which no tab is to mistake for editing.
    const tell = () => this.#channel.postMessage('changed');
    const hold = () => {
      tell();
      return released;
    };
    queueMicrotask(() => this.#ours.has(folder) && (navigator.locks?.request(folder, hold) ?? hold()).then(tell, () => undefined));
    return true;
  }

  /** @param {string} folder */
  release(folder) {
    this.#ours.get(folder)?.();
    this.#ours.delete(folder);
  }
}
