import { countBits } from '../common/integers';
import { BLOCK, blockMover, NEIGHBOUR_BITS } from './rule';

const COMPASS = ['NW', 'N', 'NE', 'W', 'C', 'E', 'SW', 'S', 'SE'];

/** One arrangement of each lettered class of 1 to 4 neighbours. */
const EXAMPLES: readonly Record<string, string>[] = [
  { c: 'NW', e: 'N' },
  { a: 'NW N', c: 'NW NE', e: 'N W', i: 'N S', k: 'NW E', n: 'NW SE' },
  // prettier-ignore
  {
    a: 'NW N W', c: 'NW NE SW', e: 'N W E', i: 'NW N NE', j: 'NW N E',
    k: 'NW E S', n: 'NW N SW', q: 'NW N SE', r: 'NW N S', y: 'NW NE S',
  },
  // prettier-ignore
  {
    a: 'NW N NE W', c: 'NW NE SW SE', e: 'N W E S', i: 'NW N SW S', j: 'NW N E S',
    k: 'NW N E SW', n: 'NW N NE SW', q: 'NW N W SE', r: 'NW N W E', t: 'NW N NE S',
    w: 'NW N E SE', y: 'NW N SW SE', z: 'NW N S SE',
  },
];

/** A block in all its rotations and reflections. */
function blockImages(block: number): number[] {
  const images = [block];
  // Mirroring and transposing by turns visits all eight symmetries of the square.
  while (images.length < 8) {
    const mirror = blockMover((dx, dy) => (images.length % 2 ? [-dx, dy] : [dy, dx]));
    images.push(mirror(images[images.length - 1]));
  }
  return images;
}

function nameBlocks(): Map<number, string> {
  const letters = new Map<number, string>();
  for (const [letter, example] of EXAMPLES.flatMap((classes) => Object.entries(classes))) {
    const block = example
      .split(' ')
      .reduce((sum, name) => sum | BLOCK[COMPASS.indexOf(name)].bit, 0);
    for (const image of blockImages(block)) {
      letters.set(image, letter);
      // A class of 5 to 7 neighbours is the complement of the same letter's class of 3 to 1.
      if (countBits(image) < 4) letters.set(image ^ NEIGHBOUR_BITS.moore, letter);
    }
  }
  return letters;
}

let letterByBlock: Map<number, string> | undefined;

/** The Hensel letter of an arrangement of neighbours. None and all eight have no letter. */
export function letterOf(neighbours: number): string {
  return (letterByBlock ??= nameBlocks()).get(neighbours) ?? '';
}

/** The letters that a neighbour count has, in alphabetical order. */
export function lettersOf(count: number): string[] {
  return Object.keys(EXAMPLES[Math.min(count, 8 - count) - 1] ?? {});
}
