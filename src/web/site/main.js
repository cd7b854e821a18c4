// Starts the game in the page, and passes on to it what SDL does not.
import { Claims } from './claims.js';
import { connectDownloads, putFile, receiveFile } from './files.js';
import { gameKey } from './keys.js';
import { Mirror } from './mirror.js';
import { Painter } from './painter.js';
import { startProgram } from './program.js';
import { Socket } from './sockets.js';
import { Storage } from './storage.js';
import { Workers } from './workers.js';

const FRAME_MS = 16;
/** The item of sessionStorage that brings a reloaded tab back to its room. */
const ROOM = 'gomoku-room';

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = element('canvas');
const picker = /** @type {HTMLInputElement} */ (element('picker'));

/** @type {import('./gomoku.js').Tab} */
let tab;
/** @type {import('./gomoku.js').FileSystem} */
let fs;
let timer = 0;
let frame = 0;
/** @type {Storage | undefined} */
let storage;
let canGoBack = false;
/** Whether the entry in the browser's history that stands for being inside the game lies ahead. */
let isInsideAhead = false;
let isGoingInside = false;
let wantsFullScreen = false;

function step() {
  clearTimeout(timer);
  cancelAnimationFrame(frame);
  frame = 0;
  const wait = tab.step();
  if (wait <= FRAME_MS && !document.hidden) stepSoon();
  else timer = window.setTimeout(step, wait);
}

function stepSoon() {
  frame ||= requestAnimationFrame(step);
}

/**
 * Calls the game from outside a frame, and then shows what came of it.
 * @param {() => void} action
 */
function act(action) {
  action();
  step();
}

const mirror = new Mirror(element('mirror'), element('announcements'), {
  choose: (id) => act(() => tab.choose(id)),
  chooseCell: (id, index) => act(() => tab.chooseCell(id, index)),
  setText: (id, text) => act(() => tab.setText(id, text)),
});

/** What the game asks of the page. It is in the middle of a frame, so any answer must come later. */
const page = {
  canFillScreen: Boolean(document.fullscreenEnabled),
  /** Only iOS has this, for an installed app. */
  hasStorageApart: 'standalone' in navigator && navigator.standalone === true,

  /** @param {string} json */
  show(json) {
    /** @type {import('./mirror.js').Page} */
    const described = JSON.parse(json);
    queueMicrotask(() => {
      mirror.show(described);
      if (storage) sessionStorage.setItem(ROOM, described.room);
      canGoBack = described.canGoBack;
      if (canGoBack && !history.state) goInside();
      if (described.fullScreen !== wantsFullScreen) setFullScreen(described.fullScreen);
    });
  },

  pickFile() {
    picker.value = '';
    picker.click();
  },

  /**
   * @param {string[]} pages as SVG
   * @param {string} paper a class of style.css
   */
  print(pages, paper) {
    const sheet = element('sheet');
    sheet.className = paper;
    sheet.replaceChildren(...pages.map((svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement));
    setTimeout(() => window.print());
  },

  // A page that came by plain HTTP has no clipboard, and any page may be denied it. A prompt always works.
  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      setTimeout(() => prompt('', text));
    }
  },

  /** @param {string} question */
  askForPaste(question) {
    Promise.resolve()
      .then(() => navigator.clipboard.readText())
      .catch(() => '')
      .then((text) => paste(text || (prompt(question) ?? '')));
  },
};

/** @param {boolean} isOn */
async function setFullScreen(isOn) {
  wantsFullScreen = isOn;
  try {
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    followFullScreen();
  }
}

function followFullScreen() {
  wantsFullScreen = Boolean(document.fullscreenElement);
  act(() => tab.setFullScreen(wantsFullScreen));
}

/** @param {string} text */
function paste(text) {
  act(() => tab.paste(text));
}

/** @param {File | undefined} file */
async function open(file) {
  if (file && tab.admits(file.name, file.size)) {
    const bytes = await file.arrayBuffer().catch(() => tab.reportUnreadable(file.name));
    if (bytes) tab.drop(receiveFile(fs, file.name, new Uint8Array(bytes)));
  }
  step();
}

function roomBeforeReload() {
  try {
    return sessionStorage.getItem(ROOM);
  } catch {
    return null;
  }
}

/** Returns whether the address held one. */
function followLink() {
  const link = location.href;
  const parts = new URLSearchParams(location.hash.slice(1));
  const game = parts.get('game');
  if (game === null && !parts.has('join') && !parts.has('set')) return false;
  // A reload is to go on with the game, not to start it again.
  history.replaceState(history.state, '', location.pathname + location.search);
  act(() => {
    if (game !== null) tab.followLink(game);
    else if (parts.has('set')) tab.followSet(link);
    else tab.followInvitation(link);
  });
  return true;
}

/** Chromium's Back would skip an entry that is pushed after a Back, so the old one is used again. */
function goInside() {
  if (!isInsideAhead) history.pushState('inside', '');
  else if (!isGoingInside) history.forward();
  isGoingInside = isInsideAhead;
}

/** The browser's Back, which on a phone is a button or a swipe, leaves the page only from the menu. */
function goBack() {
  isGoingInside = false;
  isInsideAhead = !history.state && !location.hash;
  if (!isInsideAhead) return step();
  if (canGoBack) pressEscape();
  else history.back();
}

