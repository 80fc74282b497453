import type { LibraryEntry } from './entry';
import { GUNS } from './guns';
import { METHUSELAHS } from './methuselahs';
import { OSCILLATORS } from './oscillators';
import { OTHER_RULES } from './other-rules';
import { PUFFERS } from './puffers';
import { SPACESHIPS } from './spaceships';
import { STILL_LIFES } from './still-lifes';

export type { Category, Claim, LibraryEntry } from './entry';

export const LIBRARY: readonly LibraryEntry[] = [
  ...STILL_LIFES,
  ...OSCILLATORS,
  ...SPACESHIPS,
  ...GUNS,
  ...PUFFERS,
  ...METHUSELAHS,
  ...OTHER_RULES,
];
