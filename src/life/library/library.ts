import { curiosities } from './curiosities';
import type { Category, Entries, LibraryEntry } from './entry';
import { otherFamilies } from './families';
import { growth } from './growth';
import { guns } from './guns';
import { longOscillators } from './long-oscillators';
import { methuselahs } from './methuselahs';
import { otherRules } from './other-rules';
import { puffers } from './puffers';
import { shortOscillators } from './short-oscillators';
import { spaceships } from './spaceships';
import { stillLifes } from './still-lifes';

export type { Category, Claim, LibraryEntry } from './entry';

const entriesOf = (category: Category, entries: Entries): LibraryEntry[] =>
  Object.entries(entries).map(([id, entry]) => ({ id, category, rule: 'B3/S23', ...entry }));

let entries: readonly LibraryEntry[] | undefined;

/** The classics. Each list is a function, so that a program that needs none never compiles them. */
export const library = (): readonly LibraryEntry[] =>
  (entries ??= [
    ...entriesOf('still-life', stillLifes()),
    ...entriesOf('oscillator', shortOscillators()),
    ...entriesOf('oscillator', longOscillators()),
    ...entriesOf('spaceship', spaceships()),
    ...entriesOf('gun', guns()),
    ...entriesOf('puffer', puffers()),
    ...entriesOf('methuselah', methuselahs()),
    ...entriesOf('growth', growth()),
    ...entriesOf('curiosity', curiosities()),
    ...entriesOf('other-rule', otherRules()),
    ...entriesOf('other-rule', otherFamilies()),
  ]);
