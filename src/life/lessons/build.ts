import { formatCount } from '../common/integers';
import { LIMITS } from '../common/limits';
import type { Task } from '../common/task';
import { populationOf } from '../patterns/pattern';
import type { Universe } from '../patterns/universe';
import { plural } from '../view/words';
import { behaviourOf, type Behaviour } from './behaviour';
import type { Build } from './lesson';

export interface Feedback {
  readonly isRight: boolean;
  readonly text: string;
}

const MISSES: Record<Build['goal'], string> = {
  'still-life': 'A still life never changes.',
  oscillator: 'An oscillator changes, and comes back in the same place.',
  spaceship: 'A spaceship comes back in another place, and leaves nothing behind.',
  'dies-out': 'Every cell must be gone.',
};

function describe({ kind, populations }: Behaviour): string {
  const { length } = populations;
  if (kind === 'still-life') return `This is a still life of ${plural(populations[0], 'cell')}.`;
  if (kind === 'oscillator') return `This is an oscillator of period ${length}.`;
  if (kind === 'spaceship') return `This is a spaceship of period ${length}.`;
  if (kind === 'dies-out') return `This dies out after ${plural(length, 'generation')}.`;
  return `This changes, and neither comes back nor dies out within ${plural(length - 1, 'generation')}.`;
}

function missOf({ goal, cells, period }: Build, { kind, populations }: Behaviour): string {
  if (kind !== goal) return MISSES[goal];
  if (period && period !== populations.length) return `The period must be ${period}.`;
  // What repeats may be drawn in any of its phases.
  const counts = goal === 'dies-out' ? populations.slice(0, 1) : populations;
  if (!cells || counts.includes(BigInt(cells))) return '';
  return `It must have ${plural(cells, 'cell')}, not ${formatCount(populations[0])}.`;
}

/** Judges all the cells of the board together, as they stand. */
export function* judgeBuild(universe: Universe, task: Build): Task<Feedback> {
  const population = populationOf(universe.pattern);
  if (population === 0n) return { isRight: false, text: 'The board is empty. Draw some cells.' };
  if (population > LIMITS.builtCells) {
    const text = `Only ${formatCount(LIMITS.builtCells)} cells can be checked, and the board has more.`;
    return { isRight: false, text };
  }
  const behaviour = yield* behaviourOf(universe);
  const miss = missOf(task, behaviour);
  return { isRight: !miss, text: `${describe(behaviour)} ${miss}`.trim() };
}
