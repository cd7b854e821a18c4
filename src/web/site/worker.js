// Thinks for one os::Worker at a time. The first message is the compiled module, and the others are questions.
import { startProgram } from './program.js';

/** @type {Promise<import('./gomoku.js').Program>} */
let started;

const site = {
  /**
   * The program cannot wait for a promise. Nothing comes if the file cannot be had.
   * @param {string} name
   */
  fetchNow(name) {
    const request = new XMLHttpRequest();
    request.open('GET', name, false);
    request.responseType = 'arraybuffer';
    try {
      request.send();
    } catch (error) {
      console.warn(error);
    }
    return request.status === 200 ? new Uint8Array(request.response) : new Uint8Array();
  },
};

self.onmessage = async ({ data }) => {
  if (data.module) {
    started = startProgram(data.module, { site });
    return;
  }
  try {
    const tell = (/** @type {Uint8Array} */ interim) => self.postMessage({ interim });
    self.postMessage({ answer: (await started).serve(data.make, data.isNew, data.question, tell) });
  } catch (error) {
    console.error(error);
    self.postMessage({ hasFailed: true });
  }
};
