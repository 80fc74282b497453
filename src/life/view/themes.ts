/** Colours are `#rrggbb`. */
export interface Palette {
  /** Around a bounded board. */
  readonly outside: string;
  readonly dead: string;
  readonly alive: string;
  readonly grid: string;
  /** Where a Generations cell starts to decay; it fades from here towards `dead`. */
  readonly dying: string;
  /** The ghost of a paste, and marked objects. */
  readonly accent: string;
  /** With these, each live cell is a tile of nested squares. */
  readonly tiles?: readonly string[];
}

export interface Theme {
  readonly id: string;
  readonly label: string;
  /** A theme with both palettes follows the system, and one with a single palette overrides it. */
  readonly light?: Palette;
  readonly dark?: Palette;
}

const LIGHT: Palette = {
  outside: '#dfe4f0',
  dead: '#ffffff',
  alive: '#16365f',
  grid: '#eef0f6',
  dying: '#e8710a',
  accent: '#c2185b',
};

const DARK: Palette = {
  outside: '#20252f',
  dead: '#0d0f13',
  alive: '#b5d0ff',
  grid: '#181c25',
  dying: '#f08a3c',
  accent: '#ff79b0',
};

const tiles = ['#8ac4ff', '#7e7f9a', '#4FB286', '#F3DE8A', '#EB9486'];

export const THEMES: readonly Theme[] = [
  { id: 'system', label: 'Follow the system', light: LIGHT, dark: DARK },
  { id: 'light', label: 'Light', light: LIGHT },
  { id: 'dark', label: 'Dark', dark: DARK },
  {
    id: 'red-on-white',
    label: 'Red on white',
    light: { ...LIGHT, alive: '#e00000', dying: '#7a4fc9', accent: '#005cbb' },
  },
  {
    id: 'white-on-black',
    label: 'White on black',
    dark: { ...DARK, dead: '#000000', alive: '#ffffff' },
  },
  { id: 'tiles', label: 'Tiles', light: { ...LIGHT, tiles }, dark: { ...DARK, tiles } },
];
