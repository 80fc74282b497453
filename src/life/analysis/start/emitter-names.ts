import type { Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import { library, type LibraryEntry } from '../../library/library';
import { readEntry } from '../../library/read-entry';
import { ORIGIN } from '../../patterns/geometry';
import { asLifeLike } from '../families';
import { offsetOf, sizeOf, type Cells } from '../objects/cells';
import { sameRule } from '../objects/names';
import type { Space } from '../objects/space';
import { step } from '../objects/step';
import { imagesOf, symmetriesOf } from '../objects/symmetry';
import { coreOf, type Cycle } from './cycle';
import { PlaneRun } from './plane-run';
import { CycleWatch } from './cycle-watch';

const MAX_GENERATIONS = 20_000;

/** The name of a known gun, puffer or rake that has the same working part, in any phase and turned any way. */
export function* nameOfEmitter(space: Space, cycle: Cycle, core: Cells): Task<string | null> {
  for (const entry of library()) {
    if (!claims(entry, cycle)) continue;
    const universe = asLifeLike(yield* readEntry(entry));
    if (!universe || !sameRule(universe.rule, space.rule)) continue;
    const run = new PlaneRun(universe, ORIGIN);
    const known = yield* new CycleWatch(run, MAX_GENERATIONS).next(false);
    if (known.is !== 'cycle') continue;
    const knownCore = coreOf(known.cycle);
    const alike =
      (yield* shows(space, core, knownCore, cycle.period)) &&
      (yield* shows(run.spaceAt(0), knownCore, core, cycle.period));
    if (alike) return entry.name;
  }
  return null;
}

function claims({ claim }: LibraryEntry, { period, dx, dy }: Cycle): boolean {
  if ((claim.kind !== 'gun' && claim.kind !== 'puffer') || claim.period !== period) return false;
  const [long, short] = claim.kind === 'gun' ? [0, 0] : claim.cells;
  const distances = [Math.abs(dx), Math.abs(dy)];
  return long === Math.max(...distances) && short === Math.min(...distances);
}

/** Whether a core comes to hold an image of another. It runs on until its first output is back. */
function* shows(space: Space, core: Cells, other: Cells, period: number): Task<boolean> {
  const budget = new WorkBudget();
  const images = imagesOf(other, symmetriesOf(space.rule));
  let cells = core;
  for (let time = 0; time < 3 * period; time++) {
    if (images.some((image) => holds(cells, image))) return true;
    cells = step(space, cells, time);
    if (budget.spend(8 * sizeOf(cells))) yield;
  }
  return false;
}

function holds(cells: Cells, part: Cells): boolean {
  for (let first = 0; first + part.length <= cells.length; first += 3) {
    const dx = cells[first] - part[0];
    const dy = cells[first + 1] - part[1];
    let at = part.length - 3;
    while (at > 0 && offsetOf(cells, part[at] + dx, part[at + 1] + dy) >= 0) at -= 3;
    if (at === 0) return true;
  }
  return false;
}
