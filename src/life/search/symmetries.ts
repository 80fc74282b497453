export type Place = readonly [x: number, y: number];
export type Mapping = (x: number, y: number) => Place;

/** A gap of 0 puts the axis through cell 0, and a gap of 1 puts it between cells −1 and 0. */
const mirrorX =
  (gap: number): Mapping =>
  (x, y) => [0 - gap - x, y];
const mirrorY =
  (gap: number): Mapping =>
  (x, y) => [x, 0 - gap - y];
const halfTurn =
  (gapX: number, gapY: number): Mapping =>
  (x, y) => [0 - gapX - x, 0 - gapY - y];
const quarterTurn =
  (gap: number): Mapping =>
  (x, y) => [y, 0 - gap - x];
const diagonal: Mapping = (x, y) => [y, x];
const antidiagonal =
  (gap: number): Mapping =>
  (x, y) => [0 - gap - y, 0 - gap - x];

/** Catagolue's names, each with the maps that generate it. */
export const SYMMETRY_MAPS = {
  C1: [],
  C2_1: [halfTurn(0, 0)],
  C2_2: [halfTurn(0, 1)],
  C2_4: [halfTurn(1, 1)],
  C4_1: [quarterTurn(0)],
  C4_4: [quarterTurn(1)],
  'D2_+1': [mirrorY(0)],
  'D2_+2': [mirrorY(1)],
  D2_x: [diagonal],
  'D4_+1': [mirrorX(0), mirrorY(0)],
  'D4_+2': [mirrorX(1), mirrorY(0)],
  'D4_+4': [mirrorX(1), mirrorY(1)],
  D4_x1: [diagonal, antidiagonal(0)],
  D4_x4: [diagonal, antidiagonal(1)],
  D8_1: [diagonal, mirrorX(0), mirrorY(0)],
  D8_4: [diagonal, mirrorX(1), mirrorY(1)],
} satisfies Record<string, readonly Mapping[]>;

export type SymmetryName = keyof typeof SYMMETRY_MAPS;

export const SYMMETRIES = Object.keys(SYMMETRY_MAPS) as readonly SymmetryName[];

/** A cell and all its images, each once. */
export function orbitOf(symmetry: SymmetryName, x: number, y: number): Place[] {
  const places: Place[] = [[x, y]];
  for (const place of places) {
    for (const map of SYMMETRY_MAPS[symmetry]) {
      const image = map(place[0], place[1]);
      if (!places.some((known) => known[0] === image[0] && known[1] === image[1]))
        places.push(image);
    }
  }
  return places;
}
