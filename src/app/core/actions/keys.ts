const APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);
const TYPING = 'input:not([type=range], [type=checkbox], [type=radio]), textarea, select';

/** What the keys that are not letters type on an English layout, without and with Shift. */
const SYMBOLS: Record<string, string | undefined> = {
  BracketLeft: '[{',
  BracketRight: ']}',
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
  Minus: '-_',
  Equal: '=+',
};

/** On a layout without Latin letters, shortcuts go by the key's place. */
function latinOf({ key, code, shiftKey, ctrlKey, metaKey }: KeyboardEvent): string {
  const letter = /^Key(.)$/.exec(code)?.[1];
  // Some of those layouts type symbols on shifted letter keys.
  const shiftedSymbol = (ctrlKey || metaKey) && shiftKey && !/^[a-z]/i.test(key);
  if (!/\P{ASCII}/u.test(key)) return (shiftedSymbol && letter) || key;
  return letter ?? SYMBOLS[code]?.[Number(shiftKey)] ?? key;
}

/** A key press in the spelling of `Action.keys`, or null for one that is never ours. */
export function keyOf(event: KeyboardEvent): string | null {
  const { ctrlKey, metaKey, shiftKey, altKey } = event;
  if (!event.key || event.isComposing) return null;
  const key = altKey ? event.key : latinOf(event);
  const isSymbol = key.length === 1 && !/[\p{L} ]/u.test(key);
  // Many layouts need AltGr or Option for brackets, and Shift for other symbols.
  if (altKey) return isSymbol && !metaKey ? key : null;
  const name = key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key;
  return `${ctrlKey || metaKey ? 'Mod+' : ''}${shiftKey && !isSymbol ? 'Shift+' : ''}${name}`;
}

/** Whether a key or a paste is meant for a dialog or a field. */
export function belongsElsewhere(target: EventTarget | null): boolean {
  if (document.querySelector('[role=dialog], [role=alertdialog]')) return true;
  return target instanceof Element && target.closest(TYPING) !== null;
}

/** A key that types a character, which speech input and a slip of the hand can set off. */
export const isSingleKey = (key: string): boolean => key.length === 1 || key === 'Space';

export const keyLabel = (key: string): string =>
  key.replace('Mod+', APPLE ? '⌘' : 'Ctrl+').replace('Escape', 'Esc');

/** The spelling of `aria-keyshortcuts`. */
export const ariaKey = (key: string): string =>
  key === '+' ? 'Plus' : key.replace('Mod', APPLE ? 'Meta' : 'Control');
