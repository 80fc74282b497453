import { ariaKey, isSingleKey, keyLabel, keyOf } from './keys';

describe('keys', () => {
  it.each<[string, KeyboardEventInit, string | null]>([
    ['a letter', { key: 'n' }, 'N'],
    ['Caps Lock', { key: 'N' }, 'N'],
    ['Space', { key: ' ' }, 'Space'],
    ['Ctrl and Shift', { key: 'Z', ctrlKey: true, shiftKey: true }, 'Mod+Shift+Z'],
    ['Cmd', { key: 'k', metaKey: true }, 'Mod+K'],
    ['a symbol that needs Shift', { key: '?', shiftKey: true }, '?'],
    ['a symbol that needs AltGr', { key: ']', ctrlKey: true, altKey: true }, ']'],
    ['a Cyrillic layout', { key: 'я', code: 'KeyZ', ctrlKey: true }, 'Mod+Z'],
    ['a bracket on a Russian layout', { key: 'х', code: 'BracketLeft' }, '['],
    ['a Hindi vowel sign', { key: 'े', code: 'KeyS', ctrlKey: true }, 'Mod+S'],
    ['a Thai vowel sign', { key: 'ื', code: 'KeyN' }, 'N'],
    [
      'a Thai layout with Shift',
      { key: '(', code: 'KeyZ', ctrlKey: true, shiftKey: true },
      'Mod+Shift+Z',
    ],
    ['a French layout', { key: 'z', code: 'KeyW', ctrlKey: true }, 'Mod+Z'],
    ['the browser’s zoom', { key: '+', ctrlKey: true }, 'Mod++'],
    ['the browser’s menus', { key: 'f', altKey: true }, null],
    ['an input method', { key: 'n', isComposing: true }, null],
  ])('spells %s', (_, press, spelling) => {
    expect(keyOf(new KeyboardEvent('keydown', press))).toBe(spelling);
  });

  it('counts as single keys those that type a character', () => {
    expect(['N', '?', 'Space', 'Escape', 'Mod+Z'].filter(isSingleKey)).toEqual(['N', '?', 'Space']);
  });

  it('names keys for people and for screen readers', () => {
    expect(['Mod+Shift+Z', 'Escape'].map(keyLabel)).toEqual(['Ctrl+Shift+Z', 'Esc']);
    expect(['Mod+Z', '+'].map(ariaKey)).toEqual(['Control+Z', 'Plus']);
  });
});