function pressEscape() {
  act(() => tab.press('Escape', false, false, false));
}

function listen() {
  // SDL has listened first. A browser opens a keyboard or a picker only in the course of a tap or a click.
  for (const type of ['mousedown', 'mouseup', 'touchstart', 'touchend', 'touchcancel', 'resize']) addEventListener(type, step);
  for (const type of ['mousemove', 'mouseout', 'touchmove', 'wheel']) addEventListener(type, stepSoon);
  // Before SDL, which takes a cancelled touch for a release.
  addEventListener('touchcancel', () => tab.cancelTouch(), { capture: true });
  addEventListener('touchstart', ({ touches }) => touches.length > 1 && act(() => tab.cancelTouch()));
  // A page that was kept frozen has missed what other tabs stored.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  // SDL keeps a click from taking the focus, which a page inside a frame needs for its keys.
  canvas.addEventListener('mousedown', () => window.focus());
  addEventListener('keydown', (event) => {
    const key = gameKey(event);
    if (!key) return;
    act(() => tab.press(key, event.ctrlKey || event.metaKey, event.shiftKey, event.repeat) && event.preventDefault());
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement))
      paste(clipboardData?.getData('text') ?? '');
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  picker.addEventListener('change', () => open(picker.files?.[0]));
  picker.addEventListener('cancel', pressEscape);
  addEventListener('popstate', goBack);
  addEventListener('hashchange', followLink);
  document.addEventListener('fullscreenchange', followFullScreen);
  document.addEventListener('visibilitychange', () => act(() => tab.flush()));
  addEventListener('beforeunload', (event) => (tab.wouldLoseWork() || storage?.hasUnkeptFiles) && event.preventDefault());
  // SDL cannot make its pictures again.
  canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
  canvas.addEventListener('webglcontextrestored', () => location.reload());
}

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** @param {string[]} names */
function fetchAll(names) {
  const fetchOne = async (/** @type {string} */ name) => ({ name, bytes: await (await fetched(name)).arrayBuffer() });
  return Promise.all(names.map(fetchOne));
}

/** @param {{name: string, bytes: ArrayBuffer}[]} files */
function install(files) {
  for (const { name, bytes } of files) putFile(fs, `/${name}`, new Uint8Array(bytes));
}

/**
 * They are wanted once Inter lacks a character. Until they come, or if they do not, the browser's fonts serve.
 * @param {string[]} names
 */
async function fetchMoreFonts(names) {
  // The service worker keeps only what is fetched through it, and on a first visit it comes later.
  navigator.serviceWorker?.addEventListener('controllerchange', () => fetchAll(names).catch(console.warn));
  install(await fetchAll(names).catch(() => []));
  act(() => tab.reopenFonts());
}

function hasChosenLanguage() {
  const settings = '/storage/settings.json';
  return fs.analyzePath(settings).exists && /"language":\s*"\w/.test(new TextDecoder().decode(fs.readFile(settings)));
}

async function begin() {
  const claims = new Claims();
  /** @type {Promise<{assets: string[], languages: string[], moreFonts: string[]}>} */
  const listed = fetched('files.json').then((response) => response.json());
  const fetchLanguages = () => listed.then((files) => fetchAll(files.languages));
  const earlyLanguages = navigator.language.startsWith('en') ? undefined : fetchLanguages();
  const [module, assets, opened] = await Promise.all([
    // Not streamed, which needs a content type that some servers do not send.
    fetched('gomoku.wasm').then(async (response) => WebAssembly.compile(await response.arrayBuffer())),
    listed.then((files) => fetchAll(files.assets)),
    Storage.open(),
    claims.refresh(),
  ]);
  const workers = new Workers(module, stepSoon);
  const painter = new Painter(() => listed.then((files) => fetchMoreFonts(files.moreFonts)));
  const sockets = { open: (/** @type {string} */ url) => new Socket(url, step) };
  const program = await startProgram(module, { canvas, page, claims, workers, painter, sockets });
  fs = program.FS;
  install(assets);
  document.fonts.add(new FontFace('Inter', fs.readFile('/fonts/Inter-Regular.otf')));
  connectDownloads(fs);
  const room = roomBeforeReload();
  storage = opened;
  storage?.connect(fs, {
    onFull: () => act(() => tab.reportFullStorage()),
    onChange: () => claims.refresh().then(() => act(() => tab.followStorage(Boolean(storage?.mayBeCleared)))),
  });

  // A game in English need not wait for the others.
  const languages = (earlyLanguages ?? fetchLanguages()).then(install);
  if (earlyLanguages || hasChosenLanguage()) await languages;

  tab = new program.Tab(location.origin + location.pathname);
  if (!storage) tab.reportNoStorage();
  listen();
  step();
  if (!followLink() && room) act(() => tab.followInvitation(room));
  element('loading').hidden = true;
  workers.keepOneReady();
  languages.then(() => act(() => tab.reopenFonts()), console.warn);
  // Only a page that came by HTTPS or from localhost, and that may store, can be kept for offline use.
  if (storage) navigator.serviceWorker?.register('service-worker.js').catch(console.warn);
}

begin().catch((error) => {
  console.error(error);
  element('failure').hidden = false;
  document.querySelector('progress')?.remove();
});
