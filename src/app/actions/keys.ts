const APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** A key press in the spelling of `Action.keys`, or null for one that is never ours. */
export function keyOf({
  key,
  code,
  ctrlKey,
  metaKey,
  shiftKey,
  altKey,
  isComposing,
}: KeyboardEvent): string | null {
  if (!key || isComposing) return null;
  const isSymbol = key.length === 1 && !/[\p{L} ]/u.test(key);
  // Many layouts need AltGr or Option for brackets, and Shift for other symbols.
  if (altKey) return isSymbol && !metaKey ? key : null;
  // On a layout without Latin letters, shortcuts go by the key's place.
  const letter = /^\P{ASCII}$/u.test(key) && !isSymbol ? code.replace('Key', '') : key;
  const name = key === ' ' ? 'Space' : letter.length === 1 ? letter.toUpperCase() : letter;
  return `${ctrlKey || metaKey ? 'Mod+' : ''}${shiftKey && !isSymbol ? 'Shift+' : ''}${name}`;
}

/** A key that types a character, which speech input and a slip of the hand can set off. */
export const isSingleKey = (key: string): boolean => key.length === 1 || key === 'Space';

export const keyLabel = (key: string): string =>
  key.replace('Mod+', APPLE ? '⌘' : 'Ctrl+').replace('Escape', 'Esc');

/** The spelling of `aria-keyshortcuts`. */
export const ariaKey = (key: string): string =>
  key === '+' ? 'Plus' : key.replace('Mod', APPLE ? 'Meta' : 'Control');
