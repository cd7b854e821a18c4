// Files in and out of the program's file system, which lives in memory. What is put in /downloads is downloaded.

/** @typedef {import('./gomoku.js').FileSystem} FileSystem */

const DOWNLOADS = '/downloads/';

/**
 * @param {FileSystem} fs
 * @param {string} path
 * @param {Uint8Array | string} bytes
 */
export function putFile(fs, path, bytes) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  fs.writeFile(path, bytes);
}

/**
 * Takes in a file of the player's, and returns its path.
 * @param {FileSystem} fs
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function receiveFile(fs, name, bytes) {
  // With the earlier copy gone, its unsaved edits are found by the content.
  const isSame = (/** @type {Uint8Array} */ held) => held.length === bytes.length && held.every((byte, at) => byte === bytes[at]);
  fs.mkdirTree(DOWNLOADS);
  for (const other of fs.readdir(DOWNLOADS).filter((each) => each !== '.' && each !== '..'))
    if (isSame(fs.readFile(DOWNLOADS + other))) fs.unlink(DOWNLOADS + other);
  putFile(fs, DOWNLOADS + name, bytes);
  return DOWNLOADS + name;
}

/**
 * The program writes a file under another name and then renames it, so a rename is what counts.
 * @param {FileSystem} fs
 */
export function connectDownloads(fs) {
  const { rename } = fs;
  fs.rename = (from, to) => {
    rename(from, to);
    if (!to.startsWith(DOWNLOADS)) return;
    const link = document.createElement('a');
    link.download = to.slice(DOWNLOADS.length);
    link.href = URL.createObjectURL(new Blob([fs.readFile(to)], { type: 'application/octet-stream' }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  };
}
