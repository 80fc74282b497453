import { cropRegion } from '../../life/view/camera';
import type { Picture } from '../../life/view/picture';
import type { Drag } from '../protocol/painter-api';

/** The picture with a ghost of a selection's cells, where a drag has taken them. */
export function withDragged(picture: Picture, { area, by }: Drag): Picture {
  const { region, cells } = picture;
  const part = cropRegion(region, area);
  const [left, top, dx, dy] = [part.x - region.x, part.y - region.y, by.x, by.y].map((far) =>
    Number(far >> BigInt(region.shift)),
  );
  const ghost = new Uint8Array(cells.length);
  const first = Math.max(left, -dx);
  const end = Math.min(left + part.width, region.width - dx);
  const bottom = first < end ? Math.min(top + part.height, region.height - dy) : 0;
  for (let row = Math.max(top, -dy); row < bottom; row++) {
    const start = row * region.width;
    ghost.set(cells.subarray(start + first, start + end), start + dy * region.width + first + dx);
  }
  return { ...picture, ghost };
}
