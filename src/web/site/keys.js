// Which keys are offered to the game, and not left to the field that is being typed in. The browser gets those that the game does not use.

/** @type {Record<string, string>} SDL's names. */
const NAMES = {
  ' ': 'Space', ArrowDown: 'Down', ArrowLeft: 'Left', ArrowRight: 'Right', ArrowUp: 'Up', Backspace: 'Backspace',
  Delete: 'Delete', End: 'End', Enter: 'Return', Escape: 'Escape', F1: 'F1', Home: 'Home', PageDown: 'PageDown',
  PageUp: 'PageUp', Tab: 'Tab',
};
const EDITING_WITH_CONTROL = ['A', 'C', 'V', 'X', 'Y', 'Z', 'Backspace', 'Delete', 'End', 'Home', 'Left', 'Right', 'Up', 'Down'];
const OUT_OF_ANY_FIELD = ['Escape', 'F1', 'Tab'];
const OUT_OF_A_LINE = ['Return', 'Up', 'Down', 'PageUp', 'PageDown'];
const OUT_OF_AN_EMPTY_LINE = ['Left', 'Right', 'Delete'];

/**
 * SDL's name for the key, if it may be the game's.
 * @param {KeyboardEvent} event
 */
export function gameKey(event) {
  const name = nameOf(event);
  // Safari ends a composition before it sends the Enter that did so, with this old code.
  if (!name || event.altKey || event.isComposing || event.keyCode === 229) return undefined;
  const control = event.ctrlKey || event.metaKey;
  const { target } = event;
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement))
    return control && name === 'V' ? undefined : name; // The paste event brings the text.
  if (control) return EDITING_WITH_CONTROL.includes(name) ? undefined : name;
  const isLine = target instanceof HTMLInputElement;
  const leaves = OUT_OF_ANY_FIELD.includes(name) || (isLine && OUT_OF_A_LINE.includes(name)) ||
    (isLine && target.value === '' && OUT_OF_AN_EMPTY_LINE.includes(name));
  return leaves ? name : undefined;
}

/** @param {KeyboardEvent} event */
function nameOf({ key, code }) {
  if (key in NAMES) return NAMES[key];
  if (/^[!-~]$/.test(key)) return key.toUpperCase();
  return /^Key([A-Z])$/.exec(code)?.[1]; // In another script, a letter's place counts.
}
