// The page's side of os::Worker.

/** Keeps Web Workers started, so that a question need not wait for one. */
export class Workers {
  /** @type {Worker[]} */
  #idle = [];
  #module;

  /**
   * @param {WebAssembly.Module} module
   * @param {() => void} onAnswer
   */
  constructor(module, onAnswer) {
    this.#module = module;
    this.onAnswer = onAnswer;
  }

  hire() {
    return new WorkerHandle(this);
  }

  keepOneReady() {
    if (this.#idle.length > 0) return;
    const worker = this.#start();
    worker.onerror = () => (this.#idle = this.#idle.filter((other) => other !== worker));
    this.#idle.push(worker);
  }

  take() {
    const worker = this.#idle.pop() ?? this.#start();
    this.keepOneReady();
    return worker;
  }

  /** @param {Worker} worker It has no question in hand. */
  giveBack(worker) {
    // The spare one has not made its tables yet, so it is the one to go.
    if (this.#idle.length >= 2) this.#idle.shift()?.terminate();
    this.#idle.push(worker);
  }

  #start() {
    const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
    worker.postMessage({ module: this.#module });
    return worker;
  }
}

class WorkerHandle {
  isActive = false;
  hasFailed = false;
  #pool;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Uint8Array | undefined} */
  #interim;
  /** @type {Uint8Array | undefined} */
  #answer;

  /** @param {Workers} pool */
  constructor(pool) {
    this.#pool = pool;
  }

  /**
   * @param {number} make
   * @param {Uint8Array} question
   */
  ask(make, question) {
    this.cancel();
    const isNew = !this.#worker;
    this.#worker ??= this.#pool.take();
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = () => this.#hear({ hasFailed: true });
    this.#worker.postMessage({ make, isNew, question });
    this.isActive = true;
  }

  /** A busy worker reads no messages, so the only way to stop it is to end it. */
  cancel() {
    if (this.#worker && (this.hasFailed || (this.isActive && !this.#answer))) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
      this.#worker = undefined;
    }
    this.#interim = this.#answer = undefined;
    this.isActive = this.hasFailed = false;
  }

  dismiss() {
    this.cancel();
    if (this.#worker) this.#pool.giveBack(this.#worker);
  }

  takeInterim() {
    const interim = this.#interim;
    this.#interim = undefined;
    return interim;
  }

  takeAnswer() {
    const answer = this.#answer;
    if (answer) this.cancel();
    return answer;
  }

  /** @param {{interim?: Uint8Array, answer?: Uint8Array, hasFailed?: boolean}} message */
  #hear({ interim, answer, hasFailed = false }) {
    this.#interim = interim;
    this.#answer = answer;
    this.hasFailed = hasFailed;
    if (!interim) this.#pool.onAnswer();
  }
}
