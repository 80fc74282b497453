import type { Edges } from '../../rules/edges';
import { boxOf, sizeOf, sorted, type Cells } from './cells';
import type { Place, Space } from './space';

/** Farther than this from every edge, an object is taken to lie whole on the board. */
const NEAR_EDGE = 8;
const MAX_CELLS = 1000;

/** Where a cell appears in the copies of the board that lie beyond each of its four edges. */
function beyondEdges(edges: Edges, [x, y]: Place): Place[] {
  const { kind, width: w, height: h, shiftX, shiftY, reversedSides } = edges;
  if (kind === 'sphere') {
    return [
      [y, -1 - x],
      [-1 - y, x],
      [y, 2 * h - 1 - x],
      [2 * w - 1 - y, x],
    ];
  }
  const flipsX = kind === 'cross' || (kind === 'klein' && !reversedSides);
  const flipsY = kind === 'cross' || (kind === 'klein' && reversedSides);
  return [-1, 1].flatMap((side): Place[] => [
    [flipsX ? w - 1 - shiftX - x : x - side * shiftX, y + side * h],
    [x + side * w, flipsY ? h - 1 - shiftY - y : y - side * shiftY],
  ]);
}

/** Lays cells that lie across joined edges out flat: each goes where it is nearest to the rest. */
export function unfold(space: Space, cells: Cells): Cells {
  if (!space.joined || sizeOf(cells) > MAX_CELLS || space.marginOf(boxOf(cells)) > NEAR_EDGE) {
    return cells;
  }
  const waiting = Array.from({ length: sizeOf(cells) }, (_, number) => {
    const place: Place = [cells[3 * number], cells[3 * number + 1]];
    const beyond = beyondEdges(space.edges, place);
    const images = [
      place,
      ...beyond,
      ...beyond.flatMap((image) => beyondEdges(space.edges, image)),
    ];
    return { place, images, state: cells[3 * number + 2], distance: number ? Infinity : 0 };
  });
  const flat: number[] = [];
  while (waiting.length) {
    const nearest = waiting.reduce((a, b) => (b.distance < a.distance ? b : a));
    waiting.splice(waiting.indexOf(nearest), 1);
    const [x, y] = nearest.place;
    flat.push(x, y, nearest.state);
    for (const cell of waiting) {
      for (const image of cell.images) {
        const distance = (image[0] - x) ** 2 + (image[1] - y) ** 2;
        if (distance < cell.distance) [cell.place, cell.distance] = [image, distance];
      }
    }
  }
  return sorted(Int32Array.from(flat));
}
