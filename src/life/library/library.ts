import type { Category, Entries, LibraryEntry } from './entry';
import { FAMILIES } from './families';
import { GUNS } from './guns';
import { METHUSELAHS } from './methuselahs';
import { OSCILLATORS } from './oscillators';
import { OTHER_RULES } from './other-rules';
import { PUFFERS } from './puffers';
import { SPACESHIPS } from './spaceships';
import { STILL_LIFES } from './still-lifes';

export type { Category, Claim, LibraryEntry } from './entry';

const entriesOf = (category: Category, entries: Entries): LibraryEntry[] =>
  Object.entries(entries).map(([id, entry]) => ({ id, category, rule: 'B3/S23', ...entry }));

export const LIBRARY: readonly LibraryEntry[] = [
  ...entriesOf('still-life', STILL_LIFES),
  ...entriesOf('oscillator', OSCILLATORS),
  ...entriesOf('spaceship', SPACESHIPS),
  ...entriesOf('gun', GUNS),
  ...entriesOf('puffer', PUFFERS),
  ...entriesOf('methuselah', METHUSELAHS),
  ...entriesOf('other-rule', OTHER_RULES),
  ...entriesOf('other-rule', FAMILIES),
];
