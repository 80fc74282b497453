import type { Point } from '../../../life/patterns/geometry';
import type { Pixel } from '../../../life/view/camera';

/** Where a pointer is. */
export interface Spot {
  readonly pixel: Pixel;
  readonly cell: Point;
}

/** What one pointer does between going down and coming up. */
export interface Gesture {
  move(spot: Spot): void;
  end(): void;
  /** Takes back what it did, as when a second finger turns it into a pinch. */
  cancel(): void;
}
