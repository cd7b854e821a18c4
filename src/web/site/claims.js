// The page's side of os::claim_folder, which keeps two tabs from editing one draft. A browser answers
// questions about locks only later, so the other tabs' are looked up whenever they may have changed.

export class Claims {
  /** @type {Map<string, () => void>} What ends each of this tab's claims. */
  #ours = new Map();
  /** @type {Set<string | undefined>} */
  #theirs = new Set();
  #channel = new BroadcastChannel('gomoku-claims');

  constructor() {
    // A tab that is closed lets go without a word.
    for (const type of ['focus', 'pointermove', 'pointerdown']) addEventListener(type, () => this.#theirs.size > 0 && this.refresh());
    this.#channel.onmessage = () => this.refresh();
  }

  async refresh() {
    // There are no locks on a page that came by plain HTTP, or that may store nothing.
    const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
    this.#theirs = new Set(held.map((lock) => lock.name).filter((name) => !this.#ours.has(name ?? '')));
  }

  /** @param {string} folder */
  take(folder) {
    if (this.#ours.has(folder) || this.#theirs.has(folder)) return false;
    /** @type {Promise<void>} */
    const released = new Promise((release) => this.#ours.set(folder, release));
    // Listing the drafts claims each for a moment, which no tab is to mistake for editing.
    const tell = () => this.#channel.postMessage(folder);
    const hold = () => {
      tell();
      return released;
    };
    queueMicrotask(() => this.#ours.has(folder) && navigator.locks?.request(folder, hold).then(tell, () => undefined));
    return true;
  }

  /** @param {string} folder */
  release(folder) {
    this.#ours.get(folder)?.();
    this.#ours.delete(folder);
  }
}
