import type { Neighbourhood, Offset } from '../../rules/rule';

const PLACES = ['NW', 'N', 'NE', 'W', 'C', 'E', 'SW', 'S', 'SE'];

/** Reads compass points, such as "C N E". */
export const offsetsOf = (points: string): Offset[] =>
  points
    .split(' ')
    .map((point) => PLACES.indexOf(point))
    .map((place) => ({ dx: (place % 3) - 1, dy: Math.floor(place / 3) - 1 }));

/** For each place among a cell's neighbours, the place that it takes its entry from. */
export type Permutation = readonly number[];

export interface TableNeighbourhood {
  readonly kind: Neighbourhood;
  /** In the order of a transition's entries: the cell, then its neighbours clockwise. */
  readonly inputs: readonly Offset[];
  /** Besides `none` and `permute`. */
  readonly symmetries: readonly string[];
}

export const NEIGHBOURHOODS: Readonly<Record<string, TableNeighbourhood>> = {
  vonNeumann: {
    kind: 'von-neumann',
    inputs: offsetsOf('C N E S W'),
    symmetries: ['rotate4', 'rotate4reflect', 'reflect_horizontal'],
  },
  Moore: {
    kind: 'moore',
    inputs: offsetsOf('C N NE E SE S SW W NW'),
    symmetries: ['rotate4', 'rotate8', 'rotate4reflect', 'rotate8reflect', 'reflect_horizontal'],
  },
  hexagonal: {
    kind: 'hexagonal',
    inputs: offsetsOf('C N E SE S W NW'),
    symmetries: ['rotate2', 'rotate3', 'rotate6', 'rotate6reflect'],
  },
  oneDimensional: { kind: 'von-neumann', inputs: offsetsOf('C W E'), symmetries: ['reflect'] },
};

/** The images of some neighbours under a symmetry other than `permute`. The first is as they are. */
export function permutationsOf(symmetry: string, neighbours: number): Permutation[] {
  const turns = Number(/\d/.exec(symmetry)?.[0] ?? 1);
  const places = Array.from({ length: neighbours }, (_, place) => place);
  const turned = Array.from({ length: turns }, (_, turn) =>
    places.map((place) => (place + (turn * neighbours) / turns) % neighbours),
  );
  if (!symmetry.includes('reflect')) return turned;
  // A mirror leaves north in its place. In one dimension there is no north.
  const mirror = (place: number): number =>
    neighbours === 2 ? 1 - place : (neighbours - place) % neighbours;
  return [...turned, ...turned.map((image) => places.map((place) => image[mirror(place)]))];
}
