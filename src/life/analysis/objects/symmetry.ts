import { RecentCache } from '../../kernel/cache';
import { blockMover, type LifeLikeRule } from '../../rules/rule';
import { mapped, normalised, type Cells } from './cells';
import type { Place } from './space';

export type Symmetry = (x: number, y: number) => Place;

export const SQUARE_SYMMETRIES: readonly Symmetry[] = [1, -1].flatMap((a) =>
  [1, -1].flatMap((b): Symmetry[] => [(x, y) => [a * x, b * y], (x, y) => [a * y, b * x]]),
);

const known = new RecentCache<Symmetry[]>();

/** The rotations and reflections under which a pattern evolves as before. */
export function symmetriesOf(rule: LifeLikeRule): Symmetry[] {
  const keeps = (symmetry: Symmetry): boolean => {
    const image = blockMover(symmetry);
    return rule.table.every((result, block) => result === rule.table[image(block)]);
  };
  return known.get(rule.id, () => SQUARE_SYMMETRIES.filter(keeps));
}

export const imagesOf = (cells: Cells, symmetries: readonly Symmetry[]): Cells[] =>
  symmetries.map((symmetry) => normalised(mapped(cells, symmetry)));

/** Text that is the same for all the images of some cells, and for nothing else. */
export const shapeKey = (cells: Cells, symmetries: readonly Symmetry[]): string =>
  imagesOf(cells, symmetries)
    .map((image) => image.join())
    .sort()[0];
