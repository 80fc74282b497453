import type { Point, Rect } from '../../life/patterns/geometry';
import type { View } from '../../life/view/camera';
import type { Picture } from '../../life/session/frame';
import type { Palette } from '../../life/view/themes';

/** All that decides the pixels, apart from the picture. */
export interface Look {
  readonly view: View;
  readonly palette: Palette;
  readonly gridLines: boolean;
}

export interface Drag {
  readonly area: Rect;
  readonly by: Point;
}

export interface PainterApi {
  attach(canvas: OffscreenCanvas): void;
  setLook(look: Look): void;
  /** Paints a picture, and hands back the buffer of the one before. */
  show(picture: Picture): ArrayBuffer | undefined;
  /**
   * Paints cells at once, until a picture with that `drawSerial` comes. `toggle` goes by the first
   * cell as it is shown; the answer is the ink used, or `toggle` if single cells cannot be told.
   */
  echo(cells: readonly Point[], ink: 0 | 1 | 'toggle', serial: number): 0 | 1 | 'toggle';
  /** Shows a line or rectangle while it is dragged. */
  preview(cells: readonly Point[]): void;
  /** Shows where the cells of a selection would land while it is dragged. */
  previewDrag(drag: Drag | null): void;
}

/** Counts, and marks for births and deaths, show in cells of this many CSS pixels or more. */
export const FATES_FROM_PIXELS = 5;
export const COUNTS_FROM_PIXELS = 12;
